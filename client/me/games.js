// The history, a page at a time.

/**
 * @typedef {{room: string, round: number, mode: string, preset: string, rows: number, cols: number,
 *   mines: number, status: string, ended_at: number, time: number | null, rank: number | null,
 *   players: number, others: string[], daily: string | null, unranked: string | null}} Game
 */

import { ordinal } from "../race/words.js";
import { address, byId, exactTime, isolated, make, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { presetOf } from "../shared/presets.js";
import { explain } from "../shared/refusals.js";
import { fill, momentOf, say } from "../shared/cards.js";
import { commas, dotted, LOCALE, t } from "../shared/words.js";

const PAGE = 10;
const NAMES_SHOWN = 3;
const DAY = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", timeZone: "UTC" });

/** @param {Game} game */
function titleOf(game) {
  if (game.daily) return t("me-game-daily", { day: DAY.format(new Date(game.daily)) });
  const board = presetOf(game) ?? isolated(`${game.cols}×${game.rows}`);
  return game.mode === "coop" ? board : t("me-game", { board, mode: game.mode });
}

/** @param {Game} game */
function companyOf({ others, players }) {
  const names = others.slice(0, NAMES_SHOWN).map(isolated);
  const more = players - 1 - names.length;
  return names.length && t("me-game-with", { names: commas(...names), more: Math.max(more, 0) });
}

/** @param {Game} game */
function resultOf({ status, rank, time }) {
  const place = status === "lost" && rank && rank > 1 && ordinal(rank);
  if (time === null) return place || t("me-result", { status });
  return place ? t("me-place-in", { place, time: exactTime(time) }) : t("me-result-in", { status, time: exactTime(time) });
}

/** @param {Game} game */
function line(game) {
  const { room, round, status } = game;
  const [title, when] = [titleOf(game), momentOf(game.ended_at)];
  const result = make("b", { className: status }, resultOf(game));
  const href = address(`r/${room}/rounds/${round}`).href;
  const replay = make("a", { href, ariaLabel: t("me-replay-of", { game: title, when }) }, t("me-replay"));
  const about = make("small", {}, dotted(when, game.unranked && t("me-unranked"), companyOf(game)));
  return make("li", { className: "game" }, make("b", {}, title), result, about, replay);
}

/** At first, the page that was left for a replay. @returns {string[]} */
const firstTrail = () => (!byId("games").firstChild && history.state?.trail) || [];

/**
 * @param {number} played in all
 * @param {string[]} [trail] the `before` of each page after the first, up to the one to show
 */
export async function showGames(played, trail = firstTrail()) {
  const before = trail.length ? `&before=${trail.at(-1)}` : "";
  const reply = await fetchJson(`api/me/games?limit=${PAGE}${before}`);
  if (!reply.games) return byId("games").firstChild ? say(explain(reply)) : fill(byId("games"), [], explain(reply));
  fill(byId("games"), reply.games.map(line), t("me-no-games"));
  history.replaceState({ ...history.state, trail }, "");

  const skipped = trail.length * PAGE;
  const last = skipped + reply.games.length;
  setText("games-shown", t("me-games-shown", { first: skipped + 1, last, all: Math.max(played, last) }));
  byId("replays-note").hidden = !last;
  byId("pager").hidden = !trail.length && !reply.next;
  turnsTo("newer", played, trail.length > 0 && trail.slice(0, -1));
  turnsTo("older", played, reply.next && [...trail, reply.next]);
}

/** Not `disabled`, which would drop the focus on the last page. @type {(id: string, played: number, trail: string[] | false) => void} */
function turnsTo(id, played, trail) {
  byId(id).ariaDisabled = String(!trail);
  byId(id).onclick = () => trail && showGames(played, trail);
}
