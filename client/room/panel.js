// The side panel, which on a phone opens over the board.

import { byId } from "../shared/dom.js";

/** @param {boolean} open */
export function setPanel(open, summingUp = false) {
  byId("panel").classList.toggle("summing-up", summingUp);
  byId("open-panel").setAttribute("aria-expanded", String(open));
  document.body.classList.toggle("panel-open", open);
  if (open && !summingUp) byId("unread").hidden = true;
}

export function mountPanel() {
  byId("open-panel").onclick = () => setPanel(!document.body.matches(".panel-open"));
  byId("panel").onkeydown = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return; // an input method uses it to take a word back
    setPanel(false);
    byId("board").focus();
  };
}
