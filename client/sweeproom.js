// Playing in a room, with no DOM and no import, so that it runs in Node as it does in the page.
//
//   Link        the socket
//   Mirror      the room's state
//   Connection  a Mirror that a Link keeps up to date, and that matches replies to requests
//   Moves       the lag guards, which stand between what a player saw and what is sent

/** @typedef {"connecting" | "online" | "reconnecting" | "ended"} State */
/** @typedef {{query: URLSearchParams, token?: string}} Credentials */

const PING_MS = 10_000;
const PATIENCE_MS = 6000;
const LONGEST_WAIT_MS = 10_000;
const SUSPICIOUS_FAILURES = 2; // sockets in a row that did not open on a server that was ready
const FINAL_CLOSES = [1000, 4403, 4404];
export const SETTLE_MS = 600; // longer than a slow double tap, and than a reaction
const WAS_FROZEN = "A mistake had frozen you.";

/** @type {Message<"error">} */ const OFFLINE = { type: "error", code: "offline", message: "" };
/** @type {Message<"error">} */ const UNANSWERED = { ...OFFLINE, code: "unanswered" };

/** Whether the server's answer is not known, for want of a connection. @param {Message} reply */
export const isCutOff = (reply) => reply === OFFLINE || reply === UNANSWERED;

/** An admin token may have characters that a subprotocol may not. @param {string} token */
const escaped = (token) => token.replace(/[^\w.~-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** The socket. It comes back by itself, notices when it is dead, and tracks the server's clock. */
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
  #pings = 0;
  #deadline = 0;
  #pingedAt = 0;
  #clockOffset = 0;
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

  /** The time on the server's clock. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  connect() {
    this.#hangUp();
    const { query, token } = this.credentials();
    query.set("batch", "1");
    const url = new URL(`${this.path}?${query}`, this.server).href.replace("http", "ws");
    const socket = new WebSocket(url, ["sweeproom.v1", ...(token ? [`token.${escaped(token)}`] : [])]);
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
    const reply = await fetchReply(new URL(path, this.server), { cache: "no-store" });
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
    clearInterval(this.#pings);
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

/** @type {Record<number, string>} */
const CODES = { 401: "sign_in", 403: "barred", 407: "sign_in", 413: "too_large", 429: "rate_limited" };

/**
 * The server's reply, or an `error` of the same shape if there was none.
 * @type {(url: URL, options?: RequestInit) => Promise<any>}
 */
export async function fetchReply(url, options) {
  /** @type {(code: string, status?: number) => Message<"error">} */
  const failure = (code, status) => ({ type: "error", code, message: "", status });
  // The API never redirects, so a redirect leads to some proxy's login page.
  const reply = await fetch(url, { redirect: "manual", ...options }).catch(() => {});
  if (!reply) return failure("unreachable");
  if (reply.type === "opaqueredirect") return failure("sign_in");
  const { ok, status } = reply;
  const body = await reply.json().catch(() => {});
  if (body?.type === "error") return { ...body, status };
  if (ok && body) return body;
  return failure(CODES[status] ?? (status >= 500 ? "unreachable" : "not_sweeproom"), status);
}

/** The room as the server has described it. */
export class Mirror {
  /** @type {Round} */
  round = {
    round: 0,
    rows: 0,
    cols: 0,
    mines: 0,
    status: "ready",
    lives: null,
    flags: 0,
    left: 0,
    started_at: null,
    ended_at: null,
    settings: { lives: null, no_guess: false, hints: false, given: false },
  };
  /** One character code per cell, row by row. */
  cells = new Uint8Array();
  /** @type {Map<string, Seat>} */ seats = new Map();
  you = "";
  identified = false;
  /** Whether the server knows us as a player, by a key or a login. */
  known = false;
  admin = false;
  /** @type {Rules} */
  rules = { host: "", locked: false, closed: false, strict: false, slow: 0, bans: 0 };
  /** @type {Set<string> | undefined} */ #namesakes;
  /** @type {RaceState | undefined} */ race;
  /** In a race, whose board this is. */
  team = "";
  events = new EventTarget();
  place = place;

  get over() {
    return this.round.status === "won" || this.round.status === "lost";
  }

  /** A race outlasts one team's board. */
  get ended() {
    return this.race ? this.race.phase === "over" : this.over;
  }

  get underway() {
    return this.race ? this.race.phase !== "lobby" && !this.ended : this.round.status === "playing";
  }

  /**
   * Names the stretch of play between a race's start and its freezes. A press counts only in the
   * stretch in which it began. Outside any this is NaN, which equals nothing.
   * @param {number} now
   */
  stretch(now) {
    if (!this.race) return undefined;
    const own = this.race.teams.find(({ team }) => team === this.team);
    if (!own || this.race.phase !== "running" || (own.frozen_until ?? 0) > now) return NaN;
    return this.round.settings.freeze && own.mines_hit;
  }

  /** How many mines have gone off. This reads the whole board. */
  get exploded() {
    let count = 0;
    for (let at = -1; (at = this.cells.indexOf("X".charCodeAt(0), at + 1)) >= 0;) count++;
    return count;
  }

  get isPlayer() {
    return this.seats.get(this.you)?.role === "player";
  }

  get host() {
    return this.rules.host;
  }

  get isHost() {
    return this.you === this.host || this.admin;
  }

  /** Whether the host's rights over rounds, settings and spectators are ours at the moment. */
  get inCharge() {
    const hasPassed = !this.rules.strict && !this.seats.get(this.host)?.online;
    return this.isHost || (this.mayStandIn && hasPassed);
  }

  /** Whether we may change the settings or end a round. A series that has begun waits for its host. */
  get maySetUp() {
    const host = this.seats.get(this.host);
    const series = this.race?.series;
    return series && (series.table.length || this.underway) && host && !host.unclaimed ? this.isHost : this.inCharge;
  }

  get mayRestart() {
    const series = this.race?.series;
    if (this.underway || series?.phase === "over" || typeof this.round.settings.series?.pause === "number") return this.maySetUp;
    return this.inCharge || (this.isPlayer && !this.isEntrant && !series);
  }

  /** A demoted seat is no player. */
  get mayStandIn() {
    return this.isPlayer && !this.isEntrant && !this.seats.get(this.you)?.muted;
  }

  /** A seat that was handed out may only play, while the room is closed. */
  get isEntrant() {
    return this.rules.closed && Boolean(this.seats.get(this.you)?.entrant);
  }

  /** A seat's number, if its name alone could be taken for another's. @param {string} seat */
  numberOf(seat) {
    this.#namesakes ??= namesakes(this.seats.values());
    return this.#namesakes.has(seat) ? `#${seat.replace("p", "")}` : "";
  }

  /** Isolated, so that a right-to-left name cannot reorder the words around it. @param {string} seat */
  nameOf(seat) {
    if (seat === this.you) return "You";
    return `\u2068${this.seats.get(seat)?.name ?? "Someone"}\u2069 ${this.numberOf(seat)}`.trim();
  }

  /** @param {Cell} cell */
  has([row, col]) {
    return row >= 0 && row < this.round.rows && col >= 0 && col < this.round.cols;
  }

  /** The nearest cell that the board has. @type {(cell: Cell) => Cell} */
  nearest([row, col]) {
    return [Math.max(Math.min(row, this.round.rows - 1), 0), Math.max(Math.min(col, this.round.cols - 1), 0)];
  }

  /** @param {Cell} cell */
  at([row, col]) {
    return String.fromCharCode(this.cells[row * this.round.cols + col]);
  }

  /** @param {Cell} cell */
  around([row, col]) {
    /** @type {Cell[]} */
    const cells = [];
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) if (r !== row || c !== col) cells.push([r, c]);
    }
    return cells.filter((cell) => this.has(cell));
  }

  /** @param {Message} message */
  apply(message) {
    if (message.type === "welcome") {
      this.seats = new Map(message.players.map((seat) => [seat.id, seat]));
      this.seats.set(message.you.id, message.you);
      this.you = message.you.id;
      this.identified = Boolean(message.you.identified);
      this.known = Boolean(message.you.known);
      this.admin = Boolean(message.you.admin);
      this.race = message.race ?? undefined;
      this.team = message.team ?? "";
    }
    if (message.type === "round") this.race = undefined;
    if (message.type === "race") this.race = message;
    // A race's opening is everyone's own, though it bears the starter's name.
    if (message.type === "update" && this.race && this.round.status === "ready") message.by = this.you;
    if (message.type === "welcome" || message.type === "player") this.#namesakes = undefined;
    if (message.type === "welcome" || message.type === "room") {
      const { host, locked, closed, strict, slow, bans, listed, title } = message;
      this.rules = { host, locked, closed, strict, slow, bans, listed, title };
    } else if (message.type === "player") {
      if (message.removed) this.seats.delete(message.player.id);
      else this.seats.set(message.player.id, message.player);
    }
    this.applyToBoard(message);
  }

  /** @param {Message} message */
  applyToBoard(message) {
    if (message.type === "welcome" || message.type === "round") {
      const { cells, ...round } = message;
      this.round = round;
      this.cells = new Uint8Array(round.rows * round.cols).fill("H".charCodeAt(0));
      this.#paint(cells);
    } else if (message.type === "update") {
      const { status, lives, flags, left, at } = message;
      Object.assign(this.round, { status, lives, flags, left });
      if (status !== "ready") this.round.started_at ??= at;
      if (this.over) this.round.ended_at = at;
      this.#paint(message.cells);
    }
  }

  /**
   * Listeners run after the mirror has taken the message in.
   * @template {keyof Messages} T
   * @param {T[]} types
   * @param {(message: Message<T>) => void} listener
   */
  on(types, listener) {
    for (const type of types) {
      this.events.addEventListener(type, (event) =>
        listener(/** @type {CustomEvent} */ (event).detail),
      );
    }
  }

  /** @param {Message} message */
  tell(message) {
    this.events.dispatchEvent(new CustomEvent(message.type, { detail: message }));
  }

  /** @param {Run[]} runs */
  #paint(runs) {
    for (const [row, col, text] of runs) {
      const start = row * this.round.cols + col;
      for (let i = 0; i < text.length; i++) this.cells[start + i] = text.charCodeAt(i);
    }
  }
}

/**
 * Where a move set off a mine, if it did.
 * @param {Run[]} runs
 * @returns {Cell | undefined}
 */
export function blast(runs) {
  const run = runs.find(([, , text]) => text.includes("X"));
  return run && [run[0], run[1] + run[2].indexOf("X")];
}

/**
 * Whether the runs hold this cell, or one within `reach` of it.
 * @type {(runs: Run[], cell: Cell, reach?: number) => boolean}
 */
export const touches = (runs, [row, col], reach = 0) =>
  runs.some(
    ([r, c, text]) => Math.abs(r - row) <= reach && c - reach <= col && col < c + text.length + reach,
  );

/** People count from 1, the wire from 0. @param {Cell} cell */
export const place = ([row, col]) => `row ${row + 1}, column ${col + 1}`;

// Letters of other scripts, and digits, that pass for Latin ones. Both lines are in the same order.
const LOOKALIKES = "аввсԁеһнііјкморԛѕтухѡαβεζηικμνορτυχ01i|";
const LATIN = "abbcdehhlljkmopqstyxwabezhlkmnoptyxolll";

/** What is left of a name once case, accents, spacing and a copied seat number are gone. @param {string} name */
function skeleton(name) {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/#\d+\s*$/, "")
    .replace(/[\p{M}\p{C}\p{Z}\p{P}\p{Default_Ignorable_Code_Point}]/gu, "");
  return [...plain].map((letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter).join("");
}

/**
 * The ids of the seats whose name looks like another's, or like the page's word for its own player.
 * @param {Iterable<Seat>} seats
 */
function namesakes(seats) {
  /** @type {Map<string, string[]>} */
  const groups = new Map([[skeleton("You"), [""]]]);
  for (const { id, name } of seats) {
    const key = skeleton(name);
    groups.set(key, [...(groups.get(key) ?? []), id]);
  }
  return new Set([...groups.values()].filter((ids) => ids.length > 1).flat());
}

export class Connection extends Mirror {
  /** Of the seat that we last had. */
  token = "";
  /** @type {Map<unknown, (reply: Message) => void>} */ #waiting = new Map();
  // Tabs share a token, so each needs ids of its own.
  #idPrefix = Math.random().toString(36).slice(2, 8);
  #sent = 0;

  /**
   * Nothing is sent until `link.connect()`.
   * @param {URL | string} server its address, with the last slash
   * @param {string} path of the room's socket, from there
   */
  constructor(server, path) {
    super();
    this.link = new Link(
      server,
      path,
      () => this.credentials(),
      (message) => this.#hear(message),
      () => this.linkChanged(),
    );
  }

  /** Asked afresh for each attempt to connect. @returns {Credentials} */
  credentials() {
    return { query: new URLSearchParams(), token: this.token };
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

  /** A refusal in words. @param {Refusal} refusal */
  explain(refusal) {
    return refusal.message;
  }

  /**
   * Where there is storage, this keeps unanswered requests for a later visit.
   * @type {(name: string, items: Set<any>) => () => void} gives what to call when `items` changes
   */
  keepUnsent(_name, _items) {
    return () => {};
  }

  /** @param {Message} message */
  apply(message) {
    super.apply(message);
    if (message.type === "welcome") this.token = message.you.token;
  }

  linkChanged() {
    this.events.dispatchEvent(new Event("link"));
    if (this.link.state === "online") return;
    for (const onReply of this.#waiting.values()) onReply(UNANSWERED);
    this.#waiting.clear();
  }

  /** @param {Message} message */
  #hear(message) {
    this.apply(message);
    if (!("by" in message) || message.by === this.you) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    this.tell(message);
  }
}

/**
 * What the player saw as they pressed. The move is made from this, not from the board at release.
 * @typedef {object} Aim
 * @property {Cell} cell
 * @property {string} seen
 * @property {number} round
 * @property {number} [stretch] of a race
 * @property {boolean} first whether they took it for the round's opening
 * @property {Cell[]} marks
 * @property {boolean} fresh whether a teammate changed the cell too lately for them to have noticed
 */
/** @typedef {{aim: Aim, message: Outgoing, wasSent?: boolean}} Move one that was sent may have landed */

/** Turns what a player meant into moves, fairly, on a board that others are changing too. */
export class Moves {
  /** @type {Set<Move>} sent or waiting to be, and not yet answered */ #pending = new Set();
  /** @type {{at: number, cells: Run[], opening: boolean}[]} */ #lately = [];
  #ready = false;
  #openedBy = "";
  /** @type {(() => void)[]} called when the unanswered moves change */ onChange = [];
  /** @type {(update: Update) => void} called when a teammate makes the opening click */
  onOpening = () => {};
  /** @type {(cell: Cell, why: string) => void} called when a move does nothing */
  onIdle = () => {};

  /**
   * @param {Connection} room
   * @param {(...words: string[]) => void} notify
   */
  constructor(room, notify) {
    this.room = room;
    this.notify = notify;
    this.onChange.push(room.keepUnsent("moves", this.#pending));
    room.on(["update"], (update) => {
      const { by, cells, status } = update;
      const opening = this.#ready && status !== "ready" && !room.round.settings.given;
      if (opening) this.#openedBy = by;
      if (by === room.you) return;
      this.#recent().push({ at: performance.now(), cells, opening });
      if (opening) this.onOpening(update);
    });
    room.on(["round"], () => (this.#lately = []));
    room.on(["welcome", "round", "update"], ({ status }) => (this.#ready = status === "ready"));
    room.on(["welcome"], () => this.#resend());
  }

  get unanswered() {
    return this.#pending.size;
  }

  /** The cell as the player sees it, with their own unanswered flags. @param {Cell} cell */
  shown(cell) {
    let shown = this.room.at(cell);
    for (const { message } of this.#current()) {
      const here = message.row === cell[0] && message.col === cell[1];
      if (here && message.type === "flag" && "HF".includes(shown)) shown = message.on ? "F" : "H";
    }
    return shown;
  }

  /** How to draw the cells that unanswered moves touch. */
  expected() {
    return this.#current().flatMap(({ aim, message }) =>
      this.preview(aim, message.type === "flag" ? "flag" : "dig"),
    );
  }

  /**
   * How a move looks before the server has answered; `P` is pressed.
   * @type {(aim: Aim, action: Action) => {cell: Cell, face: string}[]}
   */
  preview({ cell, seen, stretch }, action) {
    if (stretch !== this.#stretch()) return [];
    if (action === "flag") {
      const flaggable = "HF".includes(this.room.at(cell));
      return flaggable ? [{ cell, face: seen === "H" ? "F" : "H" }] : [];
    }
    const cells = isNumber(seen) ? this.room.around(cell) : action === "dig" ? [cell] : [];
    const sunk = action === "point" ? [] : cells.filter((near) => this.shown(near) === "H");
    return sunk.map((near) => ({ cell: near, face: "P" }));
  }

  /**
   * @param {Cell} cell
   * @returns {Aim}
   */
  aim(cell) {
    const recent = this.#recent();
    return {
      cell,
      seen: this.shown(cell),
      round: this.room.round.round,
      stretch: this.#stretch(),
      first: (this.#ready && !this.room.round.settings.given) || recent.some(({ opening }) => opening),
      marks: this.room.around(cell).filter((near) => "FX".includes(this.shown(near))),
      fresh: recent.some(({ cells }) => touches(cells, cell)),
    };
  }

  /** Reveal a hidden cell, or chord a number. @param {Aim} aim */
  dig(aim) {
    if (aim.seen === "H") this.#make(aim, { type: "reveal", first: aim.first });
    else if (aim.seen === "F") this.onIdle(aim.cell, "Take the flag off first.");
    else this.chord(aim);
  }

  /** @param {Aim} aim */
  chord(aim) {
    if (isNumber(aim.seen)) this.#make(aim, { type: "chord", marks: aim.marks });
    else this.onIdle(aim.cell, "Only a number can be chorded.");
  }

  /** @param {Aim} aim */
  flag(aim) {
    if ("HF".includes(aim.seen)) this.#make(aim, { type: "flag", on: aim.seen === "H" });
    else this.onIdle(aim.cell, "That cell is open already.");
  }

  /** @param {Aim} aim */
  point({ cell: [row, col] }) {
    if (!this.#mayPlay()) return;
    this.room.ask({ type: "point", row, col }, (reply) => {
      if (reply.type === "error") this.notify(this.room.explain(reply));
    });
  }

  /** @type {(aim: Aim, fields: Outgoing) => void} */
  #make(aim, fields) {
    if (this.room.over) return this.onIdle(aim.cell, "The round is over.");
    if (aim.stretch !== this.#stretch()) return this.notify("You could not move just then.");
    if (aim.fresh) return this.notify("A teammate has just changed that cell.");
    if (!this.#mayPlay()) return;
    this.#send({
      aim,
      message: { ...fields, row: aim.cell[0], col: aim.cell[1], round: aim.round },
    });
  }

  /** @param {Move} move */
  #send(move, hasWaited = false) {
    const isLate = hasWaited && !move.wasSent;
    move.wasSent ||= this.room.link.state === "online";
    this.#pending.add(move);
    this.#changed();
    this.room.ask(move.message, (reply) => {
      if (isCutOff(reply)) return; // the next welcome decides
      this.#pending.delete(move);
      this.#changed();
      if (reply.type === "ack" && isLate) this.#report(move, whyIdle(move, this.room));
      else if (reply.type === "ack" && !hasWaited) this.onIdle(move.aim.cell, whyIdle(move, this.room));
      else if (reply.type === "error" && (hasWaited || reply.code !== "round_over")) {
        this.#report(move, this.whyRefused(move, reply));
      }
    });
  }

  /** @type {(move: Move, refusal: Refusal) => string} */
  whyRefused({ aim, message }, refusal) {
    if (refusal.code === "too_early") return WAS_FROZEN;
    if (refusal.code !== "stale") return this.room.explain(refusal);
    if (aim.round !== this.room.round.round) return "It was for the round before.";
    if (message.type === "chord") return "The flags around that number just changed. Look again.";
    return this.#openedBy === this.room.you
      ? "Only the first dig is sure to be safe."
      : "Someone else opened the board first. Look again before you dig.";
  }

  /** Why an unanswered move no longer means what it did, if it does not. @type {(move: Move) => string} */
  whyTooLate({ aim }) {
    if (aim.round !== this.room.round.round) return "A new round had begun.";
    if (this.room.over || this.room.ended) return "The round had ended.";
    if (this.shown(aim.cell) !== aim.seen) return "That cell had changed.";
    return aim.stretch === this.#stretch() ? "" : WAS_FROZEN;
  }

  #resend() {
    const moves = [...this.#pending];
    this.#pending.clear();
    for (const move of moves) {
      const why = this.whyTooLate(move);
      const isKnown = !move.wasSent || move.aim.round === this.room.round.round;
      if (!why) this.#send(move, true);
      else if (!(move.wasSent && isKnown && this.#looksPlayed(move))) this.#report(move, why, isKnown);
    }
    this.#changed();
  }

  /** @param {Move} move */
  #looksPlayed({ aim: { cell, seen }, message: { type } }) {
    const { room } = this;
    if (type === "chord") return room.around(cell).every((near) => room.at(near) !== "H");
    return type === "flag" ? room.at(cell) !== seen : /[\dX]/.test(room.at(cell));
  }

  /** Once the rest of the page has taken in the message that decided it. @type {(move: Move, why: string, isSure?: boolean) => void} */
  #report({ aim: { cell, round }, message: { type } }, why, isSure = true) {
    const action = type === "reveal" ? "dig" : type;
    queueMicrotask(() => this.room.tell({ type: "unplayed", action, row: cell[0], col: cell[1], round, why, isSure }));
  }

  #stretch() {
    return this.room.stretch(this.room.link.now());
  }

  #changed() {
    for (const listener of this.onChange) listener();
  }

  #current() {
    return [...this.#pending].filter(({ aim }) => aim.round === this.room.round.round);
  }

  #recent() {
    return (this.#lately = this.#lately.filter(({ at }) => performance.now() - at < SETTLE_MS));
  }

  #mayPlay() {
    if (!this.room.isPlayer) this.notify("You are watching, so you cannot make moves.");
    return this.room.isPlayer;
  }
}

/** Why the server found nothing to do. @type {(move: Move, room: Connection) => string} */
function whyIdle({ aim: { seen, marks }, message }, room) {
  if (message.type !== "chord") return "Another move got to that cell first.";
  if (!marks.every((cell) => "FX".includes(room.at(cell)))) return "A flag beside that number was gone.";
  if (marks.length === +seen) return "Nothing is left to open here.";
  return `This ${seen} has ${marks.length} ${marks.length === 1 ? "flag" : "flags"} around it, so nothing opened.`;
}

/** @param {string} cell */
export const isNumber = (cell) => cell >= "0" && cell <= "8";
