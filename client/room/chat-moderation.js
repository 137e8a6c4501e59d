// What the menus do with the chat log.

import { byId } from "../shared/dom.js";
import { remember, visitTo } from "../shared/memory.js";
import { follow, linesOf } from "./chat.js";

/** The seats that have left, and whose lines are still in the log. @param {Room} room */
export function departedAuthors(room) {
  const authors = new Set([...byId("log").querySelectorAll("p")].map((line) => line.dataset.by ?? ""));
  return [...authors].filter((seat) => seat && !room.seats.has(seat));
}

/** For this browser alone. @type {(room: Room, seat: string, hidden: boolean) => void} */
export function setChatHidden(room, seat, hidden) {
  const others = visitTo(room.id)?.hidden?.filter((id) => id !== seat) ?? [];
  remember(room.id, { hidden: hidden ? [...others, seat] : others });
  for (const line of linesOf(seat)) line.hidden = hidden;
  follow();
}
