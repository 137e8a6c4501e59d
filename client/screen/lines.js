// Seats, teams and the table, as lines of a list.

import { seatColor } from "../board/sprites.js";
import { isDone, teamColor } from "../race/race.js";
import { cleared, condition, outcome, reasonText, secondsTo, teamName, teamNumber } from "../race/words.js";
import { isolated } from "../shared/dom.js";
import { commas, numeral, t } from "../shared/words.js";

/** @typedef {import("./rows.js").Line} Line */
/** @typedef {import("./watcher.js").Watcher} Watcher */

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** @type {(room: Watcher, seat: Seat) => Line} */
export const seatLine = (room, { id, name, color }) => ({
  key: id,
  name: `${name} ${room.numberOf(id)}`.trim(),
  color: seatColor(color),
});

/** @type {(room: Watcher, team: Pick<Team, "team" | "names">) => Line} */
function named(room, { team, names }) {
  const line = { key: team, color: teamColor(team, room.players.get(team)?.color) };
  const members = teamNumber(team) ? commas(...names.map(isolated)) : "";
  if (room.settings.daily && members) return { ...line, name: members }; // its one team has no rival
  return { ...line, name: `${teamName({ team, names })} ${room.numberOf(team)}`.trim(), members };
}

/** @type {(room: Watcher, team: Team) => Line} */
export function teamLine(room, team) {
  const isOut = isDone(team) || Boolean(team.reason);
  const frozen = isOut ? 0 : secondsTo(room, team.frozen_until, room.settings.freeze);
  const lives = team.mines_hit ? team.lives : null; // until then, every row would say the same
  return {
    ...named(room, team),
    rank: team.rank,
    note: team.status === "won" ? "" : isOut ? reasonText(team) : condition({ time: null, lives }, frozen),
    figure: outcome(room, team),
    bar: cleared(room, team.left),
    state: team.status === "won" ? "won" : isOut ? "out" : frozen ? "frozen" : "",
    blasts: team.mines_hit,
  };
}

/** A ladder ranks by points for each race played. @param {Series} series */
export const unitOf = ({ races }) => (races === null ? t("screen-unit-average") : t("screen-unit-points"));

/** @type {(room: Watcher, series: Series) => Line[]} */
export function tableLines(room, { table, races, finalists }) {
  const scores = table.map(({ points, played }) => (races === null ? points / (played || 1) : points));
  const best = Math.max(...scores) || 1;
  return table.map((row, index) => ({
    ...named(room, row),
    rank: row.rank,
    figure: numeral(scores[index], races === null ? HUNDREDTHS : {}),
    bar: (100 * scores[index]) / best,
    state: finalists.includes(row.team) ? "finalist" : "",
  }));
}

/** Those who started, the best first. @param {RaceState} race */
export const starters = ({ teams }) =>
  teams.filter(({ rank, players }) => rank || players.length).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
