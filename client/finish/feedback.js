// Which sound and which effect each happening gets. Our own moves are always heard. Other people's
// are quieter and spaced out, and in a crowd only their blasts and their chat are heard at all.

import { hidesChatOf } from "../room/chat.js";
import { blast } from "../shared/cells.js";
import { celebrate, jolt, shock } from "./effects.js";
import { play } from "./sounds.js";

const CROWD = 6; // people online
const FLOOD = 10; // cells
const OTHERS_LEVEL = 0.35;
/** The least time between two of a kind. */
const GAPS_MS = { flag: 40, move: 300, blast: 1000, flash: 1000, chat: 3000, clear: 1000 };

export class Feedback {
  /** @type {Map<string, number>} */ #last = new Map();

  /**
   * @param {Room} room
   * @param {{camera: Camera}} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = view;
  }

  /** @param {{type: string, [field: string]: any}} message */
  hear(message) {
    const { room } = this;
    if (message.type === "tick") play(message.seconds ? "tick" : "go");
    else if (message.type === "update") this.#moved(/** @type {any} */ (message));
    else if (message.type === "chat" && message.by !== room.you.id && !hidesChatOf(room, message.by)) {
      if (this.#isDue("chat")) play("chat");
    }
  }

  /** @param {Update & {cleared?: Cell[]}} update */
  #moved({ by, action, row, col, cells, status, cleared }) {
    const isOurs = by === this.room.you.id;
    const mine = blast(cells);
    if (status === "won") {
      play("win");
      return celebrate();
    }
    if (mine) return this.#exploded(mine, isOurs, status);
    if (!isOurs && (document.hidden || !this.view.camera.sees([row, col]))) return;
    if (cleared?.length && (isOurs || this.#isDue("clear"))) return play("clear");
    if (!isOurs && !(this.#isDue("move") && this.#online() <= CROWD)) return;

    const level = isOurs ? 1 : OTHERS_LEVEL;
    if (action === "flag" && isOurs && !this.#isDue("flag")) return; // a number's flags come together
    if (action === "flag") return play(cells[0]?.[2] === "H" ? "unflag" : "flag", level);
    const opened = cells.reduce((sum, [, , text]) => sum + text.length, 0);
    play(opened >= FLOOD ? "flood" : "dig", level);
  }

  /** @type {(mine: Cell, isOurs: boolean, status?: Status) => void} */
  #exploded(mine, isOurs, status) {
    const { camera } = this.view;
    // A world has no status and no lives to share, so there another's mine costs us nothing.
    const costsUs = isOurs || status === "lost" || (status && this.room.lives !== null);
    if (!costsUs && !camera.sees(mine)) return;
    if (isOurs || status === "lost" || this.#isDue("blast")) play("blast", costsUs ? 1 : OTHERS_LEVEL);
    if (!this.#isDue("flash")) return; // never often enough to flicker
    shock(camera, mine);
    if (costsUs) jolt();
  }

  /** @param {keyof typeof GAPS_MS} kind */
  #isDue(kind) {
    const now = performance.now();
    if (now - (this.#last.get(kind) ?? -Infinity) < GAPS_MS[kind]) return false;
    this.#last.set(kind, now);
    return true;
  }

  #online() {
    return [...this.room.players.values()].filter((seat) => seat.online).length;
  }
}
