// Keeping the connection's view around what is on the screen.

import { LONGEST_VIEW, SIDE, areaAround, contains } from "./areas.js";
import { WIDEST_SHOWN } from "./camera.js";
import { cellsShow } from "./overview.js";
import { paced } from "./pacing.js";

/** @typedef {import("./areas.js").Area} Area */

const REST_MS = 200;
const ON_THE_MAP = 2 * SIDE; // a view that shows nothing is kept small, as it still gets updates

/** @type {(world: import("./world.js").World, view: import("./view.js").WorldView) => void} */
export function mountSubscription(world, view) {
  /** @type {Area | undefined} */ let current;

  /** @returns {Area | undefined} */
  function wanted() {
    const { camera } = view;
    /** @type {Cell} */ const middle = [camera.row, camera.col];
    if (!cellsShow(camera)) {
      const isSmall = current && current.rows * current.cols <= ON_THE_MAP ** 2;
      return isSmall ? undefined : areaAround(middle, [ON_THE_MAP, ON_THE_MAP], SIDE);
    }
    // One sector more all round, since a sector's neighbours say whether it is guaranteed.
    const needed = camera.span.map((side) => Math.min(side + 2 * SIDE, WIDEST_SHOWN));
    const ample = needed.map((side) => Math.min(side + 3 * SIDE, LONGEST_VIEW));
    const area = areaAround(middle, ample, SIDE);
    if (!current || !contains(current, areaAround(middle, needed))) return area;
    return current.rows * current.cols > 3 * area.rows * area.cols ? area : undefined;
  }

  const poke = paced(REST_MS, () => {
    const area = world.connected && wanted();
    if (!area) return;
    return new Promise((resolve) =>
      world.ask({ type: "view", ...area }, (reply) => {
        if (reply.type === "view") current = area;
        resolve(world.connected ? reply : undefined); // the next welcome asks again
      }),
    );
  });

  world.on(["welcome"], () => (current = undefined));
  world.on("connection", poke); // a hidden tab draws no frames
  view.afterDraw.push(poke);
}
