// Where an ended round's figures go: in the summary, or in a race on its sheet of standings.

import { partOf } from "../board/past.js";
import { toast } from "../room/notices.js";
import { byId, make, setText } from "../shared/dom.js";
import { dailyResultOf } from "./daily-result.js";
import { extras } from "./extras.js";
import { resultOf } from "./result.js";

const inSummary = make("div", { id: "outcome" });

/** @type {(room: Room, ended: EndedRound) => void} */
export function showOutcome(room, ended) {
  if (!inSummary.isConnected) {
    byId("debrief-title").after(inSummary);
    room.on(["welcome", "round"], clear);
  }
  // Our own team's, whichever board we are looking at.
  const team = ended.standings?.find(({ players }) => players.includes(room.you))?.team;
  if (ended.standings && !team) return;
  const round = partOf(ended, team ?? "");
  const result = round.status === "won" ? resultOf(round, room.you) : undefined;
  const { daily } = round.settings;
  const parts = [result?.element, daily ? dailyResultOf(round, daily) : undefined];
  (team ? extras : inSummary).replaceChildren(...parts.filter((part) => part !== undefined));
  if (team || !result) return;
  setText("result-pace", result.pace);
  if (result.news) toast(result.news);
}

function clear() {
  for (const place of [extras, inSummary, byId("result-pace")]) place.replaceChildren();
}
