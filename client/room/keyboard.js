// The whole game from the keyboard, around one focused cell.

import { clamp } from "../board/camera.js";
import { byId } from "../shared/dom.js";
import { blast } from "./mirror.js";

const LEAP = 10;

/** @type {Record<string, Cell>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-LEAP, 0],
  PageDown: [LEAP, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {Room} room
 * @param {Moves} moves
 * @param {View} view
 * @param {Voice} voice
 * @param {(cell: Cell) => void} hover
 */
export function mountKeyboard(room, moves, view, voice, hover) {
  const board = byId("board");
  /** @type {Cell} */ let focus = [-1, -1];
  /** @type {Cell | undefined} the latest point, hint or blast */ let called;

  /** @param {Cell} cell */
  function put([row, col]) {
    focus = [clamp(row, 0, room.round.rows - 1), clamp(col, 0, room.round.cols - 1)];
    byId("focus").style.translate =
      `calc(${focus[1]} * var(--cell)) calc(${focus[0]} * var(--cell))`;
  }

  /** @param {Cell} cell */
  function go(cell) {
    put(cell);
    view.show(focus);
    hover(focus);
    voice.cell(focus);
  }

  /** @param {Action} action */
  const play = (action) => () => {
    // The first key only shows the ring: nobody should dig a cell that they cannot see is chosen.
    if (board.classList.contains("keys")) moves[action](moves.aim(focus));
    else voice.cell(focus);
    view.show(focus);
  };

  /** @type {Record<string, () => void>} */
  const commands = {
    " ": play("dig"),
    enter: play("dig"),
    f: play("flag"),
    c: play("chord"),
    p: play("point"),
    g: () => go(called ?? focus),
    s: () => voice.surroundings(focus),
    i: () => voice.score(),
    h: () => byId("ask").click(),
    n: () => byId("restart").click(),
    t: () => byId("talk").dispatchEvent(new Event("summon")),
    "+": () => byId("zoom-in").click(),
    "=": () => byId("zoom-in").click(),
    "-": () => byId("zoom-out").click(),
    0: () => byId("zoom-fit").click(),
  };

  board.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !room.round.rows) return;
    const step = STEPS[event.key];
    const command = commands[event.key.toLowerCase()];
    if (!step && !command) return;
    event.preventDefault();
    const stride = event.shiftKey ? LEAP : 1;
    if (step) go([focus[0] + step[0] * stride, focus[1] + step[1] * stride]);
    else if (!event.repeat) command();
    board.classList.add("keys");
  };

  board.onfocus = () => {
    if (!board.matches(":focus-visible") || !room.round.rows) return;
    board.classList.add("keys");
    voice.cell(focus);
  };
  view.canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
    board.classList.remove("keys");
    put(view.camera.cellAt(offsetX * view.camera.ratio, offsetY * view.camera.ratio));
  });

  room.on(["welcome", "round"], ({ rows, cols }) => {
    called = undefined;
    if (!room.has(focus)) put([rows >> 1, cols >> 1]);
  });
  // The keys work on arrival, and go on working after a click on the bar.
  const resume = () => board.focus({ preventScroll: true, focusVisible: false });
  room.on(["welcome"], () => document.activeElement === document.body && resume());
  byId("bar").onpointerup = () =>
    setTimeout(() => document.querySelector("dialog[open]") || resume());
  room.on(["point", "hint"], ({ row, col }) => (called = [row, col]));
  room.on(["update"], ({ cells }) => (called = blast(cells) ?? called));
}
