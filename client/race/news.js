// What the others have done to our race, in the notice line.

import { mention, toast } from "../room/notices.js";
import { byId, duration } from "../shared/dom.js";

export class News {
  #warnedIn = 0;
  #warning = "";
  /** @type {number | false | undefined} the race of a series that was on when we last looked */ #wasOn;

  /** @param {Race} race */
  constructor(race) {
    this.race = race;
  }

  show() {
    const { phase, series, room } = this.race;
    if (phase === "lobby" && series && series.race === this.#wasOn) mention("That race was stopped, and will be run again.");
    this.#wasOn = room.underway && series?.race;
    this.#warnOfCutoff();
  }

  #warnOfCutoff() {
    const { race } = this;
    const { isRacing, cutoffBy, room } = race;
    if (!isRacing && this.#warning && byId("toast").textContent === this.#warning) toast();
    if (!isRacing || !cutoffBy || this.#warnedIn === room.round) return;
    this.#warnedIn = room.round;
    const left = duration(1000 * race.secondsLeft);
    this.#warning = `${race.nameOf(cutoffBy)} has cleared the board. You have ${left} left.`;
    mention(this.#warning);
  }
}
