// What a mistake costs: frost over the board, and the seconds that are left.

import { blast } from "../room/mirror.js";
import { say } from "../room/voice.js";
import { byId, counted, duration, setText } from "../shared/dom.js";

const TICK_MS = 100;

/** @type {(world: import("./world.js").World, view: View, notify: (words: string) => void) => void} */
export function mountFreeze(world, { camera }, notify) {
  const frost = byId("frost");
  let timer = 0;
  let longest = 0;

  function show() {
    clearTimeout(timer);
    const left = world.frozenUntil - world.link.now();
    const seconds = Math.ceil(left / 1000);
    if (left > 0 && frost.hidden) {
      say("voice-freeze", `${byId("frost-why").textContent} Frozen for ${counted(seconds, "second")}.`);
    } else if (left <= 0 && !frost.hidden) say("voice-freeze", "You can play again.");
    frost.hidden = left <= 0;
    document.body.classList.toggle("frozen", left > 0);
    if (left <= 0) {
      longest = 0;
      return setText("frost-why", "");
    }
    longest = Math.max(longest, left);
    setText("frost-left", seconds < 60 ? `${seconds} s` : duration(1000 * seconds));
    frost.style.setProperty("--share", `${left / longest}`);
    timer = setTimeout(show, Math.min(TICK_MS, left));
  }

  let score = 0;
  world.on(["welcome"], () => (score = world.score));
  world.onUpdate(({ by, action, row, col, cells }) => {
    if (by !== world.you) return;
    const [lost, hit] = [score - world.score, blast(cells)];
    score = world.score;
    if (!hit && (action !== "flag" || world.at([row, col]) === "F")) return;
    const why = `${hit ? "That was a mine" : "That was not a mine"}${lost > 0 ? `: −${counted(lost, "point")}` : ""}.`;
    if (!world.isFrozen) return notify(why);
    setText("frost-why", why);
    // On the side away from the mistake, which they will want to look at.
    frost.classList.toggle("low", camera.corner([row, col])[1] < camera.height / 2);
    show();
  });
  world.on(["welcome", "error", "pong"], show);
}

/** Answer a press that the freeze has swallowed. */
export function nudgeFrost() {
  const card = byId("frost-card");
  card.replaceWith(card.cloneNode(true)); // a new element plays its animation again
  say("voice-freeze", `Frozen for ${byId("frost-left").textContent} more.`);
}
