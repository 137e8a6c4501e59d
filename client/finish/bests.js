// Personal bests in words. The server keeps two for each preset: one alone and unaided, and one with help.

import { exactTime } from "../shared/dom.js";
import { fetchMe } from "../shared/player.js";
import { findPreset } from "../shared/presets.js";
import { allOf, t } from "../shared/words.js";

/** @type {Record<string, string>} */
const HELP = { others: t("finish-help-others"), hints: t("finish-help-hints"), "spare lives": t("finish-help-lives") };

/** @param {Best} best */
export const howWon = ({ help }) =>
  help.length ? t("finish-helped", { help: allOf(help.map((kind) => HELP[kind] ?? kind)) }) : t("finish-unaided");

/** @param {EndedRound} round */
const hadHelp = ({ players }) => players.length > 1 || players.some(({ hints, mines_hit }) => hints || mines_hit);

/** Somebody could know the mines of such a board. @param {EndedRound} round */
function whyNotCounted({ settings }) {
  if (settings.daily) return t("finish-no-best-daily");
  if (settings.given) return t("finish-no-best-given");
  return settings.seeded && t("finish-no-best-seeded");
}

/**
 * How a win of ours stands against our best.
 * @type {(round: EndedRound, time: number) => Promise<{words: string, isNew?: boolean} | undefined>}
 */
export async function standingOf(round, time) {
  const [preset, why] = [findPreset(round), whyNotCounted(round)];
  if (why) return { words: why };
  if (!preset) return;
  const [name, , , , id] = preset;
  const best = (await fetchMe())?.bests[id]?.[hadHelp(round) ? "helped" : "unaided"];
  if (!best) return;
  const which = { preset: name, how: howWon(best) };
  if (best.time !== time) return { words: t("finish-best", { ...which, time: exactTime(best.time) }) };
  const words = best.beat ? t("finish-new-best-by", { ...which, seconds: (best.beat - time) / 1000 }) : t("finish-new-best", which);
  return { words, isNew: true };
}
