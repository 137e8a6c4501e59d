// What stands in the place of the tools while we have no board in play: Start, a result, the next race.

import { request } from "../room/notices.js";
import { address, byId, make, write } from "../shared/dom.js";
import { barWords } from "./bar-words.js";
import { button } from "./elements.js";
import { finishButton, mayFinish } from "./finish.js";

/** One of the room's own buttons, if it is on offer. @param {string} id */
const offered = (id) => (document.getElementById(id)?.hidden === false ? byId(id) : undefined);

export class Bar {
  #title = make("b");
  #detail = make("span");
  #replay = make("a", { className: "guarded", target: "_blank" }, "Replay");
  #isStarting = false;

  /**
   * @param {Race} race
   * @param {Screens} screens
   * @param {Tries} tries
   */
  constructor(race, screens, tries) {
    this.race = race;
    this.tries = tries;
    const { room } = race;
    /** @type {(label: string, id: string, className?: string) => HTMLElement} */
    const standIn = (label, id, className) => button(label, () => byId(id).click(), className);
    const inLobby = () => race.phase === "lobby";
    const isOver = () => race.phase === "over";
    const mayRestart = () => isOver() && room.mayRestart;
    const isSeriesOver = () => race.series?.phase === "over";
    /** @param {import("./screens.js").Screen} screen */
    const isAway = (screen) => !inLobby() && screens.current !== screen;
    const showsResult = () => isOver() && ["standings", "series"].includes(screens.current);
    const takeBreak = () => request(room, { type: "restart", round: room.round }); // a lobby that opens early waits for its host
    const start = Object.assign(button("Start", () => this.#start(), "primary"), { id: "start" });
    this.next = Object.assign(button("", () => this.#start(), "primary"), { id: "next-race" });
    this.join = standIn("", "join", "primary");
    this.ready = button("", () => request(room, { type: "ready", on: !room.you.ready }));
    this.ready.id = "ready";

    /** @type {[control: HTMLElement, isShown: () => unknown][]} */
    this.controls = [
      [standIn("Settings", "open-settings"), () => offered("open-settings") && (inLobby() || showsResult())],
      [standIn("Add a bot", "add-bot"), () => inLobby() && !race.settings.daily && race.series?.phase !== "final" && offered("add-bot")],
      [standIn("Invite", "open-invite"), inLobby],
      [button("Standings", () => screens.choose("standings")), () => isAway("standings") && !showsResult()],
      [button("All boards", () => screens.choose("wall")), () => race.mayFollow && !isOver() && screens.current === "board"],
      [button("Full screen", toggleFullScreen, "full-screen"), () => document.fullscreenEnabled && (screens.current === "wall" || document.fullscreenElement)],
      [standIn("New round", "restart"), () => room.underway && room.mayRestart && screens.current !== "wall"],
      [finishButton(room), () => mayFinish(race)],
      [make("a", { className: "guarded", href: address("#daily").href }, "Play your own"), () => race.settings.daily && !inLobby() && !race.own],
      [this.#replay, () => isOver() && !race.settings.daily],
      [this.join, () => !room.isPlayer && (inLobby() || isOver()) && !room.inCharge],
      [standIn("Rematch", "again", "primary"), () => mayRestart() && !race.settings.daily && !race.series],
      [standIn("New series", "again"), () => mayRestart() && isSeriesOver()],
      [button("Take a break", takeBreak), () => isOver() && race.startsItself && room.maySetUp],
      [this.next, () => isOver() && race.mayStart && race.series && !isSeriesOver()],
      [standIn("Practise it", "again", "primary"), () => mayRestart() && race.settings.daily && (race.own || room.inCharge)],
      [this.ready, () => inLobby() && !race.startsItself && room.isPlayer && !room.isHost && (race.own || race.settings.daily)],
      [start, () => inLobby() && race.mayStart],
    ];
    const status = make("p", {}, this.#title, " ", this.#detail);
    this.element = make("div", { id: "race-bar" }, status, ...this.controls.map(([control]) => control));
  }

  show() {
    const { race } = this;
    const { room, own } = race;
    this.element.hidden = race.isRacing;
    document.body.classList.toggle("sidelined", !race.isRacing);
    if (race.isRacing) return;
    const [title, ...details] = barWords(race, this.tries);
    write(this.#title, title);
    write(this.#detail, details.filter(Boolean).join(" "));
    this.element.dataset.state = race.phase === "lobby" ? "" : (own?.status ?? "");
    write(this.join, room.mayJoin ? "Join the race" : room.you.asking ? "Stop asking" : "Ask to play");
    write(this.next, race.series?.finalists.length ? "Start the final" : "Next race");
    const isReady = room.you.ready;
    const isWanted = race.settings.daily ? this.tries.isUndecided && !race.settings.practice : !isReady;
    write(this.ready, isReady ? "Not ready" : "Ready");
    this.ready.classList.toggle("primary", isWanted && !race.mayStart);
    this.#replay.href = address(`r/${room.id}/rounds/${room.round}`).href;
    for (const [control, isShown] of this.controls) control.hidden = !isShown();
  }

  async #start() {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const { room } = this.race;
    // Someone who would spoil the try may have come since the lobby was drawn.
    await request(room, { type: "start", round: room.round, ranked: this.tries.seemsRanked });
    this.tries.refresh();
    this.#isStarting = false;
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
