// The tables of best times and of win rates.

/** @typedef {import("../shared/player.js").Best} Best */
/** @typedef {import("../shared/player.js").Me} Me */

import { howWon } from "../finish/bests.js";
import { byId, exactTime, make } from "../shared/dom.js";
import { PRESETS } from "../shared/presets.js";
import { dayOf } from "../shared/cards.js";
import { percent, t } from "../shared/words.js";

const MODES = { coop: t("front-coop"), race: t("front-race"), daily: t("me-daily") };
/** @type {Record<string, string>} */
export const BOARDS = { ...Object.fromEntries(PRESETS.map(([name, , , , id]) => [id, name])), custom: t("me-other-sizes") };

/** @type {(figure: string, ...notes: string[]) => HTMLElement} */
const cell = (figure, ...notes) => make("td", {}, make("b", {}, figure), ...notes.map((note) => make("small", {}, note)));

const blank = () => make("td", { className: "quiet" }, "–");

/** @type {(board: string, cells: HTMLElement[]) => HTMLElement} */
const line = (board, cells) => make("tr", {}, make("th", { scope: "row" }, BOARDS[board]), ...cells);

/** @param {Best} [best] */
function bestCell(best) {
  if (!best) return blank();
  const { time, ended_at, help } = best;
  return cell(exactTime(time), ended_at ? dayOf(ended_at) : "", help.length ? howWon(best) : "");
}

/** @param {{played: number, won: number}} [record] */
function rateCell({ played, won } = { played: 0, won: 0 }) {
  if (!played) return blank();
  return cell(percent(won / played), t("me-won-of", { won, played }));
}

/** @param {Me} me */
export function showRecords({ bests, stats, played }) {
  const presets = Object.keys(BOARDS).filter((board) => board !== "custom");
  byId("bests-card").hidden = byId("rates-card").hidden = !played && !Object.keys(bests).length;
  byId("bests").replaceChildren(
    ...presets.map((board) => line(board, [bests[board]?.unaided, bests[board]?.helped].map(bestCell))),
  );
  const heads = [t("me-board"), ...Object.values(MODES)].map((name) => make("th", {}, name));
  const rates = Object.keys(BOARDS).map((board) =>
    line(board, Object.keys(MODES).map((mode) => rateCell(stats[mode]?.[board]))),
  );
  byId("rates").replaceChildren(make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rates));
}
