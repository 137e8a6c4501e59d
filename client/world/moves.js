// A world's moves are a room's, less those that its rules would refuse.

import { refusal } from "../core.js";
import { Moves } from "../room/moves.js";
import { isNumber } from "../shared/cells.js";
import { t } from "../shared/words.js";
import { sectorOf } from "./areas.js";

/**
 * `barred` is why no move could be made as they pressed, and `shownTo` the token that we had as the
 * land that they saw came.
 * @typedef {Aim & {barred?: string, shownTo?: string}} WorldAim
 */

/** Never shown: the freeze's own banner answers the press. */
export const FROZEN = "frozen";
const OUT_OF_REACH = t("move-out-of-reach");
const NOT_ARRIVED = t("move-not-arrived");

export class WorldMoves extends Moves {
  #shownTo = "";

  /**
   * @param {import("./world.js").World} world
   * @param {(...words: string[]) => void} notify
   */
  constructor(world, notify) {
    super(world, notify);
    this.world = world;
    // A backup has the same mines, but a world made anew under this name has not. It shows by
    // giving us a new token, and then what a number proved before is no longer known.
    world.on(["view"], () => (this.#shownTo = world.token));
    const { review } = world.outbox;
    world.outbox.review = (request) => (this.#isUnproved(request.aim) ? refusal("stale") : review(request));
  }

  /** @type {(cell: Cell) => WorldAim} */
  aim(cell) {
    return { ...super.aim(cell), barred: this.#whyNot(cell), shownTo: this.#shownTo };
  }

  /** @type {(aim: WorldAim, action: Action) => ReturnType<Moves["preview"]>} */
  preview(aim, action) {
    return aim.barred || (action === "flag" && aim.seen !== "H") ? [] : super.preview(aim, action);
  }

  /** @param {WorldAim} aim */
  dig(aim) {
    if (aim.seen === "F") this.onIdle(aim.cell, t("move-found-already"));
    else if (this.#allows(aim)) super.dig(aim);
  }

  /** @param {WorldAim} aim */
  chord(aim) {
    if (!isNumber(aim.seen) || this.#allows(aim)) super.chord(aim);
  }

  /** @param {WorldAim} aim */
  flag(aim) {
    if (aim.seen === "F") this.onIdle(aim.cell, t("move-flag-stays"));
    else if (aim.seen !== "H" || this.#allows(aim)) super.flag(aim);
  }

  /** @type {Moves["whyRefused"]} */
  whyRefused(move, refusal) {
    return refusal.code === "out_of_reach" ? OUT_OF_REACH : super.whyRefused(move, refusal);
  }

  /** @param {Partial<WorldAim>} [aim] */
  #isUnproved(aim) {
    return aim?.isProved && aim.shownTo !== this.world.token;
  }

  /** A press that began in a freeze is not played, even if it ends after. @param {WorldAim} aim */
  #allows(aim) {
    const why = aim.barred ?? (this.#isUnproved(aim) ? NOT_ARRIVED : this.#whyNot(aim.cell));
    if (why) this.notify(why);
    return !why;
  }

  /** @param {Cell} cell */
  #whyNot([row, col]) {
    const { land, isFrozen } = this.world;
    if (isFrozen) return FROZEN;
    if (!land.sector(sectorOf(row), sectorOf(col))) return NOT_ARRIVED;
    if (!land.reaches(row, col)) return OUT_OF_REACH;
  }
}
