// The dialog with the room's link. It is loaded on first use.

import { byId, setText } from "../shared/dom.js";
import { dialog } from "./notices.js";

dialog("invite").innerHTML = `
<h2 id="invite-title">Invite friends</h2>
<p id="invite-effect"></p>
<div class="row"><input id="invite-link" readonly aria-label="Invite link"><button id="copy" class="primary">Copy</button></div>
<p id="invite-local" class="quiet">This address works only on this computer. For friends elsewhere, start the server with <code>--host 0.0.0.0</code> and open the address that it prints.</p>
<form method="dialog"><b id="invite-state" role="status"></b><button>Done</button></form>
`;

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
