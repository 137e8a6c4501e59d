// Starting another round, and saying when somebody may know its mines.

import { byId, setText } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";
import { confirmed, dialog, loadForPress, toast } from "./notices.js";

/** @param {Room} room */
export function mountRounds(room) {
  /** @param {Settings} [settings] */
  async function agreed(settings) {
    if (room.series) {
      /** @type {typeof import("../race/keep-table.js") | undefined} */
      const module = await loadForPress("race/keep-table.js");
      return module?.agreed(room, settings);
    }
    const detail = t("bar-new-round-cost");
    return !(room.underway && room.inCharge) || confirmed(t("bar-new-round-ask"), detail, t("bar-new-round"));
  }

  /**
   * @param {Settings} [settings]
   * @returns {Promise<Refusal | void>}
   */
  async function restart(settings) {
    const { round } = room; // as it is now, however long the question stays open
    if (!(await agreed(settings))) return;
    const reply = await new Promise((resolve) => {
      room.ask({ type: "restart", round, settings }, resolve);
    });
    // Without new settings, "stale" only means that a teammate asked for the same thing first.
    if (reply.type === "error" && (settings || reply.code !== "stale")) return reply;
    dialog("settings").close();
    byId("board").focus({ preventScroll: true });
  }

  /** @param {Settings} [settings] */
  const restarter = (settings) => async () => {
    const refusal = await restart(settings);
    if (refusal) toast(explain(refusal));
  };
  byId("restart").onclick = byId("again").onclick = restarter();
  byId("clear-seed").onclick = restarter({ seed: null });

  byId("open-settings").onclick = async () => {
    /** @type {typeof import("./settings.js") | undefined} */
    const module = await loadForPress("room/settings.js", "shared/setup.css", "room/dialogs.css");
    module?.openSettings(room, restart);
  };
  byId("add-bot").onclick = async () => {
    /** @type {typeof import("./bots.js") | undefined} */
    const module = await loadForPress("room/bots.js", "room/dialogs.css");
    module?.offerBots(room);
  };
  const earlier = /** @type {HTMLDetailsElement} */ (byId("earlier"));
  earlier.ontoggle = async () => {
    if (!earlier.open) return;
    /** @type {typeof import("./earlier.js") | undefined} */
    const module = await loadForPress("room/earlier.js", "room/summary.css");
    module?.listRounds(room);
  };
  room.on(["round"], () => (earlier.open = false));

  function origin() {
    const { given, seeded, chosen_by } = room.settings;
    const who = room.nameOf(chosen_by ?? "");
    if (given) return room.race ? t("bar-given", { who }) : t("bar-given-rounds", { who });
    return seeded ? t("bar-seeded", { who }) : "";
  }

  room.on(["welcome", "player", "room", "round", "update", "race"], () => {
    const { round, settings } = room;
    byId("open-settings").hidden = !room.maySetUp || Boolean(settings.daily);
    byId("add-bot").hidden = !room.inCharge || Boolean(settings.daily || (room.race && room.underway));
    byId("again").hidden = byId("restart").hidden = !room.isPlayer || !room.mayRestart;
    earlier.hidden = round === 1;
    setText("origin-words", origin());
    byId("clear-seed").hidden = !settings.seeded || settings.given || !room.maySetUp;
  });
}
