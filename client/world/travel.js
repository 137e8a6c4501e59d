// Getting about: where a visit begins, "Find work", going to a player, to our last move, and the map.

import { pin } from "../board/view.js";
import { request, toast } from "../room/notices.js";
import { setPanel } from "../room/panel.js";
import { byId, make, setText } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { copyLinkTo, linkedCell } from "./links.js";
import { Motion } from "./motion.js";

const PLAYING_ZOOM = 30; // CSS pixels to a cell
const [ZOOM_STEP, MAP_ZOOM_STEP] = [1.4, 2];
const CLOSEST_MAP = 6;
const CIRCLE_MS = 3000;
const ADDRESS_MS = 500; // Safari limits how often the address may change

/** Draw the eye to where the work is, without saying which cell is safe. @param {Cell} cell */
function circle(cell) {
  const ring = pin(make("i"), cell);
  byId("beacon").replaceChildren(ring);
  setTimeout(() => ring.remove(), CIRCLE_MS);
}

export class Travel {
  /** @type {[top: number, left: number, bottom: number, right: number]} of the touched land */
  #bounds = [0, 0, 15, 15];
  /** @type {{cell: Cell, zoom: number} | undefined} the last view of single cells */ #near;

  /**
   * @param {import("./world.js").World} world
   * @param {import("./view.js").WorldView} view
   * @param {Keyboard} keyboard
   * @param {Markers} markers
   */
  constructor(world, view, keyboard, markers) {
    this.world = world;
    this.view = view;
    this.keyboard = keyboard;
    this.markers = markers;
    const motion = (this.motion = new Motion(view));
    const { camera } = view;

    const linked = linkedCell(location.href); // now, as taking a seat may tidy the address
    world.on(["welcome"], () => {
      if (this.#near) return;
      const cell = world.nearest(linked ?? world.spawn);
      this.#near = { cell, zoom: PLAYING_ZOOM };
      camera.closeIn(cell);
      keyboard.put(cell);
      if (!linked) circle(cell);
    });
    addEventListener("hashchange", ({ newURL }) => {
      const cell = linkedCell(newURL); // the address may have been rewritten since
      if (cell) this.goTo(world.nearest(cell));
    });
    let timer = 0;
    view.afterDraw.push(() => {
      if (camera.tappable) this.#near = { cell: camera.middle, zoom: camera.zoom };
      setText("place", camera.middle.join(", "));
      setText("zoom-fit", camera.detailed ? t("world-map") : t("world-back"));
      timer ||= setTimeout(() => {
        timer = 0;
        this.#keepInAddress();
      }, ADDRESS_MS);
    });

    const step = () => (camera.detailed ? ZOOM_STEP : MAP_ZOOM_STEP);
    byId("zoom-in").onclick = () => motion.zoomBy(step());
    byId("zoom-out").onclick = () => motion.zoomBy(1 / step());
    byId("zoom-fit").onclick = () => (camera.detailed ? this.#showMap() : this.#near && this.goTo(this.#near.cell));
    byId("next").onclick = () => this.#find();
    byId("place").onclick = keyboard.commands.l = () => copyLinkTo(world, camera.middle);
    byId("go-back").onclick = keyboard.commands.b = () =>
      world.lastMove ? this.show(world.lastMove) : toast(t("world-no-last-move"));
    keyboard.commands.home = () => this.goTo([8, 8]);
    keyboard.commands.end = () => this.#find();
    world.choices.push(({ id, online }) => id !== world.you.id && online && [t("world-visit"), () => this.visit(id)]);
  }

  /** @param {[top: number, left: number, bottom: number, right: number]} bounds */
  set bounds(bounds) {
    const [top, left, bottom, right] = (this.#bounds = bounds);
    this.view.camera.range = Math.max(bottom - top, right - left);
  }

  /** @type {(cell: Cell, onArrival?: () => void) => void} */
  goTo(cell, onArrival) {
    const { keyboard, view } = this;
    keyboard.put(cell);
    this.motion.flyTo([cell[0] + 0.5, cell[1] + 0.5], this.#near?.zoom ?? PLAYING_ZOOM, () => {
      keyboard.hover(cell);
      keyboard.voice.cell(cell);
      view.redraw();
      onArrival?.();
    });
  }

  /** @param {string} player */
  async visit(player) {
    const gone = t("world-not-found", { name: this.world.nameOf(player) });
    const reply = await request(this.world, { type: "spawn", player }, { bad_message: gone, not_found: gone });
    if (reply.type !== "spawn") return;
    /** @type {Cell} */ const cell = [reply.row, reply.col];
    this.show(cell, () => this.markers.mark("goal", player, cell, this.world.nameOf(player)));
  }

  /** Go to a cell from anywhere on the page, and mark it. @param {Cell} cell */
  show(cell, mark = () => circle(cell)) {
    setPanel(false);
    byId("board").focus({ preventScroll: true });
    this.goTo(cell, mark);
  }

  async #find() {
    const reply = await request(this.world, { type: "spawn", near: this.view.camera.middle });
    if (reply.type !== "spawn") return;
    this.goTo([reply.row, reply.col], () => circle([reply.row, reply.col]));
  }

  /** So a reload comes back to the same place. */
  #keepInAddress() {
    const hash = `#${this.view.camera.middle}`;
    if (location.hash !== hash) history.replaceState(history.state, "", hash);
  }

  #showMap() {
    const { camera } = this.view;
    const [top, left, bottom, right] = this.#bounds;
    const fit = Math.min(camera.height / (bottom - top + 48), camera.width / (right - left + 48));
    const zoom = Math.min((0.9 * fit) / camera.ratio, CLOSEST_MAP);
    this.motion.flyTo([(top + bottom + 1) / 2, (left + right + 1) / 2], zoom);
  }
}
