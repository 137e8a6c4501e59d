// What stands in the place of the tools while we have no board in play: Start, a result, Rematch.

import { request } from "../room/notices.js";
import { address, byId, counted, exactTime, make, write } from "../shared/dom.js";
import { button } from "./elements.js";
import { isDone } from "./race.js";
import { verdict } from "./standings.js";
import { ordinal } from "./words.js";

/** One of the room's own buttons, if it is on offer. @param {string} id */
const offered = (id) => (document.getElementById(id)?.hidden === false ? byId(id) : undefined);

/** @type {(race: Race, tries: Tries) => [title: string, detail: string]} */
function lobbyWords({ room, teams, settings }, tries) {
  const manned = teams.filter(({ players }) => players.length).length;
  const { unready } = tries;
  if (!room.inCharge && tries.isUndecided && settings.practice) return ["This is practice", "Ready would spend your first try here, unranked."];
  if (!room.inCharge && tries.isUndecided) return ["Are you in?", "Press Ready to spend your first try with this team."];
  if (room.inCharge && unready.length) {
    const who = unready.length > 1 ? `${unready.length} people are` : `${room.nameOf(unready[0].id)} is`;
    return ["Not everyone is ready", `${who} left out if you start now.`];
  }
  if (!room.inCharge) return ["Ready to race", `Waiting for ${room.nameOf(room.host)} to start.`];
  if (manned > 1 || settings.teams === 1) return ["Ready to race", "Start when everyone is here."];
  return ["No rivals yet", "Invite someone, or start alone."];
}

/** @type {(race: Race, tries: Tries) => [title: string, detail: string]} */
function words(race, tries) {
  const { phase, own, followed, teams, room } = race;
  if (phase === "lobby") return lobbyWords(race, tries);
  const racing = teams.filter((team) => !isDone(team)).length;
  let detail = phase === "over" ? `${verdict(race)}.` : `${counted(racing, race.settings.teams ? "team" : "racer")} still racing.`;
  if (followed && followed !== own) detail += ` This is the board of ${race.nameOf(followed)}.`;
  if (!own && race.settings.daily) {
    const why = tries.wasNotReady ? "You had not pressed Ready, so your own try is not spent." : "Being left out spends no try.";
    return ["This try began without you", why];
  }
  if (!own && phase === "over") return ["The race is over", detail];
  if (!own) return [room.isPlayer ? "You are in the next race" : "Watching", detail];

  const place = `${ordinal(own.rank ?? 1)} of ${teams.length}`;
  if (own.time !== null) return [`${teams.length > 1 ? place : "Cleared"}, in ${exactTime(own.time)}`, detail];
  if (phase === "over") return [`${teams.length > 1 ? place : "Not finished"}, with ${race.cleared(own)}% cleared`, detail];
  return [isDone(own) ? `Out of lives at ${race.cleared(own)}%` : "Watching", detail];
}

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
    const mayRestart = () => isOver() && (room.isPlayer || room.inCharge);
    /** @param {import("./screens.js").Screen} screen */
    const isAway = (screen) => !inLobby() && screens.current !== screen;
    const start = Object.assign(button("Start", () => this.#start(), "primary"), { id: "start" });
    this.join = standIn("", "join", "primary");
    this.ready = button("", () => request(room, { type: "ready", on: !room.seats.get(room.you)?.ready }));
    this.ready.id = "ready";

    /** @type {[control: HTMLElement, isShown: () => unknown][]} */
    this.controls = [
      [standIn("Settings", "open-settings"), () => offered("open-settings") && (inLobby() || (isOver() && !isAway("standings")))],
      [standIn("Add a bot", "add-bot"), () => inLobby() && !race.settings.daily && offered("add-bot")],
      [standIn("Invite", "open-invite"), inLobby],
      [button("Standings", () => screens.choose("standings")), () => isAway("standings")],
      [button("All boards", () => screens.choose("wall")), () => race.mayFollow && !isOver() && screens.current === "board"],
      [button("Full screen", toggleFullScreen, "full-screen"), () => document.fullscreenEnabled && (screens.current === "wall" || document.fullscreenElement)],
      [standIn("New round", "restart"), () => room.underway && room.inCharge && screens.current !== "wall"],
      [make("a", { className: "guarded", href: address("#daily").href }, "Play your own"), () => race.settings.daily && !inLobby() && !race.own],
      [this.#replay, () => isOver() && !race.settings.daily],
      [this.join, () => !room.isPlayer && (inLobby() || isOver()) && !room.inCharge],
      [standIn("Rematch", "again", "primary"), () => mayRestart() && !race.settings.daily],
      [standIn("Practise it", "again", "primary"), () => mayRestart() && race.settings.daily && (race.own || room.inCharge)],
      [this.ready, () => inLobby() && room.isPlayer && room.you !== room.host && tries.mustAgree(room.you)],
      [start, () => inLobby() && room.inCharge],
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
    const [title, detail] = words(race, this.tries);
    write(this.#title, title);
    write(this.#detail, detail);
    this.element.dataset.state = race.phase === "lobby" ? "" : (own?.status ?? "");
    write(this.join, room.mayJoin ? "Join the race" : room.seats.get(room.you)?.asking ? "Stop asking" : "Ask to play");
    write(this.ready, room.seats.get(room.you)?.ready ? "Not ready" : "Ready");
    this.ready.classList.toggle("primary", this.tries.isUndecided && !room.inCharge && !race.settings.practice);
    this.#replay.href = address(`r/${room.id}/rounds/${room.round.round}`).href;
    for (const [control, isShown] of this.controls) control.hidden = !isShown();
  }

  async #start() {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const { room } = this.race;
    // Someone who would spoil the try may have come since the lobby was drawn.
    await request(room, { type: "start", round: room.round.round, ranked: this.tries.seemsRanked });
    this.tries.refresh();
    this.#isStarting = false;
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
