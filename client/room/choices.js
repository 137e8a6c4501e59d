// The dialog of a player's own controls. It is loaded on first use.

import { play } from "../finish/sounds.js";
import { byId } from "../shared/dom.js";
import { languagePicker } from "../shared/language.js";
import { choose, pref, PREFS } from "../shared/memory.js";
import { dialog } from "./notices.js";

/** @typedef {import("../shared/memory.js").Pref} Pref */

const SAVE_MS = 1000; // saving counts against a rate limit, so choices that come together go together

const box = dialog("controls");
box.innerHTML = `
<h2 id="controls-title" tabindex="-1" autofocus>{{choices-title}}</h2>
<label>{{choices-chording}} <select name="chording">
  <option value="click">{{choices-chording-click}}</option>
  <option value="buttons">{{choices-chording-buttons}}</option>
</select></label>
<label><input type="checkbox" name="flag_by_number"><span>{{choices-flag-by-number}}</span></label>
<label><input type="checkbox" name="question_marks"><span>{{choices-question-marks}}</span></label>
<label>{{choices-hold}} <select name="hold">
  <option value="short">{{choices-hold-short}}</option>
  <option value="medium">{{choices-hold-medium}}</option>
  <option value="long">{{choices-hold-long}}</option>
</select></label>
<label>{{choices-theme}} <select name="theme">
  <option value="system">{{choices-theme-system}}</option>
  <option value="light">{{choices-theme-light}}</option>
  <option value="dark">{{choices-theme-dark}}</option>
</select></label>
<label><input type="checkbox" name="high_contrast">{{choices-high-contrast}}</label>
<label>{{choices-volume}} <input type="range" name="volume" max="100" step="10"></label>
<label id="vibration"><input type="checkbox" name="vibration">{{choices-vibration}}</label>
<label id="own-language">{{language}} </label>
<form method="dialog"><button class="primary">{{button-close}}</button></form>
`;
byId("own-language").append(languagePicker());
// A desktop's browser has the function too, with nothing behind it.
byId("vibration").hidden = !("vibrate" in navigator && navigator.maxTouchPoints);

const fields = [...box.querySelectorAll(/** @type {"input"} */ ("[name]"))];

function show() {
  for (const field of fields) {
    const value = field.name === "volume" && pref("muted") ? 0 : pref(/** @type {Pref} */ (field.name));
    if (typeof value === "boolean") field.checked = value;
    else field.value = `${value}`;
  }
}
addEventListener("storage", show);

/** @param {() => void} save */
export function openChoices(save) {
  let timer = 0;
  function saveNow() {
    if (timer) save();
    clearTimeout(timer);
    timer = 0;
  }
  for (const field of fields) {
    const key = /** @type {Pref} */ (field.name);
    field.oninput = () => {
      const text = field.type === "checkbox" ? `${field.checked}` : field.value;
      choose(key, PREFS[key].find((value) => `${value}` === text));
      if (key === "volume" && pref("muted")) choose("muted", false);
      clearTimeout(timer);
      timer = setTimeout(saveNow, SAVE_MS);
    };
    field.onchange = () => {
      if (key === "volume") play("clear");
      if (key === "vibration" && field.checked) navigator.vibrate(15);
    };
  }
  box.onclose = saveNow;
  show();
  box.showModal();
}
