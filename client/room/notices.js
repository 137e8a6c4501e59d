// How the page speaks to the player: a line of its own for notices, and questions.

import { byId, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";

/** @typedef {(Node | string)[]} Words */

const TOAST_MS = 5000;
const BUTTON_OVERHANG = 10; // CSS pixels, which are fewer than a line's
const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
/** @type {Map<string, Words>} by topic */ const standing = new Map();
let timer = 0;
let isUrgent = false;

/** Say something for a few seconds. With no words, stop saying it. @param {Words} words */
export function toast(...words) {
  clearTimeout(timer);
  timer = words.length && setTimeout(toast, TOAST_MS);
  isUrgent = false;
  const line = byId("toast");
  line.className = timer ? "passing" : "";
  line.replaceChildren(...(timer ? words : ([...standing.values()].at(-1) ?? [])));
  fit();
  resizes.observe(line); // a freeze may come after it, and take some of the line
}

/** The board makes no room for a notice, so one that would lose a line gets smaller type. */
function fit() {
  const line = byId("toast");
  if (line.scrollHeight - line.clientHeight > BUTTON_OVERHANG) line.classList.add("long");
}

/** A toast that no news replaces. @param {Node | string} words */
export function warn(words) {
  toast(words);
  isUrgent = true;
}

/** A toast about what others did. @param {Words} words */
export const mention = (...words) => void (isUrgent || toast(...words));

/** Say something between the toasts, until its topic is given no words. @type {(topic: string, ...words: Words) => void} */
export function keepSaying(topic, ...words) {
  const wasSaid = standing.delete(topic);
  if (words.length) standing.set(topic, words);
  if (words.length || (wasSaid && !timer)) mention();
}

/** `loadModule`, for a press that needs it. @type {typeof loadModule} */
export const loadForPress = async (...paths) =>
  (await loadModule(...paths)) ?? toast(t("news-not-loaded"));

/**
 * Send a message, and show its refusal if it gets one.
 * @param {Room} room
 * @param {Outgoing} message
 * @param {Record<string, string>} wording for codes that mean something particular here
 * @returns {Promise<Message>}
 */
export const request = (room, message, wording = {}) =>
  new Promise((resolve) =>
    room.ask(message, (reply) => {
      if (reply.type === "error") toast(wording[reply.code] ?? explain(reply));
      resolve(reply);
    }),
  );

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {(question: string, detail: string, yes: string) => Promise<boolean>} */
export function confirmed(question, detail, yes) {
  setText("confirm-title", question);
  setText("confirm-detail", detail);
  setText("confirm-yes", yes);
  const box = dialog("confirm");
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "yes")));
}
