// What the page tells the player: toasts, questions, and the state of the connection.

import { byId, setText } from "../shared/dom.js";

const TOAST_MS = 5000;
const TIP = "Dig anywhere: the first cell is always safe.";
let timer = 0;

/** @param {...(Node | string)} words */
export function toast(...words) {
  byId("toast").replaceChildren(...words);
  clearTimeout(timer);
  const waiting = `${words}`.endsWith("…");
  if (words.length && !waiting) timer = setTimeout(toast, TOAST_MS);
}

/**
 * Send a message, and show its refusal if it gets one.
 * @type {(room: Room, message: Outgoing) => Promise<Message>}
 */
export const request = (room, message) =>
  new Promise((resolve) =>
    room.ask(message, (reply) => {
      if (reply.type === "error") toast(reply.message);
      resolve(reply);
    }),
  );

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @type {(question: string, detail: string, yes: string) => Promise<boolean>} */
export function confirmed(question, detail, yes) {
  setText("confirm-title", question);
  setText("confirm-detail", detail);
  setText("confirm-yes", yes);
  const box = dialog("confirm");
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "yes")));
}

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
    if (status === "ready" && !settings.given && room.isPlayer) {
      toast(TIP, settings.no_guess ? " You will never need to guess." : "");
    }
  });
  room.on(["update"], () => byId("toast").textContent?.startsWith(TIP) && toast());
  byId("toast").onclick = () => toast();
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
