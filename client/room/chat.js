// Chat. A line stays in the log as unsent until the server has it, however long that takes.

import { byId, make } from "../shared/dom.js";
import { visitTo } from "../shared/memory.js";
import { explain } from "../shared/refusals.js";
import { rich, t } from "../shared/words.js";
import { mention, toast } from "./notices.js";
import { badge } from "./people.js";

const MOST_LINES = 200;
const NEAR_THE_END = 24; // CSS pixels

const log = byId("log");
let following = true; // until the reader scrolls back

export function follow() {
  if (following) log.scrollTop = log.scrollHeight;
}

/** @param {HTMLElement} line */
function add(line) {
  log.insertBefore(line, log.querySelector(".unsent"));
  while (log.children.length > MOST_LINES) log.children[0].remove();
  follow();
}

/** The notice line or the result speaks for an event, so the log stays silent. @param {string} words */
export const logEvent = (words, kind = "") =>
  add(make("p", { className: `event ${kind}`, ariaHidden: "true" }, words));

/** @param {Chat} chat */
const keyOf = ({ by, at, text }) => `${by} ${at} ${text}`;

/** @param {string} seat */
export const linesOf = (seat) => [...log.querySelectorAll("p")].filter((line) => line.dataset.by === seat);

/** @type {(room: Room, seat: string) => boolean} */
export const hidesChatOf = (room, seat) => Boolean(visitTo(room.id)?.hidden?.includes(seat));

/**
 * @param {Room} room
 * @param {(text: string) => (Node | string)[]} wordsOf
 */
export function mountChat(room, wordsOf = (text) => [text]) {
  const input = /** @type {HTMLInputElement} */ (byId("talk"));
  /** @type {Set<{id: string, text: string}>} */ const unsent = new Set();
  const saveUnsent = room.keepUnsent("chat", unsent);
  let welcomed = false;
  let sending = false;

  /** @param {Omit<Chat, "at">} chat */
  function line({ by, name, text }) {
    const who = make("b", {}, make("bdi", {}, name), " ", make("small", {}, room.numberOf(by)));
    const words = make("span", {}, who, " ", make("bdi", {}, ...wordsOf(text)));
    const hidden = hidesChatOf(room, by);
    const element = make("p", { hidden }, badge(room.players.get(by), by === room.host), words);
    element.dataset.by = by;
    return element;
  }

  /** @type {(chat: Chat, isNews: boolean) => void} */
  function said(chat, isNews) {
    const element = line(chat);
    element.dataset.key = keyOf(chat);
    add(element);
    if (!isNews || chat.by === room.you.id || hidesChatOf(room, chat.by)) return;
    if (log.offsetParent && following) return;
    byId("unread").hidden = Boolean(log.offsetParent);
    mention(...rich("chat-said", { name: room.nameOf(chat.by), text: make("bdi", {}, ...wordsOf(chat.text)) }));
  }

  function showUnsent() {
    for (const old of log.querySelectorAll(".unsent")) old.remove();
    for (const { text } of unsent) {
      const own = line({ by: room.you.id, name: room.you.name ?? "", text });
      own.lastChild?.appendChild(make("small", {}, " ", t("chat-sending")));
      log.append(Object.assign(own, { className: "unsent", ariaHidden: "true" }));
    }
    follow();
    saveUnsent();
  }

  /** One at a time, so that slow chat delays a line and loses none. With `once`, none is said twice. */
  function sendNext() {
    const [message] = unsent;
    if (!message || sending) return;
    sending = true;
    /** @param {Message} reply */
    const onReply = async (reply) => {
      const refusal = reply.type === "error" ? reply : undefined;
      if (refusal?.code === "rate_limited") {
        await new Promise((resolve) => setTimeout(resolve, 1000 * (refusal.retry_after ?? 1)));
      } else settle(message, refusal);
      sending = false;
      sendNext();
    };
    room.outbox.add({ message: { type: "chat", once: true, ...message }, round: room.round, onReply });
  }

  /** @type {(message: {id: string, text: string}, refusal?: Refusal) => void} */
  function settle(message, refusal) {
    unsent.delete(message);
    showUnsent();
    if (!refusal) return;
    toast(refusal.code === "bad_message" ? t("chat-empty") : explain(refusal));
    input.value ||= message.text;
  }

  room.on(["welcome"], ({ chat }) => {
    // Lines of a seat that has gone may have been purged meanwhile.
    const known = new Set([...log.querySelectorAll("p")].map((line) => line.dataset.key));
    const kept = new Set(chat.map(keyOf));
    for (const line of log.querySelectorAll("p")) {
      const { key, by = "" } = line.dataset;
      if (key && !kept.has(key) && !room.players.has(by)) line.remove();
    }
    if (!welcomed) setTimeout(() => log.setAttribute("aria-live", "polite"), 1000); // old lines are not news
    for (const each of chat) if (!known.has(keyOf(each))) said(each, welcomed);
    welcomed = true;
    showUnsent();
    sendNext();
  });
  room.on(["chat"], (chat) => said(chat, true));
  room.on(["player"], ({ player, purged }) => {
    if (!purged) return;
    for (const line of linesOf(player.id)) line.remove();
    mention(); // it may hold their last line
  });

  byId("chat").onsubmit = (event) => {
    event.preventDefault();
    const message = { id: room.outbox.newId(), text: input.value.trim() };
    input.value = "";
    if (!message.text) return;
    following = true;
    unsent.add(message);
    showUnsent();
    sendNext();
  };

  let lastTop = 0;
  log.onscroll = () => {
    const atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    following = atTheEnd || (following && log.scrollTop >= lastTop);
    lastTop = log.scrollTop;
  };
  new ResizeObserver(follow).observe(log);
}
