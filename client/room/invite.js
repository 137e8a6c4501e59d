// Sharing the room's link.

/** @import {Room} from "./room.js" */

import { byId, setText } from "../shared/dom.js";
import { dialog } from "./notices.js";

/** @param {Room} room */
export function mountInvite(room) {
  const field = /** @type {HTMLInputElement} */ (byId("invite-link"));
  field.value = room.invite;
  byId("invite-local").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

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

  byId("copy").onclick = copy;
  byId("open-invite").onclick = () => {
    dialog("invite").showModal();
    copy();
  };
}
