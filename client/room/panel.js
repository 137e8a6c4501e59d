// The side panel, which on a phone opens over the board.

import { byId } from "../shared/dom.js";

/** @param {boolean} open */
export function setPanel(open) {
  byId("open-panel").setAttribute("aria-expanded", String(open));
  document.body.classList.toggle("panel-open", open);
  if (open) byId("unread").hidden = true;
}

export function mountPanel() {
  byId("open-panel").onclick = () => setPanel(!document.body.matches(".panel-open"));
  byId("open-summary").onclick = () => {
    setPanel(true);
    byId("debrief").focus();
  };
  byId("panel").onkeydown = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return; // an input method uses it to take a word back
    setPanel(false);
    byId("board").focus();
  };
}
