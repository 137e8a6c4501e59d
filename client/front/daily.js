// Today's board: the way in, the table, and our streak.

/** @typedef {import("../finish/dailies.js").DailyResult} DailyResult */

import { firstAttempt, hasSeen, placeOf, shareText, streakOn } from "../finish/dailies.js";
import { copy } from "../shared/copy.js";
import { byId, counted, exactTime, isolated, make, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { create } from "./create.js";

const MINUTE_MS = 60_000;

let isPractice = false;

/** @param {boolean} starts at once, or when the friends are in */
async function play(starts) {
  setText("daily-problem", "");
  const refusal = await create("rooms", { daily: true, practice: isPractice }, { starts });
  if (refusal) setText("daily-problem", explain(refusal));
}

/** @type {(result: DailyResult, isOurs: boolean) => HTMLElement} */
function line({ rank, names, time, mines_hit, players }, isOurs) {
  const others = players - names.length;
  const who = names.map(isolated).join(", ") + (others ? ` and ${others} more` : "");
  return make(
    "li",
    { className: isOurs ? "ours" : "" },
    make("span", { className: "rank" }, `${rank}`),
    make("bdi", { title: who, dir: "ltr" }, who),
    make("small", {}, mines_hit ? `${mines_hit} hit` : ""),
    make("b", {}, exactTime(time)),
  );
}

/** @type {(date: string, rank?: number) => void} */
function showOwn(date, rank) {
  const [attempt, streak] = [firstAttempt(date), streakOn(date)];
  const today = attempt && (attempt.time === null ? `${attempt.cleared}%` : exactTime(attempt.time));
  const words = [streak && `Streak: ${counted(streak, "day")}`, today && `Today: ${today}`];
  setText("streak", words.filter(Boolean).join(" · ") || "Clear it to begin a streak.");
  isPractice = hasSeen(date);
  setText("daily-alone", isPractice ? "Practise it" : "Play it now");
  setText("daily-copy", "Copy result");
  byId("daily-copy").hidden = !attempt;
  byId("daily-copy").onclick = async () => {
    if (attempt) setText("daily-copy", (await copy(shareText(attempt, rank))) ? "Copied" : "Not copied");
  };
}

async function refresh() {
  if (document.hidden) return;
  /** @type {{date: string, ends_at: number, results?: DailyResult[]}} */
  const { date, ends_at, results } = await fetchJson("api/daily");
  if (!results) {
    if (!byId("daily-results").firstChild) setText("daily-none", "The table did not load.");
    return;
  }
  const ours = placeOf(results, firstAttempt(date));
  byId("daily-results").replaceChildren(...results.map((result) => line(result, result === ours)));
  setText("daily-none", results.length ? "" : "Nobody has cleared it yet today.");
  const minutes = Math.max(Math.ceil((ends_at - Date.now()) / MINUTE_MS), 1);
  setText("daily-ends", `Next in ${minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`}`);
  showOwn(date, ours?.rank);
}

export function mountDaily() {
  byId("daily-alone").onclick = () => play(true);
  byId("daily-friends").onclick = () => play(false);
  showOwn(new Date().toISOString().slice(0, 10)); // until the server says which day it is
  refresh();
  setInterval(refresh, MINUTE_MS);
  document.addEventListener("visibilitychange", refresh);
}
