// What a screen reader says in a world: also what the colours show.

import { Voice, say } from "../room/voice.js";
import { byId, counted } from "../shared/dom.js";
import { sectorOf } from "./areas.js";
import { openedBy } from "./world.js";

const STANDINGS = {
  cleared: "Cleared sector. ",
  guaranteed: "Sector that needs no guess. ",
  wild: "Sector that may need a guess. ",
};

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
    const standing = STANDINGS[land.standing(row, col)];
    const news = standing === this.#standing ? "" : standing;
    this.#standing = standing;
    super.cell(cell, before + news + (land.reaches(...cell) ? "" : "Out of reach, "));
  }

  score() {
    const [opened, cleared] = ["opened", "cleared"].map((id) => byId(id).textContent);
    const own = `You have ${counted(this.world.score, "point")}.`;
    say("voice-own", `${own} Cells open in the world: ${opened}. Sectors cleared: ${cleared}.`);
  }

  /** @param {Update} update */
  opened(update) {
    return openedBy(update);
  }
}
