// What the screen says while it has no room to show. Nobody is at its keyboard, so it tries again by itself.

import { byId, setText } from "../shared/dom.js";
import { explain, mayPass } from "../shared/refusals.js";

const RETRY_MS = 10_000;

/** @type {(room: import("./watcher.js").Watcher) => [title: string, detail: string]} */
function troubleOf({ socket: { state, reason }, noun, you }) {
  if (state === "connecting") return ["Connecting…", ""];
  if (state === "reconnecting") {
    const why = reason && !mayPass(reason) && reason.code !== "bad_token" ? explain(reason) : "";
    return [you.id ? "Connection lost. Reconnecting…" : "Connecting…", why];
  }
  switch (reason?.code) {
    case "no_room":
      return [`There is no such ${noun}`, `The link may be mistyped, or the ${noun} expired or was deleted.`];
    case "forbidden":
      return ["This screen cannot join", explain(reason)];
    case "kicked":
      return ["This screen was removed", `The host removed it from the ${noun}.`];
    case "password_needed":
      return ["This server needs its password", "Reload the page to give it."];
    default:
      return ["This screen is disconnected", reason ? explain(reason) : "Its seat was given up."];
  }
}

/** @param {import("./watcher.js").Watcher} room */
export function mountStatus(room) {
  let timer = 0;
  room.on("connection", () => {
    const { state, reason } = room.socket;
    if (state === "connecting" && timer) return; // the last reason stands while we try again
    const [title, detail] = troubleOf(room);
    setText("trouble-title", title);
    setText("trouble-detail", detail);
    byId("trouble").hidden = state === "online";
    byId("trouble").classList.toggle("passing", state === "reconnecting" && Boolean(room.you.id));
    clearTimeout(timer);
    const mayReturn = state === "ended" && reason?.code !== "kicked";
    timer = mayReturn ? setTimeout(() => room.socket.connect(), RETRY_MS) : 0;
  });
}
