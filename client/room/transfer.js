// Moving our seat to another device by a short-lived code. It is loaded on first use.

import { byId, duration, make } from "../shared/dom.js";
import { fetchJson, fetchRoom } from "../shared/http.js";
import { choose, remember, routesOf, visitTo } from "../shared/memory.js";
import { fetchMe } from "../shared/player.js";
import { explain, mayPass } from "../shared/refusals.js";
import { learn, t } from "../shared/words.js";
import { BASE, linkRow, localWarning } from "./link-row.js";
import { openMenu } from "./menu.js";
import { dialog, toast } from "./notices.js";

learn("transfer");

/** @param {Room} room */
export async function offerSeat(room) {
  const reply = await room.fetch(`transfers${BASE}`, true, {});
  if (reply.type === "error") return toast(explain(reply));
  remember(room.id, { offered: true });
  const state = make("p", { className: "good", role: "status" });
  const left = make("p", { className: "quiet" });
  const code = make(
    "div",
    { className: "code" },
    make("img", { className: "qr", src: reply.qr, alt: t("transfer-qr") }),
    linkRow("seat-link", t("transfer-link"), `${room.invite}#seat=${reply.code}`, state).element,
  );
  const about = t("transfer-about");
  const again = () => offerSeat(room);
  const content = [make("p", {}, about), code, left, state, localWarning()];
  openMenu(t("menu-move"), content, [[t("transfer-renew"), again]], t("dialog-done"));

  const renew = /** @type {HTMLElement} */ (byId("menu").querySelector(":scope > button"));
  (function countDown() {
    const ms = reply.expires_at - room.now;
    left.textContent = ms > 0 ? t("transfer-time", { time: duration(ms) }) : t("transfer-expired");
    code.hidden = ms <= 0;
    renew.hidden = ms > 0;
    if (ms > 0 && code.isConnected && dialog("menu").open) setTimeout(countDown, 1000);
  })();
}

/**
 * A seat that this device had would stay behind as a racer who never comes, so it is given up.
 * The host's is kept, and so is one in a world, which has a score.
 * @type {(room: Room, token: string) => Promise<void>}
 */
async function replaceOwnSeat({ id, noun }, token) {
  const { player, host } = visitTo(id) ?? {};
  if (player && (player === host || noun === "world")) return;
  remember(id, { player: token }); // the code is spent, so this must outlast a reload that comes before the welcome
  if (player) await fetchRoom(id, "moves", player, true, { type: "leave" });
}

/** A seat is named after its player, so ours takes the seat's name, or is made with it. @param {string} name */
async function takeName(name) {
  const me = await fetchMe();
  choose("name", name);
  if (me) await fetchMe();
}

/**
 * The token of the seat that a code stands for. If there is none, the player is told before joining without it.
 * @type {(room: Room, code: string) => Promise<string | undefined>}
 */
export async function takeSeat(room, code) {
  const path = `${routesOf(room.id).api}/transfers/redeem`;
  const reply = await fetchJson(path, { method: "POST", body: JSON.stringify({ code }) });
  if (reply.token) await Promise.all([replaceOwnSeat(room, reply.token), takeName(reply.name)]);
  if (reply.token || reply.code === "no_room") return reply.token;

  const why = mayPass(reply) ? explain(reply) : t("transfer-spent");
  let retries = false;
  const retry = () => (retries = true);
  openMenu(t("transfer-failed"), [make("p", {}, why)], [mayPass(reply) && [t("transfer-retry"), retry]], t("transfer-skip"));
  await new Promise((resolve) => dialog("menu").addEventListener("close", resolve, { once: true }));
  return retries ? takeSeat(room, code) : undefined;
}
