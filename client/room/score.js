// The figures above the board, and the result below it.

import { drawCell } from "../board/sprites.js";
import { address, byId, counted, dark, pen, setText } from "../shared/dom.js";
import { blast, place } from "./mirror.js";

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.max(Math.floor(ms / 1000), 0);
  const [h, m, s] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${h ? `${h}:${two(m)}` : m}:${two(s)}`;
}

/**
 * @param {Room} room
 * @param {View} view
 */
export function mountScore(room, view) {
  let lastBlast = "";

  function clock() {
    const { started_at, ended_at } = room.round;
    return duration(started_at === null ? 0 : (ended_at ?? room.link.now()) - started_at);
  }

  function show() {
    const { rows, cols, mines, flags, left, lives, status } = room.round;
    let exploded = 0;
    for (let at = -1; (at = room.cells.indexOf("X".charCodeAt(0), at + 1)) >= 0;) exploded++;
    const safe = rows * cols - mines;
    const cleared = Math.floor((100 * (safe - left)) / safe);
    setText("mines", (mines - flags - exploded).toLocaleString("en"));
    setText("lives", String(lives ?? "∞"));
    setText("cleared", `${cleared}%`);
    setText("clock", clock());
    byId("progress").style.width = `${cleared}%`;

    document.body.dataset.status = status;
    document.body.classList.toggle("over", room.over);
    const won = status === "won";
    const hit = exploded ? `${counted(exploded, "mine")} hit` : "no mine hit";
    const lost = `${lastBlast}${cleared}% cleared.`;
    setText("result-title", room.over ? (won ? "Board cleared!" : "Out of lives") : "");
    setText("result-detail", room.over ? (won ? `In ${clock()}, with ${hit}.` : lost) : "");
  }

  function sumUp() {
    byId("replay").setAttribute("href", address(`r/${room.id}/rounds/${room.round.round}`).href);
    byId("summary").replaceChildren();
    byId("hits").replaceChildren();
    if (!room.over) return;
    // The result stands without it, should the connection drop just now.
    import("./summary.js").then((summary) => summary.sumUp(room, view)).catch(() => {});
  }

  // Once a frame at most: counting blasts reads the whole board.
  let frame = 0;
  room.on(["welcome", "round", "update"], (message) => {
    const cell = message.type === "update" && blast(message.cells);
    lastBlast = cell ? `${room.nameOf(message.by)} hit a mine at ${place(cell)}. ` : "";
    if (message.type !== "update" || room.over) sumUp();
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      show();
    });
  });
  setInterval(() => setText("clock", clock()), 200);
  drawLegend();
  dark.addEventListener("change", drawLegend);
}

function drawLegend() {
  for (const canvas of byId("legend").querySelectorAll("canvas")) {
    canvas.width = canvas.height = Math.round(22 * devicePixelRatio);
    drawCell(pen(canvas), canvas.dataset.cell ?? "", 0, 0, canvas.width);
  }
}
