// Play in a world. The page loads this only there.

import { Feedback } from "../finish/feedback.js";
import { mountSeatNews } from "../room/news.js";
import { toast } from "../room/notices.js";
import { byId } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { areaAround, contains } from "./areas.js";
import { mountCelebration } from "./celebration.js";
import { mountFreeze, nudgeFreeze } from "./freeze.js";
import { withPlaceLinks } from "./links.js";
import { FROZEN, WorldMoves } from "./moves.js";
import { mountPlayers } from "./players.js";
import { mountScores } from "./scores.js";
import { mountSubscription } from "./subscription.js";
import { Travel } from "./travel.js";
import { WorldView } from "./view.js";
import { WorldVoice } from "./voice.js";
import { World } from "./world.js";

const FAMILIAR_SCORE = 20; // from which the line for newcomers gives way to the key of colours

/** @returns {Mode} */
export function worldMode() {
  const world = new World();
  const moves = new WorldMoves(world, (words) => (words === FROZEN ? nudgeFreeze() : toast(words)));
  const view = new WorldView(world, moves);
  /** @type {Travel} */ let travel;

  /** @param {Keyboard} keyboard */
  function mount(keyboard) {
    travel = new Travel(world, view, keyboard, mountPlayers(world, view));
    mountSubscription(world, view);
    mountFreeze(world);
    mountCelebration(world, view);
    mountScores(world, travel);
    mountSeatNews(world);

    const feedback = new Feedback(world, view);
    world.on(["update", "chat"], (message) => feedback.hear(message));
    world.on(["welcome", "update", "player"], () => {
      byId("intro").hidden = !world.isPlayer || world.score >= FAMILIAR_SCORE;
    });
    world.on(["welcome", "player"], () => {
      byId("seeded").hidden = !world.seeded;
      byId("go-back").hidden = !world.isPlayer;
    });
  }

  return {
    room: world,
    moves,
    view,
    voice: new WorldVoice(world, moves, view.camera),
    help: "world/help.js",
    mount,
    flagsAreFinal: true,
    showsCursor: () => view.camera.detailed,
    wordsOf: (text) => withPlaceLinks(text, world, (cell) => travel.show(cell)),
    hints: {
      fields: () => ({ near: view.camera.middle }),
      stale: t("world-no-hint"),
      isWatched: (cell, area) => contains(area, areaAround(cell, [8, 8])),
    },
  };
}
