// The board up close. The cells in view are kept on a canvas that wraps around at its edges: one
// that scrolls in takes the place of one that has left. So a pan draws only a strip of cells.

import { make, pen } from "../shared/dom.js";
import { drawCell } from "./sprites.js";

/** @typedef {{top: number, left: number, bottom: number, right: number}} Cells the last two are just outside */

const NONE = { top: Infinity, left: Infinity, bottom: -Infinity, right: -Infinity };

/** Never negative, unlike `%`. @type {(n: number, length: number) => number} */
const wrap = (n, length) => ((n % length) + length) % length;

const opaquePen = () => /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d", { alpha: false }));

export class Tiles {
  #pen = opaquePen();
  /** What each place on the canvas shows, or -1. */
  #codes = new Int16Array();
  /** @type {Map<number, HTMLCanvasElement>} */ #sprites = new Map();
  /** @type {Cells} in view in the last frame */ #drawn = NONE;
  /** @type {Cells} around all that may have changed since */ #changed = NONE;
  #shape = "";
  #size = 0;
  #rows = 0;
  #cols = 0;

  /** @param {Mirror} mirror */
  constructor(mirror) {
    this.mirror = mirror;
  }

  reset() {
    this.#pen = opaquePen(); // a phone may have taken the old one away
    this.#shape = "";
  }

  /** @type {(top: number, bottom: number, left?: number, right?: number) => void} */
  change(top, bottom, left = -Infinity, right = Infinity) {
    const old = this.#changed;
    this.#changed = {
      top: Math.min(top, old.top),
      left: Math.min(left, old.left),
      bottom: Math.max(bottom, old.bottom),
      right: Math.max(right, old.right),
    };
  }

  /** @type {(target: CanvasRenderingContext2D, camera: Camera) => void} */
  draw(target, camera) {
    this.#fit(camera);
    const [top, left] = this.mirror.nearest(camera.cellAt(0, 0));
    const [bottom, right] = this.mirror.nearest(camera.cellAt(camera.width, camera.height)).map((n) => n + 1);
    this.#update({ top, left, bottom, right }, camera.turned);

    // In up to four pieces, cut where the canvas wraps.
    for (let row = top, rows; row < bottom; row += rows) {
      rows = Math.min(bottom - row, this.#rows - wrap(row, this.#rows));
      for (let col = left, cols; col < right; col += cols) {
        cols = Math.min(right - col, this.#cols - wrap(col, this.#cols));
        const [y, x] = camera.turn([wrap(row, this.#rows) * this.#size, wrap(col, this.#cols) * this.#size]);
        const [height, width] = camera.turn([rows * this.#size, cols * this.#size]);
        target.drawImage(this.#pen.canvas, x, y, width, height, ...camera.corner([row, col]), width, height);
      }
    }
  }

  /** Cells that look alike have the same code. @type {(row: number, col: number) => number} */
  codeAt(row, col) {
    return this.mirror.cells[row * this.mirror.cols + col];
  }

  /** It must cover whatever was drawn before. @type {(target: CanvasRenderingContext2D, code: number, size: number) => void} */
  drawSprite(target, code, size) {
    drawCell(target, String.fromCharCode(code), 0, 0, size);
  }

  /** Start afresh if the view has changed its size or its zoom. @param {Camera} camera */
  #fit(camera) {
    const { size, turned } = camera;
    const [down, across] = camera.turn([camera.height, camera.width]).map((side) => Math.ceil(side / size) + 1);
    const [rows, cols] = [Math.min(down, camera.rows), Math.min(across, camera.cols)];
    if (this.#shape === (this.#shape = `${[size, turned, rows, cols]}`)) return;
    [this.#size, this.#rows, this.#cols] = [size, rows, cols];
    const [height, width] = camera.turn([rows * size, cols * size]);
    Object.assign(this.#pen.canvas, { width, height });
    this.#codes = new Int16Array(rows * cols).fill(-1);
    this.#sprites.clear();
    this.#drawn = NONE;
  }

  /** @type {(inView: Cells, turned: boolean) => void} */
  #update(inView, turned) {
    const [drawn, changed, size] = [this.#drawn, this.#changed, this.#size];
    for (let row = inView.top; row < inView.bottom; row++) {
      const r = wrap(row, this.#rows);
      for (let col = inView.left; col < inView.right; col++) {
        if (holds(drawn, row, col) && !holds(changed, row, col)) continue;
        const c = wrap(col, this.#cols);
        const code = this.codeAt(row, col);
        if (code === this.#codes[r * this.#cols + c]) continue;
        this.#codes[r * this.#cols + c] = code;
        this.#pen.drawImage(this.#sprite(code), (turned ? r : c) * size, (turned ? c : r) * size);
      }
    }
    [this.#drawn, this.#changed] = [inView, NONE];
  }

  /** @param {number} code */
  #sprite(code) {
    let sprite = this.#sprites.get(code);
    if (!sprite) {
      sprite = make("canvas", { width: this.#size, height: this.#size });
      this.drawSprite(pen(sprite), code, this.#size);
      this.#sprites.set(code, sprite);
    }
    return sprite;
  }
}

/** @type {(cells: Cells, row: number, col: number) => boolean} */
const holds = ({ top, left, bottom, right }, row, col) => row >= top && row < bottom && col >= left && col < right;
