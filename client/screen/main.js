// The big screen of a room or a world. It has nothing to press, and shows no board while a race is on.

import { mountMinimap } from "../board/minimap.js";
import { stayAwake } from "../shared/awake.js";
import { byId, make, setText } from "../shared/dom.js";
import { keepLanguage } from "../shared/language.js";
import { t } from "../shared/words.js";
import { Commentary } from "./commentary.js";
import { mountJoin } from "./join.js";
import { Replay } from "./replay.js";
import { Rows } from "./rows.js";
import { boardScene, raceScene } from "./scenes.js";
import { Stage } from "./stage.js";
import { mountStatus } from "./status.js";
import { Watcher } from "./watcher.js";
import { WorldWatcher, worldStage } from "./world.js";

/** @typedef {import("./scenes.js").Scene} Scene */

const TICK_MS = 200;

const [kind, name] = location.pathname.toLowerCase().split("/").slice(-3);
const room = kind === "w" ? new WorldWatcher(`world:${name}`) : new Watcher(name);
const stage = room instanceof WorldWatcher ? worldStage(room) : new Stage(room);
const replay = new Replay(room, stage.view);
const commentary = new Commentary(room);
const [major, minor] = ["major", "minor"].map((id) => new Rows(byId(id)));
let frame = 0;
keepLanguage();

/** Once for a burst of messages, and still before anything is painted. */
function showSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(show);
}

function show() {
  if (!room.you.id) return;
  if (room.race) draw(raceScene(room, room.race, commentary));
  else if (room.settings.mode !== "race") draw(boardScene(room));
  else byId("stage").hidden = true; // the new round's race is on its way
}

/** @param {Scene} scene */
function draw(scene) {
  const { body } = document;
  const [label, figure, isUrgent = false] = scene.clock ?? ["", ""];
  if (body.dataset.scene !== scene.name) for (const rows of [major, minor]) rows.show(); // none glides between scenes
  body.dataset.scene = scene.name;
  body.classList.toggle("inviting", Boolean(scene.invites));
  for (const [id, text] of Object.entries({ title: scene.title, about: scene.about, label, figure, news: scene.news })) {
    setText(id, text ?? "");
  }
  byId("figure").classList.toggle("urgent", isUrgent);
  fill("countdown", scene.countdown ? [scene.countdown] : [], (text) => make("b", {}, text));
  fill("winner", scene.winner ? [scene.winner] : [], (card) => cardOf("div", card));
  fill("podium", scene.podium ?? [], (card) => cardOf("li", card));

  // Without a connection there is no knowing that the next race has not begun.
  replay.show(room.connected ? scene.replay : undefined);
  byId("stage").hidden = scene.name !== "board" && !replay.isPlaying;
  if (!byId("stage").hidden) stage.fit(replay.isPlaying);
  minor.show(scene.minor);
  major.show(scene.major);
}

/**
 * Only when the items change, since a new element plays its animation again.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} elementOf
 */
function fill(id, items, elementOf) {
  const { dataset } = byId(id);
  if (dataset.items !== (dataset.items = JSON.stringify(items))) byId(id).replaceChildren(...items.map(elementOf));
}

/** @type {(tag: "div" | "li", card: import("./scenes.js").Card) => HTMLElement} */
function cardOf(tag, { above, name, members = "", below, rank }) {
  const parts = [make("b", {}, above), make("bdi", {}, name), make("span", {}, members), make("p", {}, below)];
  parts[0].dataset.replay = t("screen-replay"); // the style sheet shows it over a replay
  const element = make(tag, { className: `card rank${rank ?? ""}` }, ...parts);
  element.style.setProperty("--letters", `${name.length}`);
  return element;
}

if (kind === "r") mountMinimap(stage.view, stage.markers);
mountJoin(room);
mountStatus(room);
room.on(["welcome", "round", "race"], showSoon);
addEventListener("resize", show);
setInterval(showSoon, TICK_MS);
stayAwake(true);
room.enter();
