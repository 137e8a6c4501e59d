// A hint in words, with the button that plays it.

import { cardOf } from "../board/card.js";
import { make } from "../shared/dom.js";

const TITLES = { safe: "Safe", mine: "Mine", guess: "Best guess" };

/** @type {Record<string, string>} what each direction becomes on a turned board */
const TURNED = {
  "above and left of": "above and left of",
  "above and right of": "below and left of",
  "below and left of": "above and right of",
  "below and right of": "below and right of",
  above: "left of",
  below: "right of",
  "left of": "above",
  "right of": "below",
  upper: "left",
  lower: "right",
  left: "upper",
  right: "lower",
};
// "Left" is a direction only before "of" or a number: a board also has mines left.
const DIRECTION =
  /\b(?:(?:above|below)(?: and (?:left|right) of)?|(?:left|right) of|(?:upper|lower|left|right)(?= \d))\b/g;

/** @param {string} text */
const turnWords = (text) => text.replace(DIRECTION, (words) => TURNED[words]);

/**
 * The move that a hint means, whatever the tool. It is aimed only as it is made, since a freeze may
 * have ended meanwhile, or its part of the world have arrived.
 * @type {(hint: Message<"hint">, moves: Moves) => {label: string, play: () => void}}
 */
export function hintMove({ kind, row, col }, moves) {
  const seen = moves.room.at([row, col]);
  const action = kind === "mine" || seen === "F" ? "flag" : "dig";
  const label = action === "dig" ? "Dig it" : kind === "mine" ? "Flag it" : "Unflag it";
  return { label, play: () => moves[action]({ ...moves.aim([row, col]), seen, fresh: false }) };
}

/** @type {(hint: Message<"hint">, moves: Moves, view: View, onClose: () => void) => void} */
export function showHint(hint, moves, view, onClose) {
  const { by, kind, row, col, because } = hint;
  const { room } = moves;
  const card = cardOf(view);
  const text = room.isPlayer ? hint.text.replace(/ (Dig|Flag) it\.$/, "") : hint.text; // the button says that
  /** @type {Cell} */ const cell = [row, col];
  const where = { className: "link", onclick: () => card.bringIntoView() };
  const title = make("b", { className: kind }, TITLES[kind]);
  const reason = make(
    "p",
    { className: "reasons", tabIndex: 0 },
    // Both, so that the words follow the board when the phone is turned.
    make("span", { className: "if-straight" }, text),
    make("span", { className: "if-turned" }, turnWords(text)),
    " ",
    make("small", {}, room.nameOf(by), " asked."),
  );
  /** @type {Node[]} */
  const content = [make("p", {}, title, ": ", make("button", where, room.place(cell))), reason];

  const { label, play } = hintMove(hint, moves);
  if (room.isPlayer) content.push(make("button", { className: "primary guarded", onclick: play }, label));

  /** @type {import("../board/rings.js").Ring[]} */
  const reasons = because.map((near) => ["reason", near]);
  card.open([[kind, cell], ...reasons], content, { onClose });
}
