// The winner's game at speed, over and over, for as long as its race is the one that has just ended.

import { Past, partOf } from "../board/past.js";
import { calm } from "../shared/dom.js";
import { mayPass } from "../shared/refusals.js";

const LONGEST_MS = 7000;
const SLOWEST_MOVE_MS = 250;
const REST_MS = 3000; // on the last position
const RETRY_MS = 3000;

export class Replay {
  /** @type {Past | undefined} the game that is wanted, which may still be loading */ #past;
  #round = 0;
  isPlaying = false;

  /**
   * @param {import("./watcher.js").Watcher} room
   * @param {View} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = view;
    room.on(["welcome", "round"], () => this.show(undefined));
  }

  /** @param {string | undefined} team whose game to play, if any */
  show(team) {
    const round = team ? this.room.round : 0;
    if (round === this.#round) return;
    if (this.isPlaying) this.view.display(this.room);
    [this.#round, this.#past, this.isPlaying] = [round, undefined, false];
    if (team) this.#load((this.#past = new Past()), team);
  }

  /** @type {(past: Past, team: string) => Promise<void>} */
  async #load(past, team) {
    /** @param {string} path */
    const get = async (path) => (past === this.#past ? this.room.fetch(path) : { type: "error", code: "stale" });
    const round = await get(`rounds/${this.#round}`);
    const refusal = round.type === "error" ? round : await past.load(get, partOf(round, team));
    if (refusal && mayPass(refusal)) setTimeout(() => this.#load(past, team), RETRY_MS);
    if (!refusal && past === this.#past && past.moves.length) this.#play(past);
  }

  /** @param {Past} past */
  #play(past) {
    const { view } = this;
    const { length } = past.moves;
    const pace = Math.min(LONGEST_MS / length, SLOWEST_MOVE_MS); // even, as a pause for thought is dull to watch
    const began = performance.now();
    const step = () => {
      if (past !== this.#past) return;
      const elapsed = (performance.now() - began) % (length * pace + REST_MS);
      const position = calm.matches ? length : Math.min(Math.floor(elapsed / pace) + 1, length);
      if (position !== past.position) {
        past.seek(position);
        for (const picture of [view.tiles, view.overview]) picture?.change(0, past.rows);
        view.redraw();
      }
      requestAnimationFrame(step);
    };
    this.isPlaying = true;
    view.display(past);
    step();
  }
}
