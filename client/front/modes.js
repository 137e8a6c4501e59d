// Together, Race or Endless. The first two share one form.

import { byId, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { USUAL_CUTOFF } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { t } from "../shared/words.js";
import { offerWorlds } from "./endless.js";
import { createAtLink, showLink } from "./link.js";
import { mountOwnBoard } from "./own-board.js";

/** @type {Record<string, string>} */
const ABOUT = {
  coop: t("front-coop-about"),
  race: t("front-race-about"),
  world: t("front-world-about"),
};

/** @param {import("./lobby.js").Lobby} lobby */
export function mountModes(lobby) {
  /** @type {RadioNodeList} */
  const mode = /** @type {HTMLFormElement} */ (byId("modes")).mode;
  /** @type {import("../race/fields.js").RaceFields | undefined} */
  let raceFields;
  const setup = new SetupForm(async (settings) => {
    if (mode.value !== "race") return createAtLink(settings);
    // A press never waits for a race's own fields: until they load, the defaults stand.
    const refusal = await createAtLink({ ...settings, mode: "race", cutoff: USUAL_CUTOFF, ...raceFields?.value });
    if (!raceFields?.blame(refusal)) return refusal;
  });

  async function loadRaceFields() {
    /** @type {typeof import("../race/fields.js") | undefined} */
    const module = await loadModule("race/fields.js", "race/fields.css");
    if (!module) return setup.show({ code: "unreachable", message: "" });
    raceFields ??= new module.RaceFields();
    byId("race-format").append(raceFields.format);
    byId("race-options").append(raceFields.element);
  }

  function show() {
    const isWorld = mode.value === "world";
    setText("mode-about", ABOUT[mode.value]);
    byId("setup").hidden = byId("own").hidden = isWorld;
    byId("endless").hidden = !isWorld;
    byId("race-format").hidden = byId("race-options").hidden = mode.value !== "race";
    showLink(isWorld ? "worlds" : "rooms");
    if (isWorld) offerWorlds(lobby);
    if (mode.value === "race") loadRaceFields();
  }

  byId("modes").onchange = () => {
    setup.fill(mode.value === "race" ? { lives: 3, no_guess: true, hints: false } : { hints: true });
    show();
  };
  mountOwnBoard(setup, () => {
    if (mode.value !== "world") return;
    mode.value = "coop";
    show();
  });
  show();
}
