// The form that chooses a board, on the front page and in a room's settings.

import { byId, make } from "./dom.js";
import { PRESETS } from "./presets.js";
import { explain } from "./refusals.js";
import { learn, t } from "./words.js";

learn("settings");

const FORM = `
<fieldset class="lives"><legend>{{setup-lives}}</legend>
  <div class="switch">
    <label><input type="radio" name="lives" value="1">{{setup-one-life}}</label>
    <label><input type="radio" name="lives" value="3" checked>3</label>
    <label><input type="radio" name="lives" value="5">5</label>
    <label><input type="radio" name="lives" value="">{{setup-unlimited}}</label>
  </div>
</fieldset>
<div class="ticks">
  <label><input type="checkbox" name="no_guess" checked>{{setup-no-guess}}</label>
  <label><input type="checkbox" name="hints" checked>{{setup-hints}}</label>
</div>
<div class="presets" id="presets"></div>
<details id="custom"><summary>{{setup-custom}}</summary>
  <div class="sizes">
    <label>{{setup-rows}}<input name="rows" type="number" max="99999999" value="30" required></label>
    <label>{{setup-columns}}<input name="cols" type="number" max="99999999" value="40" required></label>
    <label>{{setup-mines}}<input name="mines" type="number" max="99999999" value="180" required></label>
    <button class="primary">{{setup-start}}</button>
  </div>
</details>
<p class="problem" id="problem" role="alert"></p>`;

export class SetupForm {
  /** @param {(settings: Settings) => Promise<Refusal | void>} start */
  constructor(start) {
    this.start = start;
    this.busy = false;
    this.form = /** @type {HTMLFormElement} */ (byId("setup"));
    this.form.innerHTML = FORM;
    for (const [name, rows, cols, mines] of PRESETS) {
      const onclick = () => this.choose({ rows, cols, mines });
      const art = make("i");
      art.style.setProperty("--tile", `${Math.max(4, Math.round(110 / cols))}px`);
      const about = make("small", {}, make("bdi", {}, `${cols}×${rows}`), " · ", t("count-mines", { count: mines }));
      byId("presets").append(
        make("button", { type: "button", onclick }, art, make("b", {}, name), about),
      );
    }
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.choose(this.size);
    };
  }

  /** What the custom fields hold. */
  get size() {
    const [rows, cols, mines] = ["rows", "cols", "mines"].map((name) => +this.form[name].value);
    return { rows, cols, mines };
  }

  /** @param {Settings} settings */
  fill(settings) {
    // A script may have chosen lives that the form does not offer; the third choice stands in.
    const other = this.form.lives[2];
    other.value = other.nextSibling.data = [1, 3, null].includes(settings.lives ?? null)
      ? 5
      : settings.lives;
    for (const [name, value] of Object.entries(settings)) {
      this.form[name][typeof value === "boolean" ? "checked" : "value"] = value ?? "";
    }
    this.show();
  }

  /**
   * @param {Settings} board
   * @param {(refusal: Refusal | void) => void} onAnswer
   */
  async choose(board, onAnswer = (refusal) => this.show(refusal)) {
    if (this.busy) return;
    this.busy = true;
    const { lives, no_guess, hints } = this.form;
    const rules = { lives: +lives.value || null, no_guess: no_guess.checked, hints: hints.checked };
    this.show();
    onAnswer(await this.start({ ...rules, ...board }));
    this.busy = false;
  }

  /** @param {Refusal | void} refusal */
  show(refusal) {
    const problem = byId("problem");
    problem.textContent = refusal ? explain(refusal) : "";
    this.form.append(problem);
    for (const input of byId("custom").querySelectorAll("input")) {
      const wrong = refusal?.field === input.name && input.matches("[open] *");
      input.ariaInvalid = String(wrong);
      input.setAttribute("aria-describedby", wrong ? "problem" : "");
      if (wrong) {
        input.closest("div")?.append(problem);
        input.focus();
      }
    }
    if (refusal) problem.scrollIntoView({ block: "nearest" });
  }
}
