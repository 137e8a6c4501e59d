// Personal bests in words. The server keeps two for each preset: one alone and unaided, and one with help.

import { exactTime } from "../shared/dom.js";
import { fetchMe } from "../shared/player.js";
import { presetOf } from "../shared/presets.js";

/** @param {Best} best */
export const howWon = ({ help }) =>
  help.length ? `with ${new Intl.ListFormat("en-GB").format(help)}` : "alone and unaided";

/** @param {EndedRound} round */
const hadHelp = ({ players }) => players.length > 1 || players.some(({ hints, mines_hit }) => hints || mines_hit);

/** Somebody could know the mines of such a board. @param {EndedRound} round */
function whyNotCounted({ settings }) {
  if (settings.daily) return "others may know the daily board";
  if (settings.given) return "the board was given";
  return settings.seeded && "the board came from a seed";
}

/**
 * How a win of ours stands against our best.
 * @type {(round: EndedRound, time: number) => Promise<{words: string, isNew?: boolean} | undefined>}
 */
export async function standingOf(round, time) {
  const [preset, why] = [presetOf(round), whyNotCounted(round)];
  if (why) return { words: `No personal best, as ${why}.` };
  const best = preset && (await fetchMe())?.bests[preset.toLowerCase()]?.[hadHelp(round) ? "helped" : "unaided"];
  if (!best) return;
  const which = `on ${preset}, ${howWon(best)}`;
  if (best.time !== time) return { words: `Your best ${which}: ${exactTime(best.time)}.` };
  const gain = best.beat ? `, by ${((best.beat - time) / 1000).toFixed(2)} s` : "";
  return { words: `New best ${which}${gain}.`, isNew: true };
}
