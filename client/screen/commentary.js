// What the screen remembers of a race: the latest news, the order on show, and the table before it.

import { ordinal, reasonText } from "../race/words.js";
import { isolated } from "../shared/dom.js";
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
      const words = changeOf(team, this.#teams.get(team.team) ?? team);
      if (words) this.news = `${isolated(teamLine(this.room, team).name)}${words}`;
      this.#teams.set(team.team, team);
    }
  }
}

/** What follows a team's name in the news, if it has any. @type {(team: Team, before: Team) => string} */
function changeOf(team, before) {
  if (team.reason === before.reason) return team.mines_hit > before.mines_hit ? " hit a mine" : "";
  return team.status === "won" ? ` is ${ordinal(team.rank ?? 1)}: ${reasonText(team)}` : `: ${reasonText(team)}`;
}
