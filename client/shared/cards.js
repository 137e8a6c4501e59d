// What /me and /admin are both made of: lists, figures, dates, and a line of news.

import { byId, make, setText } from "./dom.js";
import { LOCALE } from "./words.js";

const NEWS_MS = 6000;
let newsTimer = 0;

/** Tell how something went. @param {string} text */
export function say(text) {
  setText("news", text);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => setText("news", ""), NEWS_MS);
}

/** @param {number} at */
export const dayOf = (at) => new Date(at).toLocaleDateString(LOCALE, { dateStyle: "medium" });

/** @param {number} at */
export const momentOf = (at) => new Date(at).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** @type {(name: string, value: number | string) => HTMLElement} */
export const figure = (name, value) => make("div", {}, make("dt", {}, name), make("dd", {}, value.toLocaleString(LOCALE)));

/** @type {(id: string, figures: Record<string, number | string>) => void} */
export function showFigures(id, figures) {
  byId(id).replaceChildren(...Object.entries(figures).map((pair) => figure(...pair)));
}

/** A row's button. A screen reader also hears what it acts on. @type {(label: string, target: string, onclick: () => void) => HTMLElement} */
export const action = (label, target, onclick) => make("button", { onclick, ariaLabel: `${label} ${target}` }, label);

/** @type {(title: string, about: string, ...controls: (HTMLElement | false)[]) => HTMLElement} */
export const row = (title, about, ...controls) =>
  make(
    "li",
    {},
    make("div", { className: "words" }, make("b", {}, title), make("small", {}, about)),
    make("div", { className: "row" }, ...controls.filter((control) => control !== false)),
  );

/** If the focus was on a row, it stays in the list. @type {(list: HTMLElement, rows: HTMLElement[], ifNone: string) => void} */
export function fill(list, rows, ifNone) {
  if (list.contains(document.activeElement)) list.focus({ preventScroll: true });
  list.replaceChildren(...(rows.length ? rows : [make("li", { className: "none" }, ifNone)]));
}
