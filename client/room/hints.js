// Asking for a hint, and showing anyone's for as long as it is sure to be true.

import { byId } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { touches } from "./mirror.js";
import { request, toast } from "./notices.js";

/** @type {(hint: Message<"hint">, update: Update) => boolean} */
function outlasts({ kind, row, col, because, local }, { action, cells }) {
  if ([[row, col], ...because].some(([r, c]) => touches(cells, [r, c], 1))) return false;
  return local || (kind === "guess" && action === "flag");
}

/**
 * @param {Room} room
 * @param {Moves} moves
 * @param {View} view
 * @returns {(isWatched: (cell: Cell) => boolean) => void} drops a hint whose moves would go unheard
 */
export function mountHints(room, moves, view) {
  /** @type {Message<"hint"> | undefined} */ let current;
  /** @type {(() => void) | undefined} */ let hide;
  let asking = false;

  function drop() {
    hide?.();
    current = hide = undefined;
  }

  room.on(["hint"], async (hint) => {
    drop();
    current = hint;
    /** @type {typeof import("./hint-card.js") | undefined} */
    const module = await loadModule("room/hint-card.js", "board/card.css");
    if (!module) toast("The hint did not load. Ask again.");
    else if (current === hint) hide = module.showHint(hint, moves, view);
  });
  room.on(["update"], (update) => current && (room.over || !outlasts(current, update)) && drop());
  room.on(["welcome", "round"], drop);
  room.on(["welcome", "round", "player"], () => {
    byId("ask").hidden = !room.round.settings.hints || !room.isPlayer;
  });
  room.onLink(() => room.link.state === "online" || drop()); // moves may be made unseen

  byId("ask").onclick = async () => {
    if (asking) return;
    asking = true;
    await request(room, { type: "hint" }, { stale: "The team got there first. Ask again." });
    asking = false;
  };
  return (isWatched) => void (current && !isWatched([current.row, current.col]) && drop());
}
