// Where an ended round's figures go: in the summary, or in a race on its sheet of standings.

import { partOf } from "../board/past.js";
import { mention } from "../room/notices.js";
import { byId, make, setText } from "../shared/dom.js";
import { dailyResultOf } from "./daily-result.js";
import { extras } from "./extras.js";
import { resultOf } from "./result.js";

const inSummary = make("div", { id: "outcome" });

/** @param {string} news */
const tell = (news) => news && mention(news);

/**
 * Our own team's figures, whichever board we are looking at.
 * @type {(room: Room, ended: EndedRound) => {team?: string, parts: HTMLElement[], result?: ReturnType<typeof resultOf>}}
 */
function outcomeOf(room, ended) {
  const team = ended.standings?.find(({ players }) => players.includes(room.you.id))?.team;
  if (ended.standings && !team) return { parts: [] };
  const round = partOf(ended, team ?? "");
  const result = round.status === "won" ? resultOf(round, room.you.id) : undefined;
  const parts = [result?.element, round.settings.daily ? dailyResultOf(round) : undefined];
  return { team, result, parts: parts.filter((part) => part !== undefined) };
}

/** For a round that is no longer on the page. @type {(room: Room, ended: EndedRound) => void} */
export function noteOutcome(room, ended) {
  outcomeOf(room, ended).result?.news.then(tell);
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
  result.news.then(tell);
}

function clear() {
  for (const place of [extras, inSummary, byId("result-pace")]) place.replaceChildren();
}
