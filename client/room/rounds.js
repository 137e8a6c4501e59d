// Starting another round, with the same settings or new ones.

import { byId } from "../shared/dom.js";
import { confirmed, dialog, toast } from "./notices.js";

/** @param {Room} room */
export function mountRounds(room) {
  /**
   * @param {Settings} [settings]
   * @returns {Promise<Refusal | void>}
   */
  async function restart(settings) {
    const { round, status } = room.round; // as it is now, however long the question stays open
    if (status === "playing" && room.inCharge) {
      const detail = "This round is still being played. It ends for everyone in the room.";
      if (!(await confirmed("Start a new round?", detail, "New round"))) return;
    }
    const reply = await new Promise((resolve) => {
      room.ask({ type: "restart", round, settings }, resolve);
    });
    // Without new settings, "stale" only means that a teammate asked for the same thing first.
    if (reply.type === "error" && (settings || reply.code !== "stale")) return reply;
    dialog("settings").close();
    byId("board").focus({ preventScroll: true });
  }

  byId("restart").onclick = byId("again").onclick = async () => {
    const refusal = await restart();
    if (refusal) toast(refusal.message);
  };

  /** @type {import("../shared/setup.js").SetupForm | undefined} */
  let form;
  byId("keep-board").onclick = () => form?.choose({});
  byId("open-settings").onclick = async () => {
    const setup = await import("../shared/setup.js").catch(() => {}); // most players never need it
    if (!setup) return toast("The settings did not load. Reload the page.");
    const { rows, cols, mines, settings } = room.round;
    const { lives, no_guess, hints } = settings;
    form ??= new setup.SetupForm(restart);
    form.fill({ rows, cols, mines, lives, no_guess, hints });
    dialog("settings").showModal();
  };

  room.on(["welcome", "player", "round", "update"], () => {
    byId("open-settings").hidden = !room.inCharge;
    byId("again").hidden = !room.isPlayer;
    byId("restart").hidden = !(room.round.status === "playing" ? room.inCharge : room.isPlayer);
  });
}
