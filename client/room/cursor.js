// Telling teammates where we are, no more often than they can see it.

const CURSOR_MS = 60;

/**
 * @param {Room} room
 * @param {View} view
 * @returns {(cell: Cell) => void}
 */
export function cursorSender(room, { camera, afterDraw }) {
  /** @type {Cell | undefined} */ let latest;
  let timer = 0;

  /** @param {Cell} cell */
  function hover(cell) {
    if (!room.has(cell) || `${cell}` === `${latest}`) return;
    latest = cell;
    timer ||= setTimeout(() => {
      timer = 0;
      if (!latest || !room.isPlayer || !room.has(latest)) return;
      room.socket.send({ type: "cursor", row: latest[0], col: latest[1] });
    }, CURSOR_MS);
  }

  room.on(["welcome", "round"], () => (latest = undefined));
  // A finger does not hover, so someone who has only looked around is where their view is.
  afterDraw.push(() => camera.showsAll || (latest && camera.sees(latest)) || hover(camera.middle));
  return hover;
}
