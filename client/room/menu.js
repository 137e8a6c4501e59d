// The small dialog that offers a few choices.

/** @typedef {[label: string, act: () => unknown]} Choice */

import { make } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { dialog } from "./notices.js";

/** @type {(title: string, content: Node[], choices: (Choice | false)[], dismiss?: string) => void} */
export function openMenu(title, content, choices, dismiss = t("button-cancel")) {
  const box = dialog("menu");
  /** @param {Choice} choice */
  const button = ([label, act]) => {
    const onclick = () => {
      box.close();
      act();
    };
    return make("button", { onclick }, label);
  };
  const all = [...choices.filter((choice) => choice !== false).map(button), button([dismiss, () => {}])];
  box.close();
  box.replaceChildren(make("h2", { id: "menu-title" }, title), ...content, ...all);
  box.showModal();
}

/** @type {(label: string, about: Node | string, checked?: boolean) => [Node, HTMLInputElement]} */
export function tick(label, about, checked = false) {
  const input = make("input", { type: "checkbox", checked });
  return [labelled(input, label, about), input];
}

/**
 * @param {Node} control
 * @param {string} label
 * @param {Node | string} about
 */
export function labelled(control, label, about) {
  return make("label", {}, control, make("span", {}, label, make("small", {}, about)));
}
