// Play in rounds, on a board with edges: co-op, and the race that loads on top of it.

import { unsettleBoard } from "../board/guard.js";
import { View } from "../board/view.js";
import { byId } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { t } from "../shared/words.js";
import { loadOn } from "./later.js";
import { Moves } from "./moves.js";
import { mountNews } from "./news.js";
import { toast } from "./notices.js";
import { Room } from "./room.js";
import { mountRounds } from "./rounds.js";
import { mountScore } from "./score.js";
import { Voice } from "./voice.js";

const RETRY_MS = 3000;

/** @returns {Mode} */
export function roundsMode() {
  const room = new Room();
  const moves = new Moves(room, toast);
  const view = new View(room, moves);
  const voice = new Voice(room, moves, view.camera);
  return { room, moves, view, voice, help: "room/help.js", mount };
}

/** @param {Keyboard} keyboard */
function mount(keyboard) {
  const { room, moves, view } = keyboard;
  const loadMarkers = loadOn(room, ["cursors", "point", "update", "unplayed"], async () => {
    /** @type {typeof import("../board/markers.js") | undefined} */
    const module = await loadModule("board/markers.js", "board/markers.css");
    return module && new module.Markers(room, view);
  });
  loadOn(room, ["update", "chat", "race", "tick"], async () => {
    /** @type {typeof import("../finish/feedback.js") | undefined} */
    const module = await loadModule("finish/feedback.js", "finish/effects.css");
    return module && new module.Feedback(room, view);
  });
  mountScore(room, view);
  mountNews(room, moves, view);
  mountRounds(room);

  let wayfindingAsked = false;
  view.afterDraw.push(async () => {
    if (wayfindingAsked || (view.camera.showsAll && view.camera.tappable)) return;
    wayfindingAsked = true;
    byId("minimap").setAttribute("aria-busy", "true");
    /** @type {[typeof import("./wayfinding.js") | undefined, Markers | undefined]} */
    const [module, markers] = await Promise.all([loadModule("room/wayfinding.js"), loadMarkers()]);
    if (module && markers) module.mountWayfinding(view, markers, keyboard);
    else setTimeout(() => (wayfindingAsked = false), RETRY_MS);
    byId("minimap").removeAttribute("aria-busy");
  });

  let raceAsked = false;
  async function loadRace() {
    if (raceAsked || !room.race) return;
    raceAsked = true;
    document.body.classList.toggle("before-lobby", room.race.phase === "lobby");
    /** @type {typeof import("../race/main.js") | undefined} */
    const module = await loadModule("race/main.js", "race/race.css", "board/freeze.css", "race/meter.css", "room/dialogs.css");
    document.body.classList.remove("before-lobby");
    if (module) return module.mountRace(room, keyboard);
    raceAsked = false;
    toast(t("news-race-not-loaded"));
    setTimeout(loadRace, RETRY_MS);
  }
  room.on(["welcome", "race"], loadRace);

  // A press may have been meant for the board as it was.
  let seq = -1;
  room.on(["welcome", "round", "update"], (message) => {
    if (message.type === "welcome" && seq >= 0 && seq !== message.seq) unsettleBoard();
    seq = message.seq;
  });
  room.on(["round"], ({ by }) => by !== room.you.id && unsettleBoard());

  byId("zoom-in").onclick = () => view.zoomBy(1.4);
  byId("zoom-out").onclick = () => view.zoomBy(1 / 1.4);
  byId("zoom-fit").onclick = () => view.zoomBy(0);
}
