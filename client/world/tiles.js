// The world up close. A raised cell is in reach, and a flat one is not. Blue needs no guess, grey
// may, and green is cleared.

import { color, drawCell } from "../board/sprites.js";
import { Tiles } from "../board/tiles.js";
import { SIDE, sectorOf } from "./areas.js";
import { HIDDEN, indexOf } from "./land.js";

// A cell's code is its character, with these bits above it.
const [FLAT, WILD, CLEARED] = [1 << 8, 1 << 9, 1 << 10];
const UNKNOWN = 0;
const FLAG = "F".charCodeAt(0);

export class WorldTiles extends Tiles {
  /** @type {{sector: unknown, standing: import("./land.js").Standing} | undefined} */ #last;

  /** @param {import("./world.js").World} world */
  constructor(world) {
    super(world);
    this.land = world.land;
    this.land.onChange.push(({ row, col, rows, cols }) => {
      this.#last = undefined;
      this.change(row, row + rows, col, col + cols);
    });
  }

  /** @type {(row: number, col: number) => number} */
  codeAt(row, col) {
    const sector = this.land.sector(sectorOf(row), sectorOf(col));
    if (!sector) return UNKNOWN;
    if (this.#last?.sector !== sector) {
      this.#last = { sector, standing: this.land.standing(sectorOf(row), sectorOf(col)) };
    }
    const [code, { standing }] = [sector.cells[indexOf(row, col)], this.#last];
    if (standing === "cleared") return code | CLEARED;
    if (code !== HIDDEN && code !== FLAG) return code;
    return code | (standing === "wild" ? WILD : 0) | (this.land.reaches(row, col) ? 0 : FLAT);
  }

  /** @type {(target: CanvasRenderingContext2D, code: number, size: number) => void} */
  drawSprite(target, code, size) {
    if (code === UNKNOWN) return Object.assign(target, { fillStyle: color("board") }).fillRect(0, 0, size, size);
    const prefix = code & CLEARED ? "cleared" : `${code & WILD ? "wild" : "sure"}${code & FLAT ? "-flat" : ""}`;
    /** @param {string} name */
    const palette = (name) => color(`${prefix}-${name}`) || color(name);
    drawCell(target, String.fromCharCode(code & 0xff), 0, 0, size, palette);
  }

  /** @type {(target: CanvasRenderingContext2D, camera: Camera) => void} */
  draw(target, camera) {
    super.draw(target, camera);
    const width = Math.max(1, Math.round(camera.size / 18));
    drawGrid(target, camera, SIDE, width, color("border"));
  }
}

/**
 * Lines between the squares of so many cells to a side.
 * @type {(target: CanvasRenderingContext2D, camera: Camera, side: number, width: number, fill: string) => void}
 */
export function drawGrid(target, camera, side, width, fill) {
  const [row, col] = camera.cellAt(0, 0).map((n) => Math.floor(n / side) * side);
  const [left, top] = camera.corner([row, col]).map((edge) => edge - Math.ceil(width / 2));
  const step = side * camera.size;
  target.fillStyle = fill;
  for (let x = left; x < camera.width; x += step) target.fillRect(Math.round(x), 0, width, camera.height);
  for (let y = top; y < camera.height; y += step) target.fillRect(0, Math.round(y), camera.width, width);
}
