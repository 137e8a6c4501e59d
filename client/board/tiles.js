// The board up close. Squares of cells are drawn once and kept, so a pan only moves them.

import { make, pen } from "../shared/dom.js";
import { drawCell } from "./sprites.js";

const TILE_PIXELS = 256;

export class Tiles {
  /** @type {Map<unknown, HTMLCanvasElement>} */ #tiles = new Map();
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
    for (const [row, col, text] of runs) {
      for (let c = this.#floor(col); c < col + text.length; c += this.#span) {
        this.#tiles.delete(this.key(this.#floor(row), c));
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
    const [firstRow, firstCol] = this.mirror.nearest(camera.cellAt(0, 0)).map((n) => this.#floor(n));
    const [lastRow, lastCol] = camera.cellAt(camera.width, camera.height);
    const inView = new Map();
    for (let row = firstRow; row <= lastRow && row < camera.rows; row += span) {
      for (let col = firstCol; col <= lastCol && col < camera.cols; col += span) {
        const tile = this.#tiles.get(this.key(row, col)) ?? this.#drawTile(row, col, camera);
        inView.set(this.key(row, col), tile);
        target.drawImage(tile, ...camera.corner([row, col]));
      }
    }
    this.#tiles = inView;
  }

  /** @type {(row: number, col: number) => unknown} */
  key(row, col) {
    return row * this.mirror.round.cols + col;
  }

  /** Cells that look alike have the same code. @type {(row: number, col: number) => number} */
  codeAt(row, col) {
    return this.mirror.cells[row * this.mirror.round.cols + col];
  }

  /** @type {(target: CanvasRenderingContext2D, code: number, size: number) => void} */
  drawSprite(target, code, size) {
    drawCell(target, String.fromCharCode(code), 0, 0, size);
  }

  /** Where the tile of this row or column begins. @param {number} n */
  #floor(n) {
    return Math.floor(n / this.#span) * this.#span;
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
        const sprite = this.#sprite(this.codeAt(row + r, col + c));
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
      this.drawSprite(pen(sprite), code, this.#size);
      this.#sprites.set(code, sprite);
    }
    return sprite;
  }
}
