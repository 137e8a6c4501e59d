// A camera with no board to stay on. Its numbers are doubles, so a billion cells out it is still exact.

import { Camera, clamp } from "../board/camera.js";
import { EDGE } from "./areas.js";

/** The most cells across the screen that one view covers, with room left to pan. */
export const WIDEST_SHOWN = 208;
const LEAST_RANGE = 1024; // cells to which even a new world zooms out

export class WorldCamera extends Camera {
  rows = Infinity;
  cols = Infinity;
  /** The longer side of the touched land, in cells. */
  range = 0;

  /** How many cells the screen spans, down and across. */
  get span() {
    return [this.height, this.width].map((side) => side / this.ratio / this.zoom);
  }

  get detailed() {
    return super.detailed && Math.max(this.width, this.height) <= WIDEST_SHOWN * this.zoom * this.ratio;
  }

  /** From afar the board is a map, on which nobody has a cursor. */
  get showsAll() {
    return !this.detailed;
  }

  /** The cells on the screen. @returns {import("./areas.js").Area} */
  get area() {
    const [[row, col], [bottom, right]] = [this.cellAt(0, 0), this.cellAt(this.width, this.height)];
    return { row, col, rows: bottom - row + 1, cols: right - col + 1 };
  }

  /** @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const least = Math.min(this.width, this.height) / this.ratio / Math.max(2 * this.range, LEAST_RANGE);
    super.zoomBy(Math.max(factor, Math.min(least / this.zoom, 1)), x, y);
  }

  /** @param {Cell} point */
  lookAt(point) {
    [this.row, this.col] = point.map((n) => clamp(n, -EDGE, EDGE));
  }
}
