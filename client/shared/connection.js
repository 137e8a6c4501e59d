// A page's connection, which has someone in front of it who should not be kept waiting.

import { Connection as Base, refusal } from "../core.js";
import { displayed } from "./display.js";

export class Connection extends displayed(Base) {
  /** @type {Set<unknown>} */ #asked = new Set();

  /** @param {URL} server @param {string} path */
  constructor(server, path) {
    super(server, path);
    for (const type of ["view", "spawn", "forgotten", "tick", "unplayed"]) this.listeners.set(type, new Set());
  }

  /**
   * Send a message now or never. `onReply` gets its one reply, or an error if the socket is down or drops first.
   * @param {Outgoing} message
   * @param {(reply: Message) => void} onReply
   */
  ask(message, onReply) {
    if (!this.connected) return onReply(refusal("offline"));
    const id = message.id ?? this.outbox.newId();
    this.#asked.add(id);
    this.outbox.add({
      message: { ...message, id },
      round: this.round,
      onReply: (reply) => this.#asked.delete(id) && onReply(reply),
    });
  }

  connectionChanged() {
    super.connectionChanged();
    if (!this.connected) for (const id of this.#asked) this.outbox.settle(id, refusal("unanswered"));
  }
}
