// Which part of the board is in view. Lengths are device pixels unless named otherwise.
//
// A wide board is turned on an upright phone: its rows then run down the screen. Only this class
// knows how, so everything else speaks of the board's own rows and columns.

/** @typedef {{top: number, bottom: number}} Cover how much of the view a card hides */

// A cell's side, in CSS pixels.
const LARGEST = 64;
const LARGEST_FIT = 52;
const COMFORTABLE = 30;
const SMALLEST_TAPPED = 18;
export const SMALLEST_DETAILED = 9;

export const MARGIN = 4; // CSS pixels
const NO_COVER = { top: 0, bottom: 0 };

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Camera {
  ratio = 1;
  width = 1;
  height = 1;
  rows = 1;
  cols = 1;
  turned = false;
  /** The board's point at the middle of the view, in cells. */
  row = 0;
  col = 0;
  /** A cell's side in CSS pixels, before rounding. */
  zoom = COMFORTABLE;
  #zoomedByHand = false;
  #upright = false;
  cover = NO_COVER;

  /** Whether cells are big enough to show their numbers, and to be clicked. */
  get detailed() {
    return this.zoom >= SMALLEST_DETAILED;
  }

  /** Whether cells are big enough for a finger to pick one. */
  get tappable() {
    return this.zoom >= SMALLEST_TAPPED;
  }

  /** A cell's side. A whole number when detailed, so that every cell is drawn alike. */
  get size() {
    return this.detailed ? Math.floor(this.zoom * this.ratio + 1e-9) : this.zoom * this.ratio;
  }

  get left() {
    return Math.round(this.width / 2 - (this.turned ? this.row : this.col) * this.size);
  }

  get top() {
    return Math.round(this.height / 2 - (this.turned ? this.col : this.row) * this.size);
  }

  /** The board's size on the screen, in cells down and across. */
  get extent() {
    return this.turn([this.rows, this.cols]);
  }

  /** @returns {Cell} */
  get middle() {
    return [Math.floor(this.row), Math.floor(this.col)];
  }

  /** Whether the view is still the one that the board began with. */
  get isUntouched() {
    return !this.#zoomedByHand && this.row === this.rows / 2 && this.col === this.cols / 2;
  }

  get showsAll() {
    const [down, across] = this.extent;
    return across * this.size <= this.width && down * this.size <= this.height;
  }

  /** From the board's row and column to the screen's down and across, or back. @type {(pair: Cell) => Cell} */
  turn([a, b]) {
    return this.turned ? [b, a] : [a, b];
  }

  /** @type {(x: number, y: number) => Cell} */
  cellAt(x, y) {
    return this.turn([
      Math.floor((y - this.top) / this.size),
      Math.floor((x - this.left) / this.size),
    ]);
  }

  /** A cell's top left corner. @type {(cell: Cell) => [x: number, y: number]} */
  corner(cell) {
    const [down, across] = this.turn(cell);
    return [this.left + across * this.size, this.top + down * this.size];
  }

  /** Whether the middle of a cell is in view. @param {Cell} cell */
  sees(cell) {
    const [x, y] = this.corner(cell).map((edge) => edge + this.size / 2);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** @param {{rows: number, cols: number}} board */
  setBoard({ rows, cols }) {
    if (rows === this.rows && cols === this.cols) return;
    Object.assign(this, { rows, cols, row: rows / 2, col: cols / 2 });
    this.#zoomedByHand = false;
    this.#settle();
  }

  /** @type {(width: number, height: number, ratio: number, upright: boolean) => void} */
  resize(width, height, ratio, upright) {
    Object.assign(this, { width, height, ratio });
    this.#upright = upright;
    this.#settle();
  }

  /** @type {(x: number, y: number) => void} */
  pan(x, y) {
    const [rows, cols] = this.turn([y / this.size, x / this.size]);
    this.lookAt([this.row - rows, this.col - cols]);
  }

  /** Zoom, keeping the point at x, y still. @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const before = this.size;
    this.zoom = clamp(this.zoom * factor, Math.min(...this.#fits()), LARGEST);
    this.#zoomedByHand = true;
    const growth = this.size / before - 1;
    this.pan((this.width / 2 - x) * growth, (this.height / 2 - y) * growth);
  }

  /** Put a cell in the middle, at a size that any finger can play. @param {Cell} cell */
  closeIn([row, col]) {
    if (!this.tappable) this.zoomBy(COMFORTABLE / this.zoom);
    this.lookAt([row + 0.5, col + 0.5]);
  }

  /** Bring a cell into view, moving as little as will do if it is near. @param {Cell} cell */
  show([row, col]) {
    const [rows, cols] = this.turn([this.height, this.width]).map((side) =>
      Math.max(side / this.size / 2 - 2, 0),
    );
    if (!this.detailed) this.closeIn([row, col]);
    else if (Math.abs(row - this.row) > rows + 3 || Math.abs(col - this.col) > cols + 3) {
      this.lookAt([row + 0.5, col + 0.5]);
    } else {
      this.lookAt([
        clamp(this.row, row + 0.5 - rows, row + 0.5 + rows),
        clamp(this.col, col + 0.5 - cols, col + 0.5 + cols),
      ]);
    }
  }

  uncover() {
    this.cover = NO_COVER;
    this.#settle();
  }

  /** @param {Cell} point */
  lookAt(point) {
    const [y, x] = this.turn(point);
    const [down, across] = this.extent;
    [this.row, this.col] = this.turn([
      this.#within(y, down, this.height, this.cover),
      this.#within(x, across, this.width, NO_COVER),
    ]);
  }

  /** @type {(middle: number, cells: number, side: number, cover: Cover) => number} */
  #within(middle, cells, side, cover) {
    // Room to pull an edge out from under the minimap, or from under a card.
    const slack = cells * this.size <= side ? 0 : Math.min(140 * this.ratio, side / 3);
    const [before, after] = [cover.top, cover.bottom].map(
      (hidden) => (side / 2 - Math.max(slack, hidden)) / this.size,
    );
    return clamp(middle, Math.min(before, cells / 2), Math.max(cells - after, cells / 2));
  }

  /** The zooms at which so many cells down, and so many across, fill the view. */
  #fits([down, across] = this.extent) {
    const [height, width] = [this.height, this.width].map((side) => side / this.ratio - 2 * MARGIN);
    return [height / down, width / across].map((zoom) => clamp(zoom, 0.01, LARGEST_FIT));
  }

  #settle() {
    const [, asItIs] = this.#fits([this.rows, this.cols]);
    const [, ifTurned] = this.#fits([this.cols, this.rows]);
    this.turned = this.#upright && asItIs < SMALLEST_TAPPED && ifTurned >= SMALLEST_TAPPED;

    const [whole, oneWay] = this.#fits().sort((a, b) => a - b);
    if (this.#zoomedByHand) this.zoom = Math.max(this.zoom, whole);
    else if (whole >= SMALLEST_TAPPED) this.zoom = whole;
    // A board that scrolls one way only is easier to keep in mind.
    else this.zoom = oneWay >= SMALLEST_TAPPED ? Math.min(oneWay, COMFORTABLE) : COMFORTABLE;
    this.lookAt([this.row, this.col]);
  }
}
