// The world's page: the room's parts and its own are mounted on one World, and then the socket opens.

import { unsettleBoard } from "../board/guard.js";
import { Feedback } from "../finish/feedback.js";
import { mountChat } from "../room/chat.js";
import { cursorSender } from "../room/cursor.js";
import { mountHints } from "../room/hints.js";
import { Keyboard } from "../room/keyboard.js";
import { mountMute } from "../room/mute.js";
import { mountSeatNews } from "../room/news.js";
import { dialog, toast } from "../room/notices.js";
import { mountPanel } from "../room/panel.js";
import { mountPeople } from "../room/people.js";
import { mountPointer } from "../room/pointer.js";
import { mountStatus } from "../room/status.js";
import { Tools } from "../room/tools.js";
import { byId } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { visitTo } from "../shared/memory.js";
import { areaAround, contains } from "./areas.js";
import { mountCelebration } from "./celebration.js";
import { mountFreeze, nudgeFrost } from "./freeze.js";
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
const moves = new WorldMoves(world, (words) => (words === FROZEN ? nudgeFrost() : toast(words)));
const view = new WorldView(world, moves);
const sendCursor = cursorSender(world, view);
const hover = (/** @type {Cell} */ cell) => void (view.camera.detailed && sendCursor(cell));
const keyboard = new Keyboard(world, moves, view, new WorldVoice(world, moves, view.camera), hover);
const travel = new Travel(world, view, keyboard, mountPlayers(world, view));

mountPointer(view, { moves, hover, tools: new Tools(world), flagsAreFinal: true });
mountSubscription(world, view);
const keepHintIf = mountHints(world, moves, view);
world.on(["view"], (area) => keepHintIf((cell) => contains(area, areaAround(cell, [8, 8]))));
mountFreeze(world, view, toast);
mountCelebration(world, view);
mountScores(world, travel);
mountStatus(world, moves);
for (const mount of [mountChat, mountMute, mountPanel, mountPeople, mountSeatNews]) mount(world);

const feedback = new Feedback(world, view);
world.on(["update", "chat"], (message) => feedback.hear(message));
world.on(["welcome", "update", "player"], () => {
  byId("intro").hidden = !world.isPlayer || world.score >= FAMILIAR_SCORE;
});
if (visitTo(world.id)?.created) unsettleBoard(0); // a press may have been meant for the front page

byId("open-help").onclick = async () => {
  if (await loadModule("world/help.js", "room/dialogs.css", "shared/table.css")) dialog("help").showModal();
  else toast("The help did not load. Try again.");
};

world.enter();
