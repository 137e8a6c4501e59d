// The whole board in a corner, while only part of it is in view. Press it to go there.

import { byId, pen } from "../shared/dom.js";
import { clamp } from "./camera.js";

const REFRESH_MS = 250;

/** @param {View} view */
export function mountMinimap(view) {
  const { camera, overview } = view;
  const map = byId("minimap");
  const canvas = /** @type {HTMLCanvasElement} */ (map.firstElementChild);
  let version = -1;
  let resting = false;

  // Shrinking a big board is costly, so a busy room gets a few pictures a second.
  function refresh() {
    if (resting || map.hidden || version === overview.version) return;
    version = overview.version;
    const scale =
      Math.min(camera.width / 4, 132 * camera.ratio) / Math.max(camera.rows, camera.cols);
    canvas.width = Math.max(camera.cols * scale, 16 * camera.ratio);
    canvas.height = Math.max(camera.rows * scale, 16 * camera.ratio);
    canvas.style.width = `${canvas.width / camera.ratio}px`;
    Object.assign(pen(canvas), { imageSmoothingEnabled: scale < 2, imageSmoothingQuality: "high" });
    pen(canvas).drawImage(overview.canvas, 0, 0, canvas.width, canvas.height);
    resting = true;
    setTimeout(() => {
      resting = false;
      refresh();
    }, REFRESH_MS);
  }

  view.afterDraw.push(() => {
    map.hidden = camera.showsAll;
    refresh();
    const [width, height] = [camera.cols * camera.size, camera.rows * camera.size];
    const insets = [
      -camera.top / height,
      1 - (camera.width - camera.left) / width,
      1 - (camera.height - camera.top) / height,
      -camera.left / width,
    ];
    byId("viewport").style.inset = insets.map((n) => `${100 * clamp(n, 0, 1)}%`).join(" ");
  });

  map.onpointerdown = map.onpointermove = (event) => {
    if (event.type === "pointerdown") map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const box = canvas.getBoundingClientRect();
    camera.lookAt([
      ((event.clientY - box.top) / box.height) * camera.rows,
      ((event.clientX - box.left) / box.width) * camera.cols,
    ]);
    view.redraw();
  };
}
