// Removing someone, or dealing with one who has left: a ban, and the deletion of their chat.

import { byId, isolated, make } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { openMenu, tick } from "./menu.js";
import { confirmed, request, toast } from "./notices.js";

const QUOTED = 30; // characters of a line of chat

export const GONE = { bad_message: "They have left already." };

/** @type {(room: Room, seat: Seat) => void} */
export function offerRemoval(room, { id }) {
  let after = "Unless banned, they can come back with the link.";
  if (room.locked) after = "Unless banned, they can come back to watch.";
  if (room.closed) after = `The ${room.noun} is closed, so they cannot come back.`;
  if (room.noun === "world") after += " They lose their score.";
  offerKick(room, id, `Remove ${room.nameOf(id)}?`, after, "Remove");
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
    `${isolated(name)}: “${isolated([...text].slice(0, QUOTED).join(""))}”`,
    () => offerKick(room, id, `${isolated(name)} has left`, "This covers every seat that they have had here.", "Apply", true),
  ]);
  openMenu("Who has left?", [], choices);
}

/** @type {(room: Room, player: string, title: string, about: string, yes: string, purges?: boolean) => Promise<void>} */
async function offerKick(room, player, title, about, yes, purges = false) {
  const reach = make("span", {}, "Their address may be a whole household's.");
  const [banLine, ban] = tick("Ban them", reach);
  const [purgeLine, purge] = tick("Delete their chat", "All of theirs, for everyone.", purges);
  const kick = () => request(room, { type: "kick", player, ban: ban.checked, purge: purge.checked }, GONE);
  openMenu(title, [make("p", {}, about), banLine, purgeLine], [[yes, kick]]);

  const { covers, own, address } = await room.fetch(`players/${player}/ban`, true);
  const shutOut = covers === "identity" ? `They are shut out of this ${room.noun} on all their devices. ` : "";
  if (covers === "identity") {
    const newcomers = address ? "So are newcomers from their address, but not those who have played on this site before." : "";
    reach.textContent = shutOut + newcomers;
  }
  if (covers === "nothing") {
    reach.textContent = "Their address is not known, so they cannot be banned.";
    Object.assign(ban, { checked: false, disabled: true });
  }
  if (own) {
    reach.className = "problem";
    reach.textContent = `${shutOut}They share your own address. Nobody on your network who is new to this site could join.`;
  }
}

/** For a page that was opened with the admin token. @type {(room: Room, seat: Seat) => Promise<void>} */
export async function banFromServer(room, { id }) {
  const name = room.nameOf(id);
  const detail = "They are shut out of every room and world, as are newcomers from their address. The admin page can lift it.";
  if (!(await confirmed(`Ban ${name} from the server?`, detail, "Ban"))) return;
  const body = JSON.stringify({ [room.noun]: room.id.replace("world:", ""), seat: id });
  const headers = { Authorization: `Bearer ${room.adminToken}` };
  const reply = await fetchJson("api/admin/bans", { method: "POST", headers, body });
  toast(reply.type === "error" ? explain(reply) : `${name} is banned from the server.`);
}
