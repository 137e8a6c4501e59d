// A team in one slim line: its name, its lives or freeze or time, and a bar for its progress.

import { make, write } from "../shared/dom.js";
import { t } from "../shared/words.js";

/**
 * @typedef {{name: string, color: string, cleared: number, condition: string, status: string}} Reading
 *   `status` is the board's, or `frozen`
 */

export class Meter {
  #name = make("bdi");
  #condition = make("small");
  #bar = make("i");
  element = make("span", { className: "meter" }, this.#name, this.#condition, make("span", {}, this.#bar));

  /** @param {Reading} reading */
  show({ name, color, cleared, condition, status }) {
    write(this.#name, name);
    write(this.#condition, condition);
    this.#bar.style.width = `${cleared}%`;
    this.element.style.setProperty("--team", color);
    this.element.dataset.state = status;
  }
}

/** @type {(race: Race, team: Team, ranked?: boolean) => Reading} */
export const readingOf = (race, team, ranked = false) => ({
  name: ranked && team.rank ? t("race-ranked-name", { place: team.rank, who: race.nameOf(team) }) : race.nameOf(team),
  color: race.colorOf(team),
  cleared: race.cleared(team),
  condition: race.conditionOf(team),
  status: race.frozenFor(team) ? "frozen" : team.status,
});
