// Question marks: a player's own notes on hidden cells. They are never sent, and no rule sees them.

import { color, drawGlyph } from "../board/sprites.js";
import { byId, make, pen } from "../shared/dom.js";
import { pref, remember, visitTo } from "../shared/memory.js";
import { t } from "../shared/words.js";

const MOST_KEPT = 500;

export class Questions {
  isOn = false;
  /** @type {Map<string, Cell>} the oldest first */ #cells = new Map();
  #board = ""; // that they are on
  #tool = make(
    "label",
    { title: t("question-tool") },
    make("input", { type: "radio", name: "tool", value: "question", ariaLabel: t("question-tool") }),
    "?",
  );

  /**
   * @param {Mode} mode
   * @param {import("./pointer.js").Tools} tools
   */
  constructor({ room, moves, view, flagsAreFinal }, tools) {
    this.room = room;
    this.moves = moves;
    this.view = view;
    this.tools = tools;
    this.flagsAreFinal = flagsAreFinal;
    room.on(["welcome", "round", "update", "view"], () => this.#prune());
    moves.onChange.push(() => this.#prune());
    view.afterDraw.unshift(() => this.#draw());
    addEventListener("storage", () => this.#load());
    this.#load();
    this.#prune();
  }

  /** @param {Cell} cell */
  has(cell) {
    return this.isOn && this.#cells.has(`${cell}`) && this.moves.shown(cell) === "H";
  }

  /** What a screen reader calls the cell, if it has one. @param {Cell} cell */
  wordFor(cell) {
    return this.has(cell) ? t("question-word") : undefined;
  }

  /**
   * Whether the press that flags goes round instead: from a flag to a question mark, and from that
   * to nothing. So taking one off never makes a flag, which in a world could cost.
   * @param {Aim} aim
   */
  comesNext({ cell, seen }) {
    return this.isOn && (seen === "F" ? !this.flagsAreFinal : this.#cells.has(`${cell}`));
  }

  /** @param {Aim} aim */
  toggle(aim) {
    const { room, moves } = this;
    const { cell, seen, round } = aim;
    // This takes a flag off, or else says why nothing can be done.
    if (seen !== "H" || !room.isPlayer || room.over) moves.flag(aim);
    if (moves.shown(cell) !== "H" || !room.isPlayer || room.over || round !== room.round) return;
    if (!this.#cells.delete(`${cell}`)) this.#cells.set(`${cell}`, cell);
    if (this.#cells.size > MOST_KEPT) this.#cells.delete([...this.#cells.keys()][0]);
    this.#save();
    moves.onIdle(cell, "");
  }

  /** Another tab may have changed them, or turned them on or off. */
  #load() {
    const visit = visitTo(this.room.id);
    if (visit?.questions?.board === this.#board) this.#cells = new Map(visit.questions.cells.map((cell) => [`${cell}`, cell]));
    if (this.isOn !== (this.isOn = pref("question_marks"))) {
      if (this.tools.current === "question") this.tools.select();
      if (this.isOn) byId("tools").append(this.#tool);
      else this.#tool.remove();
      if (this.isOn && visit?.tool === "question") this.tools.select("question");
    }
    this.view.redraw();
  }

  #save() {
    const questions = { board: this.#board, cells: [...this.#cells.values()] };
    if (visitTo(this.room.id)) remember(this.room.id, { questions });
    this.view.redraw();
  }

  #prune() {
    const { room, moves } = this;
    if (!room.rows) return;
    if (this.#board !== (this.#board = `${[room.you.id, room.round, room.team]}`)) {
      this.#cells.clear();
      this.#load();
    }
    const gone = [...this.#cells].filter(([, cell]) => moves.shown(cell) !== "H");
    for (const [key] of gone) this.#cells.delete(key);
    if (gone.length) this.#save();
  }

  #draw() {
    const { camera, canvas, held } = this.view;
    if (!camera.detailed || this.room.over || !this.room.isPlayer) return;
    const [target, scale] = [pen(canvas), camera.size / 24];
    const covered = held.filter(({ face }) => face === "F").map(({ cell }) => `${cell}`);
    target.save();
    for (const [key, cell] of this.#cells) {
      if (!this.has(cell) || covered.includes(key)) continue;
      target.setTransform(scale, 0, 0, scale, ...camera.corner(cell));
      drawGlyph(target, "?", color("strong") || color("ink"), 16);
    }
    target.restore();
  }
}
