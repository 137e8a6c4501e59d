// One rule for the whole page: a press counts only if what is under it has been there long enough
// to be seen. Otherwise it was meant for whatever was there before.
//
// Anything that lies over the board has the class `overlay`. A control that appears by itself, and
// does something that cannot be taken back, has the class `guarded`.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

import { SETTLE_MS } from "../shared/cells.js";
import { t } from "../shared/words.js";

export const TOO_SOON = t("press-too-soon");
const NEAR = 16; // CSS pixels by which a finger misses
const PATIENCE_MS = 2000;

/** @type {Map<Element, {box: DOMRect, since: number}>} */ let present = new Map();
/** @type {{box: DOMRect, until: number}[]} where overlays have been */ let vacated = [];
/** @type {{control: Element, box: Box, x: number, y: number, at: number} | undefined} */ let previous;
let boardChangedAt = -Infinity;
let ignoring = false;
let awaited = 0;

/** @param {number} time */
const recent = (time) => performance.now() - time < SETTLE_MS;

/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The board has moved by itself, or a press on it has changed its meaning. */
export function unsettleBoard(at = performance.now()) {
  boardChangedAt = at;
}

export const boardIsSettled = () => !awaited && !recent(boardChangedAt);

/** What a press on the board means depends on this, so none counts until it comes or is overdue. @param {Promise<unknown>} news */
export async function holdBoard(news) {
  awaited++;
  await Promise.race([news, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).finally(() => awaited--);
}

/** Whether the press now under way is one to ignore. */
export const pressIsStray = () => ignoring;

/** Whether a press at this point of the window would count. @type {(x: number, y: number) => boolean} */
export function isSettled(x, y) {
  measure();
  const control = controlAt(x, y);
  if (isSecondTap(x, y) && previous?.control !== control) return false;
  if (control.matches(".guarded")) return !recent(present.get(control)?.since ?? -Infinity);
  if (control.id !== "canvas") return true;
  const finger = { left: x - NEAR, top: y - NEAR, right: x + NEAR, bottom: y + NEAR };
  return boardIsSettled() && !vacated.some(({ box }) => overlap(box, finger));
}

/** Whether this would have hit the same control as the press just before. @type {(x: number, y: number) => boolean} */
function isSecondTap(x, y) {
  if (!previous || !recent(previous.at)) return false;
  const near = Math.hypot(x - previous.x, y - previous.y) < 2 * NEAR;
  return near && overlap(previous.box, { left: x, top: y, right: x, bottom: y });
}

/** @type {(x: number, y: number) => Element} */
function controlAt(x, y) {
  const element = document.elementFromPoint(x, y) ?? document.body;
  return element.closest("button, a, label, summary, .overlay") ?? element;
}

function measure() {
  const [before, now] = [present, performance.now()];
  present = new Map();
  for (const element of document.querySelectorAll(".overlay, .guarded")) {
    const box = element.getBoundingClientRect();
    if (!box.width || getComputedStyle(element).visibility === "hidden") continue;
    const old = before.get(element);
    const still = old && sides(old.box) === sides(box);
    present.set(element, still ? old : { box, since: now });
    if (still) before.delete(element);
  }
  vacated = vacated.filter(({ until }) => recent(until));
  for (const { box } of before.values()) vacated.push({ box, until: now });
}

/** @param {DOMRect} box */
const sides = ({ left, top, right, bottom }) => `${[left, top, right, bottom]}`;

let frame = 0;
function measureSoon() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    measure();
  });
}

const everything = { subtree: true, childList: true, attributes: true };
new MutationObserver(measureSoon).observe(document.body, everything);
addEventListener("resize", measureSoon);

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y, isPrimary }) => {
    ignoring = !isPrimary || !isSettled(x, y);
    if (ignoring) return;
    const control = controlAt(x, y);
    previous = { control, box: control.getBoundingClientRect(), x, y, at: performance.now() };
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    if (!ignoring || !event.detail) return; // a click by key or by script has no detail
    ignoring = false;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
