// The whole game from the keyboard, around the cell under the mouse or in the ring.

import { TOO_SOON, boardIsSettled } from "../board/guard.js";
import { pin } from "../board/view.js";
import { byId, isTyping } from "../shared/dom.js";
import { blast } from "../shared/cells.js";
import { t } from "../shared/words.js";
import { setPanel } from "./panel.js";

const LEAP = 10;

/** @type {Record<string, Cell>} down and across the screen */
const STEPS = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  pageup: [-LEAP, 0],
  pagedown: [LEAP, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};
/** @type {Record<string, string>} the button that each key presses */
const BUTTONS = {
  h: "ask",
  m: "mute",
  n: "restart",
  o: "open-controls",
  u: "next",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-fit",
};
const MOVE_THE_RING = [..."bghu"];
/** @type {Record<string, string>} */
const US_KEYS = { Space: " ", Minus: "-", Equal: "=" };

/**
 * A key's name in lower case. Under a layout or input method that gives no Latin character,
 * it is what the same key gives on a US keyboard.
 * @param {KeyboardEvent} event
 */
function nameOf({ key = "", code, shiftKey }) {
  if (/^[ -~]+$/.test(key) && !/^(Process|Dead|Unidentified)$/.test(key)) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return US_KEYS[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** AltGr, which some layouts need for a plain character, may arrive as Ctrl with Alt. @param {KeyboardEvent} event */
const isBrowsers = (event) =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");

export class Keyboard {
  #board = byId("board");
  /** @type {Cell} */ #focus = [-1, -1];
  /** @type {Cell | undefined} the latest point, hint or blast */ #called;
  /** @type {PointerEvent | undefined} the mouse's last move, while the keys follow it and not the ring */ #mouse;
  /** @type {{act: () => void, cell?: Cell, isWeak?: boolean} | undefined}
   * What the keys that dig do instead, until the player chooses another cell. `Enter` does it even
   * if the mouse has moved, unless it is weak. */
  offer;

  /** @type {Record<string, () => void>} */
  commands = {
    " ": () => this.#dig(false),
    enter: () => this.#dig(!this.offer?.isWeak),
    f: () => this.#play("flag"),
    c: () => this.#play("chord"),
    p: () => this.#play("point"),
    q: () => this.moves.own?.questions.isOn && this.#play("question"),
    g: () => this.go(this.#called ?? this.#focus),
    s: () => this.voice.surroundings(this.#focus),
    i: () => this.voice.score(),
    t: () => {
      setPanel(true);
      byId("talk").focus();
    },
  };

  /**
   * @param {Room} room
   * @param {Moves} moves
   * @param {View} view
   * @param {Voice} voice
   * @param {(cell: Cell) => void} hover
   */
  constructor(room, moves, view, voice, hover) {
    this.room = room;
    this.moves = moves;
    this.view = view;
    this.voice = voice;
    this.hover = hover;
    const board = this.#board;

    board.onkeydown = (event) => this.#press(event);
    addEventListener("keydown", (event) => {
      const busy = isTyping() || isBrowsers(event) || document.querySelector("dialog[open]");
      if (!busy && nameOf(event) === "?") byId("open-help").click();
      if (event.key === "Tab") this.#mouse = undefined;
    });
    board.onfocus = () => {
      if (!board.matches(":focus-visible") || !room.rows) return;
      board.classList.toggle("keys", !this.#mouse);
      voice.cell(this.#focus);
    };

    const resume = () => board.focus({ preventScroll: true, focusVisible: false });
    let place = "";
    addEventListener("pointermove", (event) => {
      // Safari reports a move when only the page has moved.
      if (place === (place = `${[event.clientX, event.clientY]}`) || event.pointerType === "touch") return;
      this.#mouse = event;
      board.classList.toggle("keys", false); // `remove` would wake the guard's observer at every move
      if (event.target === view.canvas && document.activeElement !== board && !isTyping()) resume();
    });

    room.on(["welcome", "round"], ({ rows, cols }) => {
      this.#called = undefined;
      if (!room.has(this.#focus)) this.put([rows >> 1, cols >> 1]);
    });
    // The keys work on arrival, and go on working after a click on the bar.
    room.on(["welcome"], () => document.activeElement === document.body && resume());
    byId("bar").onpointerup = () =>
      setTimeout(() => document.querySelector("dialog[open]") || resume());
    room.on(["point", "hint"], ({ row, col }) => (this.#called = [row, col]));
    room.on(["update"], ({ cells }) => (this.#called = blast(cells) ?? this.#called));
  }

  /** @param {Cell} cell */
  put(cell) {
    if (`${cell}` !== `${this.offer?.cell}`) this.offer = undefined;
    pin(byId("focus"), (this.#focus = this.room.nearest(cell)));
  }

  /** A click or a tap has chosen it. @param {Cell} cell */
  choose(cell) {
    this.offer = undefined;
    this.put(cell);
    this.#board.classList.remove("keys");
  }

  /** Move the focus, bring it into view, and say what is there. @param {Cell} cell */
  go(cell, before = "") {
    this.put(cell);
    this.view.camera.show(this.#focus);
    this.view.redraw();
    this.hover(this.#focus);
    this.voice.cell(this.#focus, before);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isBrowsers(event) || !this.room.rows) return;
    const name = nameOf(event);
    const command = name in BUTTONS ? () => byId(BUTTONS[name])?.click() : this.commands[name];
    if (!command && !STEPS[name]) return;
    event.preventDefault();
    const mouse = this.#mouse;
    const isOnBoard = mouse && document.elementFromPoint(mouse.clientX, mouse.clientY) === this.view.canvas;
    const under = isOnBoard && this.view.cellUnder(mouse);
    if (under && this.room.has(under)) pin(byId("focus"), (this.#focus = under));
    else this.#mouse = undefined;
    if (STEPS[name] || MOVE_THE_RING.includes(name)) this.#mouse = undefined;
    if (!command) this.#step(STEPS[name], event.shiftKey ? LEAP : 1);
    else if (!event.repeat) command();
    this.#board.classList.toggle("keys", !this.#mouse);
  }

  /** @type {(step: Cell, stride: number) => void} */
  #step(step, stride) {
    const { camera } = this.view;
    // After a jump to another part of the board, that is where the player wants to be.
    if (!camera.sees(this.#focus)) return this.go(camera.middle);
    const [from, [rows, cols]] = [this.#focus, camera.turn(step)];
    this.put([from[0] + rows * stride, from[1] + cols * stride]);
    this.go(this.#focus, `${from}` === `${this.#focus}` ? t("keys-edge") : "");
  }

  /** @param {boolean} despiteMouse */
  #dig(despiteMouse) {
    if (this.offer && (despiteMouse || !this.#mouse)) this.offer.act();
    else this.#play("dig");
  }

  /** Nobody should play a cell that they cannot see is chosen, so such a key only shows it. @param {Action} action */
  #play(action) {
    const { camera } = this.view;
    const isChosen = this.#mouse || (this.#board.classList.contains("keys") && camera.sees(this.#focus));
    if (isChosen && camera.detailed && boardIsSettled()) {
      this.moves.play(this.moves.aim(this.#focus), action);
    } else if (isChosen && camera.detailed) {
      this.moves.notify(TOO_SOON);
    } else {
      this.#mouse = undefined;
      this.view.show(this.#focus);
      this.voice.cell(this.#focus, t("keys-press-again"));
    }
  }
}
