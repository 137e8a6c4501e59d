// The connection's state in plain words, and the page for when there is no way back.

/** @import {Room} from "./room.js" */

import { byId, setText } from "../shared/dom.js";
import { toast } from "./notices.js";

const LABELS = {
  connecting: "Connecting…",
  online: "Connected",
  reconnecting: "Reconnecting…",
  ended: "Disconnected",
};

/** @type {Record<string, [title: string, detail: string]>} */
const ENDINGS = {
  no_room: ["This room is gone", "The link may be mistyped, or the room expired unvisited."],
  kicked: ["You were removed", "The host removed you from this room."],
};

/** @param {Room} room */
export function mountStatus(room) {
  room.on(["error"], ({ id, code, message }) => {
    if (!id && code !== "bad_token" && room.link.state === "online") toast(message);
  });
  room.on(["welcome"], ({ status, settings }) => {
    if (status === "ready" && !settings.given)
      toast("Dig anywhere: the first cell is always safe.");
  });
  room.onLink(() => {
    const { state, reason } = room.link;
    document.body.dataset.link = state;
    setText("link", LABELS[state]);
    const usual = "Connection lost. Your moves will be sent when it is back.";
    const why = reason && reason.code !== "bad_token" ? reason.message : usual;
    setText("trouble-why", state === "reconnecting" ? why : "");
    if (state !== "ended") return;

    const other = ["You are out of this room", reason?.message ?? "Your seat was given up."];
    const [title, detail] = ENDINGS[reason?.code ?? ""] ?? other;
    setText("ended-title", title);
    setText("ended-detail", detail);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("new-game").focus();
  });
  byId("retry").onclick = () => room.link.wake();
}
