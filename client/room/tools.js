// What a tap or click does: dig, flag or point.

import { unsettleBoard } from "../board/guard.js";
import { byId } from "../shared/dom.js";
import { remember, visitTo } from "../shared/memory.js";
import { toast } from "./notices.js";

export class Tools {
  /** @type {RadioNodeList} */ #choice = /** @type {HTMLFormElement} */ (byId("tools")).tool;
  #usual = "dig";

  /** @param {Room} room */
  constructor(room) {
    this.#choice.value = this.#usual = visitTo(room.id)?.tool ?? "dig";
    byId("tools").onchange = () => {
      const isNew = this.current === "flag" && !visitTo(room.id)?.tool;
      if (isNew && matchMedia("(pointer: coarse)").matches) toast("Now a tap flags, and a hold digs.");
      if (this.current !== "point") remember(room.id, { tool: (this.#usual = this.current) });
    };
  }

  get current() {
    return /** @type {Action} */ (this.#choice.value);
  }

  /** Point is for one press. */
  used() {
    if (this.current !== "point") return;
    this.#choice.value = this.#usual;
    unsettleBoard();
  }
}
