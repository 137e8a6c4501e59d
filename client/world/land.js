// The part of the world that this page has seen lately.
//
// A cell only ever goes from hidden to its true value, so views and updates are simply painted
// as they come, in any order.

import { SIDE, sectorOf, sectorsIn } from "./areas.js";

/** @typedef {import("./areas.js").Area} Area */
/**
 * @typedef {object} Sector
 * @property {Uint8Array} cells one character code each, row by row
 * @property {number} hidden
 * @property {boolean} whole whether a view has shown it; an update tells of only some cells
 */

export const HIDDEN = "H".charCodeAt(0);
const MOST_SECTORS = 2048; // eight of the largest views, in half a megabyte

export class Land {
  /** @type {((area: Area) => void)[]} told which cells may look different */ onChange = [];
  /** @type {Map<string, Sector>} the longest unseen first */ #sectors = new Map();
  /** @type {Map<string, Sector>} from before the last welcome, shown until a view replaces them */
  #former = new Map();
  /** @type {{row: number, col: number, sector?: Sector} | undefined} */ #lastRead;

  get size() {
    return this.#sectors.size + this.#former.size;
  }

  /** A sector, by its own row and column, if all of it is known. @type {(row: number, col: number) => Sector | undefined} */
  sector(row, col) {
    // Drawing reads cell after cell of one sector, and making a key costs more than the rest.
    if (this.#lastRead?.row !== row || this.#lastRead.col !== col) {
      const sector = this.#sectors.get(`${row},${col}`);
      this.#lastRead = { row, col, sector: sector?.whole ? sector : this.#former.get(`${row},${col}`) };
    }
    return this.#lastRead.sector;
  }

  /** @type {(row: number, col: number) => number} */
  codeAt(row, col) {
    return this.sector(sectorOf(row), sectorOf(col))?.cells[indexOf(row, col)] ?? HIDDEN;
  }

  /** Whether a cell lies beside one that is shown. @type {(row: number, col: number) => boolean} */
  reaches(row, col) {
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) if (this.codeAt(r, c) !== HIDDEN) return true;
    }
    return false;
  }

  /** @type {(row: number, col: number) => Standing} */
  standing(row, col) {
    return standingOf(row, col, (r, c) => this.sector(r, c)?.hidden === 0);
  }

  /** The server may have gone back to a backup, so nothing from an earlier connection is built on. */
  startAfresh() {
    if (!this.#former.size) this.#former = new Map([...this.#sectors].filter(([, { whole }]) => whole));
    this.#sectors = new Map();
    this.#lastRead = undefined;
  }

  /**
   * @param {Run[]} runs
   * @param {Area} [view] whole sectors, of which the runs hold all that is not hidden
   */
  paint(runs, view) {
    /** @type {Map<Sector, Cell>} */ const changed = new Map();
    for (const [row, start, text] of runs) {
      for (let col = start; col < start + text.length;) {
        /** @type {Cell} */ const at = [sectorOf(row), sectorOf(col)];
        const sector = this.#sectors.get(`${at}`) ?? this.#keep(at);
        const former = this.#former.get(`${at}`);
        const [hidden, end] = [sector.hidden, Math.min(start + text.length, (at[1] + 1) * SIDE)];
        for (let i = indexOf(row, col); col < end; i++, col++) {
          if (sector.cells[i] === HIDDEN) sector.hidden--;
          sector.cells[i] = text.charCodeAt(col - start);
          if (former) former.cells[i] = sector.cells[i]; // which is the one on show
        }
        if (sector.hidden < hidden) changed.set(sector, at);
      }
    }
    for (const at of view ? sectorsIn(view) : []) {
      const sector = this.#keep(at);
      if (!sector.whole) changed.set(Object.assign(sector, { whole: true }), at);
    }
    if (view) this.#former.clear();
    for (const key of this.#sectors.keys()) {
      if (this.#sectors.size <= MOST_SECTORS) break;
      this.#sectors.delete(key);
    }
    this.#lastRead = undefined;
    for (const [sector, at] of changed) this.#tell(sector, at);
  }

  /** Put a sector last in the queue to be forgotten. @param {Cell} at */
  #keep(at) {
    const sector = this.#sectors.get(`${at}`) ?? {
      cells: new Uint8Array(SIDE * SIDE).fill(HIDDEN),
      hidden: SIDE * SIDE,
      whole: false,
    };
    this.#sectors.delete(`${at}`);
    this.#sectors.set(`${at}`, sector);
    return sector;
  }

  /** A shown cell brings its neighbours into reach, and a cleared sector guarantees its own. @type {(sector: Sector, at: Cell) => void} */
  #tell({ hidden }, [row, col]) {
    const margin = hidden ? 1 : SIDE;
    const side = SIDE + 2 * margin;
    const area = { row: row * SIDE - margin, col: col * SIDE - margin, rows: side, cols: side };
    for (const listener of this.onChange) listener(area);
  }
}

/** @typedef {"cleared" | "guaranteed" | "wild"} Standing a wild sector may yet need a guess */

/** @type {(row: number, col: number, isCleared: (row: number, col: number) => boolean, isFirst?: boolean) => Standing} */
export function standingOf(row, col, isCleared, isFirst = !row && !col) {
  if (isCleared(row, col)) return "cleared";
  const beside =
    isCleared(row - 1, col) || isCleared(row + 1, col) || isCleared(row, col - 1) || isCleared(row, col + 1);
  return beside || isFirst ? "guaranteed" : "wild";
}

/** A cell's place in its sector. Masking also suits negative numbers. @type {(row: number, col: number) => number} */
export const indexOf = (row, col) => (row & (SIDE - 1)) * SIDE + (col & (SIDE - 1));
