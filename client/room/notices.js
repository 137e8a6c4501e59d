// How the page speaks to the player: a line of its own for notices, and questions.

import { byId, setText } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";

const TOAST_MS = 5000;
let timer = 0;
let waitingFor = "";

/** Say something for a few seconds. With no words, stop saying it. @param {...(Node | string)} words */
export function toast(...words) {
  clearTimeout(timer);
  timer = words.length && setTimeout(toast, TOAST_MS);
  byId("toast").replaceChildren(...(words.length ? words : waitingFor ? [waitingFor] : []));
}

/** Say what everyone is waiting for, between other notices, until it is set to nothing. */
export function waitFor(words = "") {
  const before = waitingFor;
  waitingFor = words;
  if (words || (before && !timer)) toast();
}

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
