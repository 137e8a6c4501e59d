// Rings around cells. The style sheet keeps them on their cells as the board moves.

/** @typedef {[kind: string, cell: Cell]} Ring */

import { byId, make } from "../shared/dom.js";

/** @type {(element: HTMLElement, cell: Cell) => HTMLElement} */
export function pin(element, [row, col]) {
  element.style.setProperty("--row", `${row}`);
  element.style.setProperty("--col", `${col}`);
  return element;
}

/** Show these rings, in place of any before. @param {Ring[]} rings */
export function spotlight(rings) {
  byId("rings").replaceChildren(
    ...rings.map(([kind, cell]) => pin(make("i", { className: kind }), cell)),
  );
}
