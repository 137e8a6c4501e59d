// Short messages over the board, and questions that need an answer first.

/** @import {Message, Outgoing} from "../shared/types.js" */
/** @import {Room} from "./room.js" */

import { byId, setText } from "../shared/dom.js";

const TOAST_MS = 5000;
let timer = 0;

/** @param {...(Node | string)} words */
export function toast(...words) {
  byId("toast").replaceChildren(...words);
  clearTimeout(timer);
  timer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/**
 * Send a message, and show its refusal if it gets one.
 * @type {(room: Room, message: Outgoing) => Promise<Message>}
 */
export const request = (room, message) =>
  new Promise((resolve) =>
    room.ask(message, (reply) => {
      if (reply.type === "error") toast(reply.message);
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
