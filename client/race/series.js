// A series from where we sit: our row of its table, who has won it, and what comes next.

import { duration, isolated } from "../shared/dom.js";
import { sentences, t } from "../shared/words.js";
import { listed, secondsTo, teamName } from "./words.js";

/** Our team in the table, though we may have no part in this race. @param {Race} race */
export const ownTeam = ({ own, room }) => own?.team ?? room.you.id;

/** @type {(race: Race, row: Pick<SeriesRow, "team" | "names">) => string} */
export const nameOfRow = ({ room }, row) => (room.players.has(row.team) ? room.nameOf(row.team) : isolated(teamName(row)));

/** @type {(race: Race, series: Series) => string} */
export function champion(race, { table }) {
  const names = table.filter(({ rank }) => rank === 1).map((row) => nameOfRow(race, row));
  if (!names.length) return t("race-series-over");
  return names.length > 1 ? t("race-series-shared", { names: listed(names) }) : t("race-series-won", { who: names[0] });
}

/** @type {(race: Race, series: Series) => string} */
export function ownPlace(race, { table, phase }) {
  const row = table.find(({ team }) => team === ownTeam(race));
  if (!row) return "";
  return t("race-series-place", { over: phase === "over", place: row.rank, total: table.length, points: row.points });
}

/** When the race that is waited for starts. Empty if there is none, or it is ours to start. @type {(race: Race, series: Series) => string} */
export function nextStart(race, series) {
  const { room } = race;
  if (series.phase === "over" || room.underway) return "";
  const number = series.race + (race.phase === "over" ? 1 : 0);
  const kind = series.races === null ? "ladder" : number > series.races ? "final" : "heat";
  const next = { kind, race: number, races: series.races ?? 0 };
  if (series.next_at === null) return race.mayStart ? "" : t("race-next-by-host", next);
  const seconds = secondsTo(race.room, series.next_at);
  if (seconds) return t("race-next-in", { ...next, time: duration(1000 * seconds) });
  if (race.hasRivalsOnline) return t("race-next-soon", next); // a server that has just started waits for the rest
  if (series.finalists.length) return t("race-final-waits");
  return t("race-next-needs-two", { ...next, teams: Boolean(race.settings.teams) });
}

/** Who is in the final, once that is known, and whether we are. @type {(race: Race, series: Series) => string} */
export function finalLineUp(race, { finalists, table, phase }) {
  if (!finalists.length || phase === "over") return "";
  const names = table.filter(({ team }) => finalists.includes(team)).map((row) => nameOfRow(race, row));
  const isOut = race.room.isPlayer && !finalists.includes(ownTeam(race));
  return sentences(t("race-finalists", { names: listed(names, 8) }), isOut && t("race-follow-final"));
}

/** Whether a race that is open to all comes after this one. @param {Series} series */
export const hasMoreHeats = ({ race, races }) => races === null || race < races;

/** How the table is made. @param {SeriesSettings} settings */
export function scoring({ races, final }) {
  if (races === null) return sentences(t("race-scoring"), t("race-scoring-ladder"));
  return sentences(t("race-scoring"), final > 0 && t("race-scoring-final", { count: final }));
}
