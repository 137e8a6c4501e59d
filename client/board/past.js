// An ended round's moves, and its board as it was after any of them.

import { Mirror } from "../room/mirror.js";
import { fetchJson } from "../shared/http.js";

export class Past extends Mirror {
  /** @type {Message<"update">[]} */ moves = [];
  /** How many of the moves the board shows. */
  position = 0;
  /** @type {Message<"round"> | undefined} */ opening;

  /**
   * @param {string} path of the round in the API
   * @param {EndedRound} round
   * @returns {Promise<Refusal | void>}
   */
  async load(path, round) {
    for (const player of round.players) {
      this.seats.set(player.id, { ...player, role: "player", online: true });
    }
    const unplayed = /** @type {const} */ ({ status: "ready", started_at: null, ended_at: null });
    this.opening = { ...round, ...unplayed, type: "round", by: "", seq: 0 };
    this.moves = [];
    for (let after = 0; after !== null;) {
      const page = await fetchJson(`${path}/moves?limit=1000&after=${after}`);
      if (page.type === "error") return page;
      this.moves.push(...page.moves);
      after = page.next;
    }
    this.seek(0);
  }

  /** @param {number} target how many moves to show */
  seek(target) {
    if (this.opening && (target < this.position || !target)) {
      this.apply(this.opening);
      this.position = 0;
    }
    while (this.position < target) this.apply(this.moves[this.position++]);
  }

  /** How many moves came before this one. @param {number} seq */
  before(seq) {
    return this.moves.findIndex((move) => move.seq === seq);
  }
}
