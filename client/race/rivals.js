// The strip under the figures: a bar for each rival that fits, and our place. Its height never changes.

import { duration, make, write } from "../shared/dom.js";
import { dotted, t } from "../shared/words.js";
import { KeyedList } from "./elements.js";
import { Meter, readingOf } from "./meter.js";
import { rollCall } from "./roll-call.js";
import { ordinal, seriesTitle } from "./words.js";

const [NARROWEST, PLACE_WIDTH] = [120, 96]; // CSS pixels
const WIDE_ENOUGH = 150; // for a bar on a large screen, which has no need to pack them

/**
 * The leader, and then those nearest to us, the best first.
 * @type {(ranked: Team[], own: Team | undefined, most: number) => Team[]}
 */
function nearest(ranked, own, most) {
  const ours = own ? ranked.indexOf(own) : 0;
  /** @param {Team} team */
  const distance = (team) => (team === ranked[0] ? 0 : Math.abs(ranked.indexOf(team) - ours));
  const rivals = ranked.filter((team) => team !== own);
  const chosen = [...rivals].sort((a, b) => distance(a) - distance(b)).slice(0, most);
  return rivals.filter((team) => chosen.includes(team));
}

export class Rivals {
  #bars = new KeyedList(make("ul", { ariaLabel: t("race-rivals") }), () => {
    const meter = new Meter();
    const words = make("span", { className: "unseen" });
    meter.element.ariaHidden = "true";
    return { meter, words, element: make("li", {}, meter.element, words) };
  });
  #waiting = make("p");
  #place = make("button", { id: "place", title: t("race-standings") });
  #series = make("button", { id: "which-race", title: t("race-series-table") });
  element = make("div", { id: "rivals" }, this.#series, this.#waiting, this.#bars.element, this.#place);

  /**
   * @param {Race} race
   * @param {Screens} screens
   */
  constructor(race, screens) {
    this.race = race;
    this.screens = screens;
    this.#place.onclick = () => screens.toggle("standings");
    this.#series.onclick = () => screens.toggle("series");
  }

  show() {
    const { race } = this;
    const { own, teams, phase, series } = race;
    const inLobby = phase === "lobby";
    this.element.hidden = race.settings.teams === 1;
    this.#place.hidden = this.#bars.element.hidden = inLobby;
    this.#waiting.hidden = !inLobby;
    if (inLobby) {
      const { ready, "not ready": slow } = rollCall(race);
      write(this.#waiting, t("race-on-the-line", { count: ready.length + slow.length }));
    }

    this.#series.hidden = !series;
    write(this.#series, series ? seriesTitle(series) : "");
    this.#series.ariaExpanded = String(this.screens.current === "series");

    const fitting = (innerWidth - (series ? 2 : 1) * PLACE_WIDTH) / (innerWidth > 640 ? WIDE_ENOUGH : NARROWEST);
    const most = Math.max(1, Math.floor(fitting));
    const rivals = teams.filter((team) => team !== own);
    // While all fit they keep their order, which is easier on the corner of an eye.
    const crowded = rivals.length > most;
    const shown = crowded ? nearest(race.ranked, own, most) : rivals;
    this.#bars.arrange(shown.map(({ team }) => team)).forEach(({ meter, words }, index) => {
      meter.show(readingOf(race, shown[index], crowded));
      write(words, race.describe(shown[index]));
    });

    const { ends_at } = race.state;
    const left = phase === "running" && ends_at ? duration(1000 * race.secondsLeft) : "";
    const place = phase !== "countdown" && own?.rank;
    const words = left
      ? dotted(place ? ordinal(place) : "", t("race-time-left", { time: left }))
      : place && t("race-place-of", { place, total: teams.length });
    write(this.#place, words || t("race-standings"));
    this.#place.ariaExpanded = String(this.screens.current === "standings");
    this.#place.classList.toggle("timed", Boolean(race.settings.time_limit || left));
    this.#place.classList.toggle("urgent", race.isRacing && Boolean(race.cutoffBy));
  }
}
