// What is seen of a win and of a blast. It is all drawn on a layer that takes no press, and the
// board itself never moves. Its style sheet is effects.css.

import { byId, calm, make } from "../shared/dom.js";

const SEAT_COLORS = 11; // the twelfth is grey
const MOST_ELEMENTS = 240;
const STEPS = [0, 0.08, 0.18, 0.32, 0.5, 0.75, 1];

// Over the stage and not within it, as a race's result covers the stage.
const layer = make("div", { id: "effects", ariaHidden: "true" });
byId("board").closest("main")?.append(layer);

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/** @type {(className: string, frames: Keyframe[], duration: number, at?: number[]) => HTMLElement} */
function show(className, frames, duration, [x, y] = [0, 0]) {
  const element = make("i", { className });
  // A hidden tab finishes no animation, and would save them all up.
  if (document.hidden || layer.childElementCount >= MOST_ELEMENTS) return element;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  layer.appendChild(element).animate(frames, duration).onfinish = () => element.remove();
  return element;
}

/**
 * Throw confetti up from a point, given in CSS pixels within the board.
 * @param {{x: number, y: number, pieces?: number, reach?: number, lean?: number}} burst
 *   `lean` is in radians from straight up
 */
export function confetti({ x, y, pieces = 24, reach = 140, lean = 0 }) {
  if (calm.matches) return;
  for (let piece = 0; piece < pieces; piece++) {
    const [angle, far, spin] = [lean + between(-0.55, 0.55), reach * between(0.35, 1.1), between(-900, 900)];
    const frames = STEPS.map((offset) => {
      const flown = far * (1 - (1 - offset) ** 4); // the air soon stops it, and then it falls
      const down = 0.55 * reach * offset ** 2 - Math.cos(angle) * flown;
      const transform = `translate(${Math.sin(angle) * flown}px, ${down}px) rotate3d(1, 1, 1, ${spin * offset}deg)`;
      return { offset, transform, opacity: offset < 1 ? 1 : 0 };
    });
    const element = show("confetti", frames, between(0.7, 1) * (900 + 1.6 * reach), [x, y]);
    element.style.background = `var(--seat${piece % SEAT_COLORS})`;
  }
}

export function celebrate() {
  if (calm.matches) return;
  const { clientWidth: width, clientHeight: y } = layer;
  const burst = { y, pieces: 55, reach: Math.min(1.05 * y, 700) };
  const lean = Math.min(width / y / 2.4, 0.6);
  confetti({ ...burst, x: 0, lean });
  confetti({ ...burst, x: width, lean: -lean });
  show("glow won", [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 0 }], 1400);
}

/** A wave from the mine. @type {(camera: Camera, cell: Cell) => void} */
export function shock(camera, cell) {
  if (calm.matches) return;
  const at = camera.corner(cell).map((edge) => (edge + camera.size / 2) / camera.ratio);
  show("wave", [{ scale: 0.1, opacity: 1, easing: "ease-out" }, { scale: 1, opacity: 0 }], 550, at);
}

/** The edges of the board redden, and the count of lives starts. */
export function jolt() {
  if (calm.matches) return;
  show("glow hit", [{ opacity: 1, easing: "ease-out" }, { opacity: 0 }], 700);
  byId("lives")?.animate([{ scale: 1.7, color: "var(--bad)", easing: "ease-out" }, {}], 600);
}
