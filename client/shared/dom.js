import { numeral } from "./words.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Make an element. Strings become text nodes, so players' words are never read as markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone: a screen reader would repeat it, and a press on it would be lost.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(id: string, text: string) => void} */
export const setText = (id, text) => write(byId(id), text);

/** So that a right-to-left name cannot reorder the words around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {HTMLCanvasElement} canvas */
export const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {{name: string} | undefined} seat */
export const initialOf = (seat) => seat?.name.match(/[\p{L}\p{N}\p{S}]/u)?.[0].toUpperCase() ?? "?";

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.max(Math.floor(ms / 1000), 0);
  const [h, m, s] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${h ? `${h}:${two(m)}` : m}:${two(s)}`;
}

/** To a hundredth of a second. @param {number} ms */
export const exactTime = (ms) => duration(ms) + numeral((Math.floor(ms / 10) % 100) / 100, { minimumFractionDigits: 2 }).slice(1);

export const isTyping = () => /** @type {HTMLInputElement | null} */ (document.activeElement)?.type === "text";

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Relative to this file, so the site works under any sub-path. @param {string} path */
export const address = (path) => new URL(path, import.meta.url.slice(0, import.meta.url.lastIndexOf("/static/") + 1));

/** A file of the client, in the same version as this one. @param {string} path */
export const fileAddress = (path) => new URL(`../${path}`, import.meta.url).href;

/** What the server has said in the page's head. @param {string} name */
export const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");

/** For a link that goes to other people. @param {string} path */
export const publicAddress = (path) => new URL(path, meta("public-url") ?? address(""));
