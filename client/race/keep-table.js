// A series' table goes with the series, so a restart that would end one is asked about first.

import { confirmed } from "../room/notices.js";
import { byId } from "../shared/dom.js";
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
    if (!(await confirmed("Stop this race?", "It ends for everyone, and scores nothing.", "Stop the race"))) return false;
  }
  if (!dropsTable(room, settings)) return true; // asked afresh, as the last race may have ended meanwhile
  const yes = endsSeries(settings) ? "End the series" : "Begin a new series";
  const stops = room.underway ? "This race stops. " : "";
  const answer = confirmed(`${yes}?`, `${stops}The table will be gone for everyone, so save it first if you want it. `, yes);
  byId("confirm-detail").append(csvLink(room));
  return answer;
}
