// Every team's place: live during the race, and as its result.

import { extras } from "../finish/extras.js";
import { byId, exactTime, make, write } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, KeyedList } from "./elements.js";
import { finishButton, mayFinish } from "./finish.js";
import { NameField } from "./name-field.js";
import { ordinal, outcome, reasonText } from "./words.js";

const COLUMNS = [t("race-column-place"), t("race-column-name"), t("race-column-result"), t("race-column-hits"), t("race-column-wins")];

/** Who won, if anyone cleared the board or got furthest. @param {Race} race */
export function verdict(race) {
  const [first, second] = race.ranked;
  if (!first) return t("race-over");
  const [who, time] = [race.subject(first), first.time !== null && exactTime(first.time)];
  if (second?.rank === first.rank) return time ? t("race-tie-at", { time }) : t("race-tie");
  if (!time) return second ? t("race-furthest", { who }) : t("race-not-cleared");
  return second ? t("race-won-in", { who, time }) : t("race-finished-in", { who, time });
}

/** @param {Race} race */
function whyNoBoards({ settings, own, room }) {
  if (settings.daily) return own ? "" : t("race-hidden-daily");
  if (!room.actsAsHost && room.isPlayer) return t("race-hidden");
  return t("race-hidden-by-setting");
}

export class Standings {
  #title = make("h2", { id: "standings-title" });
  #rows = new KeyedList(make("tbody"), (id) => this.#row(id));
  #whyNoBoards = make("p", { id: "why-no-boards", className: "quiet" });
  #wall;
  #board;
  #finish;
  #series;
  #name;

  /**
   * @param {Race} race
   * @param {Screens} screens
   */
  constructor(race, screens) {
    this.race = race;
    this.screens = screens;
    this.#name = new NameField(race);
    this.#board = button(t("race-see-board"), () => screens.choose("board"));
    this.#wall = button(t("race-all-boards"), () => screens.choose("wall"));
    this.#finish = finishButton(race.room);
    this.#series = button(t("race-series-table"), () => screens.choose("series"));
    const summary = button(t("race-summary"), () => byId("open-summary").click(), "to-summary");
    const head = make("tr", {}, ...COLUMNS.map((name) => make("th", { scope: "col" }, name)));
    const table = make("table", {}, make("thead", {}, head), this.#rows.element);
    const choices = make("p", { className: "choices" }, this.#series, this.#board, this.#wall, summary, this.#finish);
    this.element = make(
      "section",
      { id: "standings", className: "sheet overlay ranking", tabIndex: 0 },
      make("div", {}, this.#title, this.#name.element, this.#whyNoBoards, extras, table, choices),
    );
    this.element.setAttribute("aria-labelledby", this.#title.id);
    this.element.onkeydown = ({ key }) => void (key === "Escape" && screens.toggle("standings"));
  }

  show() {
    const { race } = this;
    const { ranked, own, mayFollow, phase } = race;
    write(this.#title, phase === "over" ? verdict(race) : t("race-standings"));
    write(this.#whyNoBoards, mayFollow || race.isRacing ? "" : whyNoBoards(race));
    this.#name.show();
    this.#board.hidden = !race.followed;
    this.#series.hidden = !race.series;
    this.#finish.hidden = !race.isRacing || !mayFinish(race); // otherwise the bar has it
    this.#wall.hidden = !mayFollow || ranked.length < 2;
    this.#rows.arrange(ranked.map(({ team }) => team)).forEach((row, index) => {
      const team = ranked[index];
      row.element.classList.toggle("ours", team === own);
      row.element.classList.toggle("first", team.rank === 1 && (team.status === "won" || (phase === "over" && ranked.length > 1)));
      row.element.style.setProperty("--team", race.colorOf(team));
      write(row.place, team.rank && (ranked.length > 1 || team.status === "won") ? ordinal(team.rank) : "–");
      write(row.name, race.nameOf(team));
      row.name.disabled = !mayFollow;
      write(row.members, race.membersOf(team));
      write(row.result, outcome(race.room, team));
      write(row.condition, team.status === "won" ? "" : reasonText(team) || race.conditionOf(team));
      write(row.hits, `${team.mines_hit}`);
      write(row.wins, `${team.wins}`);
    });
  }

  /** @param {string} team */
  #row(team) {
    const [place, hits, wins] = [make("td"), make("td"), make("td")];
    const [result, condition, members] = [make("b"), make("small"), make("small")];
    const name = button("", () => this.screens.follow(team), "link");
    const who = make("th", { scope: "row" }, name, members);
    const element = make("tr", {}, place, who, make("td", {}, result, condition), hits, wins);
    return { element, place, name, members, result, condition, hits, wins };
  }
}
