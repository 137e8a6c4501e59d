// The dialog that sets up the next round. It is loaded on first use.

import { address, byId, make, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { dialog } from "./notices.js";

/** @type {SetupForm | undefined} */
let made;
const style = make("link", { rel: "stylesheet", href: address("static/shared/setup.css").href });
const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
document.head.append(style);

/**
 * @param {Room} room
 * @param {(settings: Settings) => Promise<Refusal | void>} restart
 */
export async function openSettings(room, restart) {
  await styled;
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
