// Asking for a hint, and showing anyone's until its move is made.

import { spotlight } from "../board/markers.js";
import { byId, make } from "../shared/dom.js";
import { place, touches } from "./mirror.js";
import { request } from "./notices.js";

const TITLES = { safe: "Safe", mine: "Mine", guess: "Best guess" };

/**
 * @param {Room} room
 * @param {View} view
 */
export function mountHints(room, view) {
  const card = byId("hint");
  /** @type {Cell | undefined} */ let hinted;
  let asking = false;

  function clear() {
    if (hinted) spotlight([]);
    hinted = undefined;
    card.replaceChildren();
  }

  room.on(["hint"], ({ by, kind, row, col, because, text }) => {
    const cell = (hinted = /** @type {Cell} */ ([row, col]));
    spotlight([...because.map((near) => /** @type {any} */ (["reason", near])), [kind, cell]]);
    const where = make("button", { onclick: () => view.show(cell) }, place(cell));
    const asker = make("small", {}, room.nameOf(by), " asked.");
    card.replaceChildren(
      make("p", {}, make("b", { className: kind }, TITLES[kind]), ": ", where, ". ", text, " ", asker),
      make("button", { onclick: clear, ariaLabel: "Close the hint" }, "×"),
    );
    if (by === room.you) view.show(cell);
  });
  // The card keeps to the half of the board that its cell is not in.
  function dodge() {
    const { top, size, height } = view.camera;
    if (hinted) card.classList.toggle("low", top + hinted[0] * size < height / 2);
  }
  view.afterDraw.push(dodge);
  room.on(["hint"], dodge);

  room.on(["update"], ({ cells }) => hinted && (room.over || touches(cells, hinted)) && clear());
  room.on(["welcome", "round"], ({ settings }) => {
    clear();
    spotlight([]);
    byId("ask").hidden = !settings.hints || !room.isPlayer;
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && clear());
  byId("ask").onclick = async () => {
    if (asking) return;
    asking = true;
    await request(room, { type: "hint" });
    asking = false;
  };
}
