// Dialogs that last only while they are open.

import { make } from "./dom.js";
import { explain } from "./refusals.js";
import { t } from "./words.js";

/** @type {(title: string, ...content: HTMLElement[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  const box = make("dialog", { ariaLabel: title }, make("h2", { tabIndex: -1 }, title), ...content);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

export const doneButton = () => make("form", { method: "dialog" }, make("button", {}, t("dialog-done")));

/**
 * Ask before a request. A refusal is shown in the dialog, which stays open for another try.
 * @param {object} question
 * @param {string} question.title
 * @param {(string | HTMLElement)[]} question.content
 * @param {string} question.label of the button that goes ahead
 * @param {boolean} [question.isHarmless]
 * @param {(refusal: Refusal) => string} [question.word]
 * @param {() => Promise<any>} request
 * @returns {Promise<any>} the reply, or `undefined` if they cancelled
 */
export function askFirst({ title, content, label, isHarmless, word = explain }, request) {
  const problem = make("p", { className: "problem", role: "alert" });
  const cancel = make("button", { type: "button", onclick: () => box.close() }, t("button-cancel"));
  const go = make("button", { className: isHarmless ? "primary" : "primary danger" }, label);
  const parts = content.map((part) => (typeof part === "string" ? make("p", {}, part) : part));
  const form = make("form", {}, ...parts, problem, make("div", { className: "row choices" }, cancel, go));
  const box = openDialog(title, form);
  (form.querySelector("input") ?? cancel).focus();

  /** @type {Promise<any> | undefined} */
  let sent;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    problem.textContent = "";
    const reply = await (sent = request());
    if (reply.type !== "error") return box.close();
    go.ariaDisabled = null;
    problem.textContent = word(reply);
  };
  // Closing cannot call back a request that is on its way, so its reply still counts.
  const closed = new Promise((resolve) => box.addEventListener("close", resolve));
  return closed.then(() => sent).then((reply) => (reply?.type === "error" ? undefined : reply));
}
