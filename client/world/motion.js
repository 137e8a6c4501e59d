// The camera moving by itself: a flight to a place, a step of zoom, and the glide after a flick.

import { calm } from "../shared/dom.js";

const [FLIGHT_MS, ZOOM_MS, GLIDE_MS] = [420, 160, 450];
const LONGEST_FLIGHT = 2; // screens; over more there would be only a blur to see
const FLICK = { withinMs: 80, slowest: 0.6 }; // CSS pixels a millisecond

/** @param {number} t */
const easeOut = (t) => 1 - (1 - t) ** 3;

export class Motion {
  #frame = 0;
  #zoomLeft = 1;

  /** @param {import("./view.js").WorldView} view */
  constructor(view) {
    this.view = view;
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      view.canvas.parentElement?.addEventListener(type, () => this.stop(), { capture: true, passive: true });
    }
    this.#watchFlicks();
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#zoomLeft = 1;
  }

  /** @type {(point: Cell, zoom: number, onArrival?: () => void) => void} */
  flyTo([row, col], zoom, onArrival) {
    const { view } = this;
    const { camera } = view;
    const from = { row: camera.row, col: camera.col, zoom: camera.zoom };
    const screen = Math.max(...camera.span) * Math.max(from.zoom / zoom, 1);
    const isNear = Math.hypot(row - from.row, col - from.col) < LONGEST_FLIGHT * screen;
    /** @param {number} t */
    const step = (t) => {
      const now = from.zoom * (zoom / from.zoom) ** t;
      // In step with the width of the screen, so that the goal moves along a straight line.
      const share = Math.abs(zoom / from.zoom - 1) < 0.01 ? t : (1 / now - 1 / from.zoom) / (1 / zoom - 1 / from.zoom);
      view.jump(() => {
        camera.zoomBy(now / camera.zoom);
        camera.lookAt([row + (from.row - row) * (1 - share), col + (from.col - col) * (1 - share)]);
      });
      if (t === 1) onArrival?.();
    };
    this.#animate(isNear ? FLIGHT_MS : 0, step);
  }

  /** Presses in quick succession add up. @param {number} factor */
  zoomBy(factor) {
    const whole = this.#zoomLeft * factor;
    let done = 0;
    this.#animate(ZOOM_MS, (t) => {
      this.view.zoomBy(whole ** (t - done));
      this.#zoomLeft = whole ** (1 - (done = t));
    });
    this.#zoomLeft = whole ** (1 - done);
  }

  /** @type {(ms: number, step: (t: number) => void) => void} */
  #animate(ms, step) {
    this.stop();
    if (calm.matches || !ms) return step(1);
    const start = Date.now();
    const next = () => {
      const t = Math.min((Date.now() - start) / ms, 1);
      if (t < 1) this.#frame = requestAnimationFrame(next);
      step(easeOut(t));
    };
    this.#frame = requestAnimationFrame(next);
  }

  /** A glide goes through `jump`, so the touch that stops it plays nothing. */
  #watchFlicks() {
    const { view } = this;
    const { canvas, camera } = view;
    /** @type {PointerEvent[] | undefined} one finger's latest moves; none during a pinch */ let trail;
    canvas.addEventListener("pointerdown", (event) => {
      trail = event.isPrimary && event.pointerType === "touch" ? [] : undefined;
    });
    canvas.addEventListener("pointermove", (event) => (trail &&= [...trail.slice(-8), event]));
    canvas.addEventListener("pointerup", (end) => {
      const [first, second] = trail?.filter(({ timeStamp }) => end.timeStamp - timeStamp < FLICK.withinMs) ?? [];
      trail = undefined;
      if (!second || calm.matches) return;
      const ms = Math.max(end.timeStamp - first.timeStamp, 1);
      const speed = [(end.clientX - first.clientX) / ms, (end.clientY - first.clientY) / ms];
      if (Math.hypot(...speed) < FLICK.slowest) return;
      const [x, y] = speed.map((each) => (each * camera.ratio * GLIDE_MS) / 3); // easing starts at thrice its mean
      let done = 0;
      this.#animate(GLIDE_MS, (t) => {
        view.jump(() => camera.pan(x * (t - done), y * (t - done)));
        done = t;
      });
    });
  }
}
