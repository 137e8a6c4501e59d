// One room, for the rest of the page: its mirror, its messages, and our seat in it.

import { address } from "../shared/dom.js";
import { forget, myName, remember, saveName, takeHandover, visitTo } from "../shared/memory.js";
import { describe } from "../shared/presets.js";
import { Link } from "./link.js";
import { Mirror } from "./mirror.js";

/** @type {Message<"error">} */ const OFFLINE = { type: "error", code: "offline", message: "" };
/** @type {Message<"error">} */ const UNANSWERED = { ...OFFLINE, code: "unanswered" };

/** Whether the server's answer is not known, for want of a connection. @param {Message} reply */
export const isCutOff = (reply) => reply === OFFLINE || reply === UNANSWERED;

export class Room extends Mirror {
  id = (location.pathname.split("/").at(-1) ?? "").toLowerCase();
  invite = address(`r/${this.id}`).href;
  link = new Link(
    `ws/${this.id}`,
    () => this.#ticket(),
    (message) => this.#hear(message),
    () => this.#linkChanged(),
  );
  /** @type {Map<unknown, (reply: Message) => void>} */ #waiting = new Map();
  /** @type {string | undefined} the token of the last attempt */ #offered;
  /** @type {Set<string | undefined>} tokens that the server does not know */ #refused = new Set();
  /** @type {Role} of the seat that we last had */ #role = "player";
  // Tabs share a token, so each needs ids of its own.
  #idPrefix = Math.random().toString(36).slice(2, 8);
  #sent = 0;

  constructor() {
    super();
    takeHandover(this.id);
  }

  /** @param {() => void} listener */
  onLink(listener) {
    this.events.addEventListener("link", listener);
  }

  newId() {
    return `${this.#idPrefix}-${++this.#sent}`;
  }

  /**
   * Send a message. `onReply` gets its one reply, or an error if the link is down or drops first.
   * @param {Outgoing} message
   * @param {(reply: Message) => void} onReply
   */
  ask(message, onReply) {
    if (this.link.state !== "online") return onReply(OFFLINE);
    const id = message.id ?? this.newId();
    this.#waiting.set(id, onReply);
    this.link.send({ ...message, id });
  }

  /** @param {boolean} watch */
  changeSeat(watch) {
    if (!this.isPlayer) {
      this.link.send({ type: "leave" });
      remember(this.id, { spectator: undefined });
    }
    history.replaceState(history.state, "", this.invite + (watch ? "?watch=1" : ""));
    this.link.connect();
  }

  #ticket() {
    const visit = visitTo(this.id);
    // A chat app may take the end of a sentence for part of the link.
    const watch = /^1\W*$/.test(new URLSearchParams(location.search).get("watch") ?? "");
    const tokens = watch ? [visit?.spectator] : [visit?.host, visit?.player, visit?.spectator];
    const token = (this.#offered = tokens.find((each) => each && !this.#refused.has(each)));
    const query = new URLSearchParams({ batch: "1", cursors: "1", watch: `${+watch}` });
    // With a token a name would rename the seat, which has one already.
    if (!token || visit?.created) query.set("name", visit?.name ?? myName());
    return { query, token };
  }

  /** @param {Message} message */
  #hear(message) {
    this.apply(message);
    if (message.type === "welcome") this.#rememberSeat(message.you);
    if (message.type === "welcome" || message.type === "round") {
      remember(this.id, { about: describe(message) });
    }
    if (message.type === "player" && message.player.id === this.you) {
      remember(this.id, { name: message.player.name });
    }
    if (!("by" in message) || message.by === this.you) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    this.tell(message);
  }

  /** @param {Message<"welcome">["you"]} seat */
  #rememberSeat({ id, role, token, name }) {
    this.#role = role;
    remember(this.id, {
      [role]: token,
      name,
      created: undefined,
      gone: undefined,
      ...(role === "player" && { playerSeat: id }),
      ...(id === this.host && { host: token }),
    });
  }

  /** This browser may hold another seat in the room, even the host's. */
  #forgetSeat() {
    remember(this.id, { [this.#role]: undefined });
    const { host, player, spectator } = visitTo(this.id) ?? {};
    if (!host && !player && !spectator) forget(this.id);
  }

  #linkChanged() {
    // A server on the wrong store knows no room and no token, so neither refusal deletes one.
    const code = this.link.reason?.code;
    if (code === "bad_token") this.#refused.add(this.#offered);
    if (code === "no_room" && visitTo(this.id)) remember(this.id, { gone: true });
    if (code === "kicked") this.#forgetSeat();
    if (code === "bad_message") {
      saveName(""); // only the name can be at fault, and the next attempt makes up another
      if (visitTo(this.id)) remember(this.id, { name: undefined });
    }
    if (this.link.state !== "online") {
      for (const onReply of this.#waiting.values()) onReply(UNANSWERED);
      this.#waiting.clear();
    }
    this.events.dispatchEvent(new Event("link"));
  }
}
