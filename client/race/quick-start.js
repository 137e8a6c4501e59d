// Whoever chose to play the daily board at once need not press Start as well.

import { request } from "../room/notices.js";
import { remember, visitTo } from "../shared/memory.js";

/** @param {Room} room */
export function startIfAsked(room) {
  if (!visitTo(room.id)?.starts) return;
  remember(room.id, { starts: undefined });
  if (room.race?.phase === "lobby") request(room, { type: "start", round: room.round });
}
