// What a screen reader says.

import { byId } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { isNumber } from "../shared/cells.js";
import { commas, sentences, t } from "../shared/words.js";

const DIRECTIONS = ["up-left", "up", "up-right", "left", "", "right", "down-left", "down", "down-right"];

export class Voice {
  /** @type {typeof import("./digest.js") | undefined} */ #digest;
  #left = 0;
  #spoken = ""; // the cell last described

  /**
   * @param {Room} room
   * @param {Moves} moves
   * @param {Camera} camera
   */
  constructor(room, moves, camera) {
    this.camera = camera;
    this.room = room;
    this.moves = moves;
    moves.onIdle = (cell, why) => this.#answer(cell, why);
    room.on(["update"], (update) => this.#moved(update));
    room.on(["welcome", "round", "update"], ({ left }) => (this.#left = left));
    room.on(["point"], ({ by, row, col }) =>
      say("voice-team", t("voice-pointed", { who: room.nameOf(by), place: room.place([row, col]) })),
    );
  }

  /** @param {Cell} cell */
  cell(cell, before = "") {
    this.#spoken = `${cell}`;
    const near = this.room.around(cell).map((other) => this.moves.shown(other));
    /** @param {string} kinds */
    const count = (kinds) => near.filter((other) => kinds.includes(other)).length;
    const numbers = near.filter((other) => isNumber(other) && other !== "0");
    const around = commas(
      t("voice-hidden", { count: count("H") }),
      count("FX") && t("voice-marked", { count: count("FX") }),
      numbers.length && !isNumber(this.moves.shown(cell)) && t("voice-numbers", { numbers: numbers.join(" ") }),
    );
    say("voice-own", sentences(before, t("voice-cell", { content: this.#word(cell), place: this.room.place(cell), around })));
  }

  /** @param {Cell} cell */
  surroundings(cell) {
    const words = this.room.around(cell).map(([row, col]) => {
      const [down, across] = this.camera.turn([row - cell[0], col - cell[1]]); // as the arrow keys go
      const direction = DIRECTIONS[3 * (down + 1) + (across + 1)];
      return t("voice-neighbour", { direction, content: this.#word([row, col]) });
    });
    say("voice-own", commas(...words));
  }

  score() {
    const { rows, cols, mines, flags, exploded, left, lives, status } = this.room;
    const livesLeft = lives === null ? t("unlimited-lives") : t("count-lives", { count: lives });
    const figures = t("voice-left", { mines: mines - flags - exploded, safe: left, lives: livesLeft });
    say("voice-own", sentences(t("voice-board", { rows, cols, status }), figures));
  }

  /** @param {Update} update */
  opened({ left }) {
    return this.#left - left;
  }

  /** @param {Cell} cell */
  #word(cell) {
    return this.moves.own?.questions.wordFor(cell) ?? t("voice-content", { cell: this.moves.shown(cell) });
  }

  /** A late answer must not talk over the cell that the keys have moved on to. @type {(cell: Cell, words: string) => void} */
  #answer(cell, words) {
    if (!byId("board").matches(".keys") || this.#spoken === `${cell}`) this.cell(cell, words);
  }

  /** @param {Update} update */
  async #moved(update) {
    const { by, action, row, col } = update;
    const opened = this.opened(update);
    if (by === this.room.you.id) {
      const worthSaying = opened > 1 || (opened && action === "chord");
      return this.#answer([row, col], worthSaying ? t("voice-opened", { count: opened }) : "");
    }
    this.#digest ??= await loadModule("room/digest.js");
    this.#digest?.gather(this.room, update, opened);
  }
}

/** A new node each time, so that the same words are spoken again. @type {(id: string, text: string) => void} */
export const say = (id, text) => byId(id).replaceChildren(text);
