// A card over the board that explains some ringed cells, and never covers them.

import { byId, make } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { MARGIN, SMALLEST_DETAILED, clamp } from "./camera.js";
import { spotlight } from "./rings.js";

const GAP = 8; // CSS pixels between the card and the edge of the board
const RETIRED_MS = 2500; // long enough to notice, for someone who was about to press its button

/** @type {Card | undefined} */
let only;

/** The page's one card. @param {View} view */
export const cardOf = (view) => (only ??= new Card(view));

class Card {
  #element = byId("hint");
  /** @type {Cell[]} */ #cells = [];
  /** @type {(() => void) | undefined} */ #onClose;
  #timer = 0;
  /** Called once nothing of a card is left. */
  onGone = () => {};

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    view.afterDraw.unshift(() => this.#dodge()); // first, as the minimap and arrows avoid the card
    view.room.on(["welcome"], () => this.retire());
    view.room.on(["round"], ({ by }) => (by === view.room.you.id ? this.close() : this.retire()));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  get isOpen() {
    return this.#element.hasChildNodes();
  }

  /**
   * @param {import("./rings.js").Ring[]} rings the first is the one that matters most
   * @param {Node[]} content
   * @param {{beside?: Cell[], onClose?: () => void}} options `beside` must not be covered either
   */
  open(rings, content, { beside = [], onClose = () => {} } = {}) {
    this.close();
    this.#cells = [...rings.map(([, cell]) => cell), ...beside];
    this.#onClose = onClose;
    spotlight(rings);
    const shut = { className: "shut", ariaLabel: t("button-close"), onclick: () => this.close() };
    const why = { className: "why", onclick: () => this.bringIntoView() };
    this.#element.replaceChildren(
      ...content,
      make("button", why, t("card-why")),
      make("button", shut, "×"),
    );
    this.view.redraw();
  }

  close() {
    if (!this.isOpen) return;
    this.#end();
    clearTimeout(this.#timer);
    this.#element.replaceChildren();
    this.#element.classList.remove("retired");
    this.#element.style.cssText = "";
    this.view.jump(() => this.view.camera.uncover());
    queueMicrotask(() => this.isOpen || this.onGone());
  }

  /** For a card that the player did not end. It stays a while, to take any press that is aimed at it. */
  retire(title = t("card-retired")) {
    if (!this.#onClose) return;
    const { width, height } = this.#element.getBoundingClientRect();
    this.#end();
    Object.assign(this.#element.style, { width: `${width}px`, height: `${height}px` });
    this.#element.classList.add("retired");
    this.#element.firstElementChild?.replaceChildren(make("b", {}, title));
    for (const button of this.#element.querySelectorAll("button")) button.disabled = !button.matches(".shut");
    this.#timer = setTimeout(() => this.close(), RETIRED_MS);
  }

  #end() {
    const onClose = this.#onClose;
    this.#onClose = undefined;
    if (this.#element.contains(document.activeElement)) byId("board").focus();
    spotlight([]);
    onClose?.();
  }

  /** Move the board until the ringed cells are clear of the whole card. */
  bringIntoView() {
    const { camera } = this.view;
    this.#element.classList.remove("brief");
    this.view.jump(() => {
      camera.show(this.#cells[0]);
      const { above, below } = this.#space();
      const [top, bottom] = above > below ? [this.#height(), 0] : [0, this.#height()];
      frame(camera, this.#cells, { top, bottom });
    });
  }

  /** It takes the side with more room. If that is too little, it shrinks to its headline. */
  #dodge() {
    if (!this.#onClose) return;
    const { above, below } = this.#space();
    const { classList } = this.#element;
    classList.toggle("low", above <= below);
    classList.remove("brief");
    classList.toggle("brief", Math.max(above, below) < this.#height());
  }

  #space() {
    const { camera } = this.view;
    const seen = this.#cells.filter((cell) => camera.sees(cell));
    if (!seen.length) return { above: camera.height, below: 0 };
    const { top, bottom } = span(camera, seen);
    return { above: top, below: camera.height - bottom };
  }

  #height() {
    return (this.#element.offsetHeight + GAP) * this.view.camera.ratio;
  }
}

/** The pixels that these cells span. @type {(camera: Camera, cells: Cell[]) => import("./guard.js").Box} */
function span(camera, cells) {
  const corners = cells.map((cell) => camera.corner(cell));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [right, bottom] = [Math.max(...xs) + camera.size, Math.max(...ys) + camera.size];
  return { left: Math.min(...xs), top: Math.min(...ys), right, bottom };
}

/**
 * Bring cells into the part of the view that a card leaves free, until `camera.uncover`.
 * If they cannot all be read there, the first is the one that counts.
 * @type {(camera: Camera, cells: Cell[], cover: import("./camera.js").Cover) => void}
 */
function frame(camera, cells, cover) {
  const margin = MARGIN * camera.ratio;
  camera.cover = { top: cover.top + margin, bottom: cover.bottom + margin };
  camera.show(cells[0]);
  const [top, bottom] = [camera.cover.top, camera.height - camera.cover.bottom];
  const all = span(camera, cells);
  const scale = Math.min(
    (bottom - top) / (all.bottom - all.top),
    camera.width / (all.right - all.left),
  );
  const zoom = (scale * camera.size) / camera.ratio;
  if (scale < 1 && zoom >= SMALLEST_DETAILED) camera.zoom = zoom;
  const box = span(camera, zoom >= SMALLEST_DETAILED ? cells : cells.slice(0, 1));
  camera.pan(
    clamp(0, -box.left, camera.width - box.right),
    clamp(0, top - box.top, bottom - box.bottom),
  );
}
