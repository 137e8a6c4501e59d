// Refusals in a player's words. The server's own are written for people who program against it.

import { counted } from "./dom.js";
import { worded } from "./words.js";

/** @type {Record<string, string>} */
const WORDS = {
  barred: "Something in front of this server refused the request (403). Ask whoever runs it.",
  no_room: "This room is not on the server. The link may be mistyped, or the room has expired.",
  no_round: "That round is not kept. It was never played, or is too old.",
  not_sweeproom: "Something other than the game answered at this address.",
  offline: "There is no connection, so that was not sent. Try again shortly.",
  password_needed: "This server needs its password.",
  room_full: "The room is full at the moment.",
  round_over: "This round is over.",
  round_unfinished: "That round is still being played.",
  sign_in: "This site wants you to sign in first. Reload the page.",
  stale: "The game moved on just then. Look again, and retry.",
  too_early: "You cannot move just yet.",
  too_large: "That is too big for this server.",
  unanswered: "The connection dropped before the answer came.",
  unavailable: "The server cannot do that just now. Try again in a moment.",
  unidentified: "You are not signed in. Reload the page to sign in.",
  unreachable: "The server did not answer. Try again in a moment.",
  upgrade_required: "The WebSocket is blocked. A proxy may be dropping its Upgrade header.",
};
// Only the server knows the cause of these, and it words them for anyone.
const EXPLAINED = ["bad_board", "bad_settings", "forbidden", "no_guess_failed"];

/** @param {Refusal} refusal */
export function explain({ code, message, phrases, retry_after = 1 }) {
  const cause = worded(phrases);
  if (cause) return cause;
  if (EXPLAINED.includes(code)) return message.replaceAll("`", "");
  if (code === "rate_limited") {
    return `That is too much at once. Try again in ${counted(Math.ceil(retry_after), "second")}.`;
  }
  return WORDS[code] ?? "The server could not do that.";
}

/** Whether the same request may work later. @param {Refusal} refusal */
export const mayPass = ({ code }) => ["unreachable", "unavailable", "rate_limited"].includes(code);
