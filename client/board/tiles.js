// The board up close. Squares of cells are kept, so a pan only moves them. A cell is drawn when it
// comes into view or changes, which spreads a new square's work over the frames that uncover it.

import { make, pen } from "../shared/dom.js";
import { drawCell } from "./sprites.js";

/**
 * @typedef {object} Tile
 * @property {number} row
 * @property {number} col
 * @property {HTMLCanvasElement} canvas
 * @property {Int16Array} codes what each cell is drawn as, or -1
 * @property {string} checked the part of it that is known to be up to date
 */

const TILE_PIXELS = 256;

export class Tiles {
  /** @type {Map<string, Tile>} */ #tiles = new Map();
  /** @type {Map<number, HTMLCanvasElement>} */ #sprites = new Map();
  #size = 0;
  #turned = false;
  #span = 1; // cells along a tile's side

  /** @param {Mirror} mirror */
  constructor(mirror) {
    this.mirror = mirror;
  }

  reset() {
    this.#tiles.clear();
    this.#sprites.clear();
  }

  /** The cells of these rows and columns may look different. @type {(row: number, rows: number, col?: number, cols?: number) => void} */
  change(row, rows, col = 0, cols = Infinity) {
    for (const tile of this.#tiles.values()) {
      const [down, across] = [tile.row - row, tile.col - col];
      if (down > -this.#span && down < rows && across > -this.#span && across < cols) tile.checked = "";
    }
  }

  /** @type {(target: CanvasRenderingContext2D, camera: Camera) => void} */
  draw(target, camera) {
    const { size, turned } = camera;
    if (size !== this.#size || turned !== this.#turned) {
      this.reset();
      this.#size = size;
      this.#turned = turned;
      this.#span = Math.ceil(TILE_PIXELS / size);
    }
    const span = this.#span;
    const first = this.mirror.nearest(camera.cellAt(0, 0));
    const last = this.mirror.nearest(camera.cellAt(camera.width, camera.height));
    const inView = new Map();
    for (let row = Math.floor(first[0] / span) * span; row <= last[0]; row += span) {
      for (let col = Math.floor(first[1] / span) * span; col <= last[1]; col += span) {
        const tile = this.#tiles.get(`${row},${col}`) ?? this.#newTile(row, col, camera);
        inView.set(`${row},${col}`, tile);
        this.#update(tile, first, last);
        target.drawImage(tile.canvas, ...camera.corner([row, col]));
      }
    }
    this.#tiles = inView;
  }

  /** Cells that look alike have the same code. @type {(row: number, col: number) => number} */
  codeAt(row, col) {
    return this.mirror.cells[row * this.mirror.round.cols + col];
  }

  /** It must cover whatever was drawn before. @type {(target: CanvasRenderingContext2D, code: number, size: number) => void} */
  drawSprite(target, code, size) {
    drawCell(target, String.fromCharCode(code), 0, 0, size);
  }

  /** @type {(row: number, col: number, camera: Camera) => Tile} */
  #newTile(row, col, camera) {
    const rows = Math.min(this.#span, this.mirror.round.rows - row);
    const cols = Math.min(this.#span, this.mirror.round.cols - col);
    const [height, width] = camera.turn([rows * this.#size, cols * this.#size]);
    const codes = new Int16Array(this.#span ** 2).fill(-1);
    return { row, col, canvas: make("canvas", { width, height }), codes, checked: "" };
  }

  /** Draw what has changed in the part of a tile that is in view. @type {(tile: Tile, first: Cell, last: Cell) => void} */
  #update(tile, first, last) {
    const { row, col, codes } = tile;
    const [span, size] = [this.#span, this.#size];
    const [top, bottom] = [Math.max(first[0] - row, 0), Math.min(last[0] - row + 1, span)];
    const [left, right] = [Math.max(first[1] - col, 0), Math.min(last[1] - col + 1, span)];
    const part = `${[top, bottom, left, right]}`;
    if (part === tile.checked) return;
    tile.checked = part;
    const target = pen(tile.canvas);
    for (let r = top; r < bottom; r++) {
      for (let c = left; c < right; c++) {
        const code = this.codeAt(row + r, col + c);
        if (code === codes[r * span + c]) continue;
        codes[r * span + c] = code;
        target.drawImage(this.#sprite(code), (this.#turned ? r : c) * size, (this.#turned ? c : r) * size);
      }
    }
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
