// Many boards side by side, each as large as the space allows: for a projector, and for the replay.

import { Overview } from "../board/overview.js";
import { drawCell } from "../board/sprites.js";
import { make, pen } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { KeyedList } from "./elements.js";
import { Meter } from "./meter.js";

/** @typedef {{rows: number, cols: number, cells: Uint8Array}} Board */

// CSS pixels
const LEAST_WIDTH = 72; // for a name; boards that would need less scroll instead
const LARGEST_CELL = 64;
const LEGIBLE_CELL = 7;
const [ROOMY, DENSE] = [{ gap: 16, caption: 30 }, { gap: 5, caption: 19 }];
const MOST_ROOMY = 16;

/** The widest that a board can be, with all in view. @type {(count: number, aspect: number, box: {width: number, height: number}, spacing: typeof ROOMY) => {width: number, columns: number}} */
function fit(count, aspect, box, { gap, caption }) {
  let best = { width: 0, columns: 1 };
  for (let columns = 1; columns <= count; columns++) {
    const across = box.width / columns - gap;
    const down = box.height / Math.ceil(count / columns) - gap - caption;
    const width = Math.floor(Math.min(across, down * aspect));
    if (width > best.width) best = { width, columns };
  }
  if (best.width >= LEAST_WIDTH / 1.5) return best;
  const columns = Math.max(1, Math.floor(box.width / (LEAST_WIDTH + gap)));
  return { width: Math.floor(box.width / columns - gap), columns };
}

class Picture {
  meter = new Meter();
  canvas = make("canvas");
  image = make("span", { className: "picture" }, this.meter.element, this.canvas);
  /** @type {Board | undefined} */ board;
  /** The cells as the canvas has them. */
  drawn = new Uint8Array();

  /** @param {(() => void) | undefined} onclick */
  constructor(onclick) {
    this.image.setAttribute("role", "img");
    this.control = onclick ? make("button", { onclick }, this.image) : make("div", {}, this.image);
    this.element = make("li", {}, this.control);
  }
}

export class Gallery {
  /** @type {Map<number, HTMLCanvasElement>} */ #sprites = new Map();
  /** A cell's side in device pixels; 0 if too small for a digit. */
  #size = 0;
  #shape = "";
  #pictures;

  /** @param {(team: string) => void} [onChoose] */
  constructor(onChoose) {
    this.element = make("ul", { className: "gallery", ariaLabel: t("race-every-board") });
    this.#pictures = new KeyedList(this.element, (team) => new Picture(onChoose && (() => onChoose(team))));
    new ResizeObserver(() => this.#draw()).observe(this.element);
    addEventListener("looks", () => {
      this.#shape = "";
      this.#draw();
    });
  }

  /** @param {{team: string, board: Board, reading: import("./meter.js").Reading, words: string}[]} entries */
  show(entries) {
    this.#pictures.arrange(entries.map(({ team }) => team)).forEach((picture, index) => {
      const { board, reading, words } = entries[index];
      picture.board = board;
      picture.meter.show(reading);
      picture.image.ariaLabel = words;
      picture.control.dataset.state = reading.status;
    });
    this.#draw();
  }

  #draw() {
    const pictures = [...this.#pictures.items.values()];
    const board = pictures[0]?.board;
    if (!board || !this.element.clientWidth) return;
    const { clientWidth: width, clientHeight: height } = this.element;
    const shape = `${[pictures.length, board.rows, board.cols, width, height, devicePixelRatio]}`;
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#layOut(pictures.length, board, { width, height });
      for (const picture of pictures) picture.drawn = new Uint8Array();
    }
    for (const picture of pictures) if (picture.board) this.#paint(picture, picture.board);
  }

  /** @type {(count: number, board: Board, box: {width: number, height: number}) => void} */
  #layOut(count, { rows, cols }, box) {
    const spacing = count > MOST_ROOMY || box.width < 640 ? DENSE : ROOMY;
    const { width, columns } = fit(count, cols / rows, box, spacing);
    const cell = Math.min(width / cols, LARGEST_CELL);
    this.#size = cell < LEGIBLE_CELL ? 0 : Math.floor(cell * devicePixelRatio);
    this.#sprites.clear();
    const boardWidth = this.#size ? (cols * this.#size) / devicePixelRatio : width;
    const tileWidth = Math.max(boardWidth, Math.min(1.5 * LEAST_WIDTH, box.width / columns - spacing.gap));
    const lengths = { board: boardWidth, tile: tileWidth, ...spacing };
    for (const [name, px] of Object.entries(lengths)) this.element.style.setProperty(`--${name}-size`, `${px}px`);
    this.element.style.setProperty("--columns", `${columns}`);
    this.element.classList.toggle("dense", spacing === DENSE);
  }

  /** @type {(picture: Picture, board: Board) => void} */
  #paint(picture, board) {
    const { canvas, drawn } = picture;
    const { cells, rows, cols } = board;
    const size = this.#size;
    if (drawn.length && cells.every((code, at) => code === drawn[at])) return;
    if (!drawn.length) Object.assign(canvas, { width: cols * (size || 1), height: rows * (size || 1) });
    picture.drawn = cells.slice();
    const target = pen(canvas);
    if (!size) {
      const overview = new Overview(/** @type {Mirror} */ (board));
      overview.reset();
      return target.drawImage(overview.canvas, 0, 0);
    }
    cells.forEach((code, at) => {
      if (code === drawn[at]) return;
      target.drawImage(this.#sprite(code), (at % cols) * size, Math.floor(at / cols) * size);
    });
  }

  /** @param {number} code */
  #sprite(code) {
    let sprite = this.#sprites.get(code);
    if (!sprite) {
      sprite = make("canvas", { width: this.#size, height: this.#size });
      drawCell(pen(sprite), String.fromCharCode(code), 0, 0, this.#size);
      this.#sprites.set(code, sprite);
    }
    return sprite;
  }
}
