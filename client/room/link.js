// The socket: it comes back by itself, notices when it is dead, and tracks the server's clock.

/** @typedef {"connecting" | "online" | "reconnecting" | "ended"} State */

import { address } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";

const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 10_000;
const SUSPICIOUS_FAILURES = 2; // sockets in a row that did not open on a server that was ready
const FINAL_CLOSES = [1000, 4403, 4404];

export class Link {
  /** @type {State} */ state = "connecting";
  /** @type {Refusal | undefined} why the socket was lost, if that is known */ reason;
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {any} a message whose cells are still arriving */ #partial;
  /** @type {Refusal | undefined} */ #lastWords;
  #failures = 0;
  #unopened = 0;
  #attempt = 0;
  #retry = 0;
  #deadline = 0;
  #pingedAt = 0;
  #clockOffset = 0;
  #quickest = Infinity; // the round trip that the offset comes from

  /**
   * @param {string} path
   * @param {() => {query: URLSearchParams, token?: string}} ticket asked afresh for each attempt
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onState
   */
  constructor(path, ticket, onMessage, onState) {
    this.path = path;
    this.ticket = ticket;
    this.onMessage = onMessage;
    this.onState = onState;
    setInterval(() => this.ping(), PING_MS);
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.ping(PATIENCE_MS / 3));
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  /** The time on the server's clock. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  connect() {
    this.#hangUp();
    const { query, token } = this.ticket();
    const url = address(`${this.path}?${query}`).href.replace("http", "ws");
    const socket = new WebSocket(url, ["sweeproom.v1", ...(token ? [`token.${token}`] : [])]);
    socket.onmessage = ({ data }) => {
      this.#expectWithin(this.state === "online" ? 0 : 5 * PATIENCE_MS);
      for (const message of JSON.parse(data)) this.#hear(message);
    };
    socket.onclose = () => this.#failedToOpen();
    socket.onopen = () => {
      this.#unopened = 0;
      this.#expectWithin(5 * PATIENCE_MS); // a big board may be slow to come
      socket.onclose = ({ code }) => this.#lost(this.#lastWords, this.#isFinal(code));
    };
    this.#socket = socket;
    this.#expectWithin(PATIENCE_MS);
    if (this.state !== "reconnecting") this.#become("connecting");
  }

  /** After sleep or a change of network, an open socket may be dead without knowing it. */
  wake() {
    if (this.state === "online") this.ping(PATIENCE_MS / 3);
    else if (this.state === "reconnecting" && this.#socket?.readyState !== WebSocket.OPEN) {
      this.#reconnect();
    }
  }

  /** @param {Refusal} reason */
  end(reason) {
    this.#lost(reason, true);
  }

  /** @param {Outgoing} message */
  send(message) {
    if (this.state !== "online" || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!message.id || this.#deadline) return;
    this.#expectWithin(PATIENCE_MS);
    // The solver may take longer than that, but a live server still answers a ping.
    setTimeout(() => this.#deadline && this.#sendPing(), PATIENCE_MS / 2);
  }

  /** Test the link, and read the server's clock. */
  ping(ms = PATIENCE_MS) {
    if (this.state !== "online" || this.#deadline) return;
    this.#sendPing();
    this.#expectWithin(ms);
  }

  #sendPing() {
    this.#pingedAt = Date.now();
    this.send({ type: "ping" });
  }

  /** @param {number} ms until silence counts as a dead link; 0 for no limit */
  #expectWithin(ms) {
    clearTimeout(this.#deadline);
    this.#deadline = ms && setTimeout(() => this.#lost(this.#lastWords), ms);
  }

  /** @param {any} part */
  #hear(part) {
    let message = part;
    if (part.type === "cells") {
      message = this.#partial;
      message.cells = message.cells.concat(part.cells);
    }
    this.#partial = part.more && message;
    if (part.more) return this.#expectWithin(5 * PATIENCE_MS);

    this.#lastWords = message.type === "error" && !message.id ? message : undefined;
    if (message.type === "pong") {
      const trip = Date.now() - this.#pingedAt;
      const offset = message.now + trip / 2 - Date.now();
      // A reading is true to half its trip, so a slower one counts only if a clock has moved.
      const isBetter = trip <= this.#quickest || Math.abs(offset - this.#clockOffset) > trip / 2;
      if (isBetter && trip < PATIENCE_MS / 3) [this.#clockOffset, this.#quickest] = [offset, trip];
    } else if (message.type === "welcome") {
      if (this.state !== "online") [this.#clockOffset, this.#quickest] = [message.now - Date.now(), Infinity];
      this.#failures = 0;
      this.#expectWithin(0);
      this.state = "online";
    }
    this.onMessage(message);
    if (message.type === "welcome") {
      this.#become("online");
      this.ping(); // the welcome's own `now` is late by however long it took
    }
  }

  /** The server is asked first, as Firefox holds back a socket for up to a minute after failed ones. */
  async #reconnect() {
    const reply = await this.#probe("readyz");
    if (!reply) return;
    // Any other answer may come from a proxy that hides this route, so the socket gets its try.
    if (reply.code !== "unreachable" && reply.code !== "unavailable") return this.connect();
    this.#unopened = 0;
    this.#lost(reply);
  }

  /** A browser never says why a socket did not open, but a plain request to its address may. */
  async #failedToOpen() {
    if (++this.#unopened <= SUSPICIOUS_FAILURES) return this.#lost();
    const reply = await this.#probe(this.path);
    if (reply) this.#lost(reply);
  }

  /** The answer, unless something else has happened to the link meanwhile. @param {string} path */
  async #probe(path) {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#expectWithin(PATIENCE_MS);
    const reply = await fetchJson(path, { cache: "no-store" });
    return attempt === this.#attempt && reply;
  }

  /** Of the refusals that close with 4401, the page can mend only a bad token. @param {number} code */
  #isFinal(code) {
    return FINAL_CLOSES.includes(code) || (code === 4401 && this.#lastWords?.code !== "bad_token");
  }

  /** @param {Refusal} [reason] */
  #lost(reason, final = false) {
    this.#hangUp();
    if (final) return this.#become("ended", reason);
    // The jitter keeps a whole room from knocking at once after a restart.
    const wait =
      Math.min(300 * 1.6 ** this.#failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#reconnect(), wait + 1000 * (reason?.retry_after ?? 0));
    this.#become("reconnecting", reason);
  }

  #hangUp() {
    this.#attempt++;
    clearTimeout(this.#retry);
    this.#expectWithin(0);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = this.#partial = this.#lastWords = undefined;
  }

  /** @type {(state: State, reason?: Refusal) => void} */
  #become(state, reason) {
    this.state = state;
    this.reason = reason;
    this.onState();
  }
}
