// Where on the board there is still something to open, judged only from what players see.

const [HIDDEN, FLAG, ZERO, EIGHT] = [..."HF08"].map((face) => face.charCodeAt(0));
const BLOCKS_A_SIDE = 64;
const SMALLEST_BLOCK = 4;

/** The board is cut into square blocks, and only those near a move are searched again. */
export class Unfinished {
  /** @type {Map<number, Cell>} a place in each block that has one */ #places = new Map();
  /** A 1 for each block that must be searched again. */ #changed = new Uint8Array();
  /** @type {Cell[]} */ #found = [];
  #side = 1;
  #across = 1;

  /** @param {Mirror} room */
  constructor(room) {
    this.room = room;
    this.#reset();
    room.on(["welcome", "round"], () => this.#reset());
    room.on(["update"], ({ cells }) => this.#change(cells));
  }

  /**
   * Numbers that still touch a safe cell. When there are none, what is left is walled in by mines,
   * and the places are the cells that no number touches.
   * @returns {Cell[]}
   */
  get places() {
    if (this.#changed.includes(1)) this.#found = this.#find();
    return this.room.over ? [] : this.#found;
  }

  #find() {
    const { left, rows, cols, mines } = this.room;
    if (left === rows * cols - mines) return [];
    for (let block = -1; (block = this.#changed.indexOf(1, block + 1)) >= 0;) {
      const place = this.#search(block, false);
      if (place) this.#places.set(block, place);
      else this.#places.delete(block);
    }
    this.#changed.fill(0);
    if (this.#places.size) return [...this.#places.values()];
    return [...this.#changed.keys()].map((block) => this.#search(block, true)).filter((place) => place !== undefined);
  }

  #reset() {
    const { rows, cols } = this.room;
    this.#side = Math.max(Math.ceil(Math.max(rows, cols) / BLOCKS_A_SIDE), SMALLEST_BLOCK);
    this.#across = Math.ceil(cols / this.#side);
    this.#places.clear();
    this.#changed = new Uint8Array(this.#across * Math.ceil(rows / this.#side)).fill(1);
  }

  /** @param {Run[]} runs */
  #change(runs) {
    const { rows, cols } = this.room;
    /** @type {(line: number, lines: number) => number} */
    const block = (line, lines) => Math.floor(Math.max(Math.min(line, lines - 1), 0) / this.#side);
    for (const [row, col, text] of runs) {
      const [first, last] = [block(col - 1, cols), block(col + text.length, cols)];
      for (let r = block(row - 1, rows); r <= block(row + 1, rows); r++) {
        this.#changed.fill(1, r * this.#across + first, r * this.#across + last + 1);
      }
    }
  }

  /**
   * The first number with more closed neighbours than it has mines, or the first closed cell with
   * no open neighbour. Flags count as closed, so a wrong one is found too.
   * @type {(block: number, walledIn: boolean) => Cell | undefined}
   */
  #search(block, walledIn) {
    const { cells, rows, cols } = this.room;
    const top = Math.floor(block / this.#across) * this.#side;
    const left = (block % this.#across) * this.#side;
    const [bottom, right] = [Math.min(top + this.#side, rows), Math.min(left + this.#side, cols)];
    for (let row = top; row < bottom; row++) {
      // The count moves along the row as three columns of three, so each cell is read only three times.
      let before = countColumn(cells, cols, row, left - 1, walledIn);
      let here = countColumn(cells, cols, row, left, walledIn);
      for (let col = left; col < right; col++) {
        const after = countColumn(cells, cols, row, col + 1, walledIn);
        const count = before + here + after;
        const face = cells[row * cols + col];
        if (walledIn ? !count && (face === HIDDEN || face === FLAG) : face <= EIGHT && count > face - ZERO) return [row, col];
        before = here;
        here = after;
      }
    }
  }
}

/**
 * The numbers, or else the other cells, among a cell and those above and below it.
 * @type {(cells: Uint8Array, cols: number, row: number, col: number, numbers: boolean) => number}
 */
function countColumn(cells, cols, row, col, numbers) {
  if (col < 0 || col >= cols) return 0;
  const at = row * cols + col;
  let count = +(cells[at] <= EIGHT === numbers);
  if (row > 0) count += +(cells[at - cols] <= EIGHT === numbers);
  if (at + cols < cells.length) count += +(cells[at + cols] <= EIGHT === numbers);
  return count;
}
