// A freeze on the board that we see. It covers no cell, so the wait can be spent thinking.

import { make, write } from "../shared/dom.js";
import { blast } from "../shared/cells.js";
import { t } from "../shared/words.js";

export class Freeze {
  #words = make("b");
  #cause = make("span");
  element = make("p", { id: "freeze", ariaHidden: "true" }, this.#words, this.#cause);
  /** @type {number | null | undefined} the end of the freeze on show */ #until;

  /**
   * @param {Race} race
   * @param {(words: string) => void} say
   */
  constructor(race, say) {
    this.race = race;
    this.say = say;
    const { room } = race;
    room.on(["welcome", "round"], () => write(this.#cause, ""));
    room.on(["update"], ({ by, cells }) => {
      if (room.race && blast(cells)) write(this.#cause, t("race-hit-mine", { who: room.nameOf(by) }));
    });
  }

  show() {
    const { race } = this;
    const seconds = race.frozenFor(race.followed);
    const [before, until] = [this.#until, seconds ? race.followed?.frozen_until : undefined];
    this.#until = until;
    this.element.hidden = !seconds;
    document.body.classList.toggle("frozen", seconds > 0);
    write(this.#words, `❄\ufe0e ${t("race-frozen-for", { seconds })}`);
    if (until === before || !race.isRacing) return;
    this.say(seconds ? t("race-say-frozen", { seconds }) : t("race-say-thawed"));
  }
}
