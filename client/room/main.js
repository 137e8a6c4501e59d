// The room page: each part is mounted on one Room, and then the socket opens.

import { unsettleBoard } from "../board/guard.js";
import { View } from "../board/view.js";
import { byId } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { visitTo } from "../shared/memory.js";
import { Moves } from "../sweeproom.js";
import { mountChat } from "./chat.js";
import { cursorSender } from "./cursor.js";
import { mountHintButton } from "./hint-button.js";
import { Keyboard } from "./keyboard.js";
import { loadOn } from "./later.js";
import { mountMute } from "./mute.js";
import { mountNews } from "./news.js";
import { dialog, loadForPress, toast } from "./notices.js";
import { mountPanel } from "./panel.js";
import { mountPeople } from "./people.js";
import { mountPointer } from "./pointer.js";
import { Room } from "./room.js";
import { mountRounds } from "./rounds.js";
import { mountScore } from "./score.js";
import { mountStatus } from "./status.js";
import { Tools } from "./tools.js";
import { Voice } from "./voice.js";

const RETRY_MS = 3000;

const room = new Room();
const moves = new Moves(room, toast);
const view = new View(room, moves);
const loadMarkers = loadOn(room, ["cursors", "point", "update", "unplayed"], async () => {
  /** @type {typeof import("../board/markers.js") | undefined} */
  const module = await loadModule("board/markers.js", "board/markers.css");
  return module && new module.Markers(room, view);
});
loadOn(room, ["update", "chat", "race", "tick"], async () => {
  /** @type {typeof import("../finish/feedback.js") | undefined} */
  const module = await loadModule("finish/feedback.js", "finish/effects.css");
  return module && new module.Feedback(room, view);
});
const hover = cursorSender(room, view);
const keyboard = new Keyboard(room, moves, view, new Voice(room, moves, view.camera), hover);

mountPointer(view, { moves, keyboard, tools: new Tools(room) });
mountHintButton(keyboard);
mountScore(room, view);
mountStatus(room, moves);
mountNews(room, moves, view);
for (const mount of [mountChat, mountMute, mountPanel, mountPeople, mountRounds]) mount(room);

let wayfindingAsked = false;
view.afterDraw.push(async () => {
  if (wayfindingAsked || (view.camera.showsAll && view.camera.tappable)) return;
  wayfindingAsked = true;
  byId("minimap").setAttribute("aria-busy", "true");
  /** @type {[typeof import("./wayfinding.js") | undefined, Markers | undefined]} */
  const [module, markers] = await Promise.all([loadModule("room/wayfinding.js"), loadMarkers()]);
  if (module && markers) module.mountWayfinding(view, markers, keyboard);
  else setTimeout(() => (wayfindingAsked = false), RETRY_MS);
  byId("minimap").removeAttribute("aria-busy");
});

let raceAsked = false;
async function loadRace() {
  if (raceAsked || !room.race) return;
  raceAsked = true;
  /** @type {typeof import("../race/main.js") | undefined} */
  const module = await loadModule("race/main.js", "race/race.css", "board/freeze.css", "race/meter.css", "room/dialogs.css");
  if (module) return module.mountRace(room, keyboard);
  raceAsked = false;
  toast("The race did not load. Retrying…");
  setTimeout(loadRace, RETRY_MS);
}
room.on(["welcome", "race"], loadRace);

// A press may have been meant for the board as it was, or for the front page's button.
let seq = -1;
room.on(["welcome", "round", "update"], (message) => {
  if (message.type === "welcome" && seq >= 0 && seq !== message.seq) unsettleBoard();
  seq = message.seq;
});
room.on(["round"], ({ by }) => by !== room.you && unsettleBoard());
if (visitTo(room.id)?.created) unsettleBoard(0);

byId("zoom-in").onclick = () => view.zoomBy(1.4);
byId("zoom-out").onclick = () => view.zoomBy(1 / 1.4);
byId("zoom-fit").onclick = () => view.zoomBy(0);
byId("open-help").onclick = async () => {
  if (await loadForPress("room/help.js", "room/dialogs.css", "shared/table.css")) dialog("help").showModal();
};

room.enter();
