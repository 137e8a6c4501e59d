// The tables of best times and of win rates.

/** @typedef {import("../shared/player.js").Best} Best */
/** @typedef {import("../shared/player.js").Me} Me */

import { byId, exactTime, make } from "../shared/dom.js";
import { PRESETS } from "../shared/presets.js";
import { dayOf } from "../shared/cards.js";

const MODES = { coop: "Together", race: "Race", daily: "Daily" };
/** @type {Record<string, string>} */
export const BOARDS = { ...Object.fromEntries(PRESETS.map(([name]) => [name.toLowerCase(), name])), custom: "Other sizes" };

/** @type {(figure: string, ...notes: string[]) => HTMLElement} */
const cell = (figure, ...notes) => make("td", {}, make("b", {}, figure), ...notes.map((note) => make("small", {}, note)));

const blank = () => make("td", { className: "quiet" }, "–");

/** @type {(board: string, cells: HTMLElement[]) => HTMLElement} */
const line = (board, cells) => make("tr", {}, make("th", { scope: "row" }, BOARDS[board]), ...cells);

/** @param {Best} [best] */
function bestCell(best) {
  if (!best) return blank();
  const { time, ended_at, help } = best;
  return cell(exactTime(time), ended_at ? dayOf(ended_at) : "", help.length ? `with ${help.join(", ")}` : "");
}

/** @param {{played: number, won: number}} [record] */
function rateCell({ played, won } = { played: 0, won: 0 }) {
  if (!played) return blank();
  return cell(`${Math.round((100 * won) / played)}%`, `${won.toLocaleString("en")} of ${played.toLocaleString("en")}`);
}

/** @param {Me} me */
export function showRecords({ bests, stats, played }) {
  const presets = Object.keys(BOARDS).filter((board) => board !== "custom");
  byId("bests-card").hidden = byId("rates-card").hidden = !played && !Object.keys(bests).length;
  byId("bests").replaceChildren(
    ...presets.map((board) => line(board, [bests[board]?.unaided, bests[board]?.helped].map(bestCell))),
  );
  const heads = ["Board", ...Object.values(MODES)].map((name) => make("th", {}, name));
  const rates = Object.keys(BOARDS).map((board) =>
    line(board, Object.keys(MODES).map((mode) => rateCell(stats[mode]?.[board]))),
  );
  byId("rates").replaceChildren(make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rates));
}
