// A teammate's colour over the cells that they have just changed, fading away.

import { calm, pen } from "../shared/dom.js";
import { seatColor } from "./sprites.js";

const TINT_MS = 1100;
const MOST_TINTS = 40;
const MOST_TINTED_RUNS = 500;

export class Tints {
  /** @type {{at: number, color: string, cells: Run[]}[]} */ #tints = [];

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    view.room.on(["welcome", "round"], () => (this.#tints = []));
    view.afterDraw.push(() => this.#draw());
  }

  /** @param {Update} update */
  add({ by, cells }) {
    const { room } = this.view;
    if (by === room.you.id || room.over || cells.length > MOST_TINTED_RUNS) return;
    const tint = { at: performance.now(), color: seatColor(room.players.get(by)?.color), cells };
    this.#tints = [...this.#tints.slice(-MOST_TINTS), tint];
    this.view.redraw();
  }

  #draw() {
    const { camera, canvas } = this.view;
    const [target, now] = [pen(canvas), performance.now()];
    this.#tints = this.#tints.filter(({ at }) => now - at < TINT_MS);
    for (const { at, color, cells } of this.#tints) {
      target.fillStyle = color;
      target.globalAlpha = calm.matches ? 0.25 : 0.45 * (1 - (now - at) / TINT_MS);
      for (const [row, col, text] of cells) {
        const [height, width] = camera.turn([camera.size, text.length * camera.size]);
        target.fillRect(...camera.corner([row, col]), width, height);
      }
    }
    target.globalAlpha = 1;
    if (this.#tints.length) this.view.redraw();
  }
}
