// The canvas. It draws a frame only when something has changed, and only what is in view.

import { byId, pen } from "../shared/dom.js";
import { Camera } from "./camera.js";
import { unsettleBoard } from "./guard.js";
import { drawCell } from "./sprites.js";
import { Tiles } from "./tiles.js";

const NARROWEST_ON_ITS_SIDE = 500; // an upright phone's keyboard leaves less height than width

/** The style sheet keeps it on its cell as the board moves. @type {(element: HTMLElement, cell: Cell) => HTMLElement} */
export function pin(element, [row, col]) {
  element.style.setProperty("--row", `${row}`);
  element.style.setProperty("--col", `${col}`);
  return element;
}

export class View {
  canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  /** @type {ReturnType<Moves["preview"]>} pressed, and not yet released */ held = [];
  /** @type {(() => void)[]} what moves with the board */ afterDraw = [];
  #frame = 0;
  #hasBoard = false;

  /**
   * @param {Mirror} room
   * @param {Moves} [moves]
   * @param {Pick<import("./overview.js").Overview, "mirror" | "reset" | "change" | "draw">} [overview]
   *   a board that does not fit gets one with its minimap
   */
  constructor(room, moves, camera = new Camera(), tiles = new Tiles(room), overview) {
    this.room = room;
    this.moves = moves;
    this.camera = camera;
    this.tiles = tiles;
    this.overview = overview;
    moves?.onChange.push(() => this.redraw());
    room.on(["welcome", "round"], () => this.display(room));
    room.on(["update"], ({ cells }) => {
      let [top, bottom] = [Infinity, -Infinity];
      for (const run of cells) {
        top = Math.min(top, run[0]);
        bottom = Math.max(bottom, run[0] + 1);
      }
      if (cells.length) for (const picture of [this.tiles, this.overview]) picture?.change(top, bottom);
      this.redraw();
    });
    const repaint = () => room.rows && this.display(this.tiles.mirror);
    addEventListener("looks", repaint);
    // A phone may take a sleeping tab's canvases away.
    this.canvas.addEventListener("contextrestored", repaint);
    new ResizeObserver(() => this.#resize()).observe(byId("board"));
    this.#watchRatio();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Draw this board afresh: the room's, or an earlier state of it. @param {Mirror} mirror */
  display(mirror) {
    this.tiles.mirror = mirror;
    if (this.#hasBoard) this.jump(() => this.camera.setBoard(mirror));
    else this.camera.setBoard(mirror); // nothing was drawn before, so nothing has moved
    this.#hasBoard = true;
    this.tiles.reset();
    if (this.overview) Object.assign(this.overview, { mirror }).reset();
    this.held = [];
    this.redraw();
  }

  /** Move the camera other than by the player's own drag, pinch or arrow key. @param {() => void} move */
  jump(move) {
    const { camera } = this;
    const where = () => `${[camera.left, camera.top, camera.size, camera.turned]}`;
    const before = where();
    move();
    if (where() !== before && this.room.rows) unsettleBoard();
    this.redraw();
  }

  /** @param {Cell} cell */
  show(cell) {
    this.jump(() => this.camera.show(cell));
  }

  /** In the camera's pixels. @param {MouseEvent} event */
  pointOf({ clientX, clientY }) {
    const [box, { ratio }] = [this.canvas.getBoundingClientRect(), this.camera];
    return { x: (clientX - box.left) * ratio, y: (clientY - box.top) * ratio };
  }

  /** @param {MouseEvent} event */
  cellUnder(event) {
    const { x, y } = this.pointOf(event);
    return this.camera.cellAt(x, y);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.camera.zoomBy(factor);
    this.redraw();
  }

  /** The ratio changes with the browser's zoom, or when the window moves to another screen. */
  #watchRatio() {
    this.#resize();
    // Safari has had `resolution` only since version 16.
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx), (-webkit-device-pixel-ratio: ${devicePixelRatio})`);
    query.addEventListener("change", () => this.#watchRatio(), { once: true });
  }

  #resize() {
    const box = byId("board").getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((n) => Math.floor(n * devicePixelRatio));
    Object.assign(this.canvas, { width, height });
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    const isUpright = innerWidth < Math.max(innerHeight, NARROWEST_ON_ITS_SIDE);
    this.jump(() => this.camera.resize(width, height, devicePixelRatio, isUpright));
    this.#draw(); // at once, since resizing has wiped the canvas
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!this.room.rows) return;
    const { camera } = this;
    const { size, left, top } = camera;
    const target = pen(this.canvas);
    target.clearRect(0, 0, camera.width, camera.height);
    if (camera.detailed) {
      this.tiles.draw(target, camera);
      for (const { cell, face } of [...(this.moves?.expected() ?? []), ...this.held]) {
        if (face === "P" && this.room.at(cell) !== "H") continue;
        drawCell(target, face, ...camera.corner(cell), size);
      }
    } else {
      const [down, across] = camera.extent;
      target.imageSmoothingEnabled = size < 1;
      this.overview?.draw(target, camera, [left, top, across * size, down * size]);
    }

    for (const [name, value] of Object.entries({ left, top, cell: size })) {
      byId("board").style.setProperty(`--${name}`, `${value / camera.ratio}px`);
    }
    byId("board").classList.toggle("turned", camera.turned);
    for (const follow of this.afterDraw) follow();
  }
}
