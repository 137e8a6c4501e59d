// What the others have done to our race, in the notice line.

import { mention, toast } from "../room/notices.js";
import { byId, duration } from "../shared/dom.js";
import { t } from "../shared/words.js";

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
    if (phase === "lobby" && series && series.race === this.#wasOn) mention(t("race-rerun"));
    this.#wasOn = room.underway && series?.race;
    this.#warnOfCutoff();
  }

  #warnOfCutoff() {
    const { race } = this;
    const { isRacing, cutoffBy, room } = race;
    if (!isRacing && this.#warning && byId("toast").textContent === this.#warning) toast();
    if (!isRacing || !cutoffBy || this.#warnedIn === room.round) return;
    this.#warnedIn = room.round;
    const time = duration(1000 * race.secondsLeft);
    this.#warning = t("race-cutoff-warning", { name: race.nameOf(cutoffBy), time });
    mention(this.#warning);
  }
}
