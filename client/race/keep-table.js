// A series' table goes with the series, so a restart that would end one is asked about first.

import { confirmed } from "../room/notices.js";
import { byId } from "../shared/dom.js";
import { sentences, t } from "../shared/words.js";
import { csvLink } from "./series-table.js";

/** @param {Settings} settings */
const endsSeries = ({ series, mode }) => series === null || mode === "coop";

/** @type {(room: Room, settings: Settings) => boolean} */
function dropsTable({ race }, settings) {
  if (!race?.series?.table.length) return false;
  return endsSeries(settings) || Boolean(settings.series) || race.series.phase === "over";
}

/** Whether to go on with a restart in a series. @type {(room: Room, settings?: Settings) => Promise<boolean>} */
export async function agreed(room, settings = {}) {
  if (room.underway && room.maySetUp && !dropsTable(room, settings)) {
    if (!(await confirmed(t("race-stop-question"), t("race-stop-detail"), t("race-stop-yes")))) return false;
  }
  if (!dropsTable(room, settings)) return true; // asked afresh, as the last race may have ended meanwhile
  const detail = sentences(room.underway && t("race-stops"), t("race-table-goes"));
  const answer = endsSeries(settings)
    ? confirmed(t("race-end-series-question"), detail, t("race-end-series-yes"))
    : confirmed(t("race-new-series-question"), detail, t("race-new-series-yes"));
  byId("confirm-detail").append(" ", csvLink(room));
  return answer;
}
