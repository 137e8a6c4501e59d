// A world's moves are a room's, less those that its rules would refuse.

import { Moves } from "../room/moves.js";
import { isNumber } from "../shared/cells.js";
import { sectorOf } from "./areas.js";

/** @typedef {Aim & {barred?: string}} WorldAim `barred` is why no move could be made as they pressed */

export const FROZEN = "You are frozen.";
const OUT_OF_REACH = "Out of reach. Play a raised cell, beside open land.";

export class WorldMoves extends Moves {
  /**
   * @param {import("./world.js").World} world
   * @param {(...words: string[]) => void} notify
   */
  constructor(world, notify) {
    super(world, notify);
    this.world = world;
  }

  /** @type {(cell: Cell) => WorldAim} */
  aim(cell) {
    return { ...super.aim(cell), barred: this.#whyNot(cell) };
  }

  /** @type {(aim: WorldAim, action: Action) => ReturnType<Moves["preview"]>} */
  preview(aim, action) {
    return aim.barred || (action === "flag" && aim.seen !== "H") ? [] : super.preview(aim, action);
  }

  /** @param {WorldAim} aim */
  dig(aim) {
    if (aim.seen === "F") this.onIdle(aim.cell, "That is a mine, found already.");
    else if (this.#allows(aim)) super.dig(aim);
  }

  /** @param {WorldAim} aim */
  chord(aim) {
    if (!isNumber(aim.seen) || this.#allows(aim)) super.chord(aim);
  }

  /** @param {WorldAim} aim */
  flag(aim) {
    if (aim.seen === "F") this.onIdle(aim.cell, "A flag stays for good.");
    else if (aim.seen !== "H" || this.#allows(aim)) super.flag(aim);
  }

  /** @type {Moves["whyRefused"]} */
  whyRefused(move, refusal) {
    return refusal.code === "out_of_reach" ? OUT_OF_REACH : super.whyRefused(move, refusal);
  }

  /** A press that began in a freeze is not played, even if it ends after. @param {WorldAim} aim */
  #allows({ cell, barred }) {
    const why = barred ?? this.#whyNot(cell);
    if (why) this.notify(why);
    return !why;
  }

  /** @param {Cell} cell */
  #whyNot([row, col]) {
    const { land, isFrozen } = this.world;
    if (isFrozen) return FROZEN;
    if (!land.sector(sectorOf(row), sectorOf(col))) return "That part of the world has not arrived yet.";
    if (!land.reaches(row, col)) return OUT_OF_REACH;
  }
}
