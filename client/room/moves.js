// Turning what a player meant into moves, fairly, on a board that others are changing too.

/**
 * What the player saw as they pressed. The move is made from this, not from the board at release.
 * @typedef {object} Aim
 * @property {Cell} cell
 * @property {string} seen
 * @property {number} round
 * @property {boolean} first whether they took it for the round's opening
 * @property {Cell[]} marks
 * @property {boolean} fresh whether a teammate changed the cell too lately for them to have noticed
 */
/** @typedef {{aim: Aim, message: Outgoing}} Move */

import { touches } from "./mirror.js";

const REACTION_MS = 400;
const SLOW_TO_LAY = 100_000; // cells

export class Moves {
  /** @type {Set<Move>} sent or waiting to be, and not yet answered */ #pending = new Set();
  /** @type {{at: number, cells: Run[], opening: boolean}[]} */ #lately = [];
  #ready = false;

  /**
   * @param {Room} room
   * @param {(...words: string[]) => void} notify
   */
  constructor(room, notify) {
    this.room = room;
    this.notify = notify;
    /** Called when the unanswered moves change. */
    this.onChange = () => {};
    /** @type {(update: Update) => void} Called when a teammate makes the opening click. */
    this.onOpening = () => {};
    room.on(["update"], (update) => {
      const { by, cells, status } = update;
      const opening = this.#ready && status !== "ready" && !room.round.settings.given;
      if (by === room.you) return;
      this.#recent().push({ at: performance.now(), cells, opening });
      if (opening) this.onOpening(update);
    });
    room.on(["round"], () => (this.#lately = []));
    room.on(["welcome", "round", "update"], ({ status }) => (this.#ready = status === "ready"));
    room.on(["welcome"], () => this.#resend());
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
  preview({ cell, seen }, action) {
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
      first: this.#ready || recent.some(({ opening }) => opening),
      marks: this.room.around(cell).filter((near) => "FX".includes(this.shown(near))),
      fresh: recent.some(({ cells }) => touches(cells, cell)),
    };
  }

  /** Reveal a hidden cell, or chord a number. @param {Aim} aim */
  dig(aim) {
    if (aim.seen === "H") this.#make(aim, { type: "reveal", first: aim.first });
    else this.chord(aim);
  }

  /** @param {Aim} aim */
  chord(aim) {
    if (isNumber(aim.seen)) this.#make(aim, { type: "chord", marks: aim.marks });
  }

  /** @param {Aim} aim */
  flag(aim) {
    if ("HF".includes(aim.seen)) this.#make(aim, { type: "flag", on: aim.seen === "H" });
  }

  /** @param {Aim} aim */
  point({ cell: [row, col] }) {
    if (this.#mayPlay()) this.room.link.send({ type: "point", row, col });
  }

  /** @type {(aim: Aim, fields: Outgoing) => void} */
  #make(aim, fields) {
    if (aim.fresh || this.room.over || !this.#mayPlay()) return;
    this.#send({
      aim,
      message: { ...fields, row: aim.cell[0], col: aim.cell[1], round: aim.round },
    });
  }

  /** @param {Move} move */
  #send(move) {
    const { rows, cols, settings } = this.room.round;
    const slow = move.message.first && settings.no_guess && rows * cols > SLOW_TO_LAY;
    if (slow) this.notify("Laying a board that needs no guess…");
    this.#pending.add(move);
    this.onChange();
    this.room.ask(move.message, (reply) => {
      const refusal = reply.type === "error" ? reply : undefined;
      if (slow) this.notify();
      if (refusal?.code === "offline") return; // the next welcome decides
      this.#pending.delete(move);
      this.onChange();
      if (refusal && refusal.code !== "round_over") this.notify(refusal.message);
    });
  }

  /** An unanswered move may have landed. It goes again only if its cell looks as it did. */
  #resend() {
    const moves = this.#current();
    this.#pending.clear();
    for (const move of moves) if (this.shown(move.aim.cell) === move.aim.seen) this.#send(move);
  }

  #current() {
    return [...this.#pending].filter(({ aim }) => aim.round === this.room.round.round);
  }

  #recent() {
    return (this.#lately = this.#lately.filter(({ at }) => performance.now() - at < REACTION_MS));
  }

  #mayPlay() {
    if (!this.room.isPlayer) this.notify("You are watching, so you cannot make moves.");
    return this.room.isPlayer;
  }
}

/** @param {string} cell */
export const isNumber = (cell) => cell >= "0" && cell <= "8";
