// What the menus do with the chat log.

import { remember, visitTo } from "../shared/memory.js";
import { follow, linesOf } from "./chat.js";

/** For this browser alone. @type {(room: Room, seat: string, hidden: boolean) => void} */
export function setChatHidden(room, seat, hidden) {
  const others = visitTo(room.id)?.hidden?.filter((id) => id !== seat) ?? [];
  remember(room.id, { hidden: hidden ? [...others, seat] : others });
  for (const line of linesOf(seat)) line.hidden = hidden;
  follow();
}
