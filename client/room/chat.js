// Chat. A line stays in the log as unsent until the server has it, however long that takes.

import { byId, make } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { toast } from "./notices.js";
import { badge } from "./people.js";
import { isCutOff } from "./room.js";
import { keepUnsent } from "./unsent.js";

const MOST_LINES = 200;
const NEAR_THE_END = 24; // CSS pixels

const log = byId("log");
let following = true; // until the reader scrolls back

function follow() {
  if (following) log.scrollTop = log.scrollHeight;
}

/** @param {HTMLElement} line */
function add(line) {
  log.insertBefore(line, log.querySelector(".unsent"));
  while (log.children.length > MOST_LINES) log.children[0].remove();
  follow();
}

/** The notice line or the result speaks for an event, so the log stays silent. @param {string} words */
export const logEvent = (words) => add(make("p", { className: "event", ariaHidden: "true" }, words));

/** @param {Room} room */
export function mountChat(room) {
  const input = /** @type {HTMLInputElement} */ (byId("talk"));
  /** @type {Set<{id: string, text: string}>} */ const unsent = new Set();
  const saveUnsent = keepUnsent(room, "chat", unsent);
  /** @type {Chat | undefined} */ let latest;
  let welcomed = false;

  /** @param {Omit<Chat, "at">} chat */
  function line({ by, name, text }) {
    const words = [make("b", {}, make("bdi", {}, name)), " ", make("bdi", {}, text)];
    return make("p", {}, badge(room.seats.get(by)), make("span", {}, ...words));
  }

  /** @type {(chat: Chat, isNews: boolean) => void} */
  function said(chat, isNews) {
    latest = chat;
    add(line(chat));
    if (!isNews || chat.by === room.you || (log.offsetParent && following)) return;
    byId("unread").hidden = Boolean(log.offsetParent);
    toast(room.nameOf(chat.by), ": ", chat.text);
  }

  function showUnsent() {
    for (const old of log.querySelectorAll(".unsent")) old.remove();
    for (const { text } of unsent) {
      const own = line({ by: room.you, name: room.seats.get(room.you)?.name ?? "", text });
      own.lastChild?.appendChild(make("small", {}, " sending…"));
      log.append(Object.assign(own, { className: "unsent", ariaHidden: "true" }));
    }
    follow();
    saveUnsent();
  }

  /** With `once`, a line that did arrive is not said twice. @param {{id: string, text: string}} message */
  function send(message) {
    room.ask({ type: "chat", once: true, ...message }, (reply) => {
      if (isCutOff(reply)) return; // the next welcome sends it again
      unsent.delete(message);
      showUnsent();
      if (reply.type !== "error") return;
      toast(reply.code === "bad_message" ? "A message needs something to read." : explain(reply));
      input.value ||= message.text;
    });
  }

  room.on(["welcome"], ({ chat }) => {
    const known = chat.findLastIndex(
      ({ by, at, text }) => by === latest?.by && at === latest.at && text === latest.text,
    );
    if (!welcomed) setTimeout(() => log.setAttribute("aria-live", "polite"), 1000); // old lines are not news
    for (const missed of chat.slice(known + 1)) said(missed, welcomed);
    welcomed = true;
    showUnsent();
    unsent.forEach(send);
  });
  room.on(["chat"], (chat) => said(chat, true));

  byId("chat").onsubmit = (event) => {
    event.preventDefault();
    const message = { id: room.newId(), text: input.value.trim() };
    input.value = "";
    if (!message.text) return;
    following = true;
    unsent.add(message);
    showUnsent();
    send(message);
  };

  let lastTop = 0;
  log.onscroll = () => {
    const atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    following = atTheEnd || (following && log.scrollTop >= lastTop);
    lastTop = log.scrollTop;
  };
  new ResizeObserver(follow).observe(log);
}
