// What a page adds to a mirror in order to show it, whether the room is live or a replay.

import { place } from "./cells.js";
import { YOU, t } from "./words.js";

// Letters of other scripts, and digits, that pass for Latin ones. Both lines are in the same order.
const LOOKALIKES = "аввсԁеһнііјкморԛѕтухѡαβεζηικμνορτυχ01i|";
const LATIN = "abbcdehhlljkmopqstyxwabezhlkmnoptyxolll";

/** What is left of a name once case, accents, spacing and a copied seat number are gone. @param {string} name */
function skeleton(name) {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/#\d+\s*$/, "")
    .replace(/[\p{M}\p{C}\p{Z}\p{P}\p{Default_Ignorable_Code_Point}]/gu, "");
  return [...plain].map((letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter).join("");
}

/**
 * The ids of the seats whose name looks like another's, or like the page's word for its own player.
 * @param {Iterable<Seat>} seats
 */
function namesakes(seats) {
  /** @type {Map<string, string[]>} */
  const groups = new Map([[skeleton(YOU), [""]]]);
  for (const { id, name } of seats) {
    const key = skeleton(name);
    groups.set(key, [...(groups.get(key) ?? []), id]);
  }
  return new Set([...groups.values()].filter((ids) => ids.length > 1).flat());
}

/**
 * @template {new (...args: any[]) => import("../core.js").Mirror} Base
 * @param {Base} Base
 */
export const displayed = (Base) => class extends Base {
  place = place;
  /** @type {Set<string> | undefined} */ #namesakes;

  /** A race outlasts one team's board. */
  get ended() {
    return this.race ? this.race.phase === "over" : this.over;
  }

  get underway() {
    return this.race ? this.race.phase !== "lobby" && !this.ended : this.status === "playing";
  }

  /** How many mines have gone off. This reads the whole board. */
  get exploded() {
    let count = 0;
    for (let at = -1; (at = this.cells.indexOf("X".charCodeAt(0), at + 1)) >= 0;) count++;
    return count;
  }

  get isPlayer() {
    return this.you.role === "player";
  }

  /** A seat's number, if its name alone could be taken for another's. @param {string} seat */
  numberOf(seat) {
    this.#namesakes ??= namesakes(this.players.values());
    return this.#namesakes.has(seat) ? `#${seat.replace("p", "")}` : "";
  }

  /** Isolated, so that a right-to-left name cannot reorder the words around it. @param {string} seat */
  nameOf(seat) {
    if (seat === this.you.id) return YOU;
    return `\u2068${this.players.get(seat)?.name ?? t("someone")}\u2069 ${this.numberOf(seat)}`.trim();
  }

  /** The nearest cell that the board has. @type {(cell: Cell) => Cell} */
  nearest([row, col]) {
    return [Math.max(Math.min(row, this.rows - 1), 0), Math.max(Math.min(col, this.cols - 1), 0)];
  }

  /** @param {Message} message */
  apply(message) {
    if (message.type === "welcome" || message.type === "player") this.#namesakes = undefined;
    // A race's opening is everyone's own, though it bears the starter's name.
    if (message.type === "update" && this.race && this.status === "ready") message.by = this.you.id;
    super.apply(message);
  }
};
