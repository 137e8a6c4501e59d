// Which hint the card shows, for as long as it is sure to be true. Ours comes at once, and anyone
// else's waits until the card is free.

/** @typedef {Message<"hint">} Hint */
/**
 * @typedef {object} Asking
 * @property {() => object} fields to send
 * @property {string} stale the words for that refusal
 * @property {(cell: Cell, view: Message<"view">) => boolean} [isWatched] whether the moves around a cell are heard
 */

import { cardOf } from "../board/card.js";
import { touches } from "../shared/cells.js";
import { t } from "../shared/words.js";
import { hintMove, showHint } from "./hint-card.js";
import { request, toast } from "./notices.js";

const IN_A_ROOM = { fields: () => ({}), stale: t("hint-beaten") };
// The ring is still where the hint put it, which may be on a mine.
const NO_HINT = { act: () => toast(t("hint-choose")), isWeak: true };

/** @type {(hint: Hint, update: Update) => boolean} */
function outlasts({ kind, row, col, because, local }, { action, cells }) {
  if ([[row, col], ...because].some(([r, c]) => touches(cells, [r, c], 1))) return false;
  return local || (kind === "guess" && action === "flag");
}

export class Hints {
  /** @type {Hint | undefined} */ #shown;
  /** @type {Hint | undefined} */ #waiting;
  /** @type {string | undefined} the id of our request, until it is answered */ #asked;

  /**
   * @param {Keyboard} keyboard
   * @param {Asking} asking
   */
  constructor(keyboard, asking = IN_A_ROOM) {
    const { room, view } = keyboard;
    this.keyboard = keyboard;
    this.asking = asking;
    this.card = cardOf(view);
    this.card.onGone = () => {
      if (keyboard.offer && !this.#asked) Object.assign(keyboard.offer, NO_HINT);
      if (this.#waiting) this.#show(this.#waiting);
    };
    room.on(["welcome", "round"], () => (this.#waiting = undefined));
    room.on("connection", () => room.connected || this.#keepIf(() => false)); // moves may be made unseen
    room.on(["view"], (area) => {
      this.#keepIf(({ row, col }) => Boolean(asking.isWatched?.([row, col], area)), true);
      this.#keepIf(({ row, col }) => room.at([row, col]) === "H");
    });
  }

  async ask() {
    const { room } = this.keyboard;
    if (this.#asked) return;
    const id = (this.#asked = room.outbox.newId());
    const reply = await request(room, { type: "hint", id, ...this.asking.fields() }, { stale: this.asking.stale });
    this.#asked = undefined;
    if (reply.type === "error" && this.keyboard.offer) Object.assign(this.keyboard.offer, NO_HINT);
  }

  /** @param {Message<"hint" | "update">} message */
  hear(message) {
    const { keyboard } = this;
    const { room, moves } = keyboard;
    if (message.type === "update") {
      return this.#keepIf((hint) => !room.over && outlasts(hint, message), message.by === room.you.id);
    }
    const shown = this.#shown;
    if (message.by === room.you.id && message.id === this.#asked) {
      this.#show(message);
      this.card.bringIntoView();
      if (!keyboard.offer) return; // the player has chosen a cell meanwhile
      /** @type {Cell} */ const cell = [message.row, message.col];
      keyboard.put(cell);
      keyboard.offer = { act: hintMove(message, moves).play, cell };
    } else if (!this.card.isOpen) this.#show(message);
    else if (shown?.row !== message.row || shown.col !== message.col) {
      this.#waiting = message;
      if (shown && shown.by !== room.you.id) this.card.retire(t("hint-newer"));
    }
  }

  /** @param {Hint} hint */
  #show(hint) {
    const { moves, view } = this.keyboard;
    if (hint === this.#waiting) this.#waiting = undefined;
    showHint(hint, moves, view, () => {
      this.#shown = undefined;
      const { offer } = this.keyboard;
      if (offer?.cell && !offer.isWeak) offer.act = () => toast(t("hint-outdated"));
    });
    this.#shown = hint;
  }

  /** @type {(isTrue: (hint: Hint) => boolean, isOurDoing?: boolean) => void} */
  #keepIf(isTrue, isOurDoing = false) {
    if (this.#waiting && !isTrue(this.#waiting)) this.#waiting = undefined;
    if (!this.#shown || isTrue(this.#shown)) return;
    if (isOurDoing) this.card.close();
    else this.card.retire();
  }
}
