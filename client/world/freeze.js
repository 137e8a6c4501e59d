// What a mistake costs: frost around the board, and the seconds that are left.

import { logEvent } from "../room/chat.js";
import { toast } from "../room/notices.js";
import { say } from "../room/voice.js";
import { byId, calm, duration, setText } from "../shared/dom.js";
import { blast } from "../shared/cells.js";
import { sentences, t } from "../shared/words.js";

const TICK_MS = 100;

/** @type {number | string} what is left of the freeze, as the banner has it */
let time = 0;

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
      say("voice-freeze", sentences(byId("freeze-why").textContent, t("world-frozen-seconds", { count: seconds })));
    } else if (left <= 0 && !banner.hidden) say("voice-freeze", t("world-thawed"));
    banner.hidden = left <= 0;
    document.body.classList.toggle("frozen", left > 0);
    if (left <= 0) return setText("freeze-why", "");
    time = seconds < 60 ? seconds : duration(1000 * seconds);
    setText("freeze-left", `❄\ufe0e ${t("world-frozen", { time })}`);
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
    explain(t("world-missed-mistake"), t("world-missed-mistake-log"));
  });
  world.onUpdate((update) => {
    if (update.by !== world.you.id) return;
    const [lost, hit] = [known.score - world.score, blast(update.cells)];
    if (!hit && !isWrongFlag(update)) return;
    const [mine, place] = [Boolean(hit), world.place(hit ?? [update.row, update.col])];
    const why = lost > 0 ? t("world-mistake-cost", { mine, count: lost }) : t("world-mistake", { mine });
    explain(why, mine ? t("world-hit", { place }) : t("world-wrong-flag", { place }));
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
  if (!byId("freeze").offsetWidth) return toast(t("world-frozen-press"));
  if (!calm.matches) byId("freeze").animate({ translate: ["0", "-6px", "6px", "0"] }, 300);
  say("voice-freeze", t("world-frozen-more", { time }));
}
