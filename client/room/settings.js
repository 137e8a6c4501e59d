// The dialog that sets up the next round. It is loaded on first use.

import { byId, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { describe } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { t } from "../shared/words.js";
import { dialog } from "./notices.js";

/** @type {SetupForm | undefined} */
let made;
/** @type {import("../race/fields.js").RaceFields | undefined} */
let raceFields;

dialog("settings").innerHTML = `
<h2 id="settings-title">{{setup-title}}</h2>
<form id="mode" class="switch" aria-label="{{setup-mode}}">
  <label><input type="radio" name="mode" value="coop">{{setup-together}}</label>
  <label><input type="radio" name="mode" value="race">{{setup-race}}</label>
</form>
<form id="setup"></form>
<form method="dialog"><button>{{button-cancel}}</button><button id="keep-board" type="button"></button></form>
`;

/** @type {RadioNodeList} */
const mode = /** @type {HTMLFormElement} */ (byId("mode")).mode;

/** A race's own fields load when it is first chosen. @type {(form: SetupForm, room: Room) => Promise<void>} */
async function showMode(form, room) {
  if (mode.value === "race" && !raceFields) {
    /** @type {typeof import("../race/fields.js") | undefined} */
    const module = await loadModule("race/fields.js", "race/fields.css");
    if (!module) return form.show({ code: "unreachable", message: "" });
    raceFields ??= new module.RaceFields();
    raceFields.fill(room.settings);
    byId("presets").before(raceFields.format, raceFields.element);
  }
  if (raceFields) raceFields.format.hidden = raceFields.element.hidden = mode.value !== "race";
}

/** @returns {Settings} */
const modeSettings = () => (mode.value === "race" ? { mode: "race", ...raceFields?.value } : { mode: "coop" });

/**
 * @param {Room} room
 * @param {(settings: Settings) => Promise<Refusal | void>} restart
 */
export function openSettings(room, restart) {
  /** @param {Settings} settings */
  async function start(settings) {
    const refusal = await restart({ ...settings, ...modeSettings() });
    if (mode.value !== "race" || !raceFields?.blame(refusal)) return refusal;
  }
  const form = (made ??= new SetupForm(start));
  const { rows, cols, mines, settings } = room;
  const { lives, no_guess, hints, given } = settings;

  /** Whether the form still describes the board that was given. */
  const keepsBoard = () =>
    given &&
    mode.value !== "race" && // everyone may have seen it
    describe(form.size) === describe({ rows, cols, mines }) &&
    !form.form.no_guess.checked;

  // The button says what it will deal.
  form.form.oninput = () =>
    setText("keep-board", keepsBoard() ? t("setup-same-mines") : t("setup-deal", { size: describe(form.size) }));
  byId("keep-board").onclick = () => form.choose(keepsBoard() ? {} : form.size);
  form.fill({ rows, cols, mines, lives, no_guess, hints });
  mode.value = room.race ? "race" : "coop";
  raceFields?.fill(settings);
  showMode(form, room);
  byId("mode").onchange = () => {
    form.form.hints.checked = mode.value !== "race";
    form.form.dispatchEvent(new Event("input"));
    showMode(form, room);
  };
  form.form.dispatchEvent(new Event("input"));
  dialog("settings").showModal();
}
