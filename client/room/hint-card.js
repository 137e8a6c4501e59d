// A hint in words, with the button that plays it. It is loaded with the first hint.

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
 * @param {Message<"hint">} hint
 * @param {Moves} moves
 * @param {View} view
 * @returns {() => void} takes it away
 */
export function showHint({ by, kind, row, col, because, text }, moves, view) {
  const { room } = moves;
  const card = cardOf(view);
  if (room.isPlayer) text = text.replace(/ (Dig|Flag) it\.$/, ""); // the button says that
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

  // Whatever the tool, this button makes the move that the hint means.
  const flagged = room.at(cell) === "F";
  const label = kind === "mine" ? "Flag it" : flagged ? "Unflag it" : "Dig it";
  const aim = moves.aim(cell);
  const onclick = () => moves[label === "Dig it" ? "dig" : "flag"]({ ...aim, fresh: false });
  if (room.isPlayer) content.push(make("button", { className: "primary guarded", onclick }, label));

  /** @type {import("../board/rings.js").Ring[]} */
  const reasons = because.map((near) => ["reason", near]);
  card.open([[kind, cell], ...reasons], content);
  if (by === room.you) card.bringIntoView();
  return () => card.close();
}
