// The whole board in a corner, with its players and unfinished places. Press it to go there.

import { byId, pen } from "../shared/dom.js";
import { clamp } from "./camera.js";
import { overlap } from "./guard.js";
import { Overview } from "./overview.js";
import { color, seatColor } from "./sprites.js";

const REFRESH_MS = 250;
const LONGEST_SIDE = 132; // CSS pixels

/** In CSS pixels. Many marks are drawn small, or they would hide the map. @param {Cell[]} places */
export const markSize = (places) => (places.length > 150 ? 2 : 6);

/**
 * @param {View} view
 * @param {Markers} markers
 * @param {Unfinished} [unfinished]
 */
export function mountMinimap(view, markers, unfinished) {
  const { camera } = view;
  const overview = (view.overview = new Overview(view.tiles.mirror));
  if (view.room.rows) overview.reset();
  const map = byId("minimap");
  const canvas = /** @type {HTMLCanvasElement} */ (map.firstElementChild);
  let drawn = "";
  let resting = false;

  /** @type {(cell: Cell, fill: string, radius: number) => void} */
  function dot(cell, fill, radius) {
    const [[y, x], [down, across]] = [camera.turn(cell), camera.extent];
    const target = pen(canvas);
    const [atX, atY] = [((x + 0.5) / across) * canvas.width, ((y + 0.5) / down) * canvas.height];
    target.fillStyle = fill;
    target.beginPath();
    target.arc(atX, atY, radius * camera.ratio, 0, 2 * Math.PI);
    target.fill();
  }

  function draw() {
    const [down, across] = camera.extent;
    const longest = Math.min(camera.width / 4, camera.height / 3, LONGEST_SIDE * camera.ratio);
    const scale = longest / Math.max(down, across);
    canvas.width = Math.max(across * scale, 16 * camera.ratio);
    canvas.height = Math.max(down * scale, 16 * camera.ratio);
    canvas.style.width = `${canvas.width / camera.ratio}px`;
    Object.assign(pen(canvas), { imageSmoothingEnabled: scale < 2, imageSmoothingQuality: "high" });
    overview.draw(pen(canvas), camera, [0, 0, canvas.width, canvas.height]);
    const places = unfinished?.places ?? [];
    for (const place of places) dot(place, color("unfinished"), markSize(places) / 3);
    for (const [seat, cell] of markers.cursors) {
      dot(cell, color("on-color"), 4.5);
      dot(cell, seatColor(view.room.players.get(seat)?.color), 3.5);
    }
  }

  // Shrinking a big board is costly, so a busy room gets a few pictures a second.
  function refresh() {
    const wanted = `${[overview.version, camera.width, camera.height, ...markers.cursors]}`;
    if (resting || map.hidden || wanted === drawn) return;
    drawn = wanted;
    draw();
    resting = true;
    setTimeout(() => {
      resting = false;
      view.redraw();
    }, REFRESH_MS);
  }

  /** It gives way to a card, and to any cell that the player is being shown. */
  function giveWay() {
    const box = map.getBoundingClientRect();
    const others = [...document.querySelectorAll("#hint, #focus, #rings i")];
    const inTheWay = others.some((other) => overlap(box, other.getBoundingClientRect()));
    map.style.visibility = inTheWay && !map.matches(":active") ? "hidden" : "";
  }

  view.afterDraw.push(() => {
    if (map.hidden !== camera.showsAll) view.redraw(); // once more, for the arrows that avoid it
    map.hidden = camera.showsAll;
    if (map.hidden) return;
    refresh();
    giveWay();
    const [height, width] = camera.extent.map((cells) => cells * camera.size);
    const insets = [
      -camera.top / height,
      1 - (camera.width - camera.left) / width,
      1 - (camera.height - camera.top) / height,
      -camera.left / width,
    ];
    byId("viewport").style.inset = insets.map((n) => `${100 * clamp(n, 0, 1)}%`).join(" ");
  });

  map.onpointerdown = map.onpointermove = (event) => {
    if (event.type === "pointerdown" && event.isPrimary) map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const box = canvas.getBoundingClientRect();
    const [down, across] = camera.extent;
    const point = camera.turn([
      ((event.clientY - box.top) / box.height) * down,
      ((event.clientX - box.left) / box.width) * across,
    ]);
    view.jump(() => camera.lookAt(point));
  };
}
