// Which part of the board is in view. Lengths are device pixels unless named otherwise.

// In CSS pixels.
const LARGEST = 64;
const LARGEST_FIT = 52;
const SMALLEST_FIT = 20;
const COMFORTABLE = 30;
const SMALLEST_DETAILED = 9;
const MARGIN = 8;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Camera {
  ratio = 1;
  width = 1;
  height = 1;
  rows = 1;
  cols = 1;
  /** The board's point at the middle of the view, in cells. */
  row = 0;
  col = 0;
  /** A cell's side in CSS pixels, before rounding. */
  zoom = COMFORTABLE;
  #zoomedByHand = false;

  /** Whether cells are big enough to show their numbers, and to be played. */
  get detailed() {
    return this.zoom >= SMALLEST_DETAILED;
  }

  /** A cell's side. A whole number when detailed, so that every cell is drawn alike. */
  get size() {
    return this.detailed ? Math.floor(this.zoom * this.ratio) : this.zoom * this.ratio;
  }

  get left() {
    return Math.round(this.width / 2 - this.col * this.size);
  }

  get top() {
    return Math.round(this.height / 2 - this.row * this.size);
  }

  get showsAll() {
    return this.cols * this.size <= this.width && this.rows * this.size <= this.height;
  }

  get #fit() {
    const [across, down] = [this.width, this.height].map((side) => side / this.ratio - 2 * MARGIN);
    return clamp(Math.min(across / this.cols, down / this.rows), 0.01, LARGEST_FIT);
  }

  /** @param {{rows: number, cols: number}} board */
  setBoard({ rows, cols }) {
    if (rows === this.rows && cols === this.cols) return;
    Object.assign(this, { rows, cols, row: rows / 2, col: cols / 2 });
    this.#zoomedByHand = false;
    this.#settle();
  }

  /** @type {(width: number, height: number, ratio: number) => void} */
  resize(width, height, ratio) {
    Object.assign(this, { width, height, ratio });
    this.#settle();
  }

  /** @type {(x: number, y: number) => Cell} */
  cellAt(x, y) {
    return [Math.floor((y - this.top) / this.size), Math.floor((x - this.left) / this.size)];
  }

  /** @type {(x: number, y: number) => void} */
  pan(x, y) {
    this.lookAt([this.row - y / this.size, this.col - x / this.size]);
  }

  /** Zoom, keeping the point at x, y still. @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const before = this.size;
    this.zoom = clamp(this.zoom * factor, this.#fit, LARGEST);
    this.#zoomedByHand = true;
    const shift = 1 / before - 1 / this.size;
    this.lookAt([
      this.row + (y - this.height / 2) * shift,
      this.col + (x - this.width / 2) * shift,
    ]);
  }

  /** Bring a cell into view, at a size that can be played. @param {Cell} cell */
  show([row, col]) {
    if (!this.detailed) this.zoomBy(COMFORTABLE / this.zoom);
    const [down, across] = [this.height, this.width].map((side) =>
      Math.max(side / this.size / 2 - 2, 0),
    );
    const far = Math.abs(row - this.row) > down + 3 || Math.abs(col - this.col) > across + 3;
    const slack = far ? 0 : 1;
    this.lookAt([
      clamp(this.row, row + 0.5 - down * slack, row + 0.5 + down * slack),
      clamp(this.col, col + 0.5 - across * slack, col + 0.5 + across * slack),
    ]);
  }

  /** @param {Cell} point */
  lookAt([row, col]) {
    this.row = this.#within(row, this.rows, this.height);
    this.col = this.#within(col, this.cols, this.width);
  }

  /** @type {(middle: number, cells: number, side: number) => number} */
  #within(middle, cells, side) {
    if (cells * this.size <= side) return cells / 2;
    // Room to pull an edge out from under the minimap and the buttons.
    const half = (side / 2 - Math.min(140 * this.ratio, side / 3)) / this.size;
    return clamp(middle, half, cells - half);
  }

  #settle() {
    const fit = this.#fit;
    if (this.#zoomedByHand) this.zoom = Math.max(this.zoom, fit);
    else this.zoom = fit >= SMALLEST_FIT ? fit : COMFORTABLE;
    this.lookAt([this.row, this.col]);
  }
}
