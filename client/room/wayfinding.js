// Finding one's way on a board that does not fit: the minimap, where a newcomer lands, and the
// next unfinished place. It is loaded when a board first needs it.

import { markSize, mountMinimap } from "../board/minimap.js";
import { Slots } from "../board/slots.js";
import { color } from "../board/sprites.js";
import { Unfinished } from "../board/unfinished.js";
import { byId, pen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { toast } from "./notices.js";

const MOST_MARKED = 500; // more would slow each frame, and the work is then plain to see

/**
 * @param {View} view
 * @param {Markers} markers
 * @param {Keyboard} keyboard
 */
export function mountWayfinding(view, markers, keyboard) {
  const { camera, room } = view;
  const unfinished = new Unfinished(room);
  /** @type {Set<string>} so that Next goes round every place before it repeats one */
  const visited = new Set();

  /** Go to the work that is nearest a teammate, unless the player has chosen a view already. */
  function land() {
    if (camera.showsAll || !camera.isUntouched) return;
    const teammate = [...markers.cursors.values()].at(-1);
    const place = nearest(unfinished.places, teammate ?? camera.middle) ?? teammate;
    if (!place) return;
    keyboard.put(place);
    view.show(place);
  }

  markers.Slots = Slots;
  mountMinimap(view, markers, unfinished);
  land();
  view.redraw();
  room.on(["round"], () => {
    visited.clear();
    land();
  });

  // From afar the board is its own map.
  view.afterDraw.push(() => {
    if (camera.detailed) return;
    const places = unfinished.places;
    if (places.length > MOST_MARKED) return;
    const target = pen(view.canvas);
    const side = Math.max(markSize(places) * camera.ratio, camera.size);
    target.fillStyle = color("unfinished");
    for (const place of places) {
      const [x, y] = camera.corner(place).map((edge) => edge + (camera.size - side) / 2);
      target.fillRect(x, y, side, side);
    }
  });
  view.afterDraw.push(() => (byId("next").hidden = camera.showsAll && camera.tappable));
  byId("next").onclick = () => {
    const all = unfinished.places;
    if (all.every((place) => visited.has(`${place}`))) visited.clear();
    const fresh = all.filter((place) => !visited.has(`${place}`));
    const unseen = fresh.filter((place) => !camera.sees(place));
    const place = nearest(unseen.length ? unseen : fresh, camera.middle);
    if (!place) return toast(room.over ? t("bar-round-over") : t("bar-nothing-open"));
    view.jump(() => camera.closeIn(place));
    for (const seen of all) if (camera.sees(seen)) visited.add(`${seen}`);
    markers.mark("goal", room.you.id, place, t("bar-unfinished"));
    keyboard.go(place);
  };
}

/** @type {(cells: Cell[], to: Cell) => Cell | undefined} */
function nearest(cells, [row, col]) {
  /** @param {Cell} cell */
  const distance = (cell) => Math.hypot(cell[0] - row, cell[1] - col);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), cells[0]);
}
