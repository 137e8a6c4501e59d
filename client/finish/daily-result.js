// The end of a daily board: our place, our streak, and a result to pass on.

import { copy } from "../shared/copy.js";
import { counted, make } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { isRetry, noteAttempt, placeOf, shareText, streakOn } from "./dailies.js";
import { figure } from "./result.js";

const WAITS_MS = [0, 700, 2000]; // the table may hear of a win a moment after we do

/** @type {(attempt: import("./dailies.js").Attempt) => Promise<number | "unknown" | undefined>} */
async function rankOf(attempt) {
  let reply;
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    reply = await fetchJson(`api/daily?date=${attempt.date}`, { cache: "no-store" });
    const place = placeOf(reply.results ?? [], attempt);
    if (place) return place.rank;
  }
  return reply.results ? undefined : "unknown";
}

/** @type {(round: EndedRound, date: string) => HTMLElement} */
export function dailyResultOf(round, date) {
  const { rows, cols, mines, left, players, status } = round;
  const started_at = round.started_at ?? 0;
  const attempt = {
    date,
    started_at,
    time: status === "won" ? (round.ended_at ?? 0) - started_at : null,
    mines_hit: players.reduce((sum, player) => sum + player.mines_hit, 0),
    cleared: Math.floor(100 - (100 * left) / (rows * cols - mines)),
    players: players.length,
    practice: round.settings.practice,
  };
  noteAttempt(attempt);

  /** @type {number | undefined} */ let rank;
  const mayPlace = attempt.time !== null && !attempt.practice;
  const place = figure("Place", mayPlace ? "…" : "–");
  const streak = figure("Streak", counted(streakOn(date), "day"));
  const note = make("p", { className: "best", role: "status" }, isRetry(attempt) ? "This was not your first try." : "");
  const button = make("button", { className: "guarded" }, "Copy result");
  button.onclick = async () => {
    const text = shareText(attempt, rank);
    note.textContent = (await copy(text)) ? "Copied. It gives nothing of the board away." : text;
  };

  async function showPlace() {
    const found = await rankOf(attempt);
    if (typeof found === "number") rank = found;
    else note.textContent = found ? "The table did not load." : "The table has only the best 100 first tries.";
    place.replaceChildren(...figure("Place", rank ? `#${rank}` : "–").childNodes);
  }
  if (mayPlace) showPlace();
  return make("div", { className: "outcome" }, make("ul", { className: "figures" }, place, streak), button, note);
}
