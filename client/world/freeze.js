// What a mistake costs: frost around the board, and the seconds that are left.

import { logEvent } from "../room/chat.js";
import { toast } from "../room/notices.js";
import { say } from "../room/voice.js";
import { byId, calm, counted, duration, setText } from "../shared/dom.js";
import { blast } from "../shared/cells.js";

const TICK_MS = 100;

/** By the update alone, as the land around it may not be known. @param {Update} update */
const isWrongFlag = ({ action, row, col, cells }) =>
  action === "flag" && !cells.some(([r, c, text]) => r === row && text[col - c] === "F");

/** @param {import("./world.js").World} world */
export function mountFreeze(world) {
  const banner = byId("freeze");
  let timer = 0;

  function show() {
    clearTimeout(timer);
    const left = world.thawsAt - world.now;
    const seconds = Math.ceil(Math.min(left / 1000, world.settings.freeze ?? Infinity)); // our clock may lag
    if (left > 0 && banner.hidden) {
      say("voice-freeze", `${byId("freeze-why").textContent} Frozen for ${counted(seconds, "second")}.`);
    } else if (left <= 0 && !banner.hidden) say("voice-freeze", "You can play again.");
    banner.hidden = left <= 0;
    document.body.classList.toggle("frozen", left > 0);
    if (left <= 0) return setText("freeze-why", "");
    setText("freeze-left", `❄\ufe0e Frozen for ${seconds < 60 ? seconds : duration(1000 * seconds)}`);
    timer = setTimeout(show, Math.min(TICK_MS, left));
  }

  /** @type {(why: string, logged: string) => void} */
  function explain(why, logged) {
    logEvent(logged);
    if (!world.isFrozen) return toast(why);
    toast(); // it would take the place of the reason
    setText("freeze-why", why);
  }

  let known = { you: "", score: 0, thawsAt: 0 };
  world.on(["welcome"], () => {
    if (world.you.id !== known.you || world.thawsAt <= known.thawsAt) return;
    explain("A move of yours was a mistake.", "A move of yours was a mistake, whose answer was lost with the connection.");
  });
  world.onUpdate((update) => {
    if (update.by !== world.you.id) return;
    const [lost, hit] = [known.score - world.score, blast(update.cells)];
    if (!hit && !isWrongFlag(update)) return;
    const why = `${hit ? "That was a mine" : "That was not a mine"}${lost > 0 ? `: −${counted(lost, "point")}` : ""}.`;
    explain(why, `${hit ? "You hit a mine" : "You flagged a safe cell"} at ${world.place(hit ?? [update.row, update.col])}.`);
  });
  world.on(["welcome", "update", "error", "pong"], (message) => {
    if (message.type === "update" && message.by !== world.you.id) return;
    const { you, score, thawsAt } = world;
    known = { you: you.id, score, thawsAt };
    show();
  });
}

/** Answer a press that the freeze has swallowed. */
export function nudgeFreeze() {
  if (!byId("freeze").offsetWidth) return toast("You were frozen as you pressed.");
  if (!calm.matches) byId("freeze").animate({ translate: ["0", "-6px", "6px", "0"] }, 300);
  say("voice-freeze", `${byId("freeze-left").textContent?.replace(/^\W+/, "")} more.`);
}
