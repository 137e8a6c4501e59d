// An ended round's moves, and its board as it was after any of them.

import { displayed } from "../shared/display.js";
import { Mirror } from "../core.js";

export class Past extends displayed(Mirror) {
  /** @type {Message<"update">[]} */ moves = [];
  /** How many of the moves the board shows. */
  position = 0;
  /** @type {Message<"round"> | undefined} */ opening;

  /**
   * @param {(path: string) => Promise<any>} get fetches one of the room's routes
   * @param {EndedRound} round
   * @returns {Promise<Refusal | void>}
   */
  async load(get, round) {
    for (const player of round.players) {
      this.players.set(player.id, { ...player, role: "player", online: true });
    }
    const unplayed = /** @type {const} */ ({ status: "ready", started_at: null, ended_at: null });
    this.opening = { ...round, ...unplayed, type: "round", by: "", seq: 0 };
    this.moves = [];
    const team = round.team ? `&team=${round.team}` : "";
    for (let after = 0; after !== null;) {
      const page = await get(`rounds/${round.round}/moves?limit=1000&after=${after}${team}`);
      if (page.code === "rate_limited") {
        await new Promise((resume) => setTimeout(resume, 1000 * (page.retry_after ?? 1)));
        continue;
      }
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

/** One team's part of an ended race, as a round of its own. @type {(round: EndedRound, team: string) => EndedRound} */
export function partOf(round, team) {
  const standing = round.standings?.find((each) => each.team === team);
  if (!standing) return round;
  const { status, left, lives, time } = standing;
  const players = round.players.filter(({ id }) => standing.players.includes(id));
  const post_mortem = round.post_mortem.filter((hit) => hit.team === team);
  const ended_at = time === null ? round.ended_at : (round.started_at ?? 0) + time;
  return { ...round, status, left, lives, ended_at, players, post_mortem, team };
}
