// Named marks over the board: cursors, "look here" points and blasts.
// One that is out of view waits at the edge, with an arrow, and leads there when pressed.

import { blast } from "../room/mirror.js";
import { byId, make } from "../shared/dom.js";
import { clamp } from "./camera.js";
import { seatColor } from "./sprites.js";

const LIFETIME_MS = { cursor: 60_000, point: 5000, blast: 5000 };
const MOST_MARKERS = 40;
const EDGE = 14;
const INTERVAL_MS = 60;

/**
 * @param {Mirror} room
 * @param {View} view
 */
export function mountMarkers(room, view) {
  /** @type {Map<string, {element: HTMLElement, cell: Cell, timer: number}>} the oldest first */
  const markers = new Map();

  /** @param {string} key */
  function remove(key) {
    markers.get(key)?.element.remove();
    clearTimeout(markers.get(key)?.timer);
    markers.delete(key);
  }

  /** @type {(kind: keyof typeof LIFETIME_MS, seat: string, cell: Cell, words?: string) => void} */
  function mark(kind, seat, cell, words = "") {
    const key = `${kind} ${seat}`;
    if (kind !== "cursor") remove(key); // a new element plays its animation again
    const old = markers.get(key);
    const element = old?.element ?? make("div", { className: `marker ${kind}` });
    element.style.setProperty("--seat", seatColor(room.seats.get(seat)?.color));
    element.replaceChildren(make("span", {}, room.nameOf(seat), words));
    element.onclick = () => view.show(cell);
    if (!old) byId("markers").append(element);

    clearTimeout(old?.timer);
    markers.delete(key);
    markers.set(key, { element, cell, timer: setTimeout(remove, LIFETIME_MS[kind], key) });
    if (markers.size > MOST_MARKERS) remove([...markers.keys()][0]);
    position({ element, cell });
  }

  /** @param {{element: HTMLElement, cell: Cell}} marker */
  function position({ element, cell: [row, col] }) {
    const { left, top, size, ratio } = view.camera;
    const [width, height] = [view.camera.width / ratio, view.camera.height / ratio];
    const [x, y] = [(left + (col + 0.5) * size) / ratio, (top + (row + 0.5) * size) / ratio];
    const away = x < 0 || x > width || y < 0 || y > height;
    const atX = away ? clamp(x, EDGE, width - EDGE) : x;
    const atY = away ? clamp(y, EDGE, height - EDGE) : y;
    element.style.translate = `${atX}px ${atY}px`;
    element.style.setProperty("--towards", `${Math.atan2(y - atY, x - atX)}rad`);
    element.classList.toggle("away", away);
    element.classList.toggle("west", atX > width - 160);
    element.classList.toggle("north", atY > height - 60);
  }

  view.afterDraw.push(() => markers.forEach(position));
  room.on(["welcome", "round"], () => [...markers.keys()].forEach(remove));
  room.on(["cursors"], ({ cursors }) => {
    for (const [seat, ...cell] of cursors.slice(-MOST_MARKERS)) {
      if (seat !== room.you && room.seats.get(seat)?.online && room.has(cell)) {
        mark("cursor", seat, cell);
      }
    }
  });
  room.on(["player"], ({ player }) => {
    const cursor = markers.get(`cursor ${player.id}`);
    if (!player.online) remove(`cursor ${player.id}`);
    else if (cursor) mark("cursor", player.id, cursor.cell);
  });
  room.on(["point"], ({ by, row, col }) => mark("point", by, [row, col], ": look here"));
  room.on(["update"], ({ by, row, col, cells }) => {
    const cell = blast(cells);
    if (cell) {
      remove(`cursor ${by}`);
      mark("blast", by, cell, " hit a mine");
    } else if (by !== room.you) {
      mark("cursor", by, [row, col]); // a script sends moves but no cursor
    }
  });
}

/**
 * Tells teammates where our own cursor is, no more often than they can see it.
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

/** Rings, in place of any before. @param {[kind: string, cell: Cell][]} rings */
export function spotlight(rings) {
  byId("rings").replaceChildren(
    ...rings.map(([kind, [row, col]]) => {
      const ring = make("i", { className: kind });
      ring.style.translate = `calc(${col} * var(--cell)) calc(${row} * var(--cell))`;
      return ring;
    }),
  );
}
