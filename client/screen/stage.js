// The board, at a size for a room, with a camera that follows the play.

import { Camera } from "../board/camera.js";
import { Markers } from "../board/markers.js";
import { View } from "../board/view.js";
import { byId, calm } from "../shared/dom.js";

const LAPTOP_REM = 10.5; // the size of the screen's rem at which a board is drawn as a player sees it
const SMALLEST_CELL = 20; // in such a player's pixels
const HOLD_MS = 2000; // for which a move in view keeps the camera from leaving
const GLIDE = 0.08; // of the way that is left, each frame

/** A camera for which pixels are larger, so that cells and name tags all grow with the screen. @param {typeof Camera} Kind */
const enlarged = (Kind) =>
  new (class extends Kind {
    /** @type {Camera["resize"]} */
    resize(width, height, ratio) {
      const scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / LAPTOP_REM;
      byId("stage").style.setProperty("--scale", `${scale}`);
      super.resize(width, height, ratio * scale, false);
    }
  })();

export class Stage {
  #lastSeen = -Infinity;
  #frame = 0;

  /**
   * @param {Mirror} room
   * @param {import("../board/tiles.js").Tiles} [tiles]
   */
  constructor(room, Kind = Camera, tiles) {
    this.view = new View(room, undefined, enlarged(Kind), tiles);
    this.markers = new Markers(room, this.view);
    room.on(["update"], (update) => {
      this.markers.hear(update);
      this.#follow([update.row, update.col]);
    });
  }

  /** Milliseconds since the last move in view. */
  get quietFor() {
    return performance.now() - this.#lastSeen;
  }

  /** Show as much of the board as can be read, or else all of it. */
  fit(isWhole = false) {
    const { camera } = this.view;
    const { row, col, zoom } = camera;
    camera.zoomBy(0);
    if (!isWhole && !camera.tappable) camera.zoomBy(SMALLEST_CELL / camera.zoom);
    camera.lookAt([row, col]);
    if (camera.zoom !== zoom) this.view.redraw();
  }

  /** @param {Cell} cell */
  goTo([row, col]) {
    const { camera } = this.view;
    const isFar = Math.hypot(row - camera.row, col - camera.col) * camera.size > 2 * camera.width;
    const share = calm.matches || isFar ? 1 : GLIDE;
    const step = () => {
      const from = [camera.row, camera.col];
      camera.lookAt([from[0] + (row - from[0]) * share, from[1] + (col - from[1]) * share]);
      this.view.redraw();
      const moved = Math.hypot(camera.row - from[0], camera.col - from[1]) * camera.size;
      if (moved > 0.5) this.#frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#frame);
    step();
  }

  /** @param {Cell} cell */
  #follow(cell) {
    if (!this.view.camera.sees(cell)) {
      if (this.quietFor < HOLD_MS) return;
      this.goTo(cell);
    }
    this.#lastSeen = performance.now();
  }
}
