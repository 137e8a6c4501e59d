// Keeping what the server has not yet answered, so that a reload or a closed tab does not lose it.

import { remember, visitTo } from "../shared/memory.js";

/**
 * @template T
 * @param {Room} room
 * @param {string} name
 * @param {Set<T>} items given back what was left last time, just before the first welcome is acted on
 * @returns {() => void} to call when `items` changes
 */
export function keepUnsent(room, name, items) {
  let left = visitTo(room.id)?.unsent?.[name];
  let stored = Boolean(left);

  function save() {
    const visit = visitTo(room.id);
    if (left || !visit || (!items.size && !stored)) return;
    stored = items.size > 0;
    const kept = stored ? { seat: room.you, items: [...items] } : undefined;
    remember(room.id, { unsent: { ...visit.unsent, [name]: kept } });
  }

  room.on(["welcome"], () => {
    if (left?.seat === room.you) for (const item of left.items) items.add(item);
    left = undefined;
    save();
  });
  room.onLink(save);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  // Storage is slow, so a move that is answered at once never reaches it.
  return () => (stored || room.link.state !== "online") && save();
}
