// Rings around cells.

/** @typedef {[kind: string, cell: Cell]} Ring */

import { byId, make } from "../shared/dom.js";
import { pin } from "./view.js";

/** Show these rings, in place of any before. @param {Ring[]} rings */
export function spotlight(rings) {
  byId("rings").replaceChildren(
    ...rings.map(([kind, cell]) => pin(make("i", { className: kind }), cell)),
  );
}
