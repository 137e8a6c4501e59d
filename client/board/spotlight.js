// Rings on the cells that a hint or a post-mortem is about. They have no labels to hide a number.

import { byId, make } from "../shared/dom.js";

/** Replaces any rings before. @param {[kind: string, cell: Cell][]} rings */
export function spotlight(rings) {
  byId("rings").replaceChildren(
    ...rings.map(([kind, [row, col]]) => {
      const ring = make("i", { className: kind });
      ring.style.translate = `calc(${col} * var(--cell)) calc(${row} * var(--cell))`;
      return ring;
    }),
  );
}
