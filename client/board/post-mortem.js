// Why each mine of an ended round went off, for the room's summary and for the replay.

/** @typedef {{seq: number, rings: import("./rings.js").Ring[], words: () => (Node | string)[]}} Finding */

import { make } from "../shared/dom.js";
import { place } from "../shared/cells.js";

/** @type {Record<string, string>} */
const BUTTONS = { wrong_flag: "Show the flag", safe_move: "Show the safe move" };

/**
 * A line for each mine.
 * @param {EndedRound} round
 * @param {(finding: Finding) => void} onShow shows the board as it was before the move `seq`
 */
export function postMortem(round, onShow) {
  const names = new Map(round.players.map(({ id, name }) => [id, name]));
  /** @param {string} seat */
  const who = (seat) => make("b", {}, make("bdi", {}, names.get(seat) ?? "Someone"));

  return round.post_mortem.map(({ seq, by, row, col, cause, cell, text, flagged_by }) => {
    /** @type {Finding["rings"]} */
    const rings = [["mine", [row, col]]];
    if (cell) rings.unshift([cause === "safe_move" ? "safe" : "guess", cell]);
    const words = () => [
      who(by),
      ` hit ${place([row, col])}. ${text} `,
      ...(flagged_by && cell ? [who(flagged_by), ` placed it, at ${place(cell)}. `] : []),
    ];
    const onclick = () => onShow({ seq, rings, words });
    const button = { className: "link", onclick, title: place(rings[0][1]) };
    return make("li", {}, ...words(), make("button", button, BUTTONS[cause] ?? "Show"));
  });
}
