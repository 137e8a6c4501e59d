// The table of controls in the help, which rooms and worlds share. It follows the player's choices.

import { byId } from "../shared/dom.js";
import { pref } from "../shared/memory.js";
import { dialog } from "./notices.js";

export const CONTROLS = `<table id="help-controls"></table>`;

export const BUTTONS = `<form method="dialog">
  <button id="help-choices" type="button">{{help-change-controls}}</button>
  <button class="primary">{{help-got-it}}</button>
</form>`;

/** @type {(to: string, mouse: string, touch: string, keys: string) => string} */
const row = (to, mouse, touch, keys) => `<tr><th>${to}</th><td>${mouse}</td><td>${touch}</td><td>${keys}</td></tr>`;

/** @param {boolean} flagsAreFinal */
function rows(flagsAreFinal) {
  const chord = pref("chording") === "click" ? `{{help-chord-mouse}}` : `{{help-chord-buttons}}`;
  const question = flagsAreFinal ? `{{help-question-tool}}` : `{{help-question-mouse}}`;
  return [
    `<tr><th>{{help-to}}</th><th>{{help-mouse}}</th><th>{{help-touch}}</th><th>{{help-keys}}</th></tr>`,
    row(`{{help-dig}}`, `{{help-dig-mouse}}`, `{{help-dig-touch}}`, `<kbd>{{help-space}}</kbd> <kbd>{{help-enter}}</kbd>`),
    row(`{{help-flag}}`, `{{help-flag-mouse}}`, `{{help-flag-touch}}`, `<kbd>F</kbd>`),
    row(`{{help-chord}}`, chord, `{{help-chord-touch}}`, `<kbd>{{help-space}}</kbd> <kbd>C</kbd>`),
    pref("flag_by_number") && row(`{{help-around}}`, `{{help-around-mouse}}`, `{{help-around-touch}}`, `<kbd>{{help-space}}</kbd> <kbd>F</kbd>`),
    pref("question_marks") && row(`{{help-question}}`, question, `{{help-question-touch}}`, `<kbd>Q</kbd>`),
    row(`{{help-point}}`, `{{help-point-mouse}}`, `{{help-point-touch}}`, `<kbd>P</kbd>`),
    row(`{{help-move}}`, `{{help-move-mouse}}`, `{{help-move-touch}}`, `{{help-move-keys}}`),
    row(`{{help-zoom}}`, `{{help-zoom-mouse}}`, `{{help-zoom-touch}}`, `<kbd>+</kbd> <kbd>-</kbd> <kbd>0</kbd>`),
  ];
}

/** Once the help holds `CONTROLS` and `BUTTONS`. */
export function mountControls(flagsAreFinal = false) {
  let shown = "";
  function show() {
    if (shown !== (shown = rows(flagsAreFinal).filter(Boolean).join(""))) byId("help-controls").innerHTML = shown;
  }
  addEventListener("storage", show);
  show();
  byId("help-choices").onclick = () => {
    dialog("help").close();
    byId("open-controls").click();
  };
}
