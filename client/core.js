// What the page and scripts share. It has no DOM and no import, so it runs in Node too.
//
//   Socket      the WebSocket
//   Mirror      the room's state
//   Outbox      unanswered requests, the lag guards, and what goes again after a drop
//   Connection  a Mirror that a Socket keeps up to date, with an Outbox
//
// Internal members are left out of the npm package's declarations.

/** @import { Cell, Chat, Message, Messages, Outgoing, PublicSettings, RaceState, Refusal, Seat, State, Status } from "sweeproom/protocol" */
/** @typedef {{query: Record<string, string>, token?: string, password?: string, player?: string}} Credentials */

const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 10_000;
const SUSPICIOUS_FAILURES = 2; // sockets in a row that did not open on a server that was ready
const FINAL_CLOSES = [1000, 4403, 4404];

/** A secret may have characters that a subprotocol may not. @param {string} text */
const escaped = (text) => encodeURIComponent(text).replaceAll("(", "%28").replaceAll(")", "%29");

/** An error of our own, in the server's shape. @type {(code: string, message?: string) => Message<"error">} */
export const refusal = (code, message = "") => ({ type: "error", code, message });

/** @type {(what: string, name: unknown, known: Iterable<string>) => never} */
export function unknown(what, name, known) {
  throw TypeError(`There is no ${what} "${name}". The choices are: ${[...known].join(", ")}.`);
}

/** The socket. It comes back by itself, notices when it is dead, and tracks the server's clock. */
class Socket {
  /** @type {State} */ state = "connecting";
  /** @type {Refusal | undefined} why the socket was lost, if that is known */ reason;
  /** How far the server's clock is ahead of ours. */
  clockOffset = 0;
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {any} a message whose cells are still arriving */ #partial;
  /** @type {Refusal | undefined} */ #lastWords;
  #failures = 0;
  #unopened = 0;
  #attempt = new AbortController();
  #retry = 0;
  #pings = 0;
  #nudge = 0;
  #deadline = 0;
  #pingedAt = 0;
  #quickest = Infinity; // the round trip that the offset comes from

  /**
   * @param {URL | string} server
   * @param {string} path
   * @param {() => Credentials} credentials
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onState
   */
  constructor(server, path, credentials, onMessage, onState) {
    this.server = server;
    this.path = path;
    this.credentials = credentials;
    this.onMessage = onMessage;
    this.onState = onState;
  }

  connect() {
    this.#hangUp();
    const { query, ...secrets } = this.credentials();
    const url = new URL(`${this.path}?batch=1&${new URLSearchParams(query)}`, this.server);
    // A browser can give a socket no header, and a query would be logged.
    const offers = Object.entries(secrets).flatMap(([name, text]) => (text ? `${name}.${escaped(text)}` : []));
    const socket = new WebSocket(url.href.replace("http", "ws"), ["sweeproom.v1", ...offers]);
    socket.onmessage = ({ data }) => {
      this.#expectWithin(this.state === "online" ? 0 : 5 * PATIENCE_MS);
      // A listener may hang up in the middle of a batch.
      for (const message of JSON.parse(data)) if (socket === this.#socket) this.#hear(message);
    };
    socket.onclose = socket.onerror = () => this.#failedToOpen(); // Node 22 fires only the second
    socket.onopen = () => {
      this.#unopened = 0;
      this.#expectWithin(5 * PATIENCE_MS); // a big board may be slow to come
      socket.onerror = null;
      socket.onclose = ({ code }) => this.#lost(this.#lastWords, this.#isFinal(code));
    };
    this.#socket = socket;
    this.#pings = setInterval(() => this.ping(), PING_MS);
    this.#expectWithin(PATIENCE_MS);
    if (this.state !== "reconnecting") this.#become("connecting");
  }

  /** After sleep or a change of network, an open socket may be dead without knowing it. */
  wake() {
    if (this.state === "online") this.doubt();
    else if (this.state === "reconnecting" && this.#socket?.readyState !== WebSocket.OPEN) {
      this.#reconnect();
    }
  }

  /** Test the link with little patience, as there is reason to think it dead. */
  doubt() {
    this.ping(PATIENCE_MS / 3);
  }

  /** @param {Refusal} [reason] */
  end(reason) {
    this.#lost(reason, true);
  }

  /** @param {Outgoing} message */
  send(message) {
    if (this.state !== "online" || this.#socket?.readyState !== WebSocket.OPEN) return;
    // With half an emoji in it, the server could not read even the id to refuse it by.
    this.#socket.send(JSON.stringify(message, (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "?") : value)));
    if (!message.id || this.#deadline) return;
    this.#expectWithin(PATIENCE_MS);
    // The solver may take longer than that, but a live server still answers a ping.
    this.#nudge = setTimeout(() => this.#sendPing(), PATIENCE_MS / 2);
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
    clearTimeout(this.#nudge);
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
      const isBetter = trip <= this.#quickest || Math.abs(offset - this.clockOffset) > trip / 2;
      if (isBetter && trip < PATIENCE_MS / 3) [this.clockOffset, this.#quickest] = [offset, trip];
    } else if (message.type === "welcome") {
      if (this.state !== "online") [this.clockOffset, this.#quickest] = [message.now - Date.now(), Infinity];
      this.#failures = 0;
      this.#expectWithin(0);
      this.state = "online";
    }
    this.onMessage(message);
    if (message.type === "welcome" && this.state === "online") {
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
    const { signal } = this.#attempt;
    this.#expectWithin(PATIENCE_MS);
    const reply = await fetchReply(new URL(path, this.server), { cache: "no-store", signal });
    return !signal.aborted && reply;
  }

  /** Of the refusals that close with 4401, only a bad token can be mended. @param {number} code */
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
    this.#attempt.abort();
    this.#attempt = new AbortController();
    clearTimeout(this.#retry);
    clearInterval(this.#pings);
    this.#expectWithin(0);
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onerror = socket.onclose = null;
    socket?.close();
    this.#socket = this.#partial = this.#lastWords = undefined;
  }

  /** @type {(state: State, reason?: Refusal) => void} */
  #become(state, reason) {
    this.state = state;
    this.reason = reason;
    this.onState();
  }
}

/** @type {Record<number, string>} */
const CODES = { 401: "sign_in", 403: "barred", 407: "sign_in", 413: "too_large", 429: "rate_limited" };

/**
 * The server's reply, or an `error` of the same shape if there was none.
 * @internal
 * @param {URL} url
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function fetchReply(url, options) {
  // The API never redirects, so a redirect leads to some proxy's login page.
  const reply = await fetch(url, { redirect: "manual", ...options }).catch(() => {});
  if (!reply) return refusal("unreachable");
  const { ok, status, type } = reply;
  const body = await reply.json().catch(() => {});
  if (body?.type === "error") return { ...body, status };
  if (ok && body) return body;
  const code = type === "opaqueredirect" ? "sign_in" : (CODES[status] ?? (status >= 500 ? "unreachable" : "not_sweeproom"));
  return { ...refusal(code), status };
}

const EVENTS = "welcome update round board race player room chat hint laying point cursors notice ack pong error connection";
const CHAT_KEPT = 50;

/** The room as the server has described it. Its attributes are the protocol's fields. */
export class Mirror {
  seq = 0;
  round = 0;
  rows = 0;
  cols = 0;
  mines = 0;
  /** @type {Status} */ status = "ready";
  /** @type {number | null} */ lives = null;
  flags = 0;
  left = 0;
  /** @type {number | null} */ startedAt = null;
  /** @type {number | null} */ endedAt = null;
  settings = /** @type {PublicSettings} */ ({});
  /** One character code per cell, row by row. */
  cells = new Uint8Array();
  /** @type {Map<string, Seat>} */ players = new Map();
  you = /** @type {Seat} */ ({ id: "" });
  /** Whether our name comes from a site's login. */
  identified = false;
  /** Whether the server knows us as a player, by a key or a login. */
  known = false;
  host = "";
  locked = false;
  closed = false;
  strict = false;
  slow = 0;
  bans = 0;
  listed = false;
  title = "";
  /** @type {Chat[]} */ chatLog = [];
  /** Missing in co-op, and from a new round until its `race` message. @type {RaceState | undefined} */
  race;
  /** In a race, whose board this is. */
  team = "";
  /** @internal @type {Map<string, Set<(message: any) => unknown>>} */
  listeners = new Map(EVENTS.split(" ").map((type) => [type, new Set()]));
  /** @type {string[] | undefined} */ #board;

  /** A string for each row. @returns {readonly string[]} */
  get board() {
    if (this.#board) return this.#board;
    const { rows, cols } = this;
    const text = new TextDecoder().decode(this.cells);
    return (this.#board = Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)));
  }

  /** The time on the server's clock. */
  get now() {
    return Date.now();
  }

  get isHost() {
    return this.you.id === this.host;
  }

  /** Whether this board is over. In a race, others may still be in play. */
  get over() {
    return this.status === "won" || this.status === "lost" || this.race?.phase === "over";
  }

  /** Your own team's entry in `race.teams`. */
  get standing() {
    return this.race?.teams.find(({ players }) => players.includes(this.you.id));
  }

  get series() {
    return this.race?.series ?? undefined;
  }

  /** When this board's freeze will end, if it is frozen. */
  get frozenUntil() {
    return (!this.over && this.#shownTeam?.frozen_until) || undefined;
  }

  get mayMove() {
    if (this.over || this.you.role !== "player") return false;
    if (this.settings.mode !== "race") return true;
    return this.race?.phase === "running" && this.standing?.team === this.team && !this.frozenUntil;
  }

  /**
   * Names the stretch of play between a race's start and its freezes. A move counts only in the
   * stretch in which it was made. Outside any this is NaN, which equals nothing.
   * @internal
   */
  get stretch() {
    if (!this.race) return undefined;
    const team = this.#shownTeam;
    if (!team || (this.race.phase !== "running" && !this.over) || (this.frozenUntil ?? 0) > this.now) return NaN;
    return this.settings.freeze && team.mines_hit;
  }

  get #shownTeam() {
    return this.race?.teams.find(({ team }) => team === this.team);
  }

  /** Whether the board has this cell. @param {Cell} cell */
  has([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** What a cell shows, or "" off the board. @param {Cell} cell */
  at(cell) {
    return this.has(cell) ? String.fromCharCode(this.cells[cell[0] * this.cols + cell[1]]) : "";
  }

  /** A cell's neighbours. @param {Cell} cell */
  around([row, col]) {
    /** @type {Cell[]} */
    const cells = [];
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) if (r !== row || c !== col) cells.push([r, c]);
    }
    return cells.filter((cell) => this.has(cell));
  }

  /**
   * Listeners run after the mirror has taken the message in. One that throws is only logged.
   * @template {keyof Messages} T
   * @param {T | T[]} types
   * @param {(message: Message<T>) => unknown} listener
   * @returns {() => void} removes the listener
   */
  on(types, listener) {
    if (typeof listener !== "function") throw TypeError("A listener must be a function.");
    const sets = [types].flat().map((type) => this.listeners.get(type) ?? unknown("event", type, this.listeners.keys()));
    for (const set of sets) set.add(listener);
    return () => sets.forEach((set) => set.delete(listener));
  }

  /** @internal @param {Message} message */
  tell(message) {
    for (const listener of [...(this.listeners.get(message.type) ?? [])]) {
      (async () => listener(message))().catch(console.error);
    }
  }

  /** @internal @param {Message} message */
  apply(message) {
    const { type } = message;
    if (type === "welcome") {
      const { token, identified = false, known = false, ...you } = message.you;
      const players = new Map([...message.players, you].map((seat) => [seat.id, seat]));
      Object.assign(this, { you, identified, known, players, chatLog: message.chat });
      this.race = message.race ?? undefined;
      this.team = message.team ?? "";
    } else if (type === "round") {
      this.race = undefined;
      if (message.settings.mode !== "race") this.team = "";
    } else if (type === "race") {
      this.race = message;
      // A board that runs out of time, or of players, is lost with no update.
      if (this.#shownTeam?.status === "lost" && this.status !== "lost") {
        this.status = "lost";
        this.endedAt = message.phase === "over" ? message.ends_at : this.now;
      }
    } else if (type === "player") {
      const { player } = message;
      if (message.removed) this.players.delete(player.id);
      else this.players.set(player.id, player);
      if (player.id === this.you.id) this.you = player;
      if (message.purged) this.chatLog = this.chatLog.filter(({ by }) => by !== player.id);
    } else if (type === "chat") this.chatLog = [...this.chatLog, message].slice(-CHAT_KEPT);
    if (type === "welcome" || type === "room") {
      const { host, locked, closed, strict, slow, bans, listed, title } = message;
      Object.assign(this, { host, locked, closed, strict, slow, bans, listed, title });
    }
    this.applyToBoard(message);
  }

  /** @internal @param {Message} message */
  applyToBoard(message) {
    if (message.type === "welcome" || message.type === "round") {
      const { round, rows, cols, mines, settings, started_at, ended_at } = message;
      Object.assign(this, { round, rows, cols, mines, settings, startedAt: started_at, endedAt: ended_at });
      this.cells = new Uint8Array(rows * cols).fill("H".charCodeAt(0));
      this.#paint(message);
    } else if (message.type === "update") {
      this.#paint(message);
      if (this.status !== "ready") this.startedAt ??= message.at;
      if (this.over) this.endedAt = message.at;
    }
  }

  /** @param {Message<"welcome" | "round" | "update">} message */
  #paint({ seq, status, lives, flags, left, cells }) {
    Object.assign(this, { seq, status, lives, flags, left });
    this.#board = undefined;
    for (const [row, col, text] of cells) {
      const start = row * this.cols + col;
      for (let i = 0; i < text.length; i++) this.cells[start + i] = text.charCodeAt(i);
    }
  }
}

/**
 * What the player saw as they chose a move.
 * @typedef {object} Aim
 * @property {Cell} cell
 * @property {string} seen
 * @property {number} round
 * @property {string} team
 * @property {number} [stretch] of a race
 * @property {boolean} first whether they took it for the round's opening
 * @property {Cell[]} marks
 */

/**
 * @typedef {object} Request
 * @property {Outgoing} message
 * @property {Aim} [aim] of a move
 * @property {number} round that it is meant for
 * @property {boolean} [wasSent] and so may have landed
 * @property {(reply: Message, isOurs?: boolean) => void} onReply `isOurs` if the server did not give it
 */

const MOST_UNANSWERED = 400;
const IN_A_ROUND = /^(finish|ready|restart|start)$/;
const HARMLESS_TWICE = /^(ask|board|follow|hint|lock|mute|ping|point|rename|role|rules|team)$/;

/** Requests that have no reply yet, in the order that they were made. */
class Outbox {
  /** @type {Map<unknown, Request>} */ requests = new Map();
  /** @type {Set<Request>} */ #unsent = new Set();
  /** @type {Map<string, Request>} the last for each cell */ #flags = new Map();
  #isPaused = true;
  // Tabs share a token, so each needs ids of its own.
  #idPrefix = Math.random().toString(36).slice(2, 8);
  #count = 0;

  /** @param {Connection} room */
  constructor(room) {
    this.room = room;
  }

  newId() {
    return `${this.#idPrefix}-${++this.#count}`;
  }

  /** The cell as it will be once our own flags have landed. @param {Cell} cell */
  shown(cell) {
    const [shown, flag] = [this.room.at(cell), this.#flags.get(`${cell}`)];
    if (flag?.round !== this.room.round || !/[HF]/.test(shown)) return shown;
    return flag.message.on === false ? "H" : "F";
  }

  /** @type {(cell: Cell) => Aim} */
  aim(cell) {
    const { round, team, stretch, status, settings } = this.room;
    const marks = this.room.around(cell).filter((near) => /[FX]/.test(this.shown(near)));
    // Only a random board's opening is safe.
    return { cell, seen: this.shown(cell), round, team, stretch, first: status === "ready" && !settings.given, marks };
  }

  /** A move's fields, with its guards against lag. @type {(type: string, aim: Aim) => Outgoing} */
  guarded(type, { cell: [row, col], round, first, marks }) {
    return { type, row, col, round, ...(type === "reveal" && { first }), ...(type === "chord" && { marks }) };
  }

  /** @param {Request} request */
  add(request) {
    this.requests.set((request.message.id ??= this.newId()), request);
    this.#queue(request);
    this.#flush();
  }

  /** Give a request its reply, if there is such a request. @type {(id: unknown, reply: Message, isOurs?: boolean) => void} */
  settle(id, reply, isOurs) {
    const request = this.requests.get(id);
    if (!request) return;
    this.requests.delete(id);
    this.#unsent.delete(request);
    const cell = `${request.aim?.cell}`;
    if (this.#flags.get(cell) === request) this.#flags.delete(cell);
    request.onReply(reply, isOurs);
    this.#flush();
  }

  pause() {
    this.#isPaused = true;
  }

  /** After the first welcome on a socket. A later one only changes the board, and loses nothing. */
  resume() {
    if (!this.#isPaused) return;
    this.#unsent.clear();
    this.#flags.clear();
    for (const [id, request] of this.requests) {
      const reply = this.review(request);
      if (reply) this.settle(id, { ...reply, id: `${id}` }, true);
      else this.#queue(request);
    }
    this.#isPaused = false;
    this.#flush();
  }

  /**
   * The reply to a request that must not go after a reconnect. What was sent may have landed.
   * @param {Request} request
   * @returns {Message | undefined}
   */
  review({ message: { type, once }, aim, round, wasSent }) {
    const { room } = this;
    const { race } = room;
    const stale = refusal("stale", "The board changed while reconnecting.");
    const early = refusal("too_early", "That move came before the opening, or across a freeze.");
    if (aim) {
      if (Number.isNaN(aim.stretch)) return early;
      if (wasSent && round !== room.round) return stale;
      if (wasSent && this.shown(aim.cell) !== aim.seen) return { type: "ack", seq: room.seq };
      if (!race && aim.stretch === undefined) return; // in co-op, the guards do the rest
      if (round !== room.round || aim.team !== room.team) return stale;
      if (room.over) return refusal("round_over", "The round ended while reconnecting.");
      return aim.stretch === room.stretch ? undefined : early;
    }
    if (!wasSent || once || HARMLESS_TWICE.test(type)) return;
    if (!IN_A_ROUND.test(type)) return refusal("disconnected", `The ${type} may or may not have landed.`);
    if (round < room.round) return stale;
    const isDone = type === "start" ? race?.phase !== "lobby" : type === "finish" && race?.phase === "over";
    if (race && isDone && round === room.round) return { ...race, type: "race" };
  }

  /** @param {Request} request */
  #queue(request) {
    this.#unsent.add(request);
    if (request.message.type === "flag") this.#flags.set(`${request.aim?.cell}`, request);
  }

  #flush() {
    for (const request of this.#unsent) {
      if (this.#isPaused || this.requests.size - this.#unsent.size >= MOST_UNANSWERED) return;
      this.#unsent.delete(request);
      request.wasSent = true;
      this.room.socket.send(request.message);
    }
  }
}

export class Connection extends Mirror {
  #token = ""; // private, so that logging the room does not show it
  /** @internal */ outbox = new Outbox(this);
  /** @internal */ socket;

  /**
   * Nothing is sent until `socket.connect()`.
   * @internal
   * @param {URL | string} server its address, with the last slash
   * @param {string} path of the room's socket, from there
   */
  constructor(server, path) {
    super();
    this.socket = new Socket(server, path, () => this.credentials(), (message) => this.#hear(message), () => this.connectionChanged());
  }

  /** Of the seat that we last had. It returns to that seat. */
  get token() {
    return this.#token;
  }

  set token(token) {
    this.#token = token;
  }

  get now() {
    return Date.now() + this.socket.clockOffset;
  }

  /** False while reconnecting, and once closed. */
  get connected() {
    return this.socket.state === "online";
  }

  /** Asked afresh for each attempt to connect. @internal @returns {Credentials} */
  credentials() {
    return { query: {}, token: this.token };
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "welcome") this.token = message.you.token;
    this.apply(message);
    if (!("by" in message) || message.by === this.you.id) this.outbox.settle(message.id, message);
    this.tell(message);
  }

  /** @internal */
  connectionChanged() {
    const { state, reason } = this.socket;
    if (state === "online") this.outbox.resume();
    else this.outbox.pause();
    this.tell({ type: "connection", state, reason });
  }
}
