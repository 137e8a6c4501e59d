// A world is a room whose one round has no edge and no end, so the room's parts can be mounted on it.

import { clamp } from "../board/camera.js";
import { Room } from "../room/room.js";
import { t } from "../shared/words.js";
import { EDGE } from "./areas.js";
import { Land } from "./land.js";

/** @typedef {Message<"welcome"> & {density: number, freeze: number, spawn: Cell, score: number, frozen_until: number,
 *   last_move?: Cell, seeded?: boolean}} WorldWelcome */
/** @typedef {Update & {score: number, frozen_until: number, cleared?: Cell[]}} WorldUpdate */

export class World extends Room {
  noun = "world";
  land = new Land();
  density = 0;
  /** @type {Cell} where the server last suggested that we begin */ spawn = [0, 0];
  seeded = false;
  /** @type {Cell | undefined} */ lastMove;
  /** On the server's clock. */
  thawsAt = 0;
  /** There is no first row to count from, so people see the numbers of the wire and of links. */
  place = (/** @type {Cell} */ [row, col]) => t("place", { row, col });

  constructor() {
    super("world:");
    // A cell changes only once, so any move can go again, and the server says what came of it.
    this.outbox.review = () => undefined;
  }

  get about() {
    const { rows, cols, mines, density } = this;
    return { rows, cols, mines, density };
  }

  get isFrozen() {
    return this.now < this.thawsAt;
  }

  /** Each freeze ends a stretch of play. */
  get stretch() {
    return this.isFrozen ? NaN : this.thawsAt;
  }

  /** @param {Cell} cell */
  has(cell) {
    return cell.every((n) => n >= -EDGE && n < EDGE);
  }

  /** @type {(cell: Cell) => Cell} */
  nearest([row, col]) {
    return [clamp(row, -EDGE, EDGE - 1), clamp(col, -EDGE, EDGE - 1)];
  }

  /** @param {Cell} cell */
  at([row, col]) {
    return String.fromCharCode(this.land.codeAt(row, col));
  }

  /** @param {(update: WorldUpdate) => void} listener */
  onUpdate(listener) {
    this.on(["update"], (update) => listener(/** @type {any} */ (update)));
  }

  /** @param {Message} message */
  applyToBoard(message) {
    if (message.type === "welcome") this.#welcome(/** @type {WorldWelcome} */ (message));
    else if (message.type === "view") this.land.paint(message.cells, message);
    else if (message.type === "update") this.#update(/** @type {any} */ (message));
    else if (message.type === "error" && message.code === "too_early" && !this.isFrozen) {
      this.thawsAt = this.now + 1000 * (message.retry_after ?? 0);
    }
  }

  /** @param {WorldWelcome} welcome */
  #welcome({ density, freeze, spawn, score, frozen_until, last_move, seeded = false }) {
    const settings = { ...this.settings, hints: true, freeze };
    Object.assign(this, { round: 1, rows: Infinity, cols: Infinity, status: "playing", settings });
    Object.assign(this, { density, spawn, score, seeded, lastMove: last_move ?? this.lastMove });
    this.thawsAt = Math.max(this.thawsAt, frozen_until);
    this.land.startAfresh();
  }

  /** @param {WorldUpdate} update */
  #update({ by, row, col, cells, score, frozen_until }) {
    this.land.paint(cells);
    if (by !== this.you.id) return;
    this.score = score;
    this.lastMove = [row, col];
    this.thawsAt = Math.max(this.thawsAt, frozen_until);
  }
}

/** How many safe cells a move opened. @param {Update} update */
export const openedBy = ({ cells }) =>
  cells.reduce((count, [, , text]) => count + text.replace(/\D/g, "").length, 0);
