// What the screen says while it has no room to show. Nobody is at its keyboard, so it tries again by itself.

import { byId, setText } from "../shared/dom.js";
import { explain, mayPass } from "../shared/refusals.js";
import { t } from "../shared/words.js";

const RETRY_MS = 10_000;

/** @type {(room: import("./watcher.js").Watcher) => [title: string, detail: string]} */
function troubleOf({ socket: { state, reason }, noun, you }) {
  if (state === "connecting") return [t("screen-connecting"), ""];
  if (state === "reconnecting") {
    const why = reason && !mayPass(reason) && reason.code !== "bad_token" ? explain(reason) : "";
    return [you.id ? t("screen-reconnecting") : t("screen-connecting"), why];
  }
  switch (reason?.code) {
    case "no_room":
      return [t("screen-missing", { noun }), t("screen-missing-why", { noun })];
    case "forbidden":
      return [t("screen-forbidden"), explain(reason)];
    case "kicked":
      return [t("screen-removed"), t("screen-removed-why", { noun })];
    case "password_needed":
      return [t("screen-needs-password"), t("screen-needs-password-why")];
    default:
      return [t("screen-disconnected"), reason ? explain(reason) : t("screen-disconnected-why")];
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
