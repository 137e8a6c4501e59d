// What lies on the stage: the board, the lobby, the standings, a series' table or every board at once.
// Each turn of the race has its own choice, which holds until the viewer makes another.

/** @typedef {"board" | "lobby" | "standings" | "series" | "wall"} Screen */

import { request } from "../room/notices.js";

export class Screens {
  /** @type {Screen | undefined} */ #chosen;
  #turn = "";

  /**
   * @param {Race} race
   * @param {() => void} onChange
   */
  constructor(race, onChange) {
    this.race = race;
    this.onChange = onChange;
  }

  /** @returns {Screen} */
  get current() {
    const { phase, isRacing, mayFollow, room } = this.race;
    const turn = `${room.round} ${phase} ${isRacing} ${mayFollow}`;
    if (turn !== this.#turn) this.#chosen = undefined;
    this.#turn = turn;
    return this.#chosen ?? this.#usual;
  }

  /** @returns {Screen} */
  get #usual() {
    const { phase, own, mayFollow, series } = this.race;
    if (phase === "lobby") return "lobby";
    if (phase === "over") return series ? "series" : "standings";
    if (own) return "board";
    return mayFollow ? "wall" : "standings";
  }

  /** @param {Screen} screen */
  choose(screen) {
    this.#chosen = screen;
    this.onChange();
  }

  /** Open a screen, or go back from it. @param {Screen} screen */
  toggle(screen) {
    if (this.current !== screen) this.choose(screen);
    else if (this.#usual !== screen) this.choose(this.#usual);
    else if (this.race.followed) this.choose("board");
  }

  /** @param {string} team */
  async follow(team) {
    const { room } = this.race;
    if (team !== room.team && (await request(room, { type: "follow", team })).type === "error") return;
    this.choose("board");
  }
}
