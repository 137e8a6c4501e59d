// Reading cells, and the runs in which they come.

import { t } from "./words.js";

/**
 * Where a move set off a mine, if it did.
 * @param {Run[]} runs
 * @returns {Cell | undefined}
 */
export function blast(runs) {
  const run = runs.find(([, , text]) => text.includes("X"));
  return run && [run[0], run[1] + run[2].indexOf("X")];
}

/**
 * Whether the runs hold this cell, or one within `reach` of it.
 * @type {(runs: Run[], cell: Cell, reach?: number) => boolean}
 */
export const touches = (runs, [row, col], reach = 0) =>
  runs.some(
    ([r, c, text]) => Math.abs(r - row) <= reach && c - reach <= col && col < c + text.length + reach,
  );

/** People count from 1, the wire from 0. @param {Cell} cell */
export const place = ([row, col]) => t("place", { row: row + 1, col: col + 1 });

/** @param {string} cell */
export const isNumber = (cell) => cell >= "0" && cell <= "8";

/** How long a player may take to notice a change: longer than a slow double tap, and than a reaction. */
export const SETTLE_MS = 600;
