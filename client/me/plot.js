// How long each cleared board took, oldest first, for one kind of board at a time.

/** @typedef {import("./games.js").Game & {time: number}} Cleared */

import { byId, duration, exactTime, isolated, make, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { dayOf } from "../shared/cards.js";
import { sentences, t } from "../shared/words.js";
import { BOARDS } from "./records.js";

const GAMES = 1000;
const TREND_OF = 15;
const STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => Element} */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** The time that this share of them are within. @type {(games: Cleared[], share: number) => number} */
const quantile = (games, share) => games.map(({ time }) => time).sort((a, b) => a - b)[Math.floor(share * (games.length - 1))];

/** @param {Cleared[]} games */
function draw(games) {
  // A board that was left open overnight sits on the top line, and does not flatten the rest.
  const slowest = Math.min(quantile(games, 1), 3 * quantile(games, 0.75)) || 1;
  const step = 1000 * (STEPS_S.find((seconds) => 5000 * seconds >= slowest) ?? Math.ceil(slowest / 5000));
  const steps = Math.ceil(slowest / step);
  const x = (/** @type {number} */ index) => `${(100 * (index + 0.5)) / games.length}%`;
  const y = (/** @type {number} */ time) => `${100 - 100 * Math.min(time / (steps * step), 1)}%`;

  const scale = Array.from({ length: steps + 1 }, (_, index) => index * step).flatMap((time) => [
    shape("line", { x2: "100%", y1: y(time), y2: y(time) }),
    shape("text", { x: -6, y: y(time), dy: 4, "text-anchor": "end" }, duration(time)),
  ]);
  const dates = [
    shape("text", { y: "100%", dy: 20 }, isolated(dayOf(games[0].ended_at))),
    shape("text", { x: "100%", y: "100%", dy: 20, "text-anchor": "end" }, isolated(dayOf(games[games.length - 1].ended_at))),
  ];
  const r = games.length > 60 ? 2.5 : 4;
  const dots = games.map(({ time, ended_at }, index) =>
    shape("circle", { cx: x(index), cy: y(time), r }, shape("title", {}, t("me-plot-dot", { time: exactTime(time), day: dayOf(ended_at) }))),
  );
  const medians = games.map((_, index) => quantile(games.slice(Math.max(index + 1 - TREND_OF, 0), index + 1), 0.5));
  const trend = [...medians.keys()]
    .slice(TREND_OF)
    .map((to) => shape("line", { class: "trend", x1: x(to - 1), y1: y(medians[to - 1]), x2: x(to), y2: y(medians[to]) }));
  byId("plot").replaceChildren(shape("svg", {}, ...scale, ...dates, ...dots, ...trend));

  const [first, last] = [medians[TREND_OF - 1], medians[games.length - 1]].map(duration);
  const change = trend.length && t("me-plot-trend", { count: TREND_OF, first, last });
  setText("plot-about", sentences(t("me-plot", { count: games.length, time: exactTime(quantile(games, 0)) }), change));
}

export async function showPlot() {
  /** @type {{games?: Cleared[]}} */
  const { games = [] } = await fetchJson(`api/me/games?limit=${GAMES}`);
  const cleared = games.filter(({ time, preset }) => time !== null && preset !== "custom").reverse();
  const kinds = Object.entries({ ...BOARDS, daily: t("me-daily") })
    .map(([id, name]) => ({ name, games: cleared.filter(({ daily, preset }) => id === (daily ? "daily" : preset)) }))
    .filter(({ games }) => games.length > 1);
  byId("times").hidden = !kinds.length;
  if (!kinds.length) return;
  const most = kinds.reduce((most, kind) => (kind.games.length > most.games.length ? kind : most));
  const choices = kinds.map(({ name, games }) =>
    make("label", {}, make("input", { type: "radio", name: "board", checked: games === most.games, onchange: () => draw(games) }), name),
  );
  byId("boards").replaceChildren(...choices);
  draw(most.games);
}
