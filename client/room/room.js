// One room, for the rest of the page: its mirror, its messages, and our seat in it.

import { address } from "../shared/dom.js";
import { forget, myName, remember, saveName, visitTo } from "../shared/memory.js";
import { describe } from "../shared/presets.js";
import { Link } from "./link.js";
import { Mirror } from "./mirror.js";

/** @type {Message<"error">} */
const OFFLINE = { type: "error", code: "offline", message: "No connection. Try again shortly." };

export class Room extends Mirror {
  id = (location.pathname.split("/").at(-1) ?? "").toLowerCase();
  invite = address(`r/${this.id}`).href;
  link = new Link(
    () => this.#ticket(),
    (message) => this.#hear(message),
    () => this.#linkChanged(),
  );
  /** @type {Map<unknown, (reply: Message) => void>} */ #waiting = new Map();
  /** @type {Role} whose token the last attempt offered */ #offered = "player";
  // Tabs share a token, so each needs ids of its own.
  #idPrefix = Math.random().toString(36).slice(2, 8);
  #sent = 0;

  /** @param {() => void} listener */
  onLink(listener) {
    this.events.addEventListener("link", listener);
  }

  /**
   * Send a message. `onReply` gets its one reply, or an `offline` error if the link drops first.
   * @param {Outgoing} message
   * @param {(reply: Message) => void} onReply
   */
  ask(message, onReply) {
    if (this.link.state !== "online") return onReply(OFFLINE);
    const id = `${this.#idPrefix}-${++this.#sent}`;
    this.#waiting.set(id, onReply);
    this.link.send({ ...message, id });
  }

  /** @param {boolean} watch */
  changeSeat(watch) {
    if (!this.isPlayer) {
      this.link.send({ type: "leave" });
      remember(this.id, { spectator: undefined });
    }
    history.replaceState(null, "", this.invite + (watch ? "?watch=1" : ""));
    this.link.connect();
  }

  #ticket() {
    const visit = visitTo(this.id);
    const watch = new URLSearchParams(location.search).get("watch") === "1";
    this.#offered = watch || !visit?.player ? "spectator" : "player";
    const url = address(`ws/${this.id}`);
    url.protocol = url.protocol.replace("http", "ws");
    url.search = `batch=1&cursors=1&watch=${+watch}&name=${encodeURIComponent(myName())}`;
    return { url, token: visit?.[this.#offered] };
  }

  /** @param {Message} message */
  #hear(message) {
    this.apply(message);
    if (message.type === "welcome") remember(this.id, { [message.you.role]: message.you.token });
    if (message.type === "welcome" || message.type === "round") {
      remember(this.id, { about: describe(message) });
    }
    if (message.type === "player" && message.player.id === this.you) saveName(message.player.name);
    if (!("by" in message) || message.by === this.you) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    this.tell(message);
  }

  #linkChanged() {
    const code = this.link.reason?.code;
    if (code === "bad_token") remember(this.id, { [this.#offered]: undefined });
    if (code === "no_room" || code === "kicked") forget(this.id);
    if (this.link.state !== "online") {
      for (const onReply of this.#waiting.values()) onReply(OFFLINE);
      this.#waiting.clear();
    }
    this.events.dispatchEvent(new Event("link"));
  }
}
