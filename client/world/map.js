// The map: how far each sector is cleared, and where the players are.

import { LONGEST_VIEW, SIDE, areaAround, contains } from "./areas.js";
import { WIDEST_SHOWN } from "./camera.js";
import { paced } from "./pacing.js";

/**
 * @typedef {import("./areas.js").Area & {scale: number, map: string[],
 *   players: [seat: string, row: number, col: number][]}} Sheet one reply, whose area counts tiles
 */

const REST_MS = 600;
const REFRESH_MS = 8000;
const MOST_TILES = 160; // across the screen

export class WorldMap {
  /** @type {Sheet[]} the latest, after the one that it replaced */ sheets = [];
  /** @type {() => void} */ onChange = () => {};
  #isOld = false;

  /**
   * @param {import("./world.js").World} world
   * @param {import("./camera.js").WorldCamera} camera
   */
  constructor(world, camera) {
    this.world = world;
    this.camera = camera;
    /** Fetch what the screen needs, if it is not here already. */
    this.follow = paced(REST_MS, () => (this.#isNeeded() && !this.#isCurrent() ? this.#fetch() : undefined));
    const expire = () => {
      this.#isOld = true;
      this.follow();
    };
    setInterval(expire, REFRESH_MS);
    world.on(["welcome"], expire);
  }

  /** Whether a sheet covers the whole screen. @param {Sheet} sheet */
  covers(sheet) {
    const side = sheet.scale * SIDE;
    const { row, col, rows, cols } = sheet;
    const cells = { row: row * side, col: col * side, rows: rows * side, cols: cols * side };
    return contains(cells, areaAround([this.camera.row, this.camera.col], this.camera.span));
  }

  get #scale() {
    const sectors = Math.max(...this.camera.span) / SIDE;
    return 2 ** Math.max(Math.ceil(Math.log2(sectors / MOST_TILES)), 0);
  }

  /** A little before it shows, so that zooming out finds it ready. */
  #isNeeded() {
    const isFar = !this.camera.detailed && Math.max(...this.camera.span) > WIDEST_SHOWN / 2;
    return isFar && !document.hidden && this.world.connected;
  }

  #isCurrent() {
    const sheet = this.sheets.at(-1);
    return !this.#isOld && sheet?.scale === this.#scale && this.covers(sheet);
  }

  async #fetch() {
    const [{ row, col, span }, scale] = [this.camera, this.#scale];
    const side = scale * SIDE;
    const size = span.map((cells) => Math.min(2 * Math.ceil(cells / side) + 16, LONGEST_VIEW) * side);
    const area = Object.entries(areaAround([row, col], size, side));
    const query = area.map(([name, cells]) => `${name}=${cells / side}`).join("&");
    const reply = await this.world.fetch(`map?${query}&scale=${scale}`);
    if (reply.type === "error") return reply;
    this.#isOld = false;
    this.sheets = [...this.sheets.slice(-1), reply];
    this.onChange();
  }
}
