import { counted } from "./dom.js";

/** @type {[name: string, rows: number, cols: number, mines: number][]} */
export const PRESETS = [
  ["Beginner", 9, 9, 10],
  ["Intermediate", 16, 16, 40],
  ["Expert", 16, 30, 99],
  ["Big team", 50, 80, 640],
];

/** @param {{rows: number, cols: number, mines: number}} board */
export function describe({ rows, cols, mines }) {
  const preset = PRESETS.find(([, r, c, m]) => r === rows && c === cols && m === mines);
  return `${preset ? `${preset[0]} · ` : ""}${cols}×${rows}, ${counted(mines, "mine")}`;
}
