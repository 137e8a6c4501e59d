// Bans from the whole server: the list, and the two ways to add to it.

import { action, fill, momentOf, row, say } from "../shared/cards.js";
import { doneButton, openDialog } from "../shared/dialogs.js";
import { byId, isolated, make } from "../shared/dom.js";
import { dotted } from "../shared/words.js";
import { act } from "./act.js";
import { asAdmin, word } from "./api.js";
import { counted } from "./counted.js";

/** @typedef {{id: string, at: number, name: string, player: string | null, address: boolean}} Ban */

/** @type {(name: string, body: object) => Promise<boolean>} */
async function ban(name, body) {
  const address = "seat" in body ? " Newcomers from their address may be refused too." : "";
  const about = `They are disconnected, and cannot come back to any room or world until you lift the ban.${address}`;
  const words = { title: `Ban ${isolated(name)} from the server?`, about, label: "Ban", done: `${isolated(name)} is banned.` };
  const isDone = await act(words, "POST", "admin/bans", body);
  if (isDone) showBans();
  return isDone;
}

/** @param {Ban} ban */
async function lift({ id, name }) {
  const words = { title: `Lift the ban on ${isolated(name)}?`, about: "They can play here again.", label: "Lift", done: "The ban is lifted." };
  if (await act({ ...words, isHarmless: true }, "DELETE", `admin/bans/${encodeURIComponent(id)}`)) showBans();
}

export async function showBans() {
  const reply = await asAdmin("GET", "admin/bans");
  const rows = (reply.bans ?? []).map((/** @type {Ban} */ ban) => {
    const about = dotted(momentOf(ban.at), ban.player && `player ${ban.player}`, ban.address && "newcomers from their address");
    return row(ban.name, about, action("Lift", `the ban on ${ban.name}`, () => lift(ban)));
  });
  fill(byId("bans"), rows, reply.bans ? "Nobody is banned." : word(reply));
}

/** @param {Seat & {score?: number}} seat */
function aboutSeat({ id, role, online, muted, bot, admin, score }) {
  if (score !== undefined) return dotted(id, counted(score, "point"));
  return dotted(id, bot ? "bot" : admin ? "admin" : role, online ? "online" : "away", muted && "muted");
}

/** A world tells only of its best scorers. @type {(kind: "room" | "world", id: string) => Promise<void>} */
export async function openSeats(kind, id) {
  const reply = await asAdmin("GET", `${kind}s/${id}`);
  if (reply.type === "error") return say(word(reply));
  const list = make("ul", { className: "rows" });
  const rows = (reply.players ?? reply.top).map((/** @type {Seat} */ seat) => {
    const onclick = async () => (await ban(seat.name, { [kind]: id, seat: seat.id })) && box.close();
    return row(seat.name, aboutSeat(seat), !seat.bot && !seat.admin && action("Ban", seat.name, onclick));
  });
  fill(list, rows, kind === "room" ? "Nobody has a seat." : "Nobody has scored. Open the world to see who is there.");
  const box = openDialog(`${kind === "room" ? "Seats" : "Best scorers"} in ${id}`, list, doneButton());
}

export function mountBans() {
  const field = /** @type {HTMLInputElement} */ (byId("ban-player"));
  byId("ban").onsubmit = async (event) => {
    event.preventDefault();
    const player = field.value.trim();
    if (await ban(player, { player })) field.value = "";
  };
}
