// Which hint the card shows, for as long as it is sure to be true. Ours comes at once, and anyone
// else's waits until the card is free.

/** @typedef {Message<"hint">} Hint */
/** @typedef {{fields: () => object, stale: string}} Asking what to send, and the words for `stale` */

import { cardOf } from "../board/card.js";
import { hintMove, showHint } from "./hint-card.js";
import { touches } from "./mirror.js";
import { request, toast } from "./notices.js";

const IN_A_ROOM = { fields: () => ({}), stale: "The team got there first. Ask again." };
const VIEW_MARGIN = 4; // cells around a hint whose moves must be heard

/** @type {(hint: Hint, update: Update) => boolean} */
function outlasts({ kind, row, col, because, local }, { action, cells }) {
  if ([[row, col], ...because].some(([r, c]) => touches(cells, [r, c], 1))) return false;
  return local || (kind === "guess" && action === "flag");
}

/** @type {(hint: Hint, view: Message<"view">) => boolean} */
const isInside = ({ row, col }, view) =>
  Math.min(row - view.row, col - view.col, view.row + view.rows - row, view.col + view.cols - col) >= VIEW_MARGIN;

export class Hints {
  /** @type {Hint | undefined} */ #shown;
  /** @type {Hint | undefined} */ #waiting;
  /** @type {(() => void) | undefined} what we last gave to `Enter` */ #offered;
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
      if (!this.#asked) this.#offer(undefined);
      if (this.#waiting) this.#show(this.#waiting);
    };
    room.on(["welcome", "round"], () => (this.#waiting = undefined));
    room.onLink(() => room.link.state === "online" || this.#keepIf(() => false)); // moves may be made unseen
    room.on(["view"], (area) => {
      this.#keepIf((hint) => isInside(hint, area), true);
      this.#keepIf(({ row, col }) => room.at([row, col]) === "H");
    });
  }

  /** @param {() => void} wait what `Enter` does meanwhile */
  async ask(wait) {
    const { room } = this.keyboard;
    this.#offered = wait;
    if (this.#asked) return;
    const id = (this.#asked = room.newId());
    const reply = await request(room, { type: "hint", id, ...this.asking.fields() }, { stale: this.asking.stale });
    this.#asked = undefined;
    if (reply.type === "error") this.#offer(undefined);
  }

  /** @param {Message<"hint" | "update">} message */
  hear(message) {
    const { room, moves } = this.keyboard;
    if (message.type === "update") {
      return this.#keepIf((hint) => !room.over && outlasts(hint, message), message.by === room.you);
    }
    const shown = this.#shown;
    if (message.by === room.you && message.id === this.#asked) {
      this.#show(message);
      this.card.bringIntoView();
      this.#offer(hintMove(message, moves).play, [message.row, message.col]);
    } else if (!this.card.isOpen) this.#show(message);
    else if (shown?.row !== message.row || shown.col !== message.col) {
      this.#waiting = message;
      if (shown && shown.by !== room.you) this.card.retire("A newer hint follows");
    }
  }

  /** @param {Hint} hint */
  #show(hint) {
    const { room, moves, view } = this.keyboard;
    if (hint === this.#waiting) this.#waiting = undefined;
    showHint(hint, moves, view, () => {
      this.#shown = undefined;
      if (hint.by === room.you && !this.#asked) this.#offer(() => toast("That hint is out of date."));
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

  /** Unless the player has chosen a cell since. @type {(act: (() => void) | undefined, cell?: Cell) => void} */
  #offer(act, cell) {
    if (this.#offered && this.keyboard.offered === this.#offered) this.keyboard.offer((this.#offered = act), cell);
  }
}
