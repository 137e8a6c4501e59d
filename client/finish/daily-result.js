// The end of a daily board: our place, our streak, and a result to pass on.

import { copy } from "../shared/copy.js";
import { make } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { fetchMe } from "../shared/player.js";
import { t } from "../shared/words.js";
import { shareText, whyUnranked } from "./dailies.js";
import { figure } from "./result.js";

const WAITS_MS = [0, 700, 2000]; // another node may hear of a win a moment after we do

/** Our place, or why there is none. @type {(round: EndedRound) => Promise<number | string>} */
async function placeOf({ status, unranked, players, settings }) {
  if (unranked) return whyUnranked(unranked, players.length);
  if (status !== "won") return "";
  /** @type {Partial<DailyTable>} */ let table = {};
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    table = await fetchJson(`api/daily?date=${settings.daily}`, { cache: "no-store" });
    if (table.hidden) return t("finish-table-hidden");
    if (table.you) return table.you.rank;
  }
  return table.results ? t("finish-table-lacks") : t("finish-table-failed");
}

/** @param {EndedRound} round */
export function dailyResultOf(round) {
  /** @type {number | undefined} */ let rank;
  /** @type {number | undefined} */ let streak;
  const figures = make("ul", { className: "figures" }, figure(t("finish-place"), "…"), figure(t("finish-streak"), "…"));
  const note = make("p", { className: "best", role: "status" });
  const button = make("button", { className: "guarded" }, t("finish-copy"));
  button.onclick = async () => {
    const text = shareText(round, rank, streak);
    note.textContent = (await copy(text)) ? t("finish-copied") : text;
  };

  async function show() {
    const place = await placeOf(round);
    if (typeof place === "number") rank = place;
    else note.textContent = place;
    streak = (await fetchMe())?.streak;
    const days = streak === undefined ? "–" : t("finish-days", { days: streak });
    figures.replaceChildren(figure(t("finish-place"), rank ? t("finish-rank", { rank }) : "–"), figure(t("finish-streak"), days));
  }
  show();
  return make("div", { className: "outcome" }, figures, button, note);
}
