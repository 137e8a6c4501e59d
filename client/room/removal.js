// Removing someone, or dealing with one who has left: a ban, and the deletion of their chat.

import { byId, isolated, make } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { sentences, t } from "../shared/words.js";
import { openMenu, tick } from "./menu.js";
import { confirmed, request, toast } from "./notices.js";

const QUOTED = 30; // characters of a line of chat

export const GONE = { bad_message: t("remove-gone") };

/** @type {(room: Room, seat: Seat) => void} */
export function offerRemoval(room, { id }) {
  let after = t("remove-open");
  if (room.locked) after = t("remove-locked");
  if (room.closed) after = t("remove-closed", { noun: room.noun });
  if (room.noun === "world") after = sentences(after, t("remove-score"));
  offerKick(room, id, t("remove-ask", { name: room.nameOf(id) }), after, t("remove-yes"));
}

/** The last line of each seat that has left, the latest first. @param {Room} room */
export function departed(room) {
  const lines = new Map([...byId("log").querySelectorAll("p")].map((line) => [line.dataset.by ?? "", line]));
  const gone = [...lines].filter(([id]) => id && !room.players.has(id)).reverse();
  return gone.map(([id, line]) => {
    const [name, text] = [...line.querySelectorAll("bdi")].map((part) => part.textContent ?? "");
    return { id, name, text };
  });
}

/** @param {Room} room */
export function offerDeparted(room) {
  /** @type {import("./menu.js").Choice[]} */
  const choices = departed(room).map(({ id, name, text }) => [
    t("remove-quote", { name: isolated(name), text: isolated([...text].slice(0, QUOTED).join("")) }),
    () => offerKick(room, id, t("remove-left", { name: isolated(name) }), t("remove-left-about"), t("remove-apply"), true),
  ]);
  openMenu(t("remove-departed"), [], choices);
}

/** @type {(room: Room, player: string, title: string, about: string, yes: string, purges?: boolean) => Promise<void>} */
async function offerKick(room, player, title, about, yes, purges = false) {
  const reach = make("span", {}, t("remove-ban-address"));
  const [banLine, ban] = tick(t("remove-ban"), reach);
  const [purgeLine, purge] = tick(t("remove-purge"), t("remove-purge-about"), purges);
  const kick = () => request(room, { type: "kick", player, ban: ban.checked, purge: purge.checked }, GONE);
  openMenu(title, [make("p", {}, about), banLine, purgeLine], [[yes, kick]]);

  const { covers, own, address } = await room.fetch(`players/${player}/ban`, true);
  const shutOut = covers === "identity" && t("remove-ban-devices", { noun: room.noun });
  if (shutOut) reach.textContent = sentences(shutOut, address && t("remove-ban-newcomers"));
  if (covers === "nothing") {
    reach.textContent = t("remove-ban-unknown");
    Object.assign(ban, { checked: false, disabled: true });
  }
  if (own) {
    reach.className = "problem";
    reach.textContent = sentences(shutOut, t("remove-ban-own"));
  }
}

/** For a page that was opened with the admin token. @type {(room: Room, seat: Seat) => Promise<void>} */
export async function banFromServer(room, { id }) {
  const name = room.nameOf(id);
  const detail = t("remove-server-about");
  if (!(await confirmed(t("remove-server-ask", { name }), detail, t("remove-server-yes")))) return;
  const body = JSON.stringify({ [room.noun]: room.id.replace("world:", ""), seat: id });
  const headers = { Authorization: `Bearer ${room.adminToken}` };
  const reply = await fetchJson("api/admin/bans", { method: "POST", headers, body });
  toast(reply.type === "error" ? explain(reply) : t("remove-server-done", { name }));
}
