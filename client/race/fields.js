// The settings that only a race has, for the front page and for a room's settings.
// Its style sheet is fields.css.

import { duration, make } from "../shared/dom.js";
import { USUAL_CUTOFF } from "../shared/presets.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";

const MOST_TEAMS = 12;
const USUAL_PAUSE = 30; // seconds

/** The usual series, each as one choice. @type {[key: string, races: number | null, final: number, label: string][]} */
const FORMATS = [
  ["short", 3, 0, t("race-format-races", { count: 3 })],
  ["long", 5, 0, t("race-format-races", { count: 5 })],
  ["final", 5, 4, t("race-format-final", { count: 5 })],
  ["ladder", null, 0, t("race-ladder")],
];
const [SINGLE, CUSTOM] = ["single", "custom"];

/** @param {number} n */
const seconds = (n) => (n ? t("race-seconds", { count: n }) : t("race-no-seconds"));
/** @param {number} n */
const minutes = (n) => (n % 60 ? duration(1000 * n) : t("race-minutes", { count: n / 60 }));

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
    t("race-teams"),
    [null, ...Array.from({ length: MOST_TEAMS - 1 }, (_, index) => index + 2)],
    (count) => t("race-team-count", { count }),
    t("race-each-alone"),
  );
  #countdown = new Choice(t("race-countdown"), [0, 3, 5, 10, 30], seconds);
  #freeze = new Choice(t("race-freeze"), [0, 3, 5, 10, 20], seconds);
  #limit = new Choice(t("race-limit"), [null, 60, 120, 180, 300, 600, 1200], minutes, t("race-no-limit"));
  #cutoff = new Choice(t("race-cutoff"), [null, 15, 30, 60, 120, 300], (count) => t("race-seconds-more", { count }), t("race-no-cutoff"));
  #races = new Choice(t("race-races"), [null, 2, 3, 5, 7, 10, 20], String, t("race-no-end"));
  #pause = new Choice(t("race-between"), [null, 10, 20, 30, 60, 120, 300], seconds, t("race-host-starts"));
  #final = new Choice(t("race-final"), [0, 2, 3, 4, 6, 8, 10], (count) => (count ? t("race-best", { count }) : t("race-no-final")));
  #series = [this.#races, this.#pause, this.#final];
  /** By the server's names for them. @type {Record<string, Choice>} */
  #choices = {
    "series.races": this.#races,
    "series.pause": this.#pause,
    "series.final": this.#final,
    teams: this.#teams,
    countdown: this.#countdown,
    freeze: this.#freeze,
    time_limit: this.#limit,
    cutoff: this.#cutoff,
  };
  #openView = make("input", { type: "checkbox" });
  #problem = make("p", { id: "race-problem", className: "problem", role: "alert" });
  /** The series and the teams, as they were filled in. */
  #filled = "";

  /** The one choice that makes a series. It stands apart from the rest, which may be folded away. */
  format = make("select", { id: "format", ariaLabel: t("race-format") });
  element = make(
    "div",
    { className: "race-fields" },
    ...Object.values(this.#choices).map(({ element }) => element),
    make(
      "label",
      { className: "open-view" },
      this.#openView,
      make("span", {}, t("race-open-view"), " ", make("small", {}, t("race-open-view-note"))),
    ),
  );

  constructor() {
    this.format.append(new Option(t("race-single"), SINGLE), ...FORMATS.map(([key, , , label]) => new Option(label, key)));
    this.format.append(Object.assign(new Option(t("race-custom"), CUSTOM), { hidden: true, disabled: true }));
    this.format.onchange = () => {
      const [, races = 5, final = 0] = FORMATS.find(([key]) => key === this.format.value) ?? [];
      this.#races.value = races;
      this.#final.value = Math.min(final, this.#teams.value ?? final);
      this.#tidy();
    };
    this.element.onchange = () => this.#tidy();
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
      cutoff: this.#cutoff.value,
      open_view: this.#openView.checked,
      // To send a series is to begin a new table, so one that is unchanged is left out.
      series: this.#shape === this.#filled ? undefined : this.#chosenSeries,
    };
  }

  /** @returns {SeriesSettings | null} */
  get #chosenSeries() {
    if (this.format.value === SINGLE) return null;
    return { races: this.#races.value, pause: this.#pause.value, final: this.#final.value ?? 0 };
  }

  get #shape() {
    return JSON.stringify([this.#chosenSeries, this.#teams.value]);
  }

  /** @param {RaceSettings} settings */
  fill({ mode, teams = null, countdown = 3, freeze = 5, time_limit = null, cutoff = null, open_view = false, series }) {
    this.#teams.value = teams === 1 ? null : teams; // only the server makes a race of one team
    this.#countdown.value = countdown;
    this.#freeze.value = freeze;
    this.#limit.value = time_limit;
    this.#cutoff.value = mode === "race" ? cutoff : USUAL_CUTOFF;
    this.#openView.checked = open_view;
    const { races, pause, final } = series ?? { races: 5, pause: USUAL_PAUSE, final: 0 };
    [this.#races.value, this.#pause.value, this.#final.value] = [races, pause, final];
    this.format.value = series ? CUSTOM : SINGLE;
    this.#tidy();
    this.#filled = this.#shape;
  }

  /** Show a refusal by its control. False if it is about none of these. @param {Refusal | void} refusal */
  blame(refusal) {
    const wrong = refusal ? this.#choices[refusal.field ?? ""] : undefined;
    for (const choice of Object.values(this.#choices)) {
      choice.select.ariaInvalid = String(choice === wrong);
      choice.select.setAttribute("aria-describedby", choice === wrong ? this.#problem.id : "");
    }
    this.#problem.remove();
    if (!refusal || !wrong) return false;
    this.#problem.textContent = explain(refusal);
    wrong.element.after(this.#problem);
    this.element.closest("details")?.setAttribute("open", "");
    wrong.select.focus();
    this.#problem.scrollIntoView({ block: "nearest" });
    return true;
  }

  /** Keep the format and its finer choices in step. */
  #tidy() {
    this.blame();
    const isSingle = this.format.value === SINGLE;
    for (const { element } of this.#series) element.hidden = isSingle;
    if (isSingle) return;
    this.#final.select.disabled = this.#races.value === null;
    if (this.#final.select.disabled) this.#final.value = 0;
    const usual = FORMATS.find(([, races, final]) => races === this.#races.value && !final === !this.#final.value);
    this.format.value = usual?.[0] ?? CUSTOM;
  }
}
