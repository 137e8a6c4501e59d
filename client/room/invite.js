// The dialog with the room's link. It is loaded on first use.

import { byId, setText } from "../shared/dom.js";
import { dialog } from "./notices.js";

/** @param {Room} room */
export function openInvite(room) {
  const field = /** @type {HTMLInputElement} */ (byId("invite-link"));
  const { closed, locked } = room.rules;

  async function copy() {
    field.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(room.invite);
    } catch {
      copied = document.execCommand("copy"); // plain HTTP has no `navigator.clipboard`
    }
    setText("invite-state", copied ? "Link copied." : "Copy the link by hand.");
  }

  let effect = "Anyone with this link lands straight on the board.";
  if (locked) effect = "The room is locked, so newcomers watch until they are admitted.";
  if (closed) effect = "The room is closed, so this link lets nobody new in.";
  setText("invite-effect", effect);
  field.value = room.invite;
  byId("invite-local").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  byId("copy").onclick = copy;
  dialog("invite").showModal();
  copy();
}
