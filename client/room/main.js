// The page of a room or a world: the parts that every mode shares are mounted beside the mode's
// own, and then the socket opens.

import { unsettleBoard } from "../board/guard.js";
import { byId, meta } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { choose, hasPlayer, isMuted, visitTo } from "../shared/memory.js";
import { mountChat } from "./chat.js";
import { cursorSender } from "./cursor.js";
import { mountHintButton } from "./hint-button.js";
import { Keyboard } from "./keyboard.js";
import { roundsMode } from "./mode.js";
import { dialog, loadForPress, toast } from "./notices.js";
import { mountPanel } from "./panel.js";
import { mountPeople } from "./people.js";
import { Tools, mountPointer } from "./pointer.js";
import { mountStatus } from "./status.js";

const RETRY_MS = 3000;

/** @param {Mode} mode */
function start(mode) {
  const { room, moves, view, voice, flagsAreFinal, showsCursor = () => true } = mode;
  const sendCursor = cursorSender(room, view);
  const keyboard = new Keyboard(room, moves, view, voice, (cell) => void (showsCursor() && sendCursor(cell)));
  mountPointer(view, { moves, keyboard, tools: new Tools(room), flagsAreFinal });
  mountHintButton(keyboard, mode.hints);
  mode.mount(keyboard);
  mountStatus(room, moves);
  mountChat(room, mode.wordsOf);
  for (const mount of [mountMute, mountPanel, mountPeople]) mount(room);

  if (visitTo(room.id)?.created) unsettleBoard(0); // a press may have been meant for the front page
  byId("open-help").onclick = async () => {
    if (await loadForPress(mode.help, "room/dialogs.css", "shared/table.css")) dialog("help").showModal();
  };
  room.enter();
}

/** The switch for sound is the player's, on every device. @param {Room} room */
function mountMute(room) {
  const show = () => byId("mute").setAttribute("aria-pressed", `${isMuted()}`);
  async function sync() {
    if (room.known && !room.adminToken) await (await loadModule("shared/player.js"))?.fetchMe();
    show();
  }
  byId("mute").onclick = () => {
    choose("muted", !isMuted());
    show();
    sync();
  };
  // No sound can play before a first press, so loading the room need not fetch the player.
  let isDue = hasPlayer(); // a newcomer's has nothing to bring
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    addEventListener(type, () => {
      if (!isDue || !room.known) return;
      isDue = false;
      sync();
    }, { capture: true });
  }
  addEventListener("storage", show);
  show();
}

async function startWorld() {
  /** @type {typeof import("../world/mode.js") | undefined} */
  const module = await loadModule("world/mode.js");
  if (module) return start(module.worldMode());
  toast("The world did not load. Retrying…");
  setTimeout(startWorld, RETRY_MS);
}

if (meta("mode") === "world") startWorld();
else start(roundsMode());
