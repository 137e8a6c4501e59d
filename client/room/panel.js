// The side panel, which on a phone opens over the board.

import { byId, make } from "../shared/dom.js";
import { keepSaying } from "./notices.js";

/** @param {boolean} open */
export function setPanel(open, summingUp = false) {
  byId("panel").classList.toggle("summing-up", summingUp);
  byId("open-panel").setAttribute("aria-expanded", String(open));
  document.body.classList.toggle("panel-open", open);
  if (open && !summingUp) byId("unread").hidden = true;
  if (!open) keepSaying("round");
}

/** @param {Room} room */
export function mountPanel(room) {
  let round = 0;
  room.on(["welcome", "round"], () => {
    const isNew = round && round !== room.round.round;
    round = room.round.round;
    if (!isNew) return;
    // Taps that were meant for the letters would land on the board.
    const isTyping = byId("open-panel").offsetWidth && byId("panel").querySelector("#talk:focus:not(:placeholder-shown)");
    if (!isTyping) return setPanel(false);
    const go = make("button", { className: "link", onclick: () => setPanel(false) }, "Go to it");
    keepSaying("round", "A new round has begun. ", go);
  });
  byId("open-panel").onclick = () => setPanel(!document.body.matches(".panel-open"));
  byId("panel").onkeydown = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return; // an input method uses it to take a word back
    setPanel(false);
    byId("board").focus();
  };
}
