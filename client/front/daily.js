// Today's board: the way in, the table, our streak, and the boards of earlier days.

import { dayInWords, shareText } from "../finish/dailies.js";
import { copy } from "../shared/copy.js";
import { address, byId, exactTime, isolated, make, setText } from "../shared/dom.js";
import { fetchJson, fetchRoom } from "../shared/http.js";
import { hasPlayer, routesOf, visitTo } from "../shared/memory.js";
import { today } from "../shared/player.js";
import { explain } from "../shared/refusals.js";
import { commas, dotted, numeral, t } from "../shared/words.js";
import { create } from "./create.js";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const LATE_HOURS = 3; // after midnight, in which yesterday's try is still offered

/** @type {DailyTable | undefined} */ let table;
/** @type {EndedRound | undefined} our first try, once it has ended */ let ended;
let streak = 0;

const yesterday = () => new Date(Date.parse(today()) - DAY_MS).toISOString().slice(0, 10);

/** @type {(date: string) => Promise<DailyTable & Partial<Refusal>>} */
const fetchTable = (date) => fetchJson(`api/daily${date && `?date=${date}`}`, { cache: "no-store" });

/** @type {(starts: boolean, day?: {date: string, practice: boolean}) => Promise<void>} it starts at once, or when the friends are in */
async function play(starts, day) {
  setText("daily-problem", "");
  let refusal = await create("rooms", { daily: true, date: today(), ...day }, { starts });
  if (refusal?.field === "date" && !day) refusal = await create("rooms", { daily: true }, { starts });
  if (refusal) setText("daily-problem", explain(refusal));
}

/** @param {DailyTable["results"][number]} result */
function line({ id, rank, names, time, mines_hit, players }) {
  const others = players - names.length;
  const named = commas(...names.map(isolated));
  const who = others ? t("front-daily-team", { names: named, count: others }) : named;
  return make(
    "li",
    { className: id === table?.you?.id ? "ours" : "" },
    make("span", { className: "rank" }, numeral(rank)),
    make("bdi", { title: who, dir: document.dir }, who),
    make("small", {}, mines_hit ? t("front-daily-hits", { count: mines_hit }) : ""),
    make("b", {}, exactTime(time)),
  );
}

/** @param {DailyTable} table */
function showTable({ results, you, hidden }) {
  const ours = you && !results.some(({ id }) => id === you.id) ? [you] : [];
  byId("daily-results").replaceChildren(...[...results, ...ours].map(line));
  byId("daily-table").hidden = byId("daily-rule").hidden = hidden;
  setText("daily-none", results.length || you ? "" : t("front-daily-none"));
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  setText("daily-ends", minutes < 60 ? t("front-next-minutes", { minutes }) : t("front-next-hours", { hours: Math.round(minutes / 60) }));
}

/** @param {{time: number | null}} attempt */
const firstTry = ({ time }) => (time === null ? t("front-try-failed") : t("front-try", { time: exactTime(time) }));

function showOwn() {
  const attempt = table?.attempt;
  const isPlaying = attempt?.status === "playing";
  const result = attempt && !isPlaying && firstTry(attempt);
  setText("streak", dotted(streak && t("front-streak", { days: streak }), result) || t("front-no-streak"));
  setText("daily-alone", attempt ? t("front-daily-practise") : t("front-daily-play"));
  byId("daily-alone").classList.toggle("primary", !isPlaying);
  setText("daily-copy", t("finish-copy"));
  byId("daily-copy").hidden = !ended;
}

/** @param {DailyTable | undefined} open the table of a day whose try is under way */
function offerToResume(open) {
  byId("daily-resume").hidden = !open?.attempt;
  if (!open?.attempt) return;
  byId("daily-resume").setAttribute("href", address(routesOf(open.attempt.room).page).href);
  setText("daily-resume", open === table ? t("front-resume") : t("front-resume-day", { day: dayInWords(open.date) }));
}

/** Beforehand, as a browser lets a page copy only straight after a press. @param {DailyTable} table */
async function fetchEnded({ date, attempt }) {
  if (!attempt || !["won", "lost"].includes(attempt.status)) return;
  if (ended?.settings.daily === date) return ended;
  const reply = await fetchRoom(attempt.room, `rounds/${attempt.round}`, visitTo(attempt.room)?.player);
  if (reply.type !== "error") return reply;
}

async function refresh() {
  if (document.hidden) return;
  let reply = await fetchTable(today());
  if (reply.field === "date") reply = await fetchTable(""); // our clock is ahead
  if (!reply.results) {
    if (!table) setText("daily-none", t("finish-table-failed"));
    return;
  }
  showTable((table = reply));
  const isLate = !reply.attempt && hasPlayer() && new Date().getHours() < LATE_HOURS;
  const latest = isLate ? await fetchTable(yesterday()) : reply;
  offerToResume(latest.attempt?.status === "playing" ? latest : undefined);
  showOwn();
  ended = await fetchEnded(reply);
  showOwn();
}

/** @param {number} days */
export function showStreak(days) {
  streak = days;
  showOwn();
}

export function mountDaily() {
  byId("daily-alone").onclick = () => play(true);
  byId("daily-friends").onclick = () => play(false);
  byId("daily-copy").onclick = async () => {
    if (ended) setText("daily-copy", (await copy(shareText(ended, table?.you?.rank, streak))) ? t("front-copied") : t("front-not-copied"));
  };
  const date = /** @type {HTMLInputElement} */ (byId("daily-date"));
  byId("daily-earlier").ontoggle = () => (date.value = date.max = yesterday());
  byId("daily-archive").onsubmit = (event) => {
    event.preventDefault();
    play(true, { date: date.value, practice: true });
  };
  showOwn();
  refresh();
  setInterval(refresh, MINUTE_MS);
  document.addEventListener("visibilitychange", refresh);
}
