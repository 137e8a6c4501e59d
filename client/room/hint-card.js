// A hint in words, with the button that plays it.

import { cardOf } from "../board/card.js";
import { make } from "../shared/dom.js";
import { learn, rich, t, worded } from "../shared/words.js";

learn("hint");

const TITLES = { safe: t("hint-safe"), mine: t("hint-mine"), guess: t("hint-guess") };

/** @type {Record<string, string>} what each side becomes on a turned board */
const TURNED = {
  above: "left",
  below: "right",
  left: "above",
  right: "below",
  "above-right": "below-left",
  "below-left": "above-right",
};

/** @type {(phrase: Phrase) => Phrase} */
const turned = ({ code, values = {} }) => ({
  code,
  values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, TURNED[value] ?? value])),
});

/**
 * The move that a hint means, whatever the tool. It is aimed only as it is made, since a freeze may
 * have ended meanwhile, or its part of the world have arrived.
 * @type {(hint: Message<"hint">, moves: Moves) => {label: string, play: () => void}}
 */
export function hintMove({ kind, row, col }, moves) {
  const seen = moves.room.at([row, col]);
  const action = kind === "mine" || seen === "F" ? "flag" : "dig";
  const label = action === "dig" ? t("hint-dig") : kind === "mine" ? t("hint-flag") : t("hint-unflag");
  return { label, play: () => moves[action]({ ...moves.aim([row, col]), seen, fresh: false }) };
}

/** @type {(hint: Message<"hint">, moves: Moves, view: View, onClose: () => void) => void} */
export function showHint(hint, moves, view, onClose) {
  const { by, kind, row, col, because, text } = hint;
  const { room } = moves;
  const card = cardOf(view);
  const phrases = hint.phrases?.filter(({ code }) => !room.isPlayer || code !== "hint_move"); // the button says that
  /** @type {Cell} */ const cell = [row, col];
  const where = { className: "link", onclick: () => card.bringIntoView() };
  const title = make("b", { className: kind }, TITLES[kind]);
  const reason = make(
    "p",
    { className: "reasons", tabIndex: 0 },
    // Both, so that the words follow the board when the phone is turned.
    make("span", { className: "if-straight" }, worded(phrases) ?? text),
    make("span", { className: "if-turned" }, worded(phrases?.map(turned)) ?? text),
    t("language-space"),
    make("small", {}, t("hint-asked", { who: room.nameOf(by) })),
  );
  /** @type {Node[]} */
  const content = [make("p", {}, ...rich("hint-heading", { title, place: make("button", where, room.place(cell)) })), reason];

  const { label, play } = hintMove(hint, moves);
  if (room.isPlayer) content.push(make("button", { className: "primary guarded", onclick: play }, label));

  /** @type {import("../board/rings.js").Ring[]} */
  const reasons = because.map((near) => ["reason", near]);
  card.open([[kind, cell], ...reasons], content, { onClose });
}
