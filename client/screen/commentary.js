// What the screen remembers of a race: the latest news, the order on show, and the table before it.

import { reasonText } from "../race/words.js";
import { exactTime, isolated } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { teamLine } from "./lines.js";

const REORDER_MS = 1500; // or the rows of a close race would never stand still

export class Commentary {
  news = "";
  /** @type {SeriesRow[] | undefined} unknown to a screen that came after the race */ table;
  /** @type {Map<string, Team>} */ #teams = new Map();
  /** @type {Map<string, number | null | undefined>} */ #ranks = new Map();
  #rankedAt = -Infinity;
  #round = 0;

  /** @param {import("./watcher.js").Watcher} room */
  constructor(room) {
    this.room = room;
    room.on(["welcome", "race"], () => room.race && this.#hear(room.race));
  }

  /** The lines, with ranks and an order that change only now and then. @param {import("./rows.js").Line[]} lines */
  steadied(lines) {
    if (performance.now() - this.#rankedAt >= REORDER_MS || lines.some(({ key, rank }) => rank && !this.#ranks.get(key))) {
      this.#ranks = new Map(lines.map(({ key, rank }) => [key, rank]));
      this.#rankedAt = performance.now();
    }
    const steady = lines.map((line) => ({ ...line, rank: this.#ranks.get(line.key) }));
    const order = [...this.#ranks.keys()];
    return steady.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
  }

  /** @param {RaceState} race */
  #hear({ phase, teams, series }) {
    const { round } = this.room;
    if (round !== this.#round) {
      Object.assign(this, { news: "", table: undefined });
      [this.#round, this.#teams, this.#ranks] = [round, new Map(), new Map()];
    }
    if (phase !== "over") this.table = series?.table;
    for (const team of teams) {
      this.news = newsOf(this.room, team, this.#teams.get(team.team) ?? team) || this.news;
      this.#teams.set(team.team, team);
    }
  }
}

/** A team's news, if it has any. @type {(room: import("./watcher.js").Watcher, team: Team, before: Team) => string} */
function newsOf(room, team, before) {
  if (team.reason === before.reason && team.mines_hit <= before.mines_hit) return "";
  const name = isolated(teamLine(room, team).name);
  if (team.reason === before.reason) return t("screen-news-hit", { name });
  if (team.time === null) return t("screen-news-out", { name, reason: reasonText(team) });
  return t("screen-news-won", { name, rank: team.rank ?? 1, time: exactTime(team.time) });
}
