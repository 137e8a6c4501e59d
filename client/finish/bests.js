// Personal bests, kept in this browser. Each preset has two: one alone and unaided, and one with help,
// which says what the help was. A board whose mines somebody could know sets neither.

/** @typedef {{time: number, started_at: number | null, notes: string[], beat?: number}} Best */

import { read, write } from "../shared/memory.js";
import { presetOf } from "../shared/presets.js";

/** @returns {Record<string, {unaided?: Best, helped?: Best} | undefined>} by the preset's name */
export const bests = () => read("bests") ?? {};

/** @param {EndedRound} round */
function helpIn({ players }) {
  const help = [
    players.length > 1 && "others",
    players.some(({ hints }) => hints) && "hints",
    players.some(({ mines_hit }) => mines_hit) && "spare lives",
  ];
  return help.filter((each) => each !== false);
}

/** @param {EndedRound} round */
function whyNotCounted({ settings }) {
  if (settings.daily) return "the daily board can be played twice";
  if (settings.given) return "the board was given";
  return settings.seeded && "the board came from a seed";
}

/**
 * Keep a win of ours if it is a best. Seeing the same round again gives the same answer.
 * @param {EndedRound} round
 * @param {number} time
 * @returns {{preset: string, best: Best, isNew: boolean} | string | undefined} a string is why it does not count
 */
export function noteWin(round, time) {
  const [preset, notes, { started_at }] = [presetOf(round), helpIn(round), round];
  const why = whyNotCounted(round);
  if (why || !preset) return why || undefined;
  const kind = notes.length ? "helped" : "unaided";
  let best = bests()[preset]?.[kind];
  if (!best || time < best.time) {
    best = { time, started_at, notes, beat: best?.time };
    write("bests", { ...bests(), [preset]: { ...bests()[preset], [kind]: best } });
  }
  return { preset, best, isNew: best.started_at === started_at };
}

/** @param {Best} best */
export const howWon = ({ notes }) =>
  notes.length ? `with ${new Intl.ListFormat("en-GB").format(notes)}` : "alone and unaided";
