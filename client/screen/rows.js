// A list that always fits its box, in as many columns as give the largest type. Rows glide to their new places.

import { make, write } from "../shared/dom.js";
import { t } from "../shared/words.js";

/**
 * @typedef {object} Line
 * @property {string} key a row lasts for as long as its key is listed
 * @property {string} name
 * @property {string} [color]
 * @property {number | null} [rank]
 * @property {string} [members]
 * @property {string} [note]
 * @property {string} [figure]
 * @property {number} [bar] in percent
 * @property {string} [state] for the style sheet
 * @property {number} [blasts] the row flashes when this rises
 */
/** @typedef {{heading?: string, legend?: string, lines: Line[], most?: number}} List */

const MOST_ROWS = 100;
const [LOWEST, TALLEST] = [1.45, 2.2]; // a row's height, in ems

class Row {
  #parts = { rank: make("b"), name: make("bdi"), members: make("span"), note: make("em"), figure: make("strong") };
  #bar = make("i");
  #blasts = Infinity;
  element = make("li", {}, this.#bar, ...Object.values(this.#parts));

  /** @param {Line} line */
  show(line) {
    const { color = "", bar = 0, state = "", blasts = 0 } = line;
    for (const [name, part] of Object.entries(this.#parts)) write(part, `${line[/** @type {keyof Line} */ (name)] ?? ""}`);
    this.element.style.setProperty("--team", color);
    this.element.dataset.state = state;
    this.#bar.style.scale = `${bar / 100} 1`;
    if (blasts > this.#blasts) {
      const flash = this.element.appendChild(make("u", { onanimationend: () => flash.remove() }));
    }
    this.#blasts = blasts;
  }
}

export class Rows {
  /** @type {Map<string, Row>} */ #rows = new Map();
  #shape = "";
  #heading = make("span");
  #legend = make("small");
  #list = make("ul");
  /** Its font size is the largest that a row may have, and `--narrowest` is a row's least width in ems. */
  #box = make("div", { className: "rows" }, this.#list);

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    section.append(make("div", { className: "heading" }, this.#heading, this.#legend), this.#box);
  }

  /** @param {List} [list] */
  show({ heading = "", legend = "", lines, most = MOST_ROWS } = { lines: [] }) {
    /** @type {Line} */
    const rest = { key: "rest", name: t("screen-more", { count: lines.length - most + 1 }), state: "rest" };
    const shown = lines.length > most ? [...lines.slice(0, most - 1), rest] : lines;
    write(this.#heading, heading);
    write(this.#legend, legend);
    this.section.hidden = !heading && !lines.length;
    this.section.className = shown.length > 48 ? "crowded" : shown.length > 12 ? "long" : ""; // it gets more room
    this.section.style.setProperty("--count", `${shown.length}`);
    this.#list.classList.toggle("ranked", shown.some(({ rank }) => rank));
    this.#list.classList.toggle("noted", shown.some(({ note }) => note));

    const down = this.#fit(shown.length);
    const before = this.#rows;
    this.#rows = new Map(shown.map(({ key }) => [key, before.get(key) ?? new Row()]));
    for (const [key, { element }] of before) if (!this.#rows.has(key)) element.remove();
    for (const [index, row] of [...this.#rows.values()].entries()) {
      row.show(shown[index]);
      row.element.style.setProperty("--across", `${Math.floor(index / down)}`);
      row.element.style.setProperty("--down", `${index % down}`);
      if (!row.element.isConnected) this.#list.append(row.element);
    }
  }

  /** Set the type and the columns, and give the number of rows in each. @param {number} count */
  #fit(count) {
    const { clientWidth: width, clientHeight: height } = this.#box;
    const style = getComputedStyle(this.#box);
    const [largest, narrowest] = [style.fontSize, style.getPropertyValue("--narrowest")].map(parseFloat);
    let best = { size: 0, across: 1, down: 1 };
    for (let across = 1; across <= count; across++) {
      const down = Math.ceil(count / across);
      const size = Math.min(largest, height / down / LOWEST, width / across / narrowest);
      if (size > best.size) best = { size, across, down };
    }
    const { size, across, down } = best;
    const step = Math.min(height / down, size * TALLEST);
    this.#list.style.cssText = `font-size: ${size}px; height: ${down * step}px; --step: ${step}px; --columns: ${across}`;
    this.#list.classList.toggle("dense", across > 2);
    // When the columns change, nearly every row moves, and gliding would be a jumble.
    this.#list.classList.toggle("gliding", this.#shape === (this.#shape = `${[size, across, down]}`));
    return down;
  }
}
