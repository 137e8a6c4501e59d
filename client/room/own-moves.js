// What a press does for a player who has changed that: chording, flagging by a number, and question
// marks. It is loaded only for them.

import { unsettleBoard } from "../board/guard.js";
import { isNumber } from "../shared/cells.js";
import { pref } from "../shared/memory.js";
import { t } from "../shared/words.js";
import { Questions } from "./questions.js";

const choices = () => `${[pref("chording"), pref("flag_by_number"), pref("question_marks")]}`;

export class OwnMoves {
  /**
   * @param {Mode} mode
   * @param {import("./pointer.js").Tools} tools
   */
  constructor(mode, tools) {
    this.mode = mode;
    this.questions = new Questions(mode, tools);
    let known = choices();
    addEventListener("storage", () => known !== (known = choices()) && unsettleBoard());
  }

  /**
   * Every neighbour that is not open counts, so the proof rests on nobody's flags. One that has
   * opened unknown to us, or not arrived, only makes the count too high, which proves nothing.
   * @type {(cell: Cell) => Aim[] | undefined}
   */
  minesAround(cell) {
    const { room, moves, flagsAreFinal } = this.mode;
    if (!isNumber(room.at(cell)) || !pref("flag_by_number")) return;
    const around = room.around(cell);
    if (flagsAreFinal && around.length < 8) return; // a world's mines go on beyond its last cell
    if (around.filter((near) => !isNumber(room.at(near))).length !== +room.at(cell)) return;
    return around.filter((near) => moves.shown(near) === "H").map((near) => ({ ...moves.aim(near), isProved: true }));
  }

  /** Unless it is as usual. @type {(aim: Aim, action: Action, byMouse?: boolean) => ReturnType<Moves["preview"]> | undefined} */
  preview(aim, action, byMouse) {
    const meant = this.#meant(aim, action, byMouse);
    if (meant === "flags") return aim.mines?.flatMap((mine) => this.mode.moves.preview(mine, "flag"));
    if (meant === "question" && aim.seen === "H") return this.mode.moves.preview(aim, "dig");
    if (meant === "question") return this.mode.moves.preview(aim, "flag");
    return meant && [];
  }

  /** False if it is as usual, and so is left to the caller. @type {(aim: Aim, action: Action, byMouse?: boolean) => boolean} */
  play(aim, action, byMouse) {
    const meant = this.#meant(aim, action, byMouse);
    if (meant === "flags") this.#flagAround(aim);
    if (meant === "question") this.questions.toggle(aim);
    return Boolean(meant);
  }

  /** @type {(aim: Aim, action: Action, byMouse?: boolean) => "flags" | "question" | "nothing" | undefined} */
  #meant(aim, action, byMouse) {
    if (action === "question" && aim.seen !== "H") return "nothing"; // a note must not take a flag off
    if (action === "question" || (action === "flag" && this.questions.comesNext(aim))) return "question";
    if (action === "point" || !isNumber(aim.seen)) return;
    if (aim.mines?.length) return "flags";
    // A finger and the keys have no two buttons, so they chord as ever.
    if (action === "dig" && byMouse && pref("chording") === "buttons") return "nothing";
  }

  /** Each flag is a move of its own, with every guard, and can only go on. @param {Aim} aim */
  #flagAround({ cell, fresh, mines = [] }) {
    const { moves } = this.mode;
    const before = moves.unanswered;
    for (const mine of mines) moves.flag({ ...mine, fresh: fresh || mine.fresh });
    const count = moves.unanswered - before;
    if (count) moves.onIdle(cell, t("move-flagged", { count }));
  }
}
