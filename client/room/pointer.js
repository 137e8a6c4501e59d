// Mouse, pen and touch. A press is aimed when it goes down and acts when it comes up,
// unless it has turned into a drag or a pinch by then.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{aim: Aim, action: Action, held?: Action, hasSlid?: boolean}} Press `held` is its action if it lasts */

import { TOO_SOON, isSettled, pressIsStray, unsettleBoard } from "../board/guard.js";
import { isNumber } from "../shared/cells.js";
import { byId } from "../shared/dom.js";
import { pref, remember, visitTo } from "../shared/memory.js";
import { t } from "../shared/words.js";
import { toast } from "./notices.js";

/** @type {Record<string, number>} */
const HOLD_MS = { short: 250, medium: 380, long: 600 };
const SLOP = 8; // CSS pixels that a steady hand may wander
const [NOTCH, MAC_NOTCH] = [30, 4.000244140625]; // the least that a wheel scrolls, in CSS pixels
const SCROLL_GAP_MS = 200;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** What a tap or click does: dig, flag, point, or put a question mark. */
export class Tools {
  /** @type {RadioNodeList} */ #choice = /** @type {HTMLFormElement} */ (byId("tools")).tool;
  #usual = "dig";

  /** @param {Room} room */
  constructor(room) {
    this.select(visitTo(room.id)?.tool);
    byId("tools").onchange = () => {
      const isNew = this.current === "flag" && !visitTo(room.id)?.tool;
      if (isNew && matchMedia("(pointer: coarse)").matches) toast(t("press-tap-flags"));
      if (this.current !== "point") remember(room.id, { tool: (this.#usual = this.current) });
    };
  }

  get current() {
    return /** @type {Action} */ (this.#choice.value);
  }

  /** Without a word to the player, and only if the bar has it. */
  select(tool = "dig") {
    this.#choice.value = tool;
    this.#usual = this.current;
  }

  /** Point is for one press. */
  used() {
    if (this.current !== "point") return;
    this.#choice.value = this.#usual;
    unsettleBoard();
  }
}

/**
 * @param {View} view
 * @param {{moves: Moves, tools: Tools, keyboard: Keyboard,
 *   flagsAreFinal?: boolean}} [play] without it, the board only pans and zooms
 */
export function mountPointer(view, play) {
  const { canvas, camera, room } = view;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Press | undefined} */
  let press;
  let start = { x: 0, y: 0, at: 0 };
  let byMouse = true;
  let dragging = false;
  let withRight = false; // it may be a 1.5 click, whose slide must not pan
  let longPress = 0;
  let scroll = { at: -Infinity, byWheel: false };

  /** By the finger's own times, as a busy page runs its timers late. @param {PointerEvent} event */
  const hasHeld = (event) => event.timeStamp - start.at >= HOLD_MS[pref("hold")];
  const canAim = () => (byMouse ? camera.detailed : camera.tappable);

  /** @param {Action} [action] */
  function preview(action) {
    const playing = room.isPlayer && !room.over && canAim();
    view.held = play && press && action && playing ? (play.moves.own?.preview(press.aim, action, byMouse) ?? play.moves.preview(press.aim, action)) : [];
    view.redraw();
  }

  /** @param {Press} [next] */
  function hold(next) {
    press = next;
    clearTimeout(longPress);
    preview(next?.action);
    if (!next?.held) return;
    longPress = setTimeout(() => {
      if (pref("vibration") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
      preview(next.held);
    }, HOLD_MS[pref("hold")]);
  }

  /** @param {PointerEvent} event */
  function act(event) {
    if (play && press && !press.hasSlid) {
      const { aim, held } = press;
      const action = held && hasHeld(event) ? held : press.action;
      // From afar nobody can pick a cell, so a press goes closer instead.
      if (canAim() || action === "point") play.moves.play(aim, action, byMouse);
      else view.jump(() => camera.closeIn(aim.cell));
      play.tools.used();
      play.keyboard.choose(aim.cell);
    }
    hold();
  }

  /**
   * Both buttons are down. If the right one has slid to a number, a flag that has waited is played first.
   * @type {(event: PointerEvent, cell: Cell, moves: Moves) => void}
   */
  function bothDown({ clientX: x, clientY: y }, cell, moves) {
    withRight = canAim();
    const hasSlid = press?.hasSlid || (press?.action === "flag" && `${cell}` !== `${press.aim.cell}`);
    if (press && !hasSlid) return hold({ aim: press.aim, action: "chord" });
    if (document.elementFromPoint(x, y) !== canvas) return;
    if (!isSettled(x, y)) return moves.notify(TOO_SOON);
    if (press && isNumber(moves.shown(cell))) moves.play(press.aim, "flag");
    hold({ aim: moves.aim(cell), action: "chord" });
  }

  // A second finger makes a pinch, wherever it lands.
  addEventListener("pointerdown", () => press && hold(), true);

  canvas.onpointerdown = (event) => {
    const at = view.pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    dragging = !event.isPrimary;
    withRight = false;
    byMouse = event.pointerType === "mouse";
    start = { ...at, at: event.timeStamp };
    const cell = camera.cellAt(at.x, at.y);
    if (!play || pressIsStray() || !room.has(cell) || event.button > 2) return;

    const [aim, tool] = [play.moves.aim(cell), play.tools.current];
    play.keyboard.hover(cell);
    withRight = byMouse && Boolean(event.buttons & RIGHT) && canAim();
    if (event.buttons & MIDDLE || event.buttons === LEFT + RIGHT) hold({ aim, action: "chord" });
    else if (event.buttons & RIGHT || event.ctrlKey) {
      hold({ aim, action: "flag" });
      if (!play.flagsAreFinal) act(event);
    } else if (event.altKey || event.shiftKey || tool === "point") hold({ aim, action: "point" });
    else hold({ aim, action: tool, held: byMouse || tool === "question" ? undefined : tool === "dig" ? "flag" : "dig" });
  };

  canvas.onpointermove = (event) => {
    const at = view.pointOf(event);
    const cell = camera.cellAt(at.x, at.y);
    const last = fingers.get(event.pointerId);
    if (!last) return play?.keyboard.hover(cell);

    // A second mouse button going down or up arrives as a move.
    if (byMouse && event.button >= 0) {
      const mayChord = play && !dragging && !pressIsStray() && room.has(cell);
      if (event.buttons === LEFT + RIGHT && mayChord) {
        start = { ...start, ...at };
        bothDown(event, cell, play.moves);
      } else if (press?.action === "chord") act(event);
      return;
    }
    if (!dragging && distance(at, start) > SLOP * camera.ratio) {
      // A hurried mouse, or a finger that has held, may slide as long as it stays on its cell.
      const maySlide = play?.flagsAreFinal ? byMouse && press?.action !== "flag" : byMouse || hasHeld(event);
      const hasLeft = !(maySlide && `${cell}` === `${press?.aim.cell}`);
      dragging = hasLeft && !withRight;
      if (withRight && press?.action === "flag") {
        press.hasSlid = true;
        preview(); // as its release no longer flags
      } else if (hasLeft) hold();
    }
    if (withRight) play?.keyboard.hover(cell);
    if (!dragging) return;

    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other && distance(last, other)) {
      const factor = distance(at, other) / distance(last, other);
      camera.zoomBy(factor, (at.x + other.x) / 2, (at.y + other.y) / 2);
    }
    camera.pan((at.x - last.x) / fingers.size, (at.y - last.y) / fingers.size);
    fingers.set(event.pointerId, at);
    view.redraw();
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    if (event.type === "pointercancel") return hold();
    if (pressIsStray() && !dragging) play?.moves.notify(TOO_SOON);
    act(event);
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onmousedown = (event) => void (event.button === 1 && event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode ? NOTCH : 1; // first, or Firefox turns lines into pixels
      const [x, y] = [event.deltaX * unit, event.deltaY * unit];
      // No browser names the device, but fingers start gently, and a wheel with a whole notch.
      const isNotch = Math.abs(y) >= NOTCH || (y !== 0 && y % MAC_NOTCH === 0);
      const isNew = event.timeStamp - scroll.at > SCROLL_GAP_MS;
      scroll = { at: event.timeStamp, byWheel: !x && (isNew ? isNotch : scroll.byWheel) };
      const at = view.pointOf(event);
      if (event.shiftKey) camera.pan(-(x || y) * camera.ratio, 0);
      // A trackpad's pinch arrives with Ctrl held.
      else if (scroll.byWheel || event.ctrlKey) camera.zoomBy(Math.exp(-y / (scroll.byWheel ? 450 : 100)), at.x, at.y);
      else camera.pan(-x * camera.ratio, -y * camera.ratio);
      hold();
    },
    { passive: false },
  );
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
