// The figures above the board, and the result below it.

import { address, byId, duration, exactTime, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { blast, place } from "../shared/cells.js";
import { numeral, percent, t } from "../shared/words.js";
import { setPanel } from "./panel.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** @param {(module?: typeof import("./summary.js")) => Promise<boolean> | undefined} attempt made until it succeeds */
async function withSummary(attempt) {
  for (let wait = FIRST_RETRY_MS; ; wait *= 2) {
    if (await attempt(await loadModule("room/summary.js", "room/summary.css", "finish/result.css", "board/card.css"))) return;
    await new Promise((resolve) => setTimeout(resolve, Math.min(wait, LONGEST_RETRY_MS)));
  }
}

/**
 * @param {Room} room
 * @param {View} view
 */
export function mountScore(room, view) {
  let lastBlast = "";
  let endings = 0;
  let summed = 0;

  function clock(format = duration) {
    const { startedAt, endedAt } = room;
    return format(startedAt === null ? 0 : (endedAt ?? room.now) - startedAt);
  }

  function show() {
    const { rows, cols, mines, flags, left, lives, status } = room;
    const { exploded } = room;
    const safe = rows * cols - mines;
    const cleared = Math.floor((100 * (safe - left)) / safe);
    setText("mines", numeral(mines - flags - exploded));
    setText("left", numeral(left));
    setText("lives", String(lives ?? "∞"));
    setText("cleared", percent(cleared / 100));
    setText("clock", clock());
    byId("progress").style.width = `${cleared}%`;

    document.body.dataset.status = status;
    document.body.classList.toggle("over", room.ended);
    const won = status === "won";
    const lost = lastBlast || t("summary-share", { share: cleared / 100 });
    setText("result-title", room.over ? (won ? t("summary-won") : t("summary-lost")) : "");
    setText("result-detail", room.over ? (won ? t("summary-won-in", { time: clock(exactTime), count: exploded }) : lost) : "");
  }

  /** The result stands without the summary, which is tried until it comes or is outdated. */
  function sumUp() {
    const [ending, round] = [++endings, room.round];
    const isCurrent = () => ending === endings;
    byId("replay").setAttribute("href", address(`r/${room.id}/rounds/${round}`).href);
    byId("summary").replaceChildren();
    byId("hits").replaceChildren();
    if (!room.ended) return;
    setText("summary-state", t("summary-loading"));
    withSummary(async (module) => {
      if (isCurrent() && (await module?.sumUp(room, view, isCurrent))) summed = round;
      else if (isCurrent()) setText("summary-state", t("summary-retrying"));
      return summed === round || !isCurrent();
    });
  }

  // A new best is told, though the room has moved on before its summary came.
  let seen = { round: 0, wasOver: false };
  room.on(["welcome", "round", "update"], ({ type }) => {
    const { round, wasOver } = seen;
    const isNew = round !== room.round;
    seen = { round: room.round, wasOver: room.over || (wasOver && !isNew) };
    const mayBeWon = wasOver || type === "welcome";
    if (isNew && round && round !== summed && mayBeWon) withSummary((module) => module?.noteEarlier(room, round));
  });

  // Once a frame at most: counting blasts reads the whole board.
  let frame = 0;
  let hadEnded = false;
  room.on(["welcome", "round", "update", "race"], (message) => {
    const isFresh = message.type === "welcome" || message.type === "round";
    if (isFresh || room.ended !== hadEnded) sumUp();
    hadEnded = room.ended;
    const cell = message.type === "update" && blast(message.cells);
    lastBlast = cell ? t("news-hit", { who: room.nameOf(message.by), place: place(cell) }) : "";
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      show();
    });
  });
  setInterval(() => setText("clock", clock()), 200);

  byId("open-summary").onclick = () => {
    setPanel(true, true);
    byId("debrief").focus();
  };
  byId("close-summary").onclick = () => setPanel(false);
}
