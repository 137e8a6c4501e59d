// What stands in the place of the tools while we have no board in play: Start, a result, the next race.

import { request } from "../room/notices.js";
import { address, byId, make, write } from "../shared/dom.js";
import { sentences, t } from "../shared/words.js";
import { barWords } from "./bar-words.js";
import { button } from "./elements.js";
import { finishButton, mayFinish } from "./finish.js";

/** One of the room's own buttons, if it is on offer. @param {string} id */
const offered = (id) => (document.getElementById(id)?.hidden === false ? byId(id) : undefined);

export class Bar {
  #title = make("b");
  #detail = make("span");
  #replay = make("a", { className: "guarded", target: "_blank" }, t("race-replay"));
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
    const start = Object.assign(button(t("race-start"), () => this.#start(), "primary"), { id: "start" });
    this.next = Object.assign(button("", () => this.#start(), "primary"), { id: "next-race" });
    this.join = standIn("", "join", "primary");
    this.ready = button("", () => request(room, { type: "ready", on: !room.you.ready }));
    this.ready.id = "ready";

    /** @type {[control: HTMLElement, isShown: () => unknown][]} */
    this.controls = [
      [standIn(t("race-settings"), "open-settings"), () => offered("open-settings") && (inLobby() || showsResult())],
      [standIn(t("race-add-bot"), "add-bot"), () => inLobby() && !race.settings.daily && race.series?.phase !== "final" && offered("add-bot")],
      [standIn(t("race-invite"), "open-invite"), inLobby],
      [button(t("race-standings"), () => screens.choose("standings")), () => isAway("standings") && !showsResult()],
      [button(t("race-all-boards"), () => screens.choose("wall")), () => race.mayFollow && !isOver() && screens.current === "board"],
      [button(t("race-full-screen"), toggleFullScreen, "full-screen"), () => document.fullscreenEnabled && (screens.current === "wall" || document.fullscreenElement)],
      [standIn(t("race-new-round"), "restart"), () => room.underway && room.mayRestart && screens.current !== "wall"],
      [finishButton(room), () => mayFinish(race)],
      [make("a", { className: "guarded", href: address("#daily").href }, t("race-play-your-own")), () => race.settings.daily && !inLobby() && !race.own],
      [this.#replay, () => isOver() && !race.settings.daily],
      [this.join, () => !room.isPlayer && (inLobby() || isOver()) && !room.inCharge],
      [standIn(t("race-rematch"), "again", "primary"), () => mayRestart() && !race.settings.daily && !race.series],
      [standIn(t("race-new-series"), "again"), () => mayRestart() && isSeriesOver()],
      [button(t("race-take-break"), takeBreak), () => isOver() && race.startsItself && room.maySetUp],
      [this.next, () => isOver() && race.mayStart && race.series && !isSeriesOver()],
      [standIn(t("race-practise"), "again", "primary"), () => mayRestart() && race.settings.daily && (race.own || room.inCharge)],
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
    write(this.#detail, sentences(...details));
    this.element.dataset.state = race.phase === "lobby" ? "" : (own?.status ?? "");
    write(this.join, room.mayJoin ? t("race-join") : room.you.asking ? t("race-stop-asking") : t("race-ask"));
    write(this.next, race.series?.finalists.length ? t("race-start-final") : t("race-next"));
    const isReady = room.you.ready;
    const isWanted = race.settings.daily ? this.tries.isUndecided && !race.settings.practice : !isReady;
    write(this.ready, isReady ? t("race-not-ready") : t("race-ready"));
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
