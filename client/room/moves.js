// Turning what a player meant into moves, fairly, on a board that others are changing too.

/**
 * What the player saw as they pressed. The move is made from this, not from the board at release.
 * @typedef {object} Aim
 * @property {Cell} cell
 * @property {string} seen
 * @property {number} round
 * @property {number} [stretch] of a race
 * @property {boolean} first whether they took it for the round's opening
 * @property {Cell[]} marks
 * @property {boolean} fresh whether a teammate changed the cell too lately for them to have noticed
 */
/** @typedef {{aim: Aim, message: Outgoing, wasSent?: boolean}} Move one that was sent may have landed */

import { SETTLE_MS } from "../board/guard.js";
import { counted } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { touches } from "./mirror.js";
import { isCutOff } from "./room.js";
import { keepUnsent } from "./unsent.js";

const WAS_FROZEN = "A mistake had frozen you.";

export class Moves {
  /** @type {Set<Move>} sent or waiting to be, and not yet answered */ #pending = new Set();
  /** @type {{at: number, cells: Run[], opening: boolean}[]} */ #lately = [];
  #ready = false;
  #openedBy = "";
  /** @type {(() => void)[]} called when the unanswered moves change */ onChange = [];
  /** @type {(update: Update) => void} called when a teammate makes the opening click */
  onOpening = () => {};
  /** @type {(cell: Cell, why: string) => void} called when a move does nothing */
  onIdle = () => {};

  /**
   * @param {Room} room
   * @param {(...words: string[]) => void} notify
   */
  constructor(room, notify) {
    this.room = room;
    this.notify = notify;
    this.onChange.push(keepUnsent(room, "moves", this.#pending));
    room.on(["update"], (update) => {
      const { by, cells, status } = update;
      const opening = this.#ready && status !== "ready" && !room.round.settings.given;
      if (opening) this.#openedBy = by;
      if (by === room.you) return;
      this.#recent().push({ at: performance.now(), cells, opening });
      if (opening) this.onOpening(update);
    });
    room.on(["round"], () => (this.#lately = []));
    room.on(["welcome", "round", "update"], ({ status }) => (this.#ready = status === "ready"));
    room.on(["welcome"], () => this.#resend());
  }

  get unanswered() {
    return this.#pending.size;
  }

  /** The cell as the player sees it, with their own unanswered flags. @param {Cell} cell */
  shown(cell) {
    let shown = this.room.at(cell);
    for (const { message } of this.#current()) {
      const here = message.row === cell[0] && message.col === cell[1];
      if (here && message.type === "flag" && "HF".includes(shown)) shown = message.on ? "F" : "H";
    }
    return shown;
  }

  /** How to draw the cells that unanswered moves touch. */
  expected() {
    return this.#current().flatMap(({ aim, message }) =>
      this.preview(aim, message.type === "flag" ? "flag" : "dig"),
    );
  }

  /**
   * How a move looks before the server has answered; `P` is pressed.
   * @type {(aim: Aim, action: Action) => {cell: Cell, face: string}[]}
   */
  preview({ cell, seen, stretch }, action) {
    if (stretch !== this.#stretch()) return [];
    if (action === "flag") {
      const flaggable = "HF".includes(this.room.at(cell));
      return flaggable ? [{ cell, face: seen === "H" ? "F" : "H" }] : [];
    }
    const cells = isNumber(seen) ? this.room.around(cell) : action === "dig" ? [cell] : [];
    const sunk = action === "point" ? [] : cells.filter((near) => this.shown(near) === "H");
    return sunk.map((near) => ({ cell: near, face: "P" }));
  }

  /**
   * @param {Cell} cell
   * @returns {Aim}
   */
  aim(cell) {
    const recent = this.#recent();
    return {
      cell,
      seen: this.shown(cell),
      round: this.room.round.round,
      stretch: this.#stretch(),
      first: (this.#ready && !this.room.round.settings.given) || recent.some(({ opening }) => opening),
      marks: this.room.around(cell).filter((near) => "FX".includes(this.shown(near))),
      fresh: recent.some(({ cells }) => touches(cells, cell)),
    };
  }

  /** Reveal a hidden cell, or chord a number. @param {Aim} aim */
  dig(aim) {
    if (aim.seen === "H") this.#make(aim, { type: "reveal", first: aim.first });
    else if (aim.seen === "F") this.onIdle(aim.cell, "Take the flag off first.");
    else this.chord(aim);
  }

  /** @param {Aim} aim */
  chord(aim) {
    if (isNumber(aim.seen)) this.#make(aim, { type: "chord", marks: aim.marks });
    else this.onIdle(aim.cell, "Only a number can be chorded.");
  }

  /** @param {Aim} aim */
  flag(aim) {
    if ("HF".includes(aim.seen)) this.#make(aim, { type: "flag", on: aim.seen === "H" });
    else this.onIdle(aim.cell, "That cell is open already.");
  }

  /** @param {Aim} aim */
  point({ cell: [row, col] }) {
    if (!this.#mayPlay()) return;
    this.room.ask({ type: "point", row, col }, (reply) => {
      if (reply.type === "error") this.notify(explain(reply));
    });
  }

  /** @type {(aim: Aim, fields: Outgoing) => void} */
  #make(aim, fields) {
    if (this.room.over) return this.onIdle(aim.cell, "The round is over.");
    if (aim.stretch !== this.#stretch()) return this.notify("You could not move just then.");
    if (aim.fresh) return this.notify("A teammate has just changed that cell.");
    if (!this.#mayPlay()) return;
    this.#send({
      aim,
      message: { ...fields, row: aim.cell[0], col: aim.cell[1], round: aim.round },
    });
  }

  /** @param {Move} move */
  #send(move, hasWaited = false) {
    const isLate = hasWaited && !move.wasSent;
    move.wasSent ||= this.room.link.state === "online";
    this.#pending.add(move);
    this.#changed();
    this.room.ask(move.message, (reply) => {
      if (isCutOff(reply)) return; // the next welcome decides
      this.#pending.delete(move);
      this.#changed();
      if (reply.type === "ack" && isLate) this.#report(move, whyIdle(move, this.room));
      else if (reply.type === "ack" && !hasWaited) this.onIdle(move.aim.cell, whyIdle(move, this.room));
      else if (reply.type === "error" && (hasWaited || reply.code !== "round_over")) {
        this.#report(move, this.whyRefused(move, reply));
      }
    });
  }

  /** @type {(move: Move, refusal: Refusal) => string} */
  whyRefused({ aim, message }, refusal) {
    if (refusal.code === "too_early") return WAS_FROZEN;
    if (refusal.code !== "stale") return explain(refusal);
    if (aim.round !== this.room.round.round) return "It was for the round before.";
    if (message.type === "chord") return "The flags around that number just changed. Look again.";
    return this.#openedBy === this.room.you
      ? "Only the first dig is sure to be safe."
      : "Someone else opened the board first. Look again before you dig.";
  }

  /** Why an unanswered move no longer means what it did, if it does not. @type {(move: Move) => string} */
  whyTooLate({ aim }) {
    if (aim.round !== this.room.round.round) return "A new round had begun.";
    if (this.room.over || this.room.ended) return "The round had ended.";
    if (this.shown(aim.cell) !== aim.seen) return "That cell had changed.";
    return aim.stretch === this.#stretch() ? "" : WAS_FROZEN;
  }

  #resend() {
    const moves = [...this.#pending];
    this.#pending.clear();
    for (const move of moves) {
      const why = this.whyTooLate(move);
      const isKnown = !move.wasSent || move.aim.round === this.room.round.round;
      if (!why) this.#send(move, true);
      else if (!(move.wasSent && isKnown && this.#looksPlayed(move))) this.#report(move, why, isKnown);
    }
    this.#changed();
  }

  /** @param {Move} move */
  #looksPlayed({ aim: { cell, seen }, message: { type } }) {
    const { room } = this;
    if (type === "chord") return room.around(cell).every((near) => room.at(near) !== "H");
    return type === "flag" ? room.at(cell) !== seen : /[\dX]/.test(room.at(cell));
  }

  /** Once the rest of the page has taken in the message that decided it. @type {(move: Move, why: string, isSure?: boolean) => void} */
  #report({ aim: { cell, round }, message: { type } }, why, isSure = true) {
    const action = type === "reveal" ? "dig" : type;
    queueMicrotask(() => this.room.tell({ type: "unplayed", action, row: cell[0], col: cell[1], round, why, isSure }));
  }

  #stretch() {
    return this.room.stretch(this.room.link.now());
  }

  #changed() {
    for (const listener of this.onChange) listener();
  }

  #current() {
    return [...this.#pending].filter(({ aim }) => aim.round === this.room.round.round);
  }

  #recent() {
    return (this.#lately = this.#lately.filter(({ at }) => performance.now() - at < SETTLE_MS));
  }

  #mayPlay() {
    if (!this.room.isPlayer) this.notify("You are watching, so you cannot make moves.");
    return this.room.isPlayer;
  }
}

/** Why the server found nothing to do. @type {(move: Move, room: Room) => string} */
function whyIdle({ aim: { seen, marks }, message }, room) {
  if (message.type !== "chord") return "Another move got to that cell first.";
  if (!marks.every((cell) => "FX".includes(room.at(cell)))) return "A flag beside that number was gone.";
  if (marks.length === +seen) return "Nothing is left to open here.";
  return `This ${seen} has ${counted(marks.length, "flag")} around it, so nothing opened.`;
}

/** @param {string} cell */
export const isNumber = (cell) => cell >= "0" && cell <= "8";
