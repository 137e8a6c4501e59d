// The places along the edge of the view where an arrow may wait. Lengths are CSS pixels.

import { byId } from "../shared/dom.js";
import { clamp } from "./camera.js";
import { overlap } from "./guard.js";

// An arrow's size, with the gap around it. The style sheet draws it inside this.
const [WIDTH, HEIGHT] = [88, 36];

/** Fixed places, so that arrows cannot overlap, and stay still while their targets move a little. */
export class Slots {
  /** @type {[x: number, y: number][]} */ #free = [];

  /** @param {Camera} camera */
  constructor(camera) {
    const [width, height] = [camera.width / camera.ratio, camera.height / camera.ratio];
    const taken = obstacles();
    this.width = width;
    this.height = height;
    const [xs, ys] = [spread(width, WIDTH), spread(height, HEIGHT)];
    for (const x of xs) {
      for (const y of x === xs[0] || x === xs.at(-1) ? ys : new Set([ys[0], ys[ys.length - 1]])) {
        const [left, top] = [x - WIDTH / 2, y - HEIGHT / 2];
        const box = { left, top, right: left + WIDTH, bottom: top + HEIGHT };
        if (!taken.some((other) => overlap(box, other))) this.#free.push([x, y]);
      }
    }
  }

  /** The middle of the nearest free slot. @type {(x: number, y: number) => [x: number, y: number] | undefined} */
  take(x, y) {
    [x, y] = [clamp(x, 0, this.width), clamp(y, 0, this.height)];
    this.#free.sort((a, b) => Math.hypot(b[0] - x, b[1] - y) - Math.hypot(a[0] - x, a[1] - y));
    return this.#free.pop();
  }
}

/** The middles of as many slots as fit, from one end to the other. @type {(length: number, size: number) => number[]} */
function spread(length, size) {
  const gaps = Math.max(Math.floor(length / size) - 1, 0);
  return Array.from({ length: gaps + 1 }, (_, i) => size / 2 + (i && (i * (length - size)) / gaps));
}

/** What lies over the board besides arrows, and the ringed cells, measured from its corner. */
function obstacles() {
  const { x, y } = byId("board").getBoundingClientRect();
  return [...document.querySelectorAll(".stage > .overlay, #rings i")]
    .map((element) => element.getBoundingClientRect())
    .map((box) => new DOMRect(box.x - x, box.y - y, box.width, box.height));
}
