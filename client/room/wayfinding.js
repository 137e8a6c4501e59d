// Finding one's way on a big board: where a newcomer lands, the next unfinished place, and
// telling teammates where we are.

import { byId } from "../shared/dom.js";
import { toast } from "./notices.js";

const CURSOR_MS = 60;
const LANDING_MS = 500; // after the welcome, in which the team's cursors come

/**
 * @param {Room} room
 * @param {View} view
 * @param {Markers} markers
 * @param {Unfinished} unfinished
 * @param {import("./keyboard.js").Keyboard} keyboard
 */
export function mountWayfinding(room, view, markers, unfinished, keyboard) {
  const { camera } = view;
  /** @type {Set<string>} so that Next goes round every place before it repeats one */
  const visited = new Set();
  /** @type {number | undefined} */ let arrivedAt;

  function land() {
    if (camera.showsAll) return;
    const teammate = [...markers.cursors.values()].at(-1);
    const place = nearest(unfinished.places, teammate ?? camera.middle) ?? teammate;
    if (!place) return;
    keyboard.put(place);
    view.show(place);
  }

  room.on(["welcome", "round"], ({ type }) => {
    visited.clear();
    if (type === "round" || arrivedAt === undefined) land();
    arrivedAt ??= performance.now();
  });
  room.on(["cursors"], () => {
    if (performance.now() - (arrivedAt ?? 0) < LANDING_MS) land();
    arrivedAt = -Infinity;
  });

  view.afterDraw.push(() => (byId("next").hidden = camera.showsAll && camera.tappable));
  byId("next").onclick = () => {
    const all = unfinished.places;
    if (all.every((place) => visited.has(`${place}`))) visited.clear();
    const fresh = all.filter((place) => !visited.has(`${place}`));
    const unseen = fresh.filter((place) => !camera.sees(place));
    const place = nearest(unseen.length ? unseen : fresh, camera.middle);
    if (!place) return toast(room.over ? "This round is over." : "Nothing is open yet.");
    view.jump(() => camera.closeIn(place));
    for (const seen of all) if (camera.sees(seen)) visited.add(`${seen}`);
    markers.mark("goal", room.you, place, "Unfinished");
    keyboard.go(place);
  };
}

/** @type {(cells: Cell[], to: Cell) => Cell | undefined} */
function nearest(cells, [row, col]) {
  /** @param {Cell} cell */
  const distance = (cell) => Math.hypot(cell[0] - row, cell[1] - col);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), cells[0]);
}

/**
 * Tells teammates where our own cursor is, no more often than they can see it.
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
      room.link.send({ type: "cursor", row: latest[0], col: latest[1] });
    }, CURSOR_MS);
  }

  room.on(["welcome", "round"], () => (latest = undefined));
  // A finger does not hover, so someone who has only looked around is where their view is.
  afterDraw.push(() => camera.showsAll || (latest && camera.sees(latest)) || hover(camera.middle));
  return hover;
}
