// Why each mine of an ended round went off, for the room's summary and for the replay.

/** @typedef {{seq: number, rings: import("./rings.js").Ring[], words: () => (Node | string)[]}} Finding */

import { make } from "../shared/dom.js";
import { place } from "../shared/cells.js";
import { learn, rich, t, worded } from "../shared/words.js";

learn("hit");

const SPACE = t("language-space");

/** @type {Record<string, string>} */
const BUTTONS = { wrong_flag: t("hit-show-flag"), safe_move: t("hit-show-safe") };

/**
 * A line for each mine.
 * @param {EndedRound} round
 * @param {(finding: Finding) => void} onShow shows the board as it was before the move `seq`
 */
export function postMortem(round, onShow) {
  const names = new Map(round.players.map(({ id, name }) => [id, name]));
  /** @param {string} seat */
  const who = (seat) => make("b", {}, make("bdi", {}, names.get(seat) ?? t("someone")));

  return round.post_mortem.map(({ seq, by, row, col, cause, cell, text, phrases, flagged_by }) => {
    /** @type {Finding["rings"]} */
    const rings = [["mine", [row, col]]];
    if (cell) rings.unshift([cause === "safe_move" ? "safe" : "guess", cell]);
    const words = () => [
      ...rich("hit-by", { name: who(by), place: place([row, col]) }),
      SPACE + (worded(phrases) || text) + SPACE,
      ...(flagged_by && cell ? [...rich("hit-flagged-by", { name: who(flagged_by), place: place(cell) }), SPACE] : []),
    ];
    const onclick = () => onShow({ seq, rings, words });
    const button = { className: "link", onclick, title: place(rings[0][1]) };
    return make("li", {}, ...words(), make("button", button, BUTTONS[cause] ?? t("hit-show")));
  });
}
