// The room as the server has described it.

import { clamp } from "../board/camera.js";
import { isolated } from "../shared/dom.js";
import { namesakes } from "./names.js";

export class Mirror {
  /** @type {Round} */
  round = {
    round: 0,
    rows: 0,
    cols: 0,
    mines: 0,
    status: "ready",
    lives: null,
    flags: 0,
    left: 0,
    started_at: null,
    ended_at: null,
    settings: { lives: null, no_guess: false, hints: false, given: false },
  };
  /** One character code per cell, row by row. */
  cells = new Uint8Array();
  /** @type {Map<string, Seat>} */ seats = new Map();
  you = "";
  identified = false;
  admin = false;
  /** @type {Rules} */
  rules = { host: "", locked: false, closed: false, strict: false, slow: 0, bans: 0 };
  /** @type {Set<string> | undefined} */ #namesakes;
  /** @type {RaceState | undefined} */ race;
  /** In a race, whose board this is. */
  team = "";
  events = new EventTarget();
  place = place;

  get over() {
    return this.round.status === "won" || this.round.status === "lost";
  }

  /** A race outlasts one team's board. */
  get ended() {
    return this.race ? this.race.phase === "over" : this.over;
  }

  get underway() {
    return this.race ? this.race.phase !== "lobby" && !this.ended : this.round.status === "playing";
  }

  /**
   * Names the stretch of play between a race's start and its freezes. A press counts only in the
   * stretch in which it began. Outside any this is NaN, which equals nothing.
   * @param {number} now
   */
  stretch(now) {
    if (!this.race) return undefined;
    const own = this.race.teams.find(({ team }) => team === this.team);
    if (!own || this.race.phase !== "running" || (own.frozen_until ?? 0) > now) return NaN;
    return this.round.settings.freeze && own.mines_hit;
  }

  /** How many mines have gone off. This reads the whole board. */
  get exploded() {
    let count = 0;
    for (let at = -1; (at = this.cells.indexOf("X".charCodeAt(0), at + 1)) >= 0;) count++;
    return count;
  }

  get isPlayer() {
    return this.seats.get(this.you)?.role === "player";
  }

  get host() {
    return this.rules.host;
  }

  get isHost() {
    return this.you === this.host || this.admin;
  }

  /** Whether the host's rights over rounds, settings and spectators are ours at the moment. */
  get inCharge() {
    const hasPassed = !this.rules.strict && !this.seats.get(this.host)?.online;
    return this.isHost || (this.isPlayer && hasPassed);
  }

  /** A seat's number, if its name alone could be taken for another's. @param {string} seat */
  numberOf(seat) {
    this.#namesakes ??= namesakes(this.seats.values());
    return this.#namesakes.has(seat) ? `#${seat.replace("p", "")}` : "";
  }

  /** @param {string} seat */
  nameOf(seat) {
    if (seat === this.you) return "You";
    return `${isolated(this.seats.get(seat)?.name ?? "Someone")} ${this.numberOf(seat)}`.trim();
  }

  /** @param {Cell} cell */
  has([row, col]) {
    return row >= 0 && row < this.round.rows && col >= 0 && col < this.round.cols;
  }

  /** The nearest cell that the board has. @type {(cell: Cell) => Cell} */
  nearest([row, col]) {
    return [clamp(row, 0, this.round.rows - 1), clamp(col, 0, this.round.cols - 1)];
  }

  /** @param {Cell} cell */
  at([row, col]) {
    return String.fromCharCode(this.cells[row * this.round.cols + col]);
  }

  /** @param {Cell} cell */
  around([row, col]) {
    /** @type {Cell[]} */
    const cells = [];
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) if (r !== row || c !== col) cells.push([r, c]);
    }
    return cells.filter((cell) => this.has(cell));
  }

  /** @param {Message} message */
  apply(message) {
    if (message.type === "welcome") {
      this.seats = new Map(message.players.map((seat) => [seat.id, seat]));
      this.seats.set(message.you.id, message.you);
      this.you = message.you.id;
      this.identified = Boolean(message.you.identified);
      this.admin = Boolean(message.you.admin);
      this.race = message.race ?? undefined;
      this.team = message.team ?? "";
    }
    if (message.type === "round") this.race = undefined;
    if (message.type === "race") this.race = message;
    // A race's opening is everyone's own, though it bears the starter's name.
    if (message.type === "update" && this.race && this.round.status === "ready") message.by = this.you;
    if (message.type === "welcome" || message.type === "player") this.#namesakes = undefined;
    if (message.type === "welcome" || message.type === "room") {
      const { host, locked, closed, strict, slow, bans, listed, title } = message;
      this.rules = { host, locked, closed, strict, slow, bans, listed, title };
    } else if (message.type === "player") {
      if (message.removed) this.seats.delete(message.player.id);
      else this.seats.set(message.player.id, message.player);
    }
    this.applyToBoard(message);
  }

  /** @param {Message} message */
  applyToBoard(message) {
    if (message.type === "welcome" || message.type === "round") {
      const { cells, ...round } = message;
      this.round = round;
      this.cells = new Uint8Array(round.rows * round.cols).fill("H".charCodeAt(0));
      this.#paint(cells);
    } else if (message.type === "update") {
      const { status, lives, flags, left, at } = message;
      Object.assign(this.round, { status, lives, flags, left });
      if (status !== "ready") this.round.started_at ??= at;
      if (this.over) this.round.ended_at = at;
      this.#paint(message.cells);
    }
  }

  /**
   * Listeners run after the mirror has taken the message in.
   * @template {keyof Messages} T
   * @param {T[]} types
   * @param {(message: Message<T>) => void} listener
   */
  on(types, listener) {
    for (const type of types) {
      this.events.addEventListener(type, (event) =>
        listener(/** @type {CustomEvent} */ (event).detail),
      );
    }
  }

  /** @param {Message} message */
  tell(message) {
    this.events.dispatchEvent(new CustomEvent(message.type, { detail: message }));
  }

  /** @param {Run[]} runs */
  #paint(runs) {
    for (const [row, col, text] of runs) {
      const start = row * this.round.cols + col;
      for (let i = 0; i < text.length; i++) this.cells[start + i] = text.charCodeAt(i);
    }
  }
}

/**
 * Where a move set off a mine, if it did.
 * @param {Run[]} runs
 * @returns {Cell | undefined}
 */
export function blast(runs) {
  const run = runs.find(([, , text]) => text.includes("X"));
  return run && [run[0], run[1] + run[2].indexOf("X")];
}

/**
 * Whether the runs hold this cell, or one within `reach` of it.
 * @type {(runs: Run[], cell: Cell, reach?: number) => boolean}
 */
export const touches = (runs, [row, col], reach = 0) =>
  runs.some(
    ([r, c, text]) => Math.abs(r - row) <= reach && c - reach <= col && col < c + text.length + reach,
  );

/** People count from 1, the wire from 0. @param {Cell} cell */
export const place = ([row, col]) => `row ${row + 1}, column ${col + 1}`;
