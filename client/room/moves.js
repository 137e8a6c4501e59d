// A player's moves: how they look until they are answered, and what to say of one that did nothing.

import { SETTLE_MS, isNumber, touches } from "../shared/cells.js";
import { t } from "../shared/words.js";

const WAS_FROZEN = t("move-was-frozen");
const HAD_CHANGED = t("move-had-changed");

/**
 * What the player saw as they pressed. The move is made from this, not from the board at release.
 * It is `fresh` if a teammate changed the cell too lately for them to have noticed.
 * `mines` are the hidden cells that its number proves to be mines, if the player flags by numbers.
 * Each of those `isProved`.
 * @typedef {import("../core.js").Aim & {fresh: boolean, mines?: Aim[], isProved?: boolean}} Aim
 */
/** @typedef {{aim: Aim, message: Outgoing, wasSent?: boolean}} Unanswered */
/** @typedef {import("../core.js").Request & Unanswered & {waited?: "sent" | "unsent"}} Move `waited` through a reconnect */

/** Turns what a player meant into moves, fairly, on a board that others are changing too. */
export class Moves {
  /** @type {Set<Move>} sent or waiting to be, and not yet answered */ #pending = new Set();
  /** @type {{at: number, cells: Run[], opening: boolean}[]} */ #lately = [];
  #ready = false;
  #openedBy = "";
  /** @type {(() => void)[]} called when the unanswered moves change */ onChange = [];
  /** @type {(update: Update) => void} called when a teammate makes the opening click */
  onOpening = () => {};
  /** @type {(cell: Cell, why: string) => void} called when a move does nothing, or nothing to its own cell */
  onIdle = () => {};
  /** @type {import("./own-moves.js").OwnMoves | undefined} if the player has changed what a press does */ own;

  /**
   * @param {Room} room
   * @param {(...words: string[]) => void} notify
   */
  constructor(room, notify) {
    this.room = room;
    this.notify = notify;
    this.onChange.push(room.keepUnsent("moves", this.#pending));
    room.on(["update"], (update) => {
      const { by, cells, status } = update;
      const opening = this.#ready && status !== "ready" && !room.settings.given;
      if (opening) this.#openedBy = by;
      if (by === room.you.id) return;
      this.#recent().push({ at: performance.now(), cells, opening });
      if (opening) this.onOpening(update);
    });
    room.on(["round"], () => (this.#lately = []));
    room.on(["welcome", "round", "update"], ({ status }) => (this.#ready = status === "ready"));
    room.on(["welcome"], () => this.#noteWaiting());
  }

  get unanswered() {
    return this.#pending.size;
  }

  /** The cell as the player sees it, with their own unanswered flags. @param {Cell} cell */
  shown(cell) {
    return this.room.outbox.shown(cell);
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
    if (stretch !== this.room.stretch) return [];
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
    const aim = this.room.outbox.aim(cell);
    return {
      ...aim,
      first: aim.first || recent.some(({ opening }) => opening),
      fresh: recent.some(({ cells }) => touches(cells, cell)),
      mines: this.own?.minesAround(cell),
    };
  }

  /** A press or a key. @type {(aim: Aim, action: Action, byMouse?: boolean) => void} */
  play(aim, action, byMouse) {
    if (!this.own?.play(aim, action, byMouse) && action !== "question") this[action](aim);
  }

  /** Reveal a hidden cell, or chord a number. @param {Aim} aim */
  dig(aim) {
    if (aim.seen === "H") this.#make(aim, "reveal");
    else if (aim.seen === "F") this.onIdle(aim.cell, t("move-unflag-first"));
    else this.chord(aim);
  }

  /** @param {Aim} aim */
  chord(aim) {
    if (isNumber(aim.seen)) this.#make(aim, "chord");
    else this.onIdle(aim.cell, t("move-not-a-number"));
  }

  /** @param {Aim} aim */
  flag(aim) {
    if ("HF".includes(aim.seen)) this.#make(aim, "flag", { on: aim.seen === "H" });
    else this.onIdle(aim.cell, t("move-open-already"));
  }

  /** @param {Aim} aim */
  point({ cell: [row, col] }) {
    if (!this.#mayPlay()) return;
    this.room.ask({ type: "point", row, col }, (reply) => {
      if (reply.type === "error") this.notify(this.room.explain(reply));
    });
  }

  /** @type {(aim: Aim, type: string, fields?: object) => void} */
  #make(aim, type, fields) {
    if (this.room.over) return this.onIdle(aim.cell, t("move-round-over"));
    if (aim.stretch !== this.room.stretch) return this.notify(t("move-could-not"));
    if (aim.fresh) return this.notify(t("move-just-changed"));
    if (!this.#mayPlay()) return;
    this.#send({ aim, message: { ...this.room.outbox.guarded(type, aim), ...fields } });
  }

  /** @param {Unanswered} unanswered */
  #send({ aim, message, wasSent }) {
    /** @type {Move} */
    const move = { aim, message, wasSent, round: aim.round, onReply: (...reply) => this.#answered(move, ...reply) };
    this.#pending.add(move);
    this.room.outbox.add(move);
    this.#changed();
    return move;
  }

  /** Before the outbox decides which of them go. Those of an earlier visit have yet to join it. */
  #noteWaiting() {
    for (let move of [...this.#pending]) {
      if (!move.onReply) {
        this.#pending.delete(move);
        move = this.#send(move);
      }
      move.waited = move.wasSent ? "sent" : "unsent";
    }
  }

  /** @type {(move: Move, reply: Message, isOurs?: boolean) => void} */
  #answered(move, reply, isOurs) {
    const { aim, message, waited } = move;
    this.#pending.delete(move);
    this.#changed();
    const isSameRound = aim.round === this.room.round;
    if (isOurs || (waited && reply.type === "error" && (!isSameRound || this.room.over))) {
      const isKnown = waited === "unsent" || isSameRound;
      if (!(waited === "sent" && isKnown && this.#looksPlayed(move))) this.#report(move, this.#whyTooLate(move, reply), isKnown);
    } else if (reply.type === "error") {
      if (waited || reply.code !== "round_over") this.#report(move, this.whyRefused(move, reply));
    } else if (reply.type === "ack") {
      if (!waited) this.onIdle(aim.cell, whyIdle(move, this.room));
      else if (waited === "unsent") this.#report(move, message.type === "chord" ? whyIdle(move, this.room) : HAD_CHANGED);
    }
  }

  /** @type {(move: Move, refusal: Refusal) => string} */
  whyRefused({ aim, message }, refusal) {
    if (refusal.code === "too_early") return WAS_FROZEN;
    if (refusal.code !== "stale") return this.room.explain(refusal);
    if (aim.round !== this.room.round) return t("move-round-before");
    if (message.type === "chord") return t("move-flags-changed");
    return this.#openedBy === this.room.you.id ? t("move-only-first") : t("move-opened-first");
  }

  /** Why a move that waited through a reconnect no longer meant what it did. @type {(move: Move, reply: Message) => string} */
  #whyTooLate({ aim }, reply) {
    if (aim.round !== this.room.round) return t("move-new-round");
    if (this.room.over) return t("move-round-ended");
    return reply.type === "error" && reply.code === "too_early" ? WAS_FROZEN : HAD_CHANGED;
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

  #changed() {
    for (const listener of this.onChange) listener();
  }

  #current() {
    return [...this.#pending].filter(({ aim }) => aim.round === this.room.round);
  }

  #recent() {
    return (this.#lately = this.#lately.filter(({ at }) => performance.now() - at < SETTLE_MS));
  }

  #mayPlay() {
    if (!this.room.isPlayer) this.notify(t("move-watching"));
    return this.room.isPlayer;
  }
}

/** Why the server found nothing to do. @type {(move: Move, room: Room) => string} */
function whyIdle({ aim: { seen, marks }, message }, room) {
  if (message.type !== "chord") return t("move-beaten");
  if (!marks.every((cell) => "FX".includes(room.at(cell)))) return t("move-flag-gone");
  if (marks.length === +seen) return t("move-nothing-left");
  return t("move-wrong-count", { number: +seen, flags: marks.length });
}
