// A moment's glow over a sector that has just been cleared.

import { pin } from "../board/view.js";
import { confetti } from "../finish/effects.js";
import { toast } from "../room/notices.js";
import { byId, make } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { SIDE } from "./areas.js";

const GLOW_MS = 1600;
const MOST_GLOWS = 8;

/** @type {(world: import("./world.js").World, view: View) => void} */
export function mountCelebration(world, { camera }) {
  const glows = byId("glows");
  world.onUpdate(({ by, row, col, cleared = [] }) => {
    for (const [down, across] of cleared.slice(0, MOST_GLOWS - glows.children.length)) {
      const glow = glows.appendChild(pin(make("i"), [down * SIDE, across * SIDE]));
      setTimeout(() => glow.remove(), GLOW_MS);
    }
    if (by !== world.you.id || !cleared.length) return;
    const [x, y] = camera.corner([row, col]).map((edge) => (edge + camera.size / 2) / camera.ratio);
    confetti({ x, y });
    toast(t("world-cleared", { count: cleared.length }));
  });
}
