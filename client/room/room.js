// The page's connection to its room: which seat this browser takes, and what it keeps over a reload.

import { Connection } from "../shared/connection.js";
import { address, publicAddress } from "../shared/dom.js";
import { fetchRoom, loadModule } from "../shared/http.js";
import { forget, hasPlayer, myName, notePlayer, remember, routesOf, saveName, takeHandover, unsaved, visitTo } from "../shared/memory.js";
import { ensurePlayer } from "../shared/new-player.js";
import { explain } from "../shared/refusals.js";

const RETRY_MS = 3000;

/** A chat app may take the end of a sentence for part of the link. */
export const isWatchLink = () => !/^(0|false)?\W*$/i.test(new URLSearchParams(location.search).get("watch") ?? "");

/** What the admin page left in this tab as it opened the room. */
function adminToken() {
  try {
    return (new URLSearchParams(location.search).has("admin") && sessionStorage.getItem("sweeproom:admin")) || "";
  } catch {
    return "";
  }
}

export class Room extends Connection {
  noun = "room";
  score = 0; // only a world keeps one
  /** @type {((seat: Seat) => import("./menu.js").Choice | false)[]} more for a seat's menu */
  choices = [];
  /** The operator's seat is nobody's player, and its token is never stored. */
  adminToken = adminToken();
  #expectsPlayer = false;
  #isNameless = false;
  /** @type {string | undefined} the token of the last attempt */ #offered;
  /** @type {Set<string | undefined>} tokens that the server does not know */ #refused = new Set();
  /** @type {string | undefined} the token of a seat moved here */ #brought;
  #page;

  constructor(prefix = "") {
    const id = prefix + location.pathname.split("/").at(-1)?.toLowerCase();
    super(address(""), routesOf(id).socket);
    this.id = id;
    this.#page = address(routesOf(this.id).page);
    this.invite = publicAddress(routesOf(this.id).page).href;
    addEventListener("online", () => this.socket.wake());
    addEventListener("offline", () => this.socket.doubt());
    addEventListener("pageshow", (event) => event.persisted && this.socket.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.socket.wake());
    takeHandover(this.id);
  }

  /** For the list of recent games. @returns {import("../shared/memory.js").Visit["about"]} */
  get about() {
    const { rows, cols, mines, settings } = this;
    return { rows, cols, mines, mode: settings.mode, daily: settings.daily };
  }

  /** @param {Refusal} refusal */
  explain(refusal) {
    return explain(refusal);
  }

  get actsAsHost() {
    return this.isHost || Boolean(this.you.admin);
  }

  /** Whether the host's rights over rounds, settings and spectators are ours at the moment. */
  get inCharge() {
    const hasPassed = !this.strict && !this.players.get(this.host)?.online;
    return this.actsAsHost || (this.mayStandIn && hasPassed);
  }

  /** Whether we may change the settings or end a round. A series that has begun waits for its host. */
  get maySetUp() {
    const host = this.players.get(this.host);
    const { series } = this;
    return series && (series.table.length || this.underway) && host && !host.unclaimed ? this.actsAsHost : this.inCharge;
  }

  get mayRestart() {
    const { series } = this;
    if (this.underway || series?.phase === "over" || typeof this.settings.series?.pause === "number") return this.maySetUp;
    return this.inCharge || (this.isPlayer && !this.isEntrant && !series);
  }

  /** A demoted seat is no player. */
  get mayStandIn() {
    return this.isPlayer && !this.isEntrant && !this.you.muted;
  }

  /** A seat that was handed out may only play, while the room is closed. */
  get isEntrant() {
    return this.closed && Boolean(this.you.entrant);
  }

  /** Open the socket. If the link brings a seat from another device, that is the one we take. */
  async enter() {
    const codeIn = (/** @type {string} */ url) => url.match(/#seat=(.+)/)?.[1];
    addEventListener("hashchange", ({ newURL }) => {
      if (!codeIn(newURL)) return;
      history.replaceState(history.state, "", newURL); // it may have been rewritten since
      location.reload();
    });
    const code = codeIn(location.href);
    if (code) {
      history.replaceState(history.state, "", this.#page);
      /** @type {typeof import("./transfer.js") | undefined} */ let module;
      while (!(module = await loadModule("room/transfer.js", "room/dialogs.css"))) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
      this.#brought = await module.takeSeat(this, code);
    }
    if (!this.adminToken) await ensurePlayer(() => this.#claimSeat());
    this.socket.connect();
  }

  /** The server learns of a player only as a socket opens. */
  #claimSeat() {
    if (this.connected) return void (this.known || this.socket.connect());
    const stop = this.on("connection", () => {
      stop();
      setTimeout(() => this.#claimSeat());
    });
  }

  /**
   * So that a reload or a closed tab loses nothing. `items` is given back what was left last time,
   * just before the first welcome is acted on.
   * @type {(name: string, items: Set<any>) => () => void} gives what to call when `items` changes
   */
  keepUnsent(name, items) {
    let left = visitTo(this.id)?.unsent?.[name];
    let stored = Boolean(left);

    const save = () => {
      const visit = visitTo(this.id);
      if (left || !visit || (!items.size && !stored)) return;
      stored = items.size > 0;
      const kept = stored ? { seat: this.you.id, items: [...items] } : undefined;
      remember(this.id, { unsent: { ...visit.unsent, [name]: kept } });
    };

    this.on(["welcome"], () => {
      if (left?.seat === this.you.id) for (const item of left.items) items.add(item);
      left = undefined;
      save();
    });
    this.on("connection", save);
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save);
    // Storage is slow, so a move that is answered at once never reaches it.
    return () => (stored || !this.connected) && save();
  }

  /** One of this room's routes. A body is posted. @type {(path: string, asSeat?: boolean, body?: object) => Promise<any>} */
  fetch(path, asSeat, body) {
    return fetchRoom(this.id, path, this.adminToken || this.token, asSeat, body);
  }

  /** Whether we watch, by a link for spectators, in a room where this browser also plays. */
  get hasPlayerSeat() {
    const token = visitTo(this.id)?.player;
    return !this.isPlayer && !this.adminToken && Boolean(token) && !this.#refused.has(token);
  }

  get mayJoin() {
    const isBarred = this.locked || this.you.demoted;
    return this.hasPlayerSeat || this.actsAsHost || !isBarred;
  }

  returnToPlayerSeat() {
    this.socket.send({ type: "leave" });
    this.#forgetSeat();
    history.replaceState(history.state, "", this.#page);
    this.socket.connect();
  }

  credentials() {
    if (this.adminToken) return { query: { cursors: "1" }, token: this.adminToken };
    const visit = visitTo(this.id);
    const watch = isWatchLink();
    const tokens = watch ? [visit?.spectator] : [visit?.host, visit?.player, visit?.spectator];
    const token = (this.#offered = [this.#brought, ...tokens].find((each) => each && !this.#refused.has(each)));
    /** @type {Record<string, string>} */
    const query = { cursors: "1", watch: `${+watch}` };
    // A name would rename a seat that has one, and our copy of a player's may be out of date.
    const needsName = !token || Boolean(visit?.created);
    this.#expectsPlayer = hasPlayer() || this.known;
    this.#isNameless = needsName && hasPlayer() && !unsaved("name");
    if (needsName && !this.#isNameless) query.name = (!hasPlayer() && visit?.name) || myName();
    return { query, token };
  }

  /** @param {Message} message */
  apply(message) {
    super.apply(message);
    if (this.adminToken) return;
    if (message.type === "welcome") this.#notePlayer();
    if (message.type === "welcome" || message.type === "round") {
      remember(this.id, { about: this.about, created: undefined, gone: undefined });
    }
    const isOurs = message.type === "player" && message.player.id === this.you.id;
    const hasMoved = message.type === "error" && message.code === "seat_moved";
    if (hasMoved || (isOurs && message.removed)) this.#forgetSeat();
    else if (isOurs || message.type === "welcome" || message.type === "room") this.#rememberSeat();
  }

  /** Only a change is news, so a browser that refuses cookies is never nagged. */
  #notePlayer() {
    const isForgotten = this.#expectsPlayer && !this.known;
    this.#expectsPlayer = false;
    if (this.known || isForgotten) notePlayer(this.known);
    if (!isForgotten) return;
    if (this.#isNameless) this.ask({ type: "rename", name: myName() }, () => {});
    setTimeout(() => this.tell({ type: "forgotten" })); // after the welcome's own news
  }

  /** The token moves to the place of its role. Another seat's token stays where it is. */
  #rememberSeat() {
    const seat = this.players.get(this.you.id);
    if (!seat) return;
    const hosting = this.isHost && { host: this.token };
    remember(this.id, { ...this.#withoutToken(), [seat.role]: this.token, name: seat.name, ...hosting });
    if (this.isPlayer && location.search) history.replaceState(history.state, "", this.#page);
  }

  #forgetSeat() {
    this.#brought = undefined;
    remember(this.id, { ...this.#withoutToken(), offered: undefined });
    const { host, player, spectator } = visitTo(this.id) ?? {};
    if (!host && !player && !spectator) forget(this.id);
  }

  #withoutToken() {
    const places = Object.entries(visitTo(this.id) ?? {}).filter(([, kept]) => kept === this.token);
    return Object.fromEntries(places.map(([place]) => [place, undefined]));
  }

  connectionChanged() {
    const code = this.socket.reason?.code;
    if (code === "bad_token" && this.adminToken) return this.socket.end({ code: "not_admin", message: "" });
    if (code === "unidentified" && this.known && !this.identified && !this.#expectsPlayer) {
      return this.socket.connect(); // our key has ended, but the seat's token works by itself
    }
    // A server on the wrong store knows no room and no token, so neither refusal deletes one.
    if (code === "bad_token" && visitTo(this.id)?.offered) {
      // The code was used while this device was away, so the server could not say so.
      remember(this.id, { offered: undefined });
      return this.socket.end({ code: "seat_moved", message: "" });
    }
    if (code === "bad_token") this.#refused.add(this.#offered);
    if (code === "no_room" && visitTo(this.id)) remember(this.id, { gone: true });
    if (code === "bad_message") {
      saveName(""); // only the name can be at fault, and the next attempt makes up another
      if (visitTo(this.id)) remember(this.id, { name: undefined });
    }
    super.connectionChanged();
  }
}
