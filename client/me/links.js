// Linking two devices: one makes a code, and the other redeems it.

/** @typedef {import("../shared/player.js").Me} Me */

import { BASE, linkRow, localWarning } from "../room/link-row.js";
import { counted, isolated, make } from "../shared/dom.js";
import { adoptPlayer } from "../shared/player.js";
import { explain } from "../shared/refusals.js";
import { say } from "../shared/cards.js";
import { askFirst, doneButton, openDialog } from "../shared/dialogs.js";
import { request } from "../shared/request.js";

const CODE_LIFE_MS = 5 * 60_000; // from now, as this device's clock may disagree with `expires_at`
const SPENT = "That code has expired, was used, or is mistyped. Make a new one on the other device.";

/** @param {() => void} refresh the page, which may have a new device to show, or no player */
export async function offerCode(refresh) {
  const reply = await request("POST", `api/me/links${BASE}`);
  if (reply.code === "unidentified") return refresh();
  if (reply.type === "error") return say(explain(reply));
  const state = make("p", { className: "quiet", role: "status" }, "It works once, within five minutes.");
  const offer = make(
    "div",
    { className: "offer" },
    make("img", { className: "qr", src: reply.qr, alt: "The QR code of the link below" }),
    linkRow("device-link", "Link for the other device", reply.url, state).element,
    make("p", { className: "quiet" }, "Or choose “Enter a code” there, and paste this: ", make("code", { id: "device-code" }, reply.code)),
  );
  const about = make("p", {}, "Scan this on the other device, or open the link there. Whoever does so becomes you, so show nobody else.");
  const box = openDialog("Link another device", about, state, offer, localWarning(), doneButton());
  box.addEventListener("close", refresh);
  setTimeout(() => {
    const onclick = () => (box.close(), offerCode(refresh));
    offer.replaceChildren(make("button", { onclick }, "Make a new code"));
    state.textContent = "This code has expired.";
  }, CODE_LIFE_MS);
}

/** The code in the page's address, which must not stay there for a bookmark or a reload. */
export function takeCode() {
  const code = location.hash.match(/^#link=(.+)/)?.[1];
  if (code) history.replaceState(history.state, "", location.pathname + location.search);
  return code;
}

/** @param {Me} me */
const mergeWarning = ({ name, played }) =>
  `So far this device has played as ${isolated(name)}, with ${counted(played, "game")}. That player's games, bests and devices ` +
  "will be merged into the player who made the code. This cannot be undone.";

/**
 * @param {Me | null} me
 * @param {string} [code] or else it is asked for
 * @returns {Promise<boolean>} whether this device is now linked
 */
export async function redeemCode(me, code) {
  const field = make("input", { ariaLabel: "Code or link", placeholder: "Code or link", required: true, autocomplete: "off", autocapitalize: "none", spellcheck: false });
  const content = [
    ...(code ? [] : ["On the other device, open this page and choose “Link another device”.", make("div", { className: "row" }, field)]),
    me ? mergeWarning(me) : "This device will play as the player who made the code, with their name, streak and games.",
    "Go on only if you made the code yourself.",
  ];
  const word = (/** @type {Refusal} */ refusal) => (["bad_token", "bad_message"].includes(refusal.code) ? SPENT : explain(refusal));
  const player = await askFirst({ title: "Link this device?", content, label: me ? "Link and merge" : "Link", isHarmless: true, word }, () =>
    request("POST", "api/me/links/redeem", { code: code ?? field.value.replace(/.*#link=/, "").trim() }),
  );
  if (!player) return false;
  adoptPlayer(player);
  say(`Linked. This device now plays as ${isolated(player.name)}.`);
  return true;
}
