// What a screen reader says in a world: also what the colours show.

import { Voice, say } from "../room/voice.js";
import { byId } from "../shared/dom.js";
import { sentences, t } from "../shared/words.js";
import { sectorOf } from "./areas.js";
import { openedBy } from "./world.js";

export class WorldVoice extends Voice {
  #standing = ""; // as last said
  /** @type {[cell: Cell, before: string] | undefined} to say once its sector arrives */ #awaited;

  /**
   * @param {import("./world.js").World} world
   * @param {Moves} moves
   * @param {Camera} camera
   */
  constructor(world, moves, camera) {
    super(world, moves, camera);
    this.world = world;
    world.on(["view"], () => this.#awaited && this.cell(...this.#awaited));
  }

  /** @param {Cell} cell */
  cell(cell, before = "") {
    const { land } = this.world;
    const [row, col] = cell.map(sectorOf);
    this.#awaited = land.sector(row, col) ? undefined : [cell, before];
    if (this.#awaited) return;
    const standing = land.standing(row, col);
    const news = standing !== this.#standing && t("world-sector", { standing });
    this.#standing = standing;
    super.cell(cell, sentences(before, news, !land.reaches(...cell) && t("world-out-of-reach")));
  }

  score() {
    const [opened, cleared] = ["opened", "cleared"].map((id) => byId(id).textContent ?? "");
    say("voice-own", t("world-score", { count: this.world.score, opened, cleared }));
  }

  /** @param {Update} update */
  opened(update) {
    return openedBy(update);
  }
}
