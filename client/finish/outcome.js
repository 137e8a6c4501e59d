// Where an ended round's figures go: in the summary, or in a race on its sheet of standings.

import { partOf } from "../board/past.js";
import { mention } from "../room/notices.js";
import { byId, make, setText } from "../shared/dom.js";
import { dailyResultOf } from "./daily-result.js";
import { extras } from "./extras.js";
import { resultOf } from "./result.js";

const inSummary = make("div", { id: "outcome" });

/**
 * Our own team's figures, whichever board we are looking at. Working them out keeps any best.
 * @type {(room: Room, ended: EndedRound) => {team?: string, parts: HTMLElement[], result?: ReturnType<typeof resultOf>}}
 */
function outcomeOf(room, ended) {
  const team = ended.standings?.find(({ players }) => players.includes(room.you))?.team;
  if (ended.standings && !team) return { parts: [] };
  const round = partOf(ended, team ?? "");
  const result = round.status === "won" ? resultOf(round, room.you) : undefined;
  const { daily } = round.settings;
  const parts = [result?.element, daily ? dailyResultOf(round, daily) : undefined];
  return { team, result, parts: parts.filter((part) => part !== undefined) };
}

/** For a round that is no longer on the page. @type {(room: Room, ended: EndedRound) => void} */
export function noteOutcome(room, ended) {
  const news = outcomeOf(room, ended).result?.news;
  if (news) mention(news);
}

/** @type {(room: Room, ended: EndedRound) => void} */
export function showOutcome(room, ended) {
  if (!inSummary.isConnected) {
    byId("debrief-title").after(inSummary);
    room.on(["welcome", "round"], clear);
  }
  const { team, parts, result } = outcomeOf(room, ended);
  (team ? extras : inSummary).replaceChildren(...parts);
  if (team || !result) return;
  setText("result-pace", result.pace);
  if (result.news) mention(result.news);
}

function clear() {
  for (const place of [extras, inSummary, byId("result-pace")]) place.replaceChildren();
}
