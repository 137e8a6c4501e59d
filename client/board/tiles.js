// The board up close. Squares of cells are drawn once and kept, so a pan only moves them.

import { make, pen } from "../shared/dom.js";
import { drawCell } from "./sprites.js";

const TILE_PIXELS = 256;

export class Tiles {
  /** @type {Map<number, HTMLCanvasElement>} */ #tiles = new Map();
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

  /** @param {Run[]} runs */
  change(runs) {
    const span = this.#span;
    for (const [row, col, text] of runs) {
      for (let c = col - (col % span); c < col + text.length; c += span) {
        this.#tiles.delete(this.#key(row - (row % span), c));
      }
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
    const [firstRow, firstCol] = camera.cellAt(0, 0).map((n) => Math.max(n - (n % span), 0));
    const [lastRow, lastCol] = camera.cellAt(camera.width, camera.height);
    const inView = new Map();
    for (let row = firstRow; row <= lastRow && row < camera.rows; row += span) {
      for (let col = firstCol; col <= lastCol && col < camera.cols; col += span) {
        const tile = this.#tiles.get(this.#key(row, col)) ?? this.#drawTile(row, col, camera);
        inView.set(this.#key(row, col), tile);
        target.drawImage(tile, ...camera.corner([row, col]));
      }
    }
    this.#tiles = inView;
  }

  /** @type {(row: number, col: number) => number} */
  #key(row, col) {
    return row * this.mirror.round.cols + col;
  }

  /** @type {(row: number, col: number, camera: Camera) => HTMLCanvasElement} */
  #drawTile(row, col, camera) {
    const size = this.#size;
    const rows = Math.min(this.#span, this.mirror.round.rows - row);
    const cols = Math.min(this.#span, this.mirror.round.cols - col);
    const [height, width] = camera.turn([rows * size, cols * size]);
    const tile = make("canvas", { width, height });
    const target = pen(tile);
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const sprite = this.#sprite(this.mirror.cells[this.#key(row + r, col + c)]);
        const [y, x] = camera.turn([r * size, c * size]);
        target.drawImage(sprite, x, y);
      }
    }
    return tile;
  }

  /** @param {number} code */
  #sprite(code) {
    let sprite = this.#sprites.get(code);
    if (!sprite) {
      sprite = make("canvas", { width: this.#size, height: this.#size });
      drawCell(pen(sprite), String.fromCharCode(code), 0, 0, this.#size);
      this.#sprites.set(code, sprite);
    }
    return sprite;
  }
}
