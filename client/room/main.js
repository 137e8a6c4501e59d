// The room page: each part is mounted on one Room, and then the socket opens.

import { cursorSender, mountMarkers } from "../board/markers.js";
import { mountMinimap } from "../board/minimap.js";
import { View } from "../board/view.js";
import { byId } from "../shared/dom.js";
import { mountChat } from "./chat.js";
import { mountHints } from "./hints.js";
import { mountKeyboard } from "./keyboard.js";
import { Moves } from "./moves.js";
import { dialog, mountStatus, toast } from "./notices.js";
import { mountInvite, mountPeople } from "./people.js";
import { mountPointer } from "./pointer.js";
import { Room } from "./room.js";
import { mountRounds } from "./rounds.js";
import { mountScore } from "./score.js";
import { Voice } from "./voice.js";

const room = new Room();
const moves = new Moves(room, toast);
const view = new View(room, moves);
const hover = cursorSender(room);

mountMarkers(room, view);
mountMinimap(view);
mountHints(room, view);
mountScore(room, view);
mountPointer(room, view, hover);
mountKeyboard(room, moves, view, new Voice(room, moves), hover);
for (const mount of [mountChat, mountInvite, mountPeople, mountRounds, mountStatus]) {
  mount(room);
}

// The opening is all there is to see, and until it is seen any dig looks safe.
moves.onOpening = ({ by, row, col }) => {
  view.show([row, col]);
  toast(`${room.nameOf(by)} opened the board.`);
};

byId("zoom-in").onclick = () => view.zoomBy(1.4);
byId("zoom-out").onclick = () => view.zoomBy(1 / 1.4);
byId("zoom-fit").onclick = () => view.zoomBy(0);
byId("open-help").onclick = () => dialog("help").showModal();
addEventListener("keydown", ({ key, target }) => {
  const typing = target instanceof HTMLInputElement && target.type === "text";
  if (key === "?" && !typing && !document.querySelector("dialog[open]")) byId("open-help").click();
});

room.link.connect();
