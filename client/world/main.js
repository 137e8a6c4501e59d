// The world's page: the room's parts and its own are mounted on one World, and then the socket opens.

import { unsettleBoard } from "../board/guard.js";
import { Feedback } from "../finish/feedback.js";
import { mountChat } from "../room/chat.js";
import { cursorSender } from "../room/cursor.js";
import { mountHintButton } from "../room/hint-button.js";
import { Keyboard } from "../room/keyboard.js";
import { mountMute } from "../room/mute.js";
import { mountSeatNews } from "../room/news.js";
import { dialog, loadForPress, toast } from "../room/notices.js";
import { mountPanel } from "../room/panel.js";
import { mountPeople } from "../room/people.js";
import { mountPointer } from "../room/pointer.js";
import { mountStatus } from "../room/status.js";
import { Tools } from "../room/tools.js";
import { byId } from "../shared/dom.js";
import { visitTo } from "../shared/memory.js";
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

const world = new World();
const moves = new WorldMoves(world, (words) => (words === FROZEN ? nudgeFreeze() : toast(words)));
const view = new WorldView(world, moves);
const sendCursor = cursorSender(world, view);
const hover = (/** @type {Cell} */ cell) => void (view.camera.detailed && sendCursor(cell));
const keyboard = new Keyboard(world, moves, view, new WorldVoice(world, moves, view.camera), hover);
const travel = new Travel(world, view, keyboard, mountPlayers(world, view));

mountPointer(view, { moves, keyboard, tools: new Tools(world), flagsAreFinal: true });
mountSubscription(world, view);
mountHintButton(keyboard, {
  fields: () => ({ near: view.camera.middle }),
  stale: "No certain move was found near here. Try Find work.",
  isWatched: (cell, area) => contains(area, areaAround(cell, [8, 8])),
});
mountFreeze(world);
mountCelebration(world, view);
mountScores(world, travel);
mountStatus(world, moves);
mountChat(world, (text) => withPlaceLinks(text, world, (cell) => travel.show(cell)));
for (const mount of [mountMute, mountPanel, mountPeople, mountSeatNews]) mount(world);

const feedback = new Feedback(world, view);
world.on(["update", "chat"], (message) => feedback.hear(message));
world.on(["welcome", "update", "player"], () => {
  byId("intro").hidden = !world.isPlayer || world.score >= FAMILIAR_SCORE;
});
world.on(["welcome", "player"], () => {
  byId("seeded").hidden = !world.seeded;
  byId("go-back").hidden = !world.isPlayer;
});
if (visitTo(world.id)?.created) unsettleBoard(0); // a press may have been meant for the front page

byId("open-help").onclick = async () => {
  if (await loadForPress("world/help.js", "room/dialogs.css", "shared/table.css")) dialog("help").showModal();
};

world.enter();
