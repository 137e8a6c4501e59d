// The figures above the board, and the result below it.

import { address, byId, counted, duration, exactTime, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { blast, place } from "./mirror.js";
import { setPanel } from "./panel.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/**
 * @param {Room} room
 * @param {View} view
 */
export function mountScore(room, view) {
  let lastBlast = "";
  let endings = 0;

  function clock(format = duration) {
    const { started_at, ended_at } = room.round;
    return format(started_at === null ? 0 : (ended_at ?? room.link.now()) - started_at);
  }

  function show() {
    const { rows, cols, mines, flags, left, lives, status } = room.round;
    const { exploded } = room;
    const safe = rows * cols - mines;
    const cleared = Math.floor((100 * (safe - left)) / safe);
    setText("mines", (mines - flags - exploded).toLocaleString("en"));
    setText("left", left.toLocaleString("en"));
    setText("lives", String(lives ?? "∞"));
    setText("cleared", `${cleared}%`);
    setText("clock", clock());
    byId("progress").style.width = `${cleared}%`;

    document.body.dataset.status = status;
    document.body.classList.toggle("over", room.ended);
    const won = status === "won";
    const hit = exploded ? `${counted(exploded, "mine")} hit` : "no mine hit";
    const lost = lastBlast || `${cleared}% cleared.`;
    setText("result-title", room.over ? (won ? "Board cleared!" : "Out of lives") : "");
    setText("result-detail", room.over ? (won ? `In ${clock(exactTime)}, with ${hit}.` : lost) : "");
  }

  /** The result stands without the summary, which is tried until it comes or is outdated. */
  async function sumUp() {
    const ending = ++endings;
    const isCurrent = () => ending === endings;
    byId("replay").setAttribute("href", address(`r/${room.id}/rounds/${room.round.round}`).href);
    byId("summary").replaceChildren();
    byId("hits").replaceChildren();
    for (let wait = FIRST_RETRY_MS; room.ended && isCurrent(); wait *= 2) {
      setText("summary-state", wait === FIRST_RETRY_MS ? "Loading…" : "No answer yet. Retrying…");
      /** @type {typeof import("./summary.js") | undefined} */
      const module = await loadModule("room/summary.js", "room/summary.css", "finish/result.css", "board/card.css");
      if (!isCurrent() || (await module?.sumUp(room, view, isCurrent))) return;
      await new Promise((resolve) => setTimeout(resolve, Math.min(wait, LONGEST_RETRY_MS)));
    }
  }

  // Once a frame at most: counting blasts reads the whole board.
  let frame = 0;
  let hadEnded = false;
  room.on(["welcome", "round", "update", "race"], (message) => {
    const isFresh = message.type === "welcome" || message.type === "round";
    if (isFresh || room.ended !== hadEnded) sumUp();
    hadEnded = room.ended;
    const cell = message.type === "update" && blast(message.cells);
    lastBlast = cell ? `${room.nameOf(message.by)} hit a mine at ${place(cell)}.` : "";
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
  const closeSummary = () => byId("panel").matches(".summing-up") && setPanel(false);
  byId("close-summary").onclick = closeSummary;
  room.on(["welcome", "round"], () => room.over || closeSummary());
}
