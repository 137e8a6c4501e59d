// Rectangles of cells, of sectors or of a map's tiles.

import { clamp } from "../board/camera.js";

/** @typedef {{row: number, col: number, rows: number, cols: number}} Area */

export const SIDE = 16; // of a sector, in cells
export const EDGE = 2 ** 30; // no row or column is further from 0
export const LONGEST_VIEW = 256; // the server's limit on the side of a view, and of a map

/** @param {number} n a row or column of cells */
export const sectorOf = (n) => Math.floor(n / SIDE);

/** @type {(outer: Area, inner: Area) => boolean} */
export const contains = (outer, inner) =>
  outer.row <= inner.row &&
  outer.col <= inner.col &&
  outer.row + outer.rows >= inner.row + inner.rows &&
  outer.col + outer.cols >= inner.col + inner.cols;

/** @type {(area: Area, cell: Cell) => boolean} */
export const holds = (area, [row, col]) => contains(area, { row, col, rows: 1, cols: 1 });

/**
 * The area of about this size around a point, in whole steps, and inside the world.
 * @param {Cell} middle
 * @param {number[]} size down and across
 * @returns {Area}
 */
export function areaAround(middle, size, step = 1) {
  const [rows, cols] = size.map((side) => Math.ceil(side / step) * step);
  const [row, col] = [rows, cols].map((side, i) =>
    clamp(Math.round((middle[i] - side / 2) / step) * step, -EDGE, EDGE - side),
  );
  return { row, col, rows, cols };
}

/** The sectors that an area of cells touches. @type {(area: Area) => Cell[]} */
export function sectorsIn({ row, col, rows, cols }) {
  /** @type {Cell[]} */ const sectors = [];
  for (let r = sectorOf(row); r <= sectorOf(row + rows - 1); r++) {
    for (let c = sectorOf(col); c <= sectorOf(col + cols - 1); c++) sectors.push([r, c]);
  }
  return sectors;
}
