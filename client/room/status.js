// The state of the connection, and why it was lost or ended.

import { byId, counted, make, setText } from "../shared/dom.js";
import { whenUpgraded } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { keepSaying, mention, toast } from "./notices.js";

const LABELS = {
  connecting: "Connecting…",
  online: "Connected",
  reconnecting: "Reconnecting…",
  ended: "Disconnected",
};

/** @type {Record<string, [title: string, detail: string]>} */
const ENDINGS = {
  no_room: [
    "This room is gone",
    "The link may be mistyped, or the room expired or was deleted. If it returns, so does your seat.",
  ],
  kicked: ["You were removed", "The host removed you from this room."],
  seat_moved: ["Your seat has moved", "It is on your other device now. Reload to join here as someone new."],
  not_admin: ["The admin token was refused", "Open the admin page, and give it again."],
  password_needed: ["This server needs its password", "Reload the page to give it."],
  unidentified: ["You are not signed in", "Reload the page to sign in."],
};
// The page deals with these by itself, and the next attempt is likely to work.
const PASSING = ["bad_token", "bad_message", "unavailable", "unreachable"];

/**
 * @param {Room} room
 * @param {Moves} moves
 */
export function mountStatus(room, moves) {
  function trouble() {
    const { state, reason } = room.socket;
    if (state !== "reconnecting") return "";
    if (reason && !PASSING.includes(reason.code)) return explain(reason);
    if (!room.you.id) return "The server cannot be reached just now.";
    const kept = moves.unanswered ? counted(moves.unanswered, "move") : "Your moves";
    return `Connection lost. ${kept} will be sent when it is back.`;
  }

  function show() {
    if (trouble() && byId("trouble").hidden) mention(); // a toast would take its place
    setText("trouble-why", trouble());
    byId("trouble").hidden = !trouble();
  }

  moves.onChange.push(show);
  room.on(["error"], (error) => {
    const online = room.connected;
    if (!error.id && online && !PASSING.includes(error.code)) toast(explain(error));
  });
  room.on("connection", () => {
    const { state, reason } = room.socket;
    document.body.dataset.link = state;
    setText("link", LABELS[state]);
    show();
    if (state !== "ended") return;

    const other = reason
      ? ["You cannot join this room", explain(reason)]
      : ["You have left this room", "Your seat was given up."];
    const [title, detail] = ENDINGS[reason?.code ?? ""] ?? other;
    setText("ended-title", title.replace("room", room.noun));
    setText("ended-detail", detail.replace("room", room.noun));
    byId("try-again").hidden = !reason || reason.code === "kicked";
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("new-game").focus();
  });
  byId("retry").onclick = () => room.socket.wake();
  const reload = (byId("try-again").onclick = () => location.reload());
  // Not by itself, which would cut into a press or a line of chat.
  const button = make("button", { className: "link", onclick: reload }, "Reload");
  whenUpgraded(() => keepSaying("upgrade", "The server has a new version. ", button));
}
