// A try at the daily board in words: why it is not ranked, and a result to pass on.

import { counted, exactTime, publicAddress } from "../shared/dom.js";

const LIVES = 3;

/** @type {Record<string, string>} */
const REASONS = {
  practice: "it is practice",
  second_try: "it is not your first try at this board",
  no_player: "the server does not know you as a player, which needs a cookie",
  late: "this board's day was over everywhere before it ended",
  too_fast: "it was faster than any person can play",
};
/** @type {Record<string, string>} */
const TEAM_REASONS = {
  ...REASONS,
  second_try: "someone on the team has played this board before",
  no_player: "the server does not know everyone on the team as a player",
};

/** @type {(reason: string, players: number) => string} */
export function whyUnranked(reason, players) {
  const words = (players > 1 ? TEAM_REASONS : REASONS)[reason];
  return `This try is not ranked${words ? `, as ${words}` : ""}.`;
}

/** As in `30 December`. @param {string} date */
export const dayInWords = (date) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

/**
 * It says nothing of where anything is, and leads to the front page, not to the room.
 * @type {(round: EndedRound, rank?: number, streak?: number) => string}
 */
export function shareText(round, rank, streak = 0) {
  const { rows, cols, mines, left, players, status, unranked, settings } = round;
  const hits = players.reduce((sum, player) => sum + player.mines_hit, 0);
  const lives = Array.from({ length: LIVES }, (_, life) => (life < LIVES - hits ? "💙" : "💥"));
  const isWon = status === "won";
  const cleared = Math.floor(100 - (100 * left) / (rows * cols - mines));
  const result = isWon ? exactTime((round.ended_at ?? 0) - (round.started_at ?? 0)) : `${cleared}% cleared`;
  const notes = [
    `${lives.join("")} ${result}`,
    rank && `#${rank}`,
    players.length > 1 && `team of ${players.length}`,
    unranked && (unranked === "second_try" ? "not the first try" : unranked === "practice" ? "practice" : "not ranked"),
    isWon && streak > 1 && `${counted(streak, "day")} in a row`,
  ];
  return [`Sweeproom daily ${settings.daily}`, notes.filter(Boolean).join(" · "), publicAddress("").href].join("\n");
}
