// Named marks over the board: cursors, "look here" points and blasts.
// One that is out of view waits at the edge, as an arrow, and leads there when pressed.

/** @typedef {{kind: string, element: HTMLElement, cell: Cell, timer: number}} Marker */

import { byId, initialOf, make } from "../shared/dom.js";
import { blast } from "../shared/cells.js";
import { t } from "../shared/words.js";
import { seatColor } from "./sprites.js";
import { Tints } from "./tints.js";

const LIFETIME_MS = 5000; // of all but cursors, which last while their player is here
const MOST_MARKERS = 40;
const MOST_ARROWS = 8;
const TAG = { height: 20, padding: 14, letter: 8, longest: 280 }; // CSS pixels, at the most
const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export class Markers {
  /** @type {Map<string, Cell>} where each teammate is */ cursors = new Map();
  /** @type {typeof import("./slots.js").Slots | undefined} given once a board needs arrows */ Slots;
  /** If not, a cursor that rests on moves alone would stay when its owner plays elsewhere. */
  hearsEveryMove = true;
  /** @type {Map<string, Marker>} the oldest first */ #markers = new Map();

  /**
   * @param {Mirror} room
   * @param {View} view
   */
  constructor(room, view) {
    this.room = room;
    this.view = view;
    this.tints = new Tints(view);
    view.afterDraw.push(() => this.#arrange());
    room.on(["welcome", "round"], () => {
      this.cursors.clear();
      for (const key of this.#markers.keys()) this.#remove(key);
    });
    room.on(["player"], ({ player: { id, online, role, muted }, removed }) => {
      const cell = this.cursors.get(id);
      const shows = online && role === "player" && !muted && !removed;
      if (cell && shows) return this.#moveCursor(id, cell); // the name may be new
      this.dropCursor(id);
    });
  }

  /** @param {string} seat */
  dropCursor(seat) {
    this.cursors.delete(seat);
    this.#remove(`cursor ${seat}`);
  }

  /** @param {Message<"cursors" | "point" | "update" | "unplayed">} message */
  hear(message) {
    if (message.type === "cursors") {
      for (const [seat, ...cell] of message.cursors.slice(-MOST_MARKERS)) this.#moveCursor(seat, cell);
      return;
    }
    const { row, col } = message;
    if (message.type === "unplayed") {
      if (message.round !== this.room.round) return;
      return this.mark("unplayed", this.room.you.id, [row, col], t("marker-unplayed"), `unplayed ${row} ${col}`);
    }
    const { by } = message;
    if (message.type === "point") {
      return this.mark("point", by, [row, col], t("marker-point", { who: this.room.nameOf(by) }));
    }
    this.tints.add(message);
    // A script sends moves but no cursor.
    if (this.hearsEveryMove || this.cursors.has(by)) this.#moveCursor(by, [row, col]);
    else if (by !== this.room.you.id) this.mark("move", by, [row, col], this.room.nameOf(by));
    const cell = blast(message.cells);
    if (!cell) return;
    this.#remove(`cursor ${by}`);
    this.mark("blast", by, cell, t("marker-blast", { who: this.room.nameOf(by) }));
  }

  /** @type {(kind: string, seat: string, cell: Cell, words: string, key?: string) => void} */
  mark(kind, seat, cell, words, key = `${kind} ${seat}`) {
    if (kind !== "cursor") this.#remove(key); // a new element plays its animation again
    const element = this.#markers.get(key)?.element ?? this.#newElement(kind);
    element.style.setProperty("--seat", seatColor(this.room.players.get(seat)?.color));
    element.dataset.initial = initialOf(this.room.players.get(seat));
    if (element.textContent !== words) element.children[0].textContent = words;
    element.onclick = () => this.view.jump(() => this.view.camera.closeIn(cell));

    const timer = kind === "cursor" ? 0 : setTimeout(() => this.#remove(key), LIFETIME_MS);
    this.#markers.delete(key);
    this.#markers.set(key, { kind, element, cell, timer });
    if (this.#markers.size > MOST_MARKERS) this.#remove([...this.#markers.keys()][0]);
    this.view.redraw();
  }

  /** @param {string} kind */
  #newElement(kind) {
    const element = make("div", { className: `marker ${kind}`, hidden: true }, make("span"));
    return byId("markers").appendChild(element);
  }

  /** @type {(seat: string, cell: Cell) => void} */
  #moveCursor(seat, cell) {
    const { room } = this;
    if (seat === room.you.id || !room.has(cell)) return;
    // Someone who moves over HTTP is never online, and so never leaves.
    if (!room.players.get(seat)?.online) return this.mark("move", seat, cell, room.nameOf(seat));
    this.#remove(`move ${seat}`);
    this.cursors.set(seat, cell);
    this.mark("cursor", seat, cell, room.nameOf(seat));
  }

  /** @param {string} key */
  #remove(key) {
    const marker = this.#markers.get(key);
    if (!marker) return;
    marker.element.remove();
    clearTimeout(marker.timer);
    this.#markers.delete(key);
    this.view.redraw();
  }

  #arrange() {
    const { camera } = this.view;
    // In an order that does not change as they move, so that they keep their slots.
    const markers = [...this.#markers]
      .sort(([a, one], [b, other]) => +!one.timer - +!other.timer || (a < b ? -1 : 1))
      .map(([, marker]) => marker);
    const away = markers.filter(({ cell }) => !camera.sees(cell)).slice(0, MOST_ARROWS);
    const slots = away.length ? this.Slots && new this.Slots(camera) : undefined;

    for (const marker of markers) {
      const { kind, element, cell } = marker;
      const [x, y] = camera.corner(cell).map((edge) => (edge + camera.size / 2) / camera.ratio);
      const slot = away.includes(marker) && slots?.take(x, y);
      const [atX, atY] = slot || [x, y];
      element.hidden = !slot && !camera.sees(cell);
      element.className = `marker ${kind} ${slot ? "away overlay" : this.#tagSide(marker)}`;
      element.style.translate = `${atX}px ${atY}px`;
      element.style.setProperty("--towards", `${Math.atan2(y - atY, x - atX)}rad`);
    }
  }

  /** A corner at which the name hides no number, flag or mine. Failing that, it is an initial. @param {Marker} marker */
  #tagSide({ element, cell }) {
    const { camera } = this.view;
    const letters = element.textContent?.replace(/[\u2e80-\ud7ff]/g, "..").length ?? 0; // these are twice as wide
    const width = Math.min(TAG.padding + letters * TAG.letter, TAG.longest) * camera.ratio;
    const height = TAG.height * camera.ratio;
    const [left, top] = camera.corner(cell);
    for (const [dx, dy] of CORNERS) {
      const x = dx > 0 ? left + camera.size : left - width;
      const y = dy > 0 ? top + camera.size : top - height;
      if (x < 0 || y < 0 || x + width > camera.width || y + height > camera.height) continue;
      const [from, to] = [camera.cellAt(x, y), camera.cellAt(x + width - 1, y + height - 1)];
      if (!camera.detailed || this.#isBlank(from, to)) {
        return `${dx < 0 ? "west" : ""} ${dy < 0 ? "north" : ""}`;
      }
    }
    return "brief";
  }

  /** @type {(from: Cell, to: Cell) => boolean} */
  #isBlank(from, to) {
    for (let row = from[0]; row <= to[0]; row++) {
      for (let col = from[1]; col <= to[1]; col++) {
        if (this.room.has([row, col]) && !"H0".includes(this.room.at([row, col]))) return false;
      }
    }
    return true;
  }
}
