// What the visitor has played: their best times, and the rooms and worlds that they were in lately.

import { howWon } from "../finish/bests.js";
import { address, byId, exactTime, make } from "../shared/dom.js";
import { forget, routesOf, visits } from "../shared/memory.js";
import { describe, PRESETS } from "../shared/presets.js";

const ROOMS_AT_FIRST = 6;

let showsAll = false;

/** Only this browser's own visits say what was played. @param {import("../shared/memory.js").Visit} visit */
function titleOf({ id, about = id.startsWith("world:") ? "Endless" : "A room" }) {
  if (typeof about === "string") return about;
  if (about.daily) return `Daily board · ${about.daily}`;
  return `${about.mode === "race" ? "Race · " : ""}${describe(about)}`;
}

/** @param {import("../shared/memory.js").Visit} visit */
function roomLine(visit) {
  const { id, at, host, gone } = visit;
  const name = id.replace("world:", "");
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [host && "You host", gone && "Not found last time", name, when];
  const words = [make("b", {}, titleOf(visit)), make("small", {}, notes.filter(Boolean).join(" · "))];
  const line = make("li", {}, make("a", { href: address(routesOf(id).page).href }, ...words));
  const onclick = () => {
    forget(id);
    listRooms();
  };
  if (gone) line.append(make("button", { onclick, ariaLabel: `Forget ${name}` }, "Forget"));
  return line;
}

/** @type {(preset: string, best: Best) => HTMLElement} */
const bestLine = (preset, best) =>
  make("li", {}, make("span", {}, preset, " ", make("small", {}, howWon(best))), make("b", {}, exactTime(best.time)));

/** @param {Me["bests"]} bests */
export function listBests(bests) {
  const lines = PRESETS.flatMap(([preset]) => {
    const { unaided, helped } = bests[preset.toLowerCase()] ?? {};
    return [unaided, helped].flatMap((best) => (best ? [bestLine(preset, best)] : []));
  });
  byId("bests").hidden = !lines.length;
  byId("best-times").replaceChildren(...lines);
}

export function listRooms() {
  const all = visits();
  const listed = showsAll ? all : all.slice(0, ROOMS_AT_FIRST);
  byId("recent").hidden = !all.length;
  byId("rooms").replaceChildren(...listed.map(roomLine));
  byId("all-rooms").hidden = listed.length === all.length;
  byId("all-rooms").textContent = `Show all ${all.length}`;
}

export function mountRecent() {
  listRooms();
  byId("all-rooms").onclick = () => {
    showsAll = true;
    listRooms();
  };
}
