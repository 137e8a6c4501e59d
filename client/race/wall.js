// Every board of the race at once, for those who may watch. It asks for them only while it is seen.

import { make, write } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { dotted, t } from "../shared/words.js";
import { Gallery } from "./gallery.js";
import { readingOf } from "./meter.js";

const REFRESH_MS = 400;
const RETRY_MS = 3000;

export class Wall {
  #problem = make("p", { className: "problem" });
  /** @type {Map<string, Uint8Array>} */ #boards = new Map();
  #round = 0;
  /** @type {RaceState | undefined} the state of the race when the boards were last asked for */ #askedAt;
  #isAsking = false;
  #gallery;

  /**
   * @param {Race} race
   * @param {Screens} screens
   */
  constructor(race, screens) {
    this.race = race;
    this.screens = screens;
    this.#gallery = new Gallery((team) => screens.follow(team));
    const properties = { id: "wall", className: "sheet overlay", tabIndex: -1, ariaLabel: t("race-all-boards") };
    this.element = make("section", properties, this.#problem, this.#gallery.element);
  }

  show() {
    const { race } = this;
    const { round, rows, cols } = race.room;
    if (round !== this.#round) this.#boards.clear();
    this.#round = round;
    const unopened = new Uint8Array(rows * cols).fill("H".charCodeAt(0));
    const entries = race.teams.map((team) => {
      const reading = readingOf(race, team, race.phase !== "countdown");
      reading.name = dotted(reading.name, race.membersOf(team));
      const board = { rows, cols, cells: this.#boards.get(team.team) ?? unopened };
      return { team: team.team, board, reading, words: race.describe(team) };
    });
    this.#gallery.show(entries);
    if (race.state !== this.#askedAt && !this.#isAsking && race.phase !== "countdown") this.#refresh();
  }

  async #refresh() {
    const { room, state } = this.race;
    this.#isAsking = true;
    this.#askedAt = state;
    const reply = await room.fetch("boards", true);
    const failed = reply.type === "error";
    write(this.#problem, failed ? explain(reply) : "");
    if (failed) this.#askedAt = undefined;
    else if (reply.round === this.#round) {
      const encoder = new TextEncoder();
      for (const { team, board } of reply.boards) this.#boards.set(team, encoder.encode(board.join("")));
    }
    this.screens.onChange();
    setTimeout(
      () => {
        this.#isAsking = false;
        this.screens.onChange();
      },
      failed ? Math.max(RETRY_MS, 1000 * (reply.retry_after ?? 0)) : REFRESH_MS,
    );
  }
}
