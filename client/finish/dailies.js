// This browser's own record of the daily boards: the streak, and a result to pass on.

/**
 * @typedef {object} Attempt
 * @property {string} date
 * @property {number} started_at tells it from another attempt on that day
 * @property {number | null} time `null` if the board was not cleared
 * @property {number} mines_hit
 * @property {number} cleared in percent
 * @property {number} players
 * @property {boolean} [practice]
 */
/** @typedef {{id: string, rank: number, names: string[], time: number, mines_hit: number, players: number}} DailyResult */

import { counted, exactTime, publicAddress } from "../shared/dom.js";
import { read, write } from "../shared/memory.js";

const DAY_MS = 86_400_000;
const LIVES = 3;

/** @returns {{first?: Attempt, seenOn?: string, wonOn?: string, streak?: number}} */
const record = () => read("daily") ?? {};

/** @param {string} date */
const dayBefore = (date) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/** Our first attempt at that day's board, if it is the latest that we tried. @param {string} date */
export const firstAttempt = (date) => (record().first?.date === date ? record().first : undefined);

/** From then on, any other room is practice. @param {string} date */
export function noteSeen(date) {
  if ((record().seenOn ?? "") < date) write("daily", { ...record(), seenOn: date });
}

/** @param {string} date */
export const hasSeen = (date) => record().seenOn === date;

/** @param {Attempt} attempt */
export const isRetry = ({ date, started_at, practice }) =>
  practice || (firstAttempt(date)?.started_at ?? started_at) !== started_at;

/** Days in a row with the board cleared. Today's may still be to come. @param {string} today */
export function streakOn(today) {
  const { wonOn = "", streak = 0 } = record();
  return wonOn >= dayBefore(today) ? streak : 0;
}

/** An old room's result, seen again, changes nothing. @param {Attempt} attempt */
export function noteAttempt(attempt) {
  const { date, time } = attempt;
  const { first, wonOn = "" } = record();
  const won = time !== null && wonOn < date && { wonOn: date, streak: streakOn(date) + 1 };
  write("daily", { ...record(), ...won, first: attempt.practice || (first && first.date >= date) ? first : attempt });
}

/** The table names no room, so ours is known by its figures. @type {(results: DailyResult[], attempt?: Attempt) => DailyResult | undefined} */
export const placeOf = (results, attempt) =>
  results.find(({ time, mines_hit }) => time === attempt?.time && mines_hit === attempt.mines_hit);

/** It says nothing of where anything is, and leads to the front page, not to the room. @type {(attempt: Attempt, rank?: number) => string} */
export function shareText(attempt, rank) {
  const { date, time, mines_hit, cleared, players } = attempt;
  const lives = Array.from({ length: LIVES }, (_, life) => (life < LIVES - mines_hit ? "💙" : "💥"));
  const notes = [
    rank && `#${rank}`,
    players > 1 && `team of ${players}`,
    isRetry(attempt) && "not the first try",
    time !== null && streakOn(date) > 1 && `${counted(streakOn(date), "day")} in a row`,
  ];
  const result = `${lives.join("")} ${time === null ? `${cleared}% cleared` : exactTime(time)}`;
  return [`Sweeproom daily ${date}`, [result, ...notes].filter(Boolean).join(" · "), publicAddress("").href].join("\n");
}
