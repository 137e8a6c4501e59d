// Handing the player the bests and the streak that this browser kept before there were players.

import { fetchJson } from "./http.js";
import { read, write } from "./memory.js";
import { PRESETS } from "./presets.js";
import { mayPass } from "./refusals.js";

/** @typedef {{time: number, started_at: number | null, notes: string[]}} OldBest */

/** @param {OldBest} [best] */
const converted = (best) =>
  best && { time: best.time, ended_at: best.started_at && best.started_at + best.time, help: best.notes };

/** @returns {Promise<Me | undefined>} the player as they now are, if anything was carried */
export async function carryOver() {
  const [old, daily] = [read("bests"), read("daily")];
  if (!old && !daily) return;
  const bests = PRESETS.map(([, , , , id]) => {
    const kept = old?.[id[0].toUpperCase() + id.slice(1)]; // by its English name
    return [id, { unaided: converted(kept?.unaided), helped: converted(kept?.helped) }];
  });
  const records = { bests: Object.fromEntries(bests), streak: daily?.streak, won_on: daily?.wonOn };
  const reply = await fetchJson("api/me/records", { method: "POST", body: JSON.stringify(records) });
  if (mayPass(reply)) return;
  write("bests", null);
  write("daily", null);
  if (reply.type !== "error") return reply;
}
