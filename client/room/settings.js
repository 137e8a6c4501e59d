// The dialog that sets up the next round. It is loaded on first use.

import { byId, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { dialog } from "./notices.js";

/** @type {SetupForm | undefined} */
let made;

dialog("settings").innerHTML = `
<h2 id="settings-title">Set up the next round</h2>
<form id="setup"></form>
<form method="dialog"><button>Cancel</button><button id="keep-board" type="button"></button></form>
`;

/**
 * @param {Room} room
 * @param {(settings: Settings) => Promise<Refusal | void>} restart
 */
export function openSettings(room, restart) {
  const form = (made ??= new SetupForm(restart));
  const { rows, cols, mines, settings } = room.round;
  const { lives, no_guess, hints, given } = settings;

  /** Whether the form still describes the board that was given. */
  const keepsBoard = () =>
    given && describe(form.size) === describe({ rows, cols, mines }) && !form.form.no_guess.checked;

  // The button says what it will deal.
  form.form.oninput = () =>
    setText("keep-board", keepsBoard() ? "Same mines again" : `Deal ${describe(form.size)}`);
  byId("keep-board").onclick = () => form.choose(keepsBoard() ? {} : form.size);
  form.fill({ rows, cols, mines, lives, no_guess, hints });
  form.form.dispatchEvent(new Event("input"));
  dialog("settings").showModal();
}
