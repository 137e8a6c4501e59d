// Where on the board there is still something to open, judged only from what players see.

const [HIDDEN, FLAG, ZERO, EIGHT] = [..."HF08"].map((face) => face.charCodeAt(0));
const BLOCKS_A_SIDE = 64;
const SMALLEST_BLOCK = 4;

/** The board is cut into square blocks, and only those near a move are searched again. */
export class Unfinished {
  /** @type {Map<number, Cell>} a place in each block that has one */ #places = new Map();
  /** @type {Set<number>} */ #changed = new Set();
  /** @type {Cell[]} */ #found = [];
  #side = 1;
  #across = 1;
  #blocks = 0;

  /** @param {Mirror} room */
  constructor(room) {
    this.room = room;
    this.#reset();
    room.on(["welcome", "round"], () => this.#reset());
    room.on(["update"], ({ cells }) => cells.forEach((run) => this.#change(run)));
  }

  /**
   * Numbers that still touch a safe cell. When there are none, what is left is walled in by mines,
   * and the places are the cells that no number touches.
   * @returns {Cell[]}
   */
  get places() {
    if (this.#changed.size) this.#found = this.#find();
    return this.room.over ? [] : this.#found;
  }

  #find() {
    const { round } = this.room;
    if (round.left === round.rows * round.cols - round.mines) return [];
    for (const block of this.#changed) {
      const place = this.#search(block, (row, col) => this.#touchesSafe(row, col));
      if (place) this.#places.set(block, place);
      else this.#places.delete(block);
    }
    this.#changed.clear();
    if (this.#places.size) return [...this.#places.values()];
    return [...Array(this.#blocks).keys()]
      .map((block) => this.#search(block, (row, col) => this.#isWalledIn(row, col)))
      .filter((place) => place !== undefined);
  }

  #reset() {
    const { rows, cols } = this.room.round;
    this.#side = Math.max(Math.ceil(Math.max(rows, cols) / BLOCKS_A_SIDE), SMALLEST_BLOCK);
    this.#across = Math.ceil(cols / this.#side);
    this.#blocks = this.#across * Math.ceil(rows / this.#side);
    this.#places.clear();
    this.#changed = new Set(Array(this.#blocks).keys());
  }

  /** @param {Run} run */
  #change([row, col, text]) {
    const { rows, cols } = this.room.round;
    /** @type {(line: number, lines: number) => number} */
    const block = (line, lines) => Math.floor(Math.max(Math.min(line, lines - 1), 0) / this.#side);
    for (let r = block(row - 1, rows); r <= block(row + 1, rows); r++) {
      for (let c = block(col - 1, cols); c <= block(col + text.length, cols); c++) {
        this.#changed.add(r * this.#across + c);
      }
    }
  }

  /** @type {(block: number, test: (row: number, col: number) => boolean) => Cell | undefined} */
  #search(block, test) {
    const { rows, cols } = this.room.round;
    const top = Math.floor(block / this.#across) * this.#side;
    const left = (block % this.#across) * this.#side;
    for (let row = top; row < Math.min(top + this.#side, rows); row++) {
      for (let col = left; col < Math.min(left + this.#side, cols); col++) {
        if (test(row, col)) return [row, col];
      }
    }
  }

  /** Flags count as closed, so a wrong one is found too. @type {(row: number, col: number) => boolean} */
  #touchesSafe(row, col) {
    const face = this.room.cells[row * this.room.round.cols + col];
    return face <= EIGHT && this.#count(row, col, false) > face - ZERO;
  }

  /** @type {(row: number, col: number) => boolean} */
  #isWalledIn(row, col) {
    const face = this.room.cells[row * this.room.round.cols + col];
    return (face === HIDDEN || face === FLAG) && !this.#count(row, col, true);
  }

  /** The numbers around a cell, or the other cells. @type {(row: number, col: number, numbers: boolean) => number} */
  #count(row, col, numbers) {
    const { cells, round } = this.room;
    let count = 0;
    for (let r = Math.max(row - 1, 0); r <= row + 1 && r < round.rows; r++) {
      for (let c = Math.max(col - 1, 0); c <= col + 1 && c < round.cols; c++) {
        if (cells[r * round.cols + c] <= EIGHT === numbers) count++;
      }
    }
    return count;
  }
}
