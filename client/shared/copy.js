// Putting text on the clipboard.

import { make } from "./dom.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`. Outside an open dialog nothing can be selected.
    const [focused, field] = [document.activeElement, make("textarea", { className: "unseen", value: text, readOnly: true })];
    (document.querySelector("dialog[open]") ?? focused?.parentElement ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return copied;
  }
}
