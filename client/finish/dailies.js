// A try at the daily board in words: why it is not ranked, and a result to pass on.

import { exactTime, publicAddress } from "../shared/dom.js";
import { dotted, LOCALE, t } from "../shared/words.js";

const LIVES = 3;

/** @type {(reason: string, players: number) => string} */
export const whyUnranked = (reason, players) =>
  t("finish-unranked", { reason: players > 1 && ["second_try", "no_player"].includes(reason) ? `team_${reason}` : reason });

/** As in `30 December`. @param {string} date */
export const dayInWords = (date) =>
  new Date(date).toLocaleDateString(LOCALE, { day: "numeric", month: "long", timeZone: "UTC" });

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
  const result = isWon ? exactTime((round.ended_at ?? 0) - (round.started_at ?? 0)) : t("finish-share-cleared", { share: cleared / 100 });
  const notes = [
    `${lives.join("")} ${result}`,
    rank && t("finish-rank", { rank }),
    players.length > 1 && t("finish-share-team", { count: players.length }),
    unranked && t("finish-share-unranked", { reason: unranked }),
    isWon && streak > 1 && t("finish-share-streak", { days: streak }),
  ];
  return [t("finish-share", { date: `${settings.daily}` }), dotted(...notes), publicAddress("").href].join("\n");
}
