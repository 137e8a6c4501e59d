// The board from afar, a pixel to a cell: the zoomed-out view, and the minimap's picture.

import { make, pen } from "../shared/dom.js";
import { color } from "./sprites.js";

const COLORS = { H: "hidden", 0: "open", F: "flag", X: "blast", M: "ink", W: "flag" };

export class Overview {
  canvas = make("canvas");
  /** Rises with each change, so that copies know when they are old. */
  version = 0;
  #image = new ImageData(1, 1);
  #palette = new Uint32Array(128);

  /** @param {Mirror} mirror */
  constructor(mirror) {
    this.mirror = mirror;
  }

  reset() {
    const { rows, cols } = this.mirror;
    Object.assign(this.canvas, { width: cols, height: rows });
    this.#image = new ImageData(cols, rows);
    this.#palette.fill(pixel("far-number"));
    for (const [cell, name] of Object.entries(COLORS)) {
      this.#palette[cell.charCodeAt(0)] = pixel(name);
    }
    this.change(0, rows);
  }

  /**
   * @param {CanvasRenderingContext2D} target
   * @param {Camera} camera which says whether the board is turned
   * @param {[x: number, y: number, width: number, height: number]} box
   */
  draw(target, camera, [x, y, width, height]) {
    target.save();
    if (camera.turned) target.transform(0, height, width, 0, x, y);
    else target.transform(width, 0, 0, height, x, y);
    target.drawImage(this.canvas, 0, 0, 1, 1);
    target.restore();
  }

  /** The rows from `top` to just before `bottom` have changed. @type {(top: number, bottom: number) => void} */
  change(top, bottom) {
    const { cells, cols } = this.mirror;
    const pixels = new Uint32Array(this.#image.data.buffer);
    const palette = this.#palette;
    for (let i = top * cols, end = bottom * cols; i < end; i++) pixels[i] = palette[cells[i]];
    pen(this.canvas).putImageData(this.#image, 0, 0, 0, top, cols, bottom - top);
    this.version++;
  }
}

/** @param {string} name of a colour written as #rrggbb */
export function pixel(name) {
  const rgb = parseInt(color(name).trim().slice(1), 16);
  return new Uint32Array(new Uint8Array([rgb >> 16, rgb >> 8, rgb, 255]).buffer)[0];
}
