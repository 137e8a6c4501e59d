// The screen's connection: a spectator's seat, whose token is kept apart from the room page's.

import { Connection } from "../shared/connection.js";
import { address } from "../shared/dom.js";
import { fetchRoom } from "../shared/http.js";
import { read, routesOf, write } from "../shared/memory.js";
import { t } from "../shared/words.js";

const SEATS_KEPT = 20;

/** @returns {[room: string, token: string][]} the latest first */
const keptSeats = () => read("screens") ?? [];

export class Watcher extends Connection {
  noun = "room";

  /** @param {string} id */
  constructor(id) {
    super(address(""), routesOf(id).socket);
    this.id = id;
    this.token = new Map(keptSeats()).get(id) ?? "";
    this.on(["welcome"], () => this.#keepToken());
    this.on("connection", () => {
      if (this.socket.reason?.code === "bad_token") this.token = "";
    });
    addEventListener("online", () => this.socket.wake());
    addEventListener("hashchange", () => this.enter());
  }

  /** Open the socket. A link may bring a token, which then leaves the address: a whole room can read that. */
  enter() {
    const token = location.hash.match(/^#token=([\w-]+)$/)?.[1];
    if (token) {
      history.replaceState(history.state, "", location.pathname);
      this.token = token;
      this.#keepToken();
    }
    this.socket.connect();
  }

  credentials() {
    return { query: { watch: "1", name: t("screen-name") }, token: this.token };
  }

  /** One of this room's routes. @param {string} path */
  fetch(path) {
    return fetchRoom(this.id, path, this.token);
  }

  /** Those who are here to play. */
  get present() {
    return [...this.players.values()].filter(({ role, online }) => role === "player" && online);
  }

  #keepToken() {
    const others = keptSeats().filter(([id]) => id !== this.id);
    write("screens", [[this.id, this.token], ...others].slice(0, SEATS_KEPT));
  }
}
