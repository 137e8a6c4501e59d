// The settings that only a race has, for the front page and for a room's settings.
// Its style sheet is fields.css.

import { counted, duration, make } from "../shared/dom.js";

const MOST_TEAMS = 12;

/** @param {number} n */
const seconds = (n) => (n ? counted(n, "second") : "None");
/** @param {number} n */
const minutes = (n) => (n % 60 ? duration(1000 * n) : counted(n / 60, "minute"));

/** A list of numbers, in which a script's unusual choice finds a place too. */
class Choice {
  select = make("select");

  /**
   * @param {string} label
   * @param {(number | null)[]} usual
   * @param {(value: number) => string} words
   * @param {string} [none] the words for `null`
   */
  constructor(label, usual, words, none = "") {
    this.element = make("label", {}, label, this.select);
    this.usual = usual;
    /** @param {number | null} value */
    this.option = (value) => new Option(value === null ? none : words(value), `${value ?? ""}`);
  }

  get value() {
    return this.select.value ? +this.select.value : null;
  }

  set value(chosen) {
    const values = [...new Set([...this.usual, chosen])].sort((a, b) => (a ?? -1) - (b ?? -1));
    this.select.replaceChildren(...values.map(this.option));
    this.select.value = `${chosen ?? ""}`;
  }
}

export class RaceFields {
  #teams = new Choice(
    "Teams",
    [null, ...Array.from({ length: MOST_TEAMS - 1 }, (_, index) => index + 2)],
    (n) => counted(n, "team"),
    "Each alone",
  );
  #countdown = new Choice("Countdown", [0, 3, 5, 10, 30], seconds);
  #freeze = new Choice("Freeze after a mine", [0, 3, 5, 10, 20], seconds);
  #limit = new Choice("Time limit", [null, 60, 120, 180, 300, 600, 1200], minutes, "None");
  #openView = make("input", { type: "checkbox" });
  element = make(
    "div",
    { className: "race-fields" },
    ...[this.#teams, this.#countdown, this.#freeze, this.#limit].map(({ element }) => element),
    make(
      "label",
      { className: "open-view" },
      this.#openView,
      make("span", {}, "Open view ", make("small", {}, "Anyone not racing can watch the boards")),
    ),
  );

  constructor() {
    this.fill({});
  }

  /** @returns {Settings} */
  get value() {
    return {
      mode: "race",
      teams: this.#teams.value,
      countdown: this.#countdown.value ?? 0,
      freeze: this.#freeze.value ?? 0,
      time_limit: this.#limit.value,
      open_view: this.#openView.checked,
    };
  }

  /** @param {RaceSettings} settings */
  fill({ teams = null, countdown = 3, freeze = 5, time_limit = null, open_view = false }) {
    this.#teams.value = teams === 1 ? null : teams; // only the server makes a race of one team
    this.#countdown.value = countdown;
    this.#freeze.value = freeze;
    this.#limit.value = time_limit;
    this.#openView.checked = open_view;
  }
}
