// Refusals in a player's words. The server's own are written for people who program against it.

import { IS_ENGLISH, learn, t, worded } from "./words.js";

// Other topics are learnt by the parts that can meet them.
learn("refused");

/** @type {Record<string, string>} */
const WORDS = {
  barred: t("refusal-barred"),
  no_room: t("refusal-no-room"),
  no_round: t("refusal-no-round"),
  not_sweeproom: t("refusal-not-sweeproom"),
  offline: t("refusal-offline"),
  password_needed: t("refusal-password-needed"),
  room_full: t("refusal-room-full"),
  round_over: t("refusal-round-over"),
  round_unfinished: t("refusal-round-unfinished"),
  sign_in: t("refusal-sign-in"),
  stale: t("refusal-stale"),
  too_early: t("refusal-too-early"),
  too_large: t("refusal-too-large"),
  unanswered: t("refusal-unanswered"),
  unavailable: t("refusal-unavailable"),
  unidentified: t("refusal-unidentified"),
  unreachable: t("refusal-unreachable"),
  upgrade_required: t("refusal-upgrade-required"),
};
// Only the server knows the cause of these, and it words them for anyone.
const EXPLAINED = ["bad_board", "bad_settings", "forbidden", "no_guess_failed"];
const FULLER = IS_ENGLISH ? ["bad_board", "bad_settings"] : [];

/** @param {Refusal} refusal */
export function explain({ code, message, phrases, retry_after = 1 }) {
  const cause = !FULLER.includes(code) && worded(phrases);
  if (cause) return cause;
  if (EXPLAINED.includes(code)) return message.replaceAll("`", "");
  if (code === "rate_limited") return t("refusal-rate-limited", { seconds: Math.ceil(retry_after) });
  return WORDS[code] ?? t("refusal-other");
}

/** Whether the same request may work later. @param {Refusal} refusal */
export const mayPass = ({ code }) => ["unreachable", "unavailable", "rate_limited"].includes(code);
