import { counted } from "./dom.js";

export const USUAL_CUTOFF = 60; // seconds

/** @type {[name: string, rows: number, cols: number, mines: number][]} */
export const PRESETS = [
  ["Beginner", 9, 9, 10],
  ["Intermediate", 16, 16, 40],
  ["Expert", 16, 30, 99],
  ["Big team", 50, 80, 640],
];

/** @typedef {{rows: number, cols: number, mines: number}} Size */

/** The name of the preset of this size, if there is one. @param {Size} size */
export const presetOf = ({ rows, cols, mines }) =>
  PRESETS.find(([, r, c, m]) => r === rows && c === cols && m === mines)?.[0];

/** @param {Size} size */
export function describe(size) {
  const preset = presetOf(size);
  return `${preset ? `${preset} · ` : ""}${size.cols}×${size.rows}, ${counted(size.mines, "mine")}`;
}
