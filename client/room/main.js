// The page of a room or a world: the parts that every mode shares are mounted beside the mode's
// own, and then the socket opens.

import { holdBoard, unsettleBoard } from "../board/guard.js";
import { byId, meta } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { choose, hasPlayer, isChosen, myName, pref, PREFS, visitTo } from "../shared/memory.js";
import { t } from "../shared/words.js";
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
  const tools = new Tools(room);
  mountPointer(view, { moves, keyboard, tools, flagsAreFinal });
  mountPrefs(mode, tools);
  mountHintButton(keyboard, mode.hints);
  mode.mount(keyboard);
  mountStatus(room, moves);
  mountChat(room, mode.wordsOf);
  for (const mount of [mountPanel, mountPeople]) mount(room);

  if (visitTo(room.id)?.created) unsettleBoard(0); // a press may have been meant for the front page
  byId("open-help").onclick = async () => {
    if (await loadForPress(mode.help, "room/dialogs.css", "shared/table.css")) dialog("help").showModal();
  };
  room.enter();
}

/** The controls and the switch for sound are the player's, on every device. @type {(mode: Mode, tools: Tools) => void} */
function mountPrefs(mode, tools) {
  const { room, moves } = mode;
  async function sync() {
    if (room.known && !room.adminToken) await (await loadModule("shared/player.js"))?.fetchMe();
  }
  async function loadOwnMoves() {
    /** @type {typeof import("./own-moves.js") | undefined} */
    const module = await loadModule("room/own-moves.js");
    if (module) moves.own ??= new module.OwnMoves(mode, tools);
    else setTimeout(loadOwnMoves, RETRY_MS);
  }
  let isAsked = false;
  function apply() {
    byId("mute").setAttribute("aria-pressed", `${pref("muted")}`);
    if (!isAsked && (isAsked = ["chording", "flag_by_number", "question_marks"].some(isChosen))) holdBoard(loadOwnMoves());
  }
  addEventListener("storage", apply);
  apply();

  const [hasCopy, name] = [hasPlayer(), myName()];
  const stop = room.on(["welcome"], () => {
    if (!room.known) return;
    stop();
    // A player that was made just now has our name, and nothing to bring.
    if (!hasCopy && (name !== myName() || room.identified)) holdBoard(sync());
    else if (hasCopy || Object.keys(PREFS).some(isChosen)) sync();
  });
  document.addEventListener("visibilitychange", () => !document.hidden && room.connected && sync());

  byId("mute").onclick = () => {
    choose("muted", !pref("muted"));
    sync();
  };
  byId("open-controls").onclick = async () =>
    (await loadForPress("room/choices.js", "room/dialogs.css"))?.openChoices(sync);
}

async function startWorld() {
  /** @type {typeof import("../world/mode.js") | undefined} */
  const module = await loadModule("world/mode.js");
  if (module) return start(module.worldMode());
  toast(t("loading-world-retrying"));
  setTimeout(startWorld, RETRY_MS);
}

if (location.search.includes("lang=")) loadModule("shared/language.js").then((module) => module?.keepLanguage());
if (meta("mode") === "world") startWorld();
else start(roundsMode());
