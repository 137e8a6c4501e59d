// The side panel, which on a phone opens over the board.

import { byId, isTyping, make } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { keepSaying } from "./notices.js";

/** @param {boolean} open */
export function setPanel(open, summingUp = false) {
  byId("panel").classList.toggle("summing-up", summingUp);
  byId("open-panel").setAttribute("aria-expanded", String(open));
  document.body.classList.toggle("panel-open", open);
  if (open && !summingUp) byId("unread").hidden = true;
  if (!open) keepSaying("round");
}

/** For something that begins behind it. Taps that are meant for letters must not land on the board. @param {string} news */
export function leavePanel(news) {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const covers = byId("open-panel").offsetWidth && byId("panel").contains(field);
  if (!(covers && isTyping() && field.value)) return setPanel(false);
  keepSaying("round", news, " ", make("button", { className: "link", onclick: () => setPanel(false) }, t("panel-go")));
}

/** @param {Room} room */
export function mountPanel(room) {
  let round = 0;
  room.on(["welcome", "round"], () => {
    if (round && round !== room.round) leavePanel(t("panel-new-round"));
    round = room.round;
  });
  // A phone's keyboard has come up.
  addEventListener("resize", () => isTyping() && document.activeElement?.scrollIntoView({ block: "nearest" }));
  byId("open-panel").onclick = () => setPanel(!document.body.matches(".panel-open"));
  byId("panel").onkeydown = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing) return; // an input method uses it to take a word back
    setPanel(false);
    byId("board").focus();
  };
}
