// The room page in a race. It is loaded with the first race, and takes itself off the page for co-op.

import { stayAwake } from "../shared/awake.js";
import { byId } from "../shared/dom.js";
import { learn } from "../shared/words.js";
import { Announcer } from "./announcer.js";
import { Bar } from "./bar.js";
import { Countdown } from "./countdown.js";
import { Freeze } from "./freeze.js";
import { Lobby } from "./lobby.js";
import { News } from "./news.js";
import { startIfAsked } from "./quick-start.js";
import { Race } from "./race.js";
import { Rivals } from "./rivals.js";
import { Screens } from "./screens.js";
import { SeriesTable } from "./series-table.js";
import { Standings } from "./standings.js";
import { Tries } from "./tries.js";
import { Wall } from "./wall.js";

learn("race");
learn("settings"); // another race on the same board may be refused

const CLOCK_SAMPLES = 4;

/**
 * @param {Room} room
 * @param {Keyboard} keyboard
 */
export function mountRace(room, keyboard) {
  const race = new Race(room);
  const screens = new Screens(race, showSoon);
  const tries = new Tries(room, showSoon);
  const announcer = new Announcer(race);
  const rivals = new Rivals(race, screens);
  const sheets = {
    lobby: new Lobby(race, tries),
    standings: new Standings(race, screens),
    series: new SeriesTable(race, screens),
    wall: new Wall(race, screens),
  };
  const freeze = new Freeze(race, announcer.say);
  const parts = [new Countdown(race, keyboard, announcer.say), freeze, new Bar(race, screens, tries), announcer];
  const elements = [...Object.values(sheets), ...parts].map(({ element }) => element);
  const news = new News(race);
  const { body } = document;
  let timer = 0;
  let isDue = false;

  /** Once for a batch of messages, and not on a frame, which a hidden tab never gets. */
  function showSoon() {
    if (!isDue) queueMicrotask(show);
    isDue = true;
  }

  function show() {
    isDue = false;
    clearTimeout(timer);
    const focused = document.activeElement;
    if (room.settings.mode !== "race") return unmount();
    if (!room.race) return; // a new round's is on its way
    if (!rivals.element.isConnected) {
      body.querySelector("header")?.append(rivals.element);
      byId("bar").before(...elements);
      byId("trouble").before(freeze.element);
      body.classList.add("racing");
    }
    keepTime(room, room.race);
    tries.update();
    const screen = screens.current;
    for (const [name, sheet] of Object.entries(sheets)) {
      sheet.element.hidden = name !== screen;
      if (name === screen) sheet.show();
    }
    const hasChanged = body.dataset.screen !== screen;
    body.dataset.screen = screen;
    body.classList.toggle("boardless", !race.followed && screen !== "lobby");
    for (const part of [rivals, news, ...parts]) part.show();
    // Never to a button, which a key that was meant for the board would press.
    const isLost = focused instanceof HTMLElement && (focused === body || !isVisible(focused));
    if (hasChanged && isLost) (screen === "board" ? byId("board") : sheets[screen].element).focus();
    if (room.underway || race.series?.next_at) timer = setTimeout(showSoon, untilNextSecond(race));
  }

  function unmount() {
    if (!rivals.element.isConnected) return;
    for (const element of [rivals.element, ...elements]) element.remove();
    body.classList.remove("racing", "frozen", "sidelined", "boardless");
    delete body.dataset.screen;
    if (document.activeElement === body) byId("board").focus();
  }

  // The link keeps the quickest of these round trips, which tells the server's time best.
  let samples = 0;
  function sampleClock() {
    if (room.race && samples++ < CLOCK_SAMPLES) room.socket.ping();
  }
  room.on(["pong"], sampleClock);
  room.on(["welcome", "round"], () => (samples = 0));
  sampleClock();

  // A phone that locks while it waits would miss the next race.
  const keepAwake = () => stayAwake(room.settings.mode === "race" && room.socket.state !== "ended");
  room.on(["welcome", "round"], keepAwake);
  room.on("connection", keepAwake);
  keepAwake();

  room.on(["welcome", "round", "race", "player", "room", "pong"], showSoon);
  addEventListener("resize", showSoon);
  addEventListener("looks", showSoon);
  keyboard.commands.r = () => room.race && announcer.readStandings();
  show();
  startIfAsked(room);
}

/** No update starts the clock of an empty board, or stops one at the time limit. @type {(room: Room, state: RaceState) => void} */
function keepTime(room, { phase, starts_at, ends_at }) {
  if (phase === "running" || phase === "over") room.startedAt ??= starts_at;
  if (phase === "over") room.endedAt ??= ends_at;
}

/** @param {HTMLElement} element */
const isVisible = (element) => Boolean(element.offsetWidth) && getComputedStyle(element).visibility !== "hidden";

/** In milliseconds, until any of the race's timers shows another number. @param {Race} race */
function untilNextSecond({ state, room }) {
  const now = room.now;
  const deadlines = [state.starts_at, state.ends_at, state.series?.next_at, ...state.teams.map((team) => team.frozen_until)];
  const waits = deadlines.map((at) => (at && at > now ? (at - now) % 1000 : 1000));
  return Math.ceil(Math.min(...waits)) + 1;
}
