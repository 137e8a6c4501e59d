// A win in figures, and how it stands against our best. Its style sheet is result.css.

import { exactTime, make } from "../shared/dom.js";
import { numeral, percent, t } from "../shared/words.js";
import { standingOf } from "./bests.js";

/** @type {(name: string, value: string, title?: string) => HTMLElement} */
export const figure = (name, value, title = "") =>
  make("li", { title }, make("small", {}, name), " ", make("b", {}, value));

/**
 * @param {EndedRound} round one that was won; of a race, one team's part
 * @param {string} you
 * @returns {{element: HTMLElement, pace: string, news: Promise<string>}} `news` is of a new best, if any
 */
export function resultOf(round, you) {
  const time = (round.ended_at ?? 0) - (round.started_at ?? 0);
  const moves = round.players.reduce((sum, player) => sum + (player.moves ?? 0), 0);
  const digs = round.bbbv_left; // what was open at the start is to nobody's credit
  const speed = time ? numeral((1000 * digs) / time, { minimumFractionDigits: 2, maximumFractionDigits: 2 }) : "–";
  const efficiency = moves ? percent(digs / moves) : "–";
  const figures = [
    figure(t("finish-time"), exactTime(time)),
    figure(t("finish-speed"), speed, t("finish-speed-about", { digs })),
    figure(t("finish-efficiency"), efficiency, t("finish-efficiency-about", { digs, moves })),
  ];
  const hasPlayed = round.players.some(({ id, opened }) => id === you && opened);
  const best = make("p", { className: "best", hidden: true });
  async function showBest() {
    const { words = "", isNew = false } = (hasPlayed && (await standingOf(round, time))) || {};
    Object.assign(best, { textContent: words, className: isNew ? "best new" : "best", hidden: !words });
    return isNew ? words : "";
  }
  return {
    element: make("div", { className: "outcome" }, make("ul", { className: "figures" }, ...figures), best),
    pace: t("finish-pace", { speed, efficiency }),
    news: showBest(),
  };
}
