// A world on the screen. The server tells only of what is in view, so the screen goes looking for the play.

import { WorldCamera } from "../world/camera.js";
import { Land } from "../world/land.js";
import { mountSubscription } from "../world/subscription.js";
import { WorldTiles } from "../world/tiles.js";
import { Stage } from "./stage.js";
import { Watcher } from "./watcher.js";

const QUIET_MS = 4000;

export class WorldWatcher extends Watcher {
  noun = "world";
  land = new Land();

  has = () => true;
  nearest = (/** @type {Cell} */ cell) => cell;
  at = (/** @type {Cell} */ [row, col]) => String.fromCharCode(this.land.codeAt(row, col));

  /** @param {Message} message */
  applyToBoard(message) {
    if (message.type === "view") this.land.paint(message.cells, message);
    if (message.type === "update") this.land.paint(message.cells);
    if (message.type !== "welcome") return;
    this.rows = this.cols = Infinity;
    this.land.startAfresh();
  }
}

/** @param {WorldWatcher} watcher */
export function worldStage(watcher) {
  const world = /** @type {any} */ (watcher); // it has all that these parts use of a player's World
  const stage = new Stage(watcher, WorldCamera, new WorldTiles(world));
  stage.markers.hearsEveryMove = false;
  mountSubscription(world, /** @type {any} */ (stage.view));
  watcher.on(["view"], () => stage.view.redraw());
  world.on(["welcome"], (/** @type {{spawn: Cell}} */ { spawn }) => stage.goTo(spawn));

  let visits = 0;
  setInterval(() => {
    const players = watcher.present;
    if (!players.length || stage.quietFor < QUIET_MS) return;
    const { id } = players[visits++ % players.length];
    watcher.ask({ type: "spawn", player: id }, (reply) => {
      if (reply.type !== "spawn") return;
      stage.goTo([reply.row, reply.col]);
      stage.markers.mark("move", id, [reply.row, reply.col], watcher.nameOf(id));
    });
  }, QUIET_MS);
  return stage;
}
