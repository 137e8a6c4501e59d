// A moment's glow over a sector that has just been cleared.

import { pin } from "../board/rings.js";
import { toast } from "../room/notices.js";
import { byId, counted, make } from "../shared/dom.js";
import { SIDE } from "./areas.js";

const GLOW_MS = 1600;
const MOST_GLOWS = 8;

/** @type {(world: import("./world.js").World) => void} */
export function mountCelebration(world) {
  const glows = byId("glows");
  world.onUpdate(({ by, cleared = [] }) => {
    for (const [row, col] of cleared.slice(0, MOST_GLOWS - glows.children.length)) {
      const glow = glows.appendChild(pin(make("i"), [row * SIDE, col * SIDE]));
      setTimeout(() => glow.remove(), GLOW_MS);
    }
    if (by !== world.you || !cleared.length) return;
    const [what, its] = cleared.length > 1 ? [counted(cleared.length, "sector"), "Their"] : ["a sector", "Its"];
    toast(`You cleared ${what}! ${its} neighbours now need no guess.`);
  });
}
