// Linking two devices: one makes a code, and the other redeems it.

/** @typedef {import("../shared/player.js").Me} Me */

import { BASE, linkRow, localWarning } from "../room/link-row.js";
import { isolated, make } from "../shared/dom.js";
import { adoptPlayer } from "../shared/player.js";
import { explain } from "../shared/refusals.js";
import { say } from "../shared/cards.js";
import { askFirst, doneButton, openDialog } from "../shared/dialogs.js";
import { request } from "../shared/request.js";
import { rich, t } from "../shared/words.js";

const CODE_LIFE_MS = 5 * 60_000; // from now, as this device's clock may disagree with `expires_at`
const SPENT = t("me-code-spent");

/** @param {() => void} refresh the page, which may have a new device to show, or no player */
export async function offerCode(refresh) {
  const reply = await request("POST", `api/me/links${BASE}`);
  if (reply.code === "unidentified") return refresh();
  if (reply.type === "error") return say(explain(reply));
  const state = make("p", { className: "quiet", role: "status" }, t("me-code-life"));
  const offer = make(
    "div",
    { className: "offer" },
    make("img", { className: "qr", src: reply.qr, alt: t("me-code-qr") }),
    linkRow("device-link", t("me-code-link"), reply.url, state).element,
    make("p", { className: "quiet" }, ...rich("me-code-paste", { code: make("code", { id: "device-code", dir: "ltr" }, reply.code) })),
  );
  const about = make("p", {}, t("me-code-about"));
  const box = openDialog(t("me-link-another"), about, state, offer, localWarning(), doneButton());
  box.addEventListener("close", refresh);
  setTimeout(() => {
    const onclick = () => (box.close(), offerCode(refresh));
    offer.replaceChildren(make("button", { onclick }, t("me-code-renew")));
    state.textContent = t("me-code-expired");
  }, CODE_LIFE_MS);
}

/** The code in the page's address, which must not stay there for a bookmark or a reload. */
export function takeCode() {
  const code = location.hash.match(/^#link=(.+)/)?.[1];
  if (code) history.replaceState(history.state, "", location.pathname + location.search);
  return code;
}

/**
 * @param {Me | null} me
 * @param {string} [code] or else it is asked for
 * @returns {Promise<boolean>} whether this device is now linked
 */
export async function redeemCode(me, code) {
  const field = make("input", { ariaLabel: t("me-link-field"), placeholder: t("me-link-field"), required: true, autocomplete: "off", autocapitalize: "none", spellcheck: false });
  const content = [
    ...(code ? [] : [t("me-link-how"), make("div", { className: "row" }, field)]),
    me ? t("me-merge-about", { name: isolated(me.name), games: me.played }) : t("me-link-about"),
    t("me-link-warning"),
  ];
  const word = (/** @type {Refusal} */ refusal) => (["bad_token", "bad_message"].includes(refusal.code) ? SPENT : explain(refusal));
  const player = await askFirst({ title: t("me-link-title"), content, label: me ? t("me-merge") : t("me-link"), isHarmless: true, word }, () =>
    request("POST", "api/me/links/redeem", { code: code ?? field.value.replace(/.*#link=/, "").trim() }),
  );
  if (!player) return false;
  adoptPlayer(player);
  say(t("me-linked", { name: isolated(player.name) }));
  return true;
}
