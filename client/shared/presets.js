import { dotted, t } from "./words.js";

export const USUAL_CUTOFF = 60; // seconds

/** @type {[name: string, rows: number, cols: number, mines: number][]} */
export const PRESETS = [
  [t("preset-beginner"), 9, 9, 10],
  [t("preset-intermediate"), 16, 16, 40],
  [t("preset-expert"), 16, 30, 99],
  [t("preset-big-team"), 50, 80, 640],
];

/** @typedef {{rows: number, cols: number, mines: number}} Size */

/** The name of the preset of this size, if there is one. @param {Size} size */
export const presetOf = ({ rows, cols, mines }) =>
  PRESETS.find(([, r, c, m]) => r === rows && c === cols && m === mines)?.[0];

/** @param {Size} size */
export function describe(size) {
  const { rows, cols, mines } = size;
  return dotted(presetOf(size), t("board-size", { rows, cols, mines }));
}
