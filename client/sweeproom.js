// Sweeproom's client for scripts, in a browser or in Node 22. docs/javascript.md describes it.
// `GET /sweeproom.js` is this file with core.js in place of its import, so the two share one scope.

import { Connection, fetchReply, refusal, unknown } from "./core.js";

/** @import { Aim, Request } from "./core.js" */
/** @import { Cell, Message, NewRoom, Outgoing, Requests, Settings } from "sweeproom/protocol" */

/** What the server refused, or why it did not answer. Go by `code`, as `message` may be reworded. */
export class SweeproomError extends Error {
  name = "SweeproomError";

  /** @internal @param {Refusal} refusal */
  constructor({ code, message, advice, field, choices, retry_after }) {
    super(advice ? `${message} ${advice}` : message);
    /** @type {string} */ this.code = code;
    /** @type {string | undefined} */ this.field = field;
    /** @type {string[] | undefined} */ this.choices = choices;
    /** In seconds. @type {number | undefined} */ this.retryAfter = retry_after;
  }
}

/**
 * @typedef {object} Access
 * @property {string} [password] the server's
 * @property {string} [player] a player's key
 * @property {number} [timeout] seconds that a call waits with no answer to anything; 30
 */
/**
 * @typedef {object} Seating
 * @property {string} [name]
 * @property {string} [token] an earlier `room.token`, or the admin token
 * @property {boolean} [watch] take a spectator's seat
 * @property {boolean} [cursors] receive `cursors` events
 * @property {boolean} [reconnect] come back after a lost connection; true
 */
/** @typedef {{round?: number}} MoveOptions `round` is the one that the move was chosen in */
/** @typedef {Promise<Message<"update" | "ack">>} MoveReply */

const TIMEOUT = 30;
const MOVES = /^(reveal|flag|chord)$/;
const LARGEST_FRAME = 16 * 1024;
const ACCESS = { password: "string", player: "string", timeout: "number" };
const SEATING = { name: "string", token: "string", watch: "boolean", cursors: "boolean", reconnect: "boolean" };
const CLOSED = refusal("disconnected", "The room has been closed.");
const LINK = /^(?:http|ws)(s?:\/\/[^?#@\s]+?)\/(?:r|ws|(w|ws\/worlds))\/([a-z\d-]+)\/?([?#]\S*)?$/i;

/** @type {(options: object, types: Record<string, string>) => void} */
function check(options, types) {
  if (!options || typeof options !== "object") throw TypeError("Options must be an object.");
  for (const [name, value] of Object.entries(options)) {
    const type = types[name] ?? unknown("option", name, Object.keys(types));
    if (value !== undefined && (typeof value !== type || (type === "number" && !(value >= 0)))) {
      throw TypeError(`"${name}" must be a ${type}${type === "number" ? ", 0 or more" : ""}.`);
    }
  }
}

/** A longer delay than a timer can hold would make it fire at once. @param {number} seconds */
const inMs = (seconds) => Math.min(Math.ceil(1000 * seconds), 2 ** 31 - 1);

/** @type {(seconds: number, what: string) => Message<"error">} */
const timedOut = (seconds, what) => refusal("timeout", `Waited ${seconds} s for ${what}.`);

/** A GET, or with a `body` a POST. @type {(url: string, access: Access & {token?: string}, body?: object) => Promise<any>} */
async function callApi(url, { token, password, player, timeout = TIMEOUT }, body) {
  const secrets = { Authorization: token && `Bearer ${token}`, "X-Sweeproom-Password": password, "X-Sweeproom-Player": player };
  /** @type {Record<string, string>} */
  const headers = {};
  // A header holds bytes, and the server reads them as UTF-8.
  for (const [name, text] of Object.entries(secrets)) if (text) headers[name] = String.fromCharCode(...new TextEncoder().encode(text));
  const signal = AbortSignal.timeout(inMs(timeout));
  const reply = await fetchReply(new URL(url), { headers, signal, method: body ? "POST" : "GET", body: JSON.stringify(body) });
  if (reply.type !== "error") return reply;
  // A browser does not tell a refused origin from a dead server.
  reply.message ||= reply.status
    ? `${url} answered ${reply.status}, but not as Sweeproom's API does.`
    : `No answer from ${url}. Is the server running? For a page on another origin, it needs --allow-origin.`;
  throw new SweeproomError(signal.aborted ? timedOut(timeout, url) : reply);
}

/** A room's invite link, and the host's token if it came from `createRoom`. It prints as the link. */
export class RoomLink {
  #token; // so that logging the link does not show it
  /** @internal */ isInUse = false;

  /** @internal @param {unknown} url @param {string} [token] */
  constructor(url, token) {
    const [, server, world, id] = LINK.exec(`${url}`.trim()) ?? [];
    if (world) throw TypeError("That is a world's link, and this client plays only rooms.");
    // What was given is not repeated, as it may hold a secret.
    if (!id) throw TypeError("That is not a room's link, such as http://127.0.0.1:8000/r/demo.");
    if (/[?&]token=/.test(`${url}`)) throw TypeError('"token" must be an option, not in the link.');
    /** @type {string} */ this.server = `http${server}`;
    /** @type {string} */ this.id = id.toLowerCase();
    /** @type {string} */ this.url = `${this.server}/r/${this.id}`;
    this.#token = token;
  }

  get token() {
    return this.#token;
  }

  toString() {
    return this.url;
  }
}

/** A seat in a room, and a live mirror of it. By the time that a call resolves, the mirror shows its reply. */
export class Room extends Connection {
  #options;
  #answeredAt = 0;
  /** @type {Outgoing | undefined} */ #lastReveal;
  /** @type {Set<() => void>} */ #waiters = new Set();

  /** @internal @param {RoomLink} link @param {Access & Seating} options */
  constructor(link, options) {
    super(`${link.server}/`, `ws/${link.id}`);
    /** @type {RoomLink} */ this.link = link;
    /** @type {string} */ this.id = link.id;
    this.token = options.token ?? "";
    this.#options = options;
  }

  /** Why it is reconnecting, or has stopped for good. */
  get connectionError() {
    return this.connected ? undefined : new SweeproomError(this.#trouble);
  }

  /** The admin's seat has no token of its own, so the admin token is shown again. */
  get #bearer() {
    return this.token || (this.you.admin ? this.#options.token : "");
  }

  get #trouble() {
    const { state, reason } = this.socket;
    if (reason?.message) return reason;
    return state === "ended" ? CLOSED : refusal("disconnected", `No connection to ${this.link}. Is the server running?`);
  }

  /** @param {number} row @param {number} col @param {MoveOptions} [options] */
  reveal(row, col, options) {
    return this.#move("reveal", [row, col], options);
  }

  /** It sets or clears, and never toggles. @param {number} row @param {number} col @param {MoveOptions} [options] */
  flag(row, col, on = true, options) {
    return this.#move("flag", [row, col], options, { on });
  }

  /** @param {number} row @param {number} col @param {MoveOptions} [options] */
  chord(row, col, options) {
    return this.#move("chord", [row, col], options);
  }

  /** The next move, with its reason. The whole team hears it. */
  hint() {
    return this.send("hint");
  }

  /** @param {string} text */
  chat(text) {
    return this.send("chat", { text });
  }

  /** @param {Settings} [settings] */
  async restart(settings = {}) {
    const reply = await this.send("restart", { round: this.round, settings });
    if (reply.settings.mode === "race") await this.ping(); // the teams come in a message of their own
    return reply;
  }

  /** Begin a race's countdown, in a series even from a finish. */
  start() {
    return this.send("start", { round: this.round });
  }

  /** End the race now, as its time limit would. */
  finish() {
    return this.send("finish", { round: this.round });
  }

  /** Then the mirror holds everything that anyone had been told of before the call. */
  ping() {
    return this.send("ping");
  }

  /**
   * Send any message of the protocol as it is, and wait for its reply.
   * @template {keyof Requests} T
   * @param {T} type
   * @param {{} extends Requests[T][0] ? [fields?: Requests[T][0]] : [fields: Requests[T][0]]} rest
   * @returns {Promise<Message<Requests[T][1]>>}
   */
  async send(type, ...rest) {
    if (`${type}` === "cursor") throw TypeError("A cursor has no reply, so it cannot be sent this way.");
    const message = /** @type {any} */ ({ ...rest[0], type, id: this.outbox.newId() });
    if (new Blob([JSON.stringify(message)]).size > LARGEST_FRAME) {
      await this.ping(); // so that it overtakes nothing
      const reply = await this.api("moves", message);
      await this.ping();
      return reply;
    }
    return this.#ask(message, MOVES.test(type) ? this.outbox.aim([message.row, message.col]) : undefined);
  }

  /**
   * One of the room's HTTP routes, such as "rounds/1". A `body` is posted.
   * @param {string} [path]
   * @param {object} [body]
   */
  api(path = "", body) {
    return callApi(`${this.link.server}/api/rooms/${this.id}${path && "/"}${path}`, { ...this.#options, token: this.#bearer }, body);
  }

  /**
   * Wait for a condition on the mirror, and give its first true value.
   * @template T
   * @param {() => T} condition
   * @param {number} [timeout] in seconds, or Infinity
   * @returns {Promise<Exclude<T, false | 0 | "" | null | undefined>>}
   */
  waitUntil(condition, timeout = this.#options.timeout ?? TIMEOUT) {
    let timer = 0;
    let look = () => {};
    return new Promise((resolve, reject) => {
      check({ condition: condition ?? null, timeout }, { condition: "function", ...ACCESS });
      look = () => {
        try {
          const result = condition();
          if (result instanceof Promise) throw TypeError("A condition must not be async.");
          if (result) resolve(result);
          else if (this.socket.state === "ended") reject(this.connectionError);
        } catch (error) {
          reject(error);
        }
      };
      timer = setTimeout(() => reject(new SweeproomError(timedOut(timeout, this.you.id ? `${condition}` : "a welcome"))), inMs(timeout));
      this.#waiters.add(look);
      look();
    }).finally(() => {
      clearTimeout(timer);
      this.#waiters.delete(look);
    });
  }

  /** Hang up. The seat is kept for its token. */
  close() {
    if (this.socket.state !== "ended") this.socket.end(CLOSED);
  }

  /** @internal */
  credentials() {
    const { name = "", watch, cursors, password, player } = this.#options;
    // A player's name is the server's to keep, and may change while we are away.
    const query = { name: this.known ? "" : (this.you.name ?? name), watch: watch ? "1" : "0", cursors: cursors ? "1" : "0" };
    return { query, token: this.#bearer, password, player };
  }

  /** @internal @param {Message} message */
  tell(message) {
    super.tell(message);
    for (const look of this.#waiters) look();
  }

  /** @internal */
  connectionChanged() {
    const { state, reason } = this.socket;
    const { requests } = this.outbox;
    if (state === "reconnecting") {
      if (!this.you.id || this.#options.reconnect === false) return this.socket.end(this.#trouble);
      if (reason?.code === "bad_token") {
        if ([...requests.values()].some(({ message, wasSent }) => wasSent && message.type === "leave")) return this.close();
        this.token = "";
      }
    }
    super.connectionChanged();
    if (state === "ended") for (const id of requests.keys()) this.outbox.settle(id, CLOSED);
  }

  /** @param {string} type @param {Cell} cell @param {MoveOptions} [options] @returns {MoveReply} */
  async #move(type, cell, options = {}, fields = {}) {
    check(options, { round: "number" });
    const aim = this.outbox.aim(cell);
    aim.first &&= !this.outbox.requests.has(this.#lastReveal?.id); // only one reveal is meant as the opening
    const message = { ...this.outbox.guarded(type, aim), ...fields, round: options.round ?? aim.round };
    if (type === "reveal") this.#lastReveal = message;
    return await this.#ask(message, aim);
  }

  /** @param {Outgoing} message @param {Aim} [aim] @returns {Promise<any>} */
  async #ask(message, aim) {
    const { timeout = TIMEOUT } = this.#options;
    const reply = await new Promise((resolve) => {
      if (this.socket.state === "ended") throw this.connectionError;
      JSON.stringify(message); // what cannot be sent fails here, and not in the queue
      // A long queue is no fault, so the time runs from the last answer to anything.
      const expire = () => {
        const left = this.#answeredAt + inMs(timeout) - performance.now();
        if (left > 0) timer = setTimeout(expire, left);
        else this.outbox.settle(message.id, timedOut(timeout, `an answer to ${message.type}`), true);
      };
      let timer = setTimeout(expire, inMs(timeout));
      /** @type {Request["onReply"]} */
      const onReply = (reply, isOurs) => {
        clearTimeout(timer);
        if (!isOurs) this.#answeredAt = performance.now();
        resolve(reply);
      };
      // After a finish, a series' start opens the next round, and starts that.
      const opensNext = message.type === "start" && this.series && this.race?.phase === "over";
      this.outbox.add({ message, aim, onReply, round: this.round + (opensNext ? 1 : 0) });
    });
    // Thrown from here, so that its stack shows the caller.
    if (reply.type === "error") throw reply === CLOSED ? this.connectionError : new SweeproomError(reply);
    return reply;
  }
}

/**
 * Create a room on the server at this address.
 * @param {string | URL} server
 * @param {NewRoom & Access} [options]
 */
export async function createRoom(server, options = {}) {
  if (!/^https?:\/\/[^@]+$/.test(`${server}`)) throw TypeError("The server's address must start with http:// or https://, and hold no login.");
  if (Object(options) !== options) check(options, {});
  const { password, player, timeout, ...settings } = options;
  const access = { password, player, timeout };
  check(access, ACCESS);
  const { url, token } = await callApi(`${server}`.replace(/\/*$/, "/api/rooms"), access, settings);
  return new RoomLink(url, token);
}

/**
 * Take a seat in a room. What `createRoom` gave seats one connection at a time as the host.
 * @param {RoomLink | string | URL} link
 * @param {Access & Seating} [options]
 */
export async function connect(link, options = {}) {
  check(options, { ...SEATING, ...ACCESS });
  if (!globalThis.WebSocket) throw Error("There is no WebSocket here. It needs Node 22 or later.");
  const given = link instanceof RoomLink ? link : new RoomLink(link);
  const watch = options.watch || /[?&]watch=(?!(0|false)\b)\w/i.test(`${link}`);
  const code = /#seat=([\w-]+)/.exec(`${link}`)?.[1];
  const asHost = given.token && !(options.token || watch || given.isInUse);
  const room = new Room(given, { ...options, watch, token: asHost ? given.token : options.token });
  if (code && !room.token) room.token = (await room.api("transfers/redeem", { code })).token;
  if (asHost) {
    given.isInUse = true;
    room.on("connection", ({ state }) => (given.isInUse = state !== "ended"));
  }
  try {
    room.socket.connect();
    await room.waitUntil(() => room.connected);
  } catch (error) {
    room.close();
    throw error;
  }
  return room;
}
