// The world from afar: a pixel to a cell while one view can hold the screen, fading into the map.

import { clamp } from "../board/camera.js";
import { pixel } from "../board/overview.js";
import { color } from "../board/sprites.js";
import { make, pen } from "../shared/dom.js";
import { LONGEST_VIEW, SIDE, areaAround, contains, sectorsIn } from "./areas.js";
import { WIDEST_SHOWN } from "./camera.js";
import { standingOf } from "./land.js";
import { drawGrid } from "./tiles.js";

/** @typedef {import("./areas.js").Area} Area */
/** @typedef {import("./camera.js").WorldCamera} WorldCamera */
/** @typedef {import("./map.js").Sheet} Sheet */
/** @typedef {{canvas: HTMLCanvasElement, area: Area}} Picture its area counts cells */

const FADED_AT = 1.25 * WIDEST_SHOWN;
const SMALLEST_RULED = 10; // CSS pixels to a tile's side

/** @type {Record<import("./land.js").Standing, Record<string, string>>} a colour for each face */
const COLORS = {
  cleared: { 0: "cleared-open", number: "cleared-far-number", F: "cleared-far-flag", X: "blast" },
  guaranteed: { 0: "open", number: "far-number", F: "flag", X: "blast", H: "map-sure" },
  wild: { 0: "open", number: "far-number", F: "flag", X: "blast", H: "wild-flat-hidden" },
};

/** How strongly single cells show through the map, from 0 to 1. @param {WorldCamera} camera */
export const cellsShow = (camera) =>
  clamp((FADED_AT - Math.max(...camera.span)) / (FADED_AT - WIDEST_SHOWN), 0, 1);

export class WorldOverview {
  /** @type {Picture | undefined} */ #cells;
  /** @type {WeakMap<Sheet, Picture>} */ #sheets = new WeakMap();
  #canvas = make("canvas");

  /**
   * @param {import("./world.js").World} world
   * @param {import("./map.js").WorldMap} map
   */
  constructor(world, map) {
    /** @type {Mirror} */ this.mirror = world;
    this.land = world.land;
    this.map = map;
    this.land.onChange.push(() => this.change());
  }

  reset() {
    this.#sheets = new WeakMap();
    this.change();
  }

  change() {
    this.#cells = undefined;
  }

  /** @param {CanvasRenderingContext2D} target */
  draw(target) {
    const { camera, sheets } = this.map;
    const strength = cellsShow(camera);
    const latest = sheets.at(-1);
    target.imageSmoothingEnabled = false;
    if (strength < 1) {
      for (const sheet of latest && this.map.covers(latest) ? [latest] : sheets) {
        if (!this.#sheets.has(sheet)) this.#sheets.set(sheet, pictureOf(sheet));
        place(target, camera, /** @type {Picture} */ (this.#sheets.get(sheet)));
      }
    }
    if (strength) {
      if (!this.#cells || !contains(this.#cells.area, camera.area)) this.#cells = this.#paintCells(camera);
      target.globalAlpha = strength;
      place(target, camera, this.#cells);
    }
    const side = SIDE * (strength ? 1 : (latest?.scale ?? 1));
    target.globalAlpha = clamp((side * camera.zoom) / SMALLEST_RULED - 1, 0, 1);
    if (target.globalAlpha) drawGrid(target, camera, side, Math.round(camera.ratio), color("board"));
    target.globalAlpha = 1;
  }

  /** @type {(camera: WorldCamera) => Picture} */
  #paintCells(camera) {
    const size = camera.span.map((side) => Math.min(side, LONGEST_VIEW) + 4 * SIDE);
    const area = areaAround([camera.row, camera.col], size, SIDE);
    const palettes = Object.fromEntries(Object.entries(COLORS).map(([name, each]) => [name, paletteOf(each)]));
    const canvas = paint(this.#canvas, area, (pixels) => {
      for (const [row, col] of sectorsIn(area)) {
        const cells = this.land.sector(row, col)?.cells;
        if (!cells) continue;
        const palette = palettes[this.land.standing(row, col)];
        const start = (row * SIDE - area.row) * area.cols + col * SIDE - area.col;
        for (let r = 0; r < SIDE; r++) {
          for (let c = 0; c < SIDE; c++) pixels[start + r * area.cols + c] = palette[cells[r * SIDE + c]];
        }
      }
    });
    return { canvas, area };
  }
}

/** @param {Record<string, string>} colors */
function paletteOf({ number, ...faces }) {
  const palette = new Uint32Array(128).fill(pixel(number));
  for (const [face, name] of Object.entries(faces)) palette[face.charCodeAt(0)] = pixel(name);
  return palette;
}

/** @type {(sheet: Sheet) => Picture} */
function pictureOf(sheet) {
  const { row, col, rows, cols, scale, map } = sheet;
  const cleared = pixel("map-cleared");
  const shades = {
    cleared: () => cleared,
    guaranteed: shading(pixel("map-sure"), pixel("map-begun")),
    wild: shading(pixel("wild-flat-hidden"), pixel("map-begun")),
  };
  const canvas = paint(make("canvas"), sheet, (pixels) => {
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const standing = standingOf(r, c, (y, x) => map[y]?.[x] === "#", !(row + r) && !(col + c));
        // Only a part of a larger tile lies beside cleared land.
        const isUnsure = scale > 1 && standing === "guaranteed" && map[r][c] === ".";
        pixels[r * cols + c] = shades[isUnsure ? "wild" : standing](map[r][c]);
      }
    }
  });
  const side = scale * SIDE;
  return { canvas, area: { row: row * side, col: col * side, rows: rows * side, cols: cols * side } };
}

/** A tile's colour, from untouched to nearly cleared. @type {(from: number, to: number) => (tile: string) => number} */
function shading(from, to) {
  const [a, b] = [from, to].map((each) => new Uint8Array(Uint32Array.of(each).buffer));
  const tenths = Array.from({ length: 10 }, (_, n) => {
    const mixed = a.map((channel, i) => channel + ((b[i] - channel) * (n + 3)) / 12);
    return new Uint32Array(mixed.buffer)[0];
  });
  return (tile) => (tile === "." ? from : tenths[+tile]);
}

/** @type {(canvas: HTMLCanvasElement, size: Area, fill: (pixels: Uint32Array) => void) => HTMLCanvasElement} */
function paint(canvas, { rows, cols }, fill) {
  const image = new ImageData(cols, rows);
  fill(new Uint32Array(image.data.buffer));
  pen(Object.assign(canvas, { width: cols, height: rows })).putImageData(image, 0, 0);
  return canvas;
}

/** @type {(target: CanvasRenderingContext2D, camera: Camera, picture: Picture) => void} */
function place(target, camera, { canvas, area: { row, col, rows, cols } }) {
  target.drawImage(canvas, ...camera.corner([row, col]), cols * camera.size, rows * camera.size);
}
