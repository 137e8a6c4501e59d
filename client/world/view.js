// The room's canvas, with the world's camera and pictures.

import { View } from "../board/view.js";
import { byId } from "../shared/dom.js";
import { WorldCamera } from "./camera.js";
import { WorldMap } from "./map.js";
import { WorldOverview } from "./overview.js";
import { WorldTiles } from "./tiles.js";

export class WorldView extends View {
  /**
   * @param {import("./world.js").World} world
   * @param {Moves} moves
   */
  constructor(world, moves) {
    const camera = new WorldCamera();
    const map = new WorldMap(world, camera);
    super(world, moves, camera, new WorldTiles(world), new WorldOverview(world, map));
    this.camera = camera;
    this.map = map;
    map.onChange = () => this.redraw();
    world.on(["view"], () => this.redraw());
    this.afterDraw.push(map.follow, () => this.#placePinned());
  }

  /** A style sheet's arithmetic is too coarse far from the origin, so what is pinned to a cell is placed here. */
  #placePinned() {
    const { camera } = this;
    document.body.classList.toggle("far", !camera.detailed);
    for (const { style } of byId("board").querySelectorAll(/** @type {"i"} */ ("#focus, i"))) {
      const [row, col] = ["--row", "--col"].map((name) => +style.getPropertyValue(name));
      const [x, y] = camera.corner([row, col]).map((edge) => edge / camera.ratio);
      style.translate = `${x}px ${y}px`;
    }
  }
}
