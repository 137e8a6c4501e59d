// The table of a series: between its races, and at its end.

import { toast } from "../room/notices.js";
import { exactTime, isolated, make, write } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { commas, dotted, numeral, t } from "../shared/words.js";
import { button, KeyedList } from "./elements.js";
import { NameField } from "./name-field.js";
import { champion, finalLineUp, nameOfRow, nextStart, ownTeam, scoring } from "./series.js";
import { verdict } from "./standings.js";
import { ordinal, seriesTitle, teamNumber } from "./words.js";

const COLUMNS = [t("race-column-place"), t("race-column-name"), t("race-column-points"), t("race-column-wins"), t("race-column-time")];

/** The table as a file, which is all that outlasts its series. @param {Room} room */
export const csvLink = (room) =>
  downloadLink(room.id, "series.csv", t("race-download"), () => room.adminToken || room.token, () => toast(t("race-download-failed")));

/** What a team has just scored. It is worked out, so that a reload shows it too. @type {(race: Race, id: string) => string} */
function gain({ phase, series, teams }, id) {
  const team = teams.find(({ team }) => team === id);
  if (phase !== "over" || !series || series.race > (series.races ?? Infinity) || !team) return "";
  const beaten = teams.filter(({ rank }) => (rank ?? 0) > (team.rank ?? Infinity));
  return `+${beaten.length + Number(team.status === "won")}`;
}

/** @type {(race: Race, series: Series) => string} */
function title(race, series) {
  if (series.phase === "over") return champion(race, series);
  return race.phase === "over" ? t("race-series-result", { title: seriesTitle(series), verdict: verdict(race) }) : t("race-table-so-far");
}

export class SeriesTable {
  #title = make("h2", { id: "series-title" });
  #next = make("p", { id: "series-next" });
  #final = make("p", { id: "series-final" });
  #scoring = make("p", { className: "quiet" });
  #rows = new KeyedList(make("tbody"), () => this.#row());
  #table = make("table", {}, make("thead", {}, make("tr", {}, ...COLUMNS.map((name) => make("th", { scope: "col" }, name)))), this.#rows.element);
  #back;
  #download;
  #name;

  /**
   * @param {Race} race
   * @param {Screens} screens
   */
  constructor(race, screens) {
    this.race = race;
    this.#name = new NameField(race);
    const leave = () => (race.phase === "over" ? screens.choose("standings") : screens.toggle("series"));
    this.#back = button("", leave);
    this.#download = csvLink(race.room);
    const choices = make("p", { className: "choices" }, this.#back, this.#download);
    this.element = make(
      "section",
      { id: "series", className: "sheet overlay ranking", tabIndex: 0 },
      make("div", {}, this.#title, this.#next, this.#final, this.#name.element, choices, this.#table, this.#scoring),
    );
    this.element.setAttribute("aria-labelledby", this.#title.id);
    this.element.onkeydown = ({ key }) => void (key === "Escape" && leave());
  }

  show() {
    const { race } = this;
    const { series, settings } = race;
    if (!series || !settings.series) return;
    const { table, finalists } = series;
    write(this.#title, title(race, series));
    write(this.#next, table.length ? nextStart(race, series) : t("race-none-scored"));
    write(this.#final, table.some((row) => row.final) ? t("race-after-final") : finalLineUp(race, series));
    write(this.#scoring, scoring(settings.series));
    write(this.#back, race.phase === "over" ? t("race-results") : t("race-back"));
    this.#name.show();
    this.#table.hidden = this.#download.hidden = !table.length;
    this.#rows.arrange(table.map(({ team }) => team)).forEach((line, index) => {
      const row = table[index];
      line.element.classList.toggle("ours", row.team === ownTeam(race));
      line.element.classList.toggle("first", row.rank === 1 && series.phase === "over");
      line.element.style.setProperty("--team", race.colorOf(row));
      write(line.place, ordinal(row.rank));
      write(line.name, nameOfRow(race, row));
      const notes = dotted(
        teamNumber(row.team) && commas(...row.names.map(isolated)),
        row.final ? t("race-note-final-place", { place: row.final }) : finalists.includes(row.team) && t("race-note-finalist"),
        series.races === null && t("race-note-average", { points: row.points / row.played, count: row.played }),
      );
      write(line.notes, notes);
      write(line.points, numeral(row.points));
      write(line.gain, gain(race, row.team));
      write(line.wins, numeral(row.wins));
      write(line.time, row.time ? exactTime(row.time) : "–");
    });
  }

  #row() {
    const [place, wins, time] = [make("td"), make("td"), make("td")];
    const [name, notes, points, gain] = [make("span"), make("small"), make("b"), make("span", { className: "gain" })];
    const element = make("tr", {}, place, make("th", { scope: "row" }, name, notes), make("td", {}, gain, " ", points), wins, time);
    return { element, place, name, notes, points, gain, wins, time };
  }
}
