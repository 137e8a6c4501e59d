// A series from where we sit: our row of its table, who has won it, and what comes next.

import { counted, duration, isolated } from "../shared/dom.js";
import { listed, ordinal, secondsTo, seriesTitle, teamName } from "./words.js";

/** Our team in the table, though we may have no part in this race. @param {Race} race */
export const ownTeam = ({ own, room }) => own?.team ?? room.you.id;

/** @type {(race: Race, row: Pick<SeriesRow, "team" | "names">) => string} */
export const nameOfRow = ({ room }, row) => (room.players.has(row.team) ? room.nameOf(row.team) : isolated(teamName(row)));

/** @type {(race: Race, series: Series) => string} */
export function champion(race, { table }) {
  const names = table.filter(({ rank }) => rank === 1).map((row) => nameOfRow(race, row));
  if (!names.length) return "The series is over";
  return `${listed(names)} ${names.length > 1 ? "share" : "won"} the series`;
}

/** @type {(race: Race, series: Series) => string} */
export function ownPlace(race, { table, phase }) {
  const row = table.find(({ team }) => team === ownTeam(race));
  if (!row) return "";
  return `You ${phase === "over" ? "came" : "are"} ${ordinal(row.rank)} of ${table.length}, with ${counted(row.points, "point")}.`;
}

/** When the race that is waited for starts. Empty if there is none, or it is ours to start. @type {(race: Race, series: Series) => string} */
export function nextStart(race, series) {
  const { room } = race;
  if (series.phase === "over" || room.underway) return "";
  const title = seriesTitle({ ...series, race: series.race + (race.phase === "over" ? 1 : 0) });
  const next = title === "Final" ? "The final" : title;
  if (series.next_at === null) return race.mayStart ? "" : `${next} starts when the host is ready.`;
  const seconds = secondsTo(race.room, series.next_at);
  if (seconds) return `${next} starts in ${duration(1000 * seconds)}.`;
  if (race.hasRivalsOnline) return `${next} starts in a few seconds.`; // a server that has just started waits for the rest
  if (series.finalists.length) return "The final waits up to a minute for its racers.";
  return `${next} starts as soon as two ${race.noun}s are online.`;
}

/** Who is in the final, once that is known, and whether we are. @type {(race: Race, series: Series) => string} */
export function finalLineUp(race, { finalists, table, phase }) {
  if (!finalists.length || phase === "over") return "";
  const names = table.filter(({ team }) => finalists.includes(team)).map((row) => nameOfRow(race, row));
  const isOut = race.room.isPlayer && !finalists.includes(ownTeam(race));
  return `In the final: ${listed(names, 8)}.${isOut ? " You can follow it from here." : ""}`;
}

/** Whether a race that is open to all comes after this one. @param {Series} series */
export const hasMoreHeats = ({ race, races }) => races === null || race < races;

/** How the table is made. @param {SeriesSettings} settings */
export function scoring({ races, final }) {
  const points = "A point for each rival that you beat, and one for clearing the board.";
  if (races === null) return `${points} The ladder goes by points per race.`;
  return final ? `${points} The best ${final} play a final for the top places.` : points;
}
