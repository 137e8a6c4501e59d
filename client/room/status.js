// The state of the connection, and why it was lost or ended.

import { byId, make, setText } from "../shared/dom.js";
import { whenUpgraded } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";
import { keepSaying, mention, toast } from "./notices.js";

const LABELS = {
  connecting: t("status-connecting"),
  online: t("status-online"),
  reconnecting: t("status-reconnecting"),
  ended: t("status-ended"),
};

/** @type {(noun: string) => Record<string, [title: string, detail: string]>} */
const endings = (noun) => ({
  no_room: [t("status-gone", { noun }), t("status-gone-why", { noun })],
  kicked: [t("status-removed"), t("status-removed-why", { noun })],
  seat_moved: [t("status-moved"), t("status-moved-why")],
  not_admin: [t("status-not-admin"), t("status-not-admin-why")],
  password_needed: [t("status-password"), t("status-password-why")],
  unidentified: [t("status-signed-out"), t("status-signed-out-why")],
});
/** @type {Record<string, string>} in place of the server's phrases, which call a world a room */
const OF_A_WORLD = { refused_room_ban: t("status-world-ban"), refused_closed: t("status-world-closed") };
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
    if (!room.you.id) return t("status-unreachable");
    return t("status-lost", { count: moves.unanswered });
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

    const { noun } = room;
    const why = noun === "world" && OF_A_WORLD[reason?.phrases?.[0]?.code ?? ""];
    const other = reason ? [t("status-refused", { noun }), why || explain(reason)] : [t("status-left", { noun }), t("status-left-why")];
    const [title, detail] = endings(noun)[reason?.code ?? ""] ?? other;
    setText("ended-title", title);
    setText("ended-detail", detail);
    byId("try-again").hidden = !reason || reason.code === "kicked";
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("new-game").focus();
  });
  byId("retry").onclick = () => room.socket.wake();
  const reload = (byId("try-again").onclick = () => location.reload());
  // Not by itself, which would cut into a press or a line of chat.
  const button = make("button", { className: "link", onclick: reload }, t("status-reload"));
  whenUpgraded(() => keepSaying("upgrade", t("status-upgraded"), " ", button));
}
