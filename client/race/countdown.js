// The countdown, by the server's clock, and the opening that ends it.

import { unsettleBoard } from "../board/guard.js";
import { leavePanel } from "../room/panel.js";
import { byId, isTyping, make, write } from "../shared/dom.js";
import { dotted, t } from "../shared/words.js";
import { secondsTo, seriesTitle } from "./words.js";

const LAST_SECONDS = 3;

export class Countdown {
  #about = make("p");
  #number = make("b");
  element = make("div", { id: "countdown", className: "overlay", ariaHidden: "true" }, this.#about, this.#number);
  /** @type {number | undefined} the number on show */ #seconds;
  #isUnopened;
  /** The last round for which the way was cleared. */
  #openedRound;

  /**
   * @param {Race} race
   * @param {Keyboard} keyboard
   * @param {(words: string) => void} say
   */
  constructor(race, keyboard, say) {
    this.race = race;
    this.say = say;
    const { room } = race;
    this.#isUnopened = room.status === "ready";
    this.#openedRound = this.#isUnopened ? 0 : room.round;
    room.on(["welcome", "round", "update"], (message) => {
      const isOpening = this.#isUnopened && message.type === "update";
      this.#isUnopened = message.status === "ready";
      if (!isOpening || !room.race) return;
      unsettleBoard(); // a key that is pressed now was pressed blind
      if (!race.isRacing) return keyboard.view.show([message.row, message.col]);
      keyboard.go([message.row, message.col], t("race-say-go"));
    });
  }

  show() {
    const { race } = this;
    const { round } = race.room;
    if (race.phase === "running" && race.isRacing && this.#openedRound !== round) {
      this.#openedRound = round;
      clearTheWay(t("race-is-on")); // there may have been no countdown, or we were cut off during it
    }
    const before = this.#seconds;
    const seconds = race.phase === "countdown" ? secondsTo(race.room, race.state.starts_at, race.settings.countdown) : undefined;
    this.#seconds = seconds;
    this.element.hidden = seconds === undefined;
    if (seconds === before) return;
    if (seconds === undefined) {
      // The opening may beat our own timer.
      if (before && race.phase === "running") race.room.tell({ type: "tick", seconds: 0 });
      return;
    }
    const about = race.isRacing ? t("race-get-ready") : t("race-starts-in");
    write(this.#about, dotted(race.series && seriesTitle(race.series), about));
    this.#number.replaceChildren(make("span", {}, `${seconds || t("race-go")}`)); // a new element pulses again
    race.room.tell({ type: "tick", seconds });
    if (before === undefined && seconds) this.say(t("race-say-starts-in", { seconds }));
    else if (seconds && seconds <= LAST_SECONDS) this.say(`${seconds}`);
    if (race.isRacing && seconds <= LAST_SECONDS && (before ?? Infinity) > LAST_SECONDS) clearTheWay(t("race-is-starting"));
  }
}

/** Nobody should miss the start behind a dialog. @param {string} news */
function clearTheWay(news) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  leavePanel(news);
  // Someone who is typing keeps the focus, or their next space would dig.
  if (!(isTyping() && document.activeElement?.clientWidth)) byId("board").focus({ preventScroll: true });
}
