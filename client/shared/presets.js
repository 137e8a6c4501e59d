import { dotted, t } from "./words.js";

export const USUAL_CUTOFF = 60; // seconds

/** The id is the server's, in bests and stats. @type {[name: string, rows: number, cols: number, mines: number, id: string][]} */
export const PRESETS = [
  [t("preset-beginner"), 9, 9, 10, "beginner"],
  [t("preset-intermediate"), 16, 16, 40, "intermediate"],
  [t("preset-expert"), 16, 30, 99, "expert"],
  [t("preset-big-team"), 50, 80, 640, "big team"],
];

/** @typedef {{rows: number, cols: number, mines: number}} Size */

/** @param {Size} size */
export const findPreset = ({ rows, cols, mines }) => PRESETS.find(([, r, c, m]) => r === rows && c === cols && m === mines);

/** The name of the preset of this size, if there is one. @param {Size} size */
export const presetOf = (size) => findPreset(size)?.[0];

/** @param {Size} size */
export function describe(size) {
  const { rows, cols, mines } = size;
  return dotted(presetOf(size), t("board-size", { rows, cols, mines }));
}
