// Places, times and results in words, for the room and for the replay.

import { exactTime } from "../shared/dom.js";
import { allOf, percent, t } from "../shared/words.js";

/** @type {Record<string, string>} */
const REASONS = {
  mines: t("race-why-mines"),
  time: t("race-why-time"),
  cutoff: t("race-why-cutoff"),
  left: t("race-why-left"),
  away: t("race-why-away"),
  ended: t("race-why-ended"),
};

/** @param {number} place */
export const ordinal = (place) => t("race-ordinal", { place });

/** A heading or a list as a sentence. @param {string} text */
export const fullStop = (text) => t("race-full-stop", { text });

/** Such as "Ada, Bo, Cy and 2 more". @param {string[]} names */
export const listed = (names, most = 3) =>
  allOf(names.length > most ? [...names.slice(0, most), t("race-more-names", { count: names.length - most })] : names);

/** The number of a team such as `t2`; 0 for someone who races alone. @param {string} team */
export const teamNumber = (team) => Number(team.match(/^t(\d+)$/)?.[1] ?? 0);

/** By the names that the server keeps, which outlast a seat. @param {Pick<Team, "team" | "names">} team */
export const teamName = ({ team, names }) =>
  teamNumber(team) ? t("race-team", { number: teamNumber(team) }) : (names[0] ?? t("someone"));

/** How much of the board is cleared, in percent. @type {(round: Pick<Round, "rows" | "cols" | "mines">, left: number) => number} */
export function cleared({ rows, cols, mines }, left) {
  const safe = rows * cols - mines;
  return Math.floor((100 * (safe - left)) / safe);
}

/** @param {number | null} lives */
export const livesInWords = (lives) => (lives === null ? t("unlimited-lives") : t("count-lives", { count: lives }));

/** A team's time, or else how far it has got. @type {(round: Pick<Round, "rows" | "cols" | "mines">, team: Pick<Team, "time" | "left">) => string} */
export const outcome = (round, { time, left }) =>
  time === null ? percent(cleared(round, left) / 100) : exactTime(time);

/**
 * In a few characters: a team's time, why it is out, the seconds of its freeze, or its lives.
 * @type {(team: Pick<Team, "time" | "lives"> & Partial<Team>, frozen: number) => string}
 */
export function condition({ time, lives, reason }, frozen) {
  if (time !== null) return exactTime(time);
  if (reason && lives !== 0) return reasonText({ reason, time });
  if (frozen) return `❄\ufe0e ${frozen}`;
  return lives === null ? "" : lives ? `♥\ufe0e ${lives}` : t("race-out");
}

/** Why a team is no longer in play. Empty while it is. @param {Pick<Team, "reason" | "time">} team */
export function reasonText({ reason, time }) {
  if (time !== null) return t("race-why-cleared", { time: exactTime(time) });
  return reason ? (REASONS[reason] ?? t("race-why-other")) : "";
}

/** Which race of a series this is. @param {Series} series */
export function seriesTitle({ race, races }) {
  if (races === null) return t("race-number", { race });
  return race > races ? t("race-final") : t("race-number-of", { race, races });
}

/**
 * Whole seconds until a time on the server's clock. Our reading of it may lag a little, so a wait
 * that has just begun would round up past its `length`.
 * @type {(room: Mirror, time: number | null | undefined, length?: number | null) => number}
 */
export const secondsTo = ({ now }, time, length) => Math.max(0, Math.ceil(Math.min(((time ?? 0) - now) / 1000, length ?? Infinity)));

/** Until the time limit or the cutoff. @type {(room: Mirror, race: RaceState) => number} */
export function secondsLeft(room, { teams, ends_at }) {
  const { cutoff, time_limit } = room.settings;
  const isCleared = teams.some(({ status }) => status === "won");
  return secondsTo(room, ends_at, isCleared ? (cutoff ?? time_limit) : time_limit);
}
