// Telling teammates where we are, no more often than they can see it.

/** @import {Cell} from "../shared/types.js" */
/** @import {Room} from "./room.js" */

const INTERVAL_MS = 60;

/**
 * @param {Room} room
 * @returns {(cell: Cell) => void}
 */
export function cursorSender(room) {
  /** @type {Cell} */
  let latest = [-1, -1];
  let timer = 0;
  return (cell) => {
    if (!room.has(cell) || `${cell}` === `${latest}`) return;
    latest = cell;
    timer ||= setTimeout(() => {
      timer = 0;
      const [row, col] = latest;
      if (room.isPlayer && room.has(latest)) room.link.send({ type: "cursor", row, col });
    }, INTERVAL_MS);
  };
}
