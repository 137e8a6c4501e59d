// The games that their hosts have listed. While the list is in sight no row moves: one whose game
// has gone says so, and a poll later gives its place to a new one.

/** @typedef {{id: string, title: string, mode: string, online: number, status?: Status}} Listed */

import { address, byId, make, setText, write } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { routesOf } from "../shared/memory.js";
import { dotted, t } from "../shared/words.js";

const POLL_MS = 5000;
const LONGEST_POLL_MS = 60_000;
/** @type {Record<string, string>} */
const MODES = { coop: t("front-coop"), race: t("front-race"), world: t("front-world") };
/** @type {Record<string, string>} */
const STATUSES = { ready: t("front-lobby-ready"), playing: t("front-lobby-playing"), won: t("front-lobby-ended"), lost: t("front-lobby-ended") };

/** By our own address and not the server's `url`, which behind a proxy may be another. @param {Listed} room */
const linkTo = ({ id, mode }) => address(routesOf(mode === "world" ? `world:${id}` : id).page).href;

class Row {
  title = make("bdi");
  about = make("small");
  online = make("span", { className: "online" });
  link = make("a", {}, this.title, this.about, this.online);
  element = make("li", {}, this.link);
  /** The game's link, kept while it is gone in case it returns. */
  href = "";

  get isVacant() {
    return !this.link.href;
  }

  /** @param {Listed} room */
  show(room) {
    const status = room.mode !== "world" && STATUSES[room.status ?? ""];
    this.link.href = this.href = linkTo(room);
    write(this.title, room.title || room.id);
    write(this.about, dotted(MODES[room.mode], status));
    write(this.online, t("front-lobby-here", { count: room.online }));
  }

  vacate() {
    this.link.removeAttribute("href");
    write(this.online, t("front-lobby-gone"));
  }
}

export class Lobby {
  /** @type {Listed[]} */ rooms = [];
  isOff = false;
  /** @type {Row[]} */ #rows = [];
  #timer = 0;
  #wait = POLL_MS;
  #isAsking = false;
  #isInSight = false;

  constructor() {
    this.answered = this.#poll();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#dropVacant();
      else this.#poll();
    });
    new IntersectionObserver((entries) => {
      this.#isInSight = entries[entries.length - 1].isIntersecting;
    }).observe(byId("lobby-list"));
  }

  async #poll() {
    clearTimeout(this.#timer);
    if (document.hidden || this.isOff || this.#isAsking) return;
    this.#isAsking = true;
    const reply = await fetchJson("api/lobby");
    this.#isAsking = false;
    this.isOff = reply.status === 404;
    byId("lobby").hidden = this.isOff;
    if (reply.rooms) this.#show(reply.rooms);
    else setText("lobby-state", t("front-lobby-stale"));
    this.#wait = reply.rooms ? POLL_MS : Math.min(2 * this.#wait, LONGEST_POLL_MS);
    this.#timer = setTimeout(() => this.#poll(), this.#wait + 1000 * (reply.retry_after ?? Math.random()));
  }

  /** @param {Listed[]} rooms */
  #show(rooms) {
    this.rooms = rooms;
    const unplaced = new Map(rooms.map((room) => [linkTo(room), room]));
    const free = this.#rows.filter((row) => row.isVacant && !unplaced.has(row.href));
    for (const row of this.#rows) {
      const room = unplaced.get(row.href);
      if (room) row.show(room);
      else row.vacate();
      unplaced.delete(row.href);
    }
    for (const room of unplaced.values()) (free.shift() ?? this.#newRow()).show(room);
    if (!this.#isInSight || !rooms.length) this.#dropVacant();

    const people = rooms.reduce((sum, { online }) => sum + online, 0);
    setText("lobby-state", people ? t("front-lobby-people", { count: people }) : "");
    byId("lobby-none").hidden = rooms.length > 0;
  }

  #newRow() {
    const row = new Row();
    this.#rows.push(row);
    byId("lobby-rooms").append(row.element);
    return row;
  }

  #dropVacant() {
    for (const row of this.#rows) if (row.isVacant) row.element.remove();
    this.#rows = this.#rows.filter((row) => !row.isVacant);
  }
}
