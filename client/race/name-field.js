// Our name, where a newcomer is looking: the results go by it, and a phone hides the list of people.

import { bindName } from "../room/people.js";
import { make } from "../shared/dom.js";
import { t } from "../shared/words.js";

export class NameField {
  #input = make("input", { maxLength: 32, enterKeyHint: "done" });
  element = make("label", { className: "name-field" }, t("race-your-name"), this.#input);
  #showName;

  /** @param {Race} race */
  constructor(race) {
    const input = this.#input;
    this.race = race;
    this.#showName = bindName(race.room, input);
    input.setAttribute("autocomplete", "nickname");
    input.onfocus = () => input.select(); // so that typing replaces a name that was made up
    input.onkeyup = ({ key }) => void (key === "Enter" && input.closest("section")?.focus()); // puts a phone's keyboard away
  }

  /** Outside the lobby it is only for a latecomer, who may never see one. */
  show() {
    const { room, phase, own, series } = this.race;
    const isLate = !own && (!series || series.phase === "heats");
    this.#showName();
    this.element.hidden = this.#input.readOnly || !room.isPlayer || !(phase === "lobby" || isLate);
  }
}
