// What this browser has played: its best times, and the rooms and worlds in which it has a seat.

import { bests, howWon } from "../finish/bests.js";
import { address, byId, exactTime, make } from "../shared/dom.js";
import { forget, routesOf, visits } from "../shared/memory.js";
import { describe, PRESETS } from "../shared/presets.js";

const ROOMS_AT_FIRST = 6;

let showsAll = false;

/** @param {import("../shared/memory.js").Visit["about"]} about */
function titleOf(about = "") {
  if (typeof about === "string") return about;
  if (about.daily) return `Daily board · ${about.daily}`;
  return `${about.mode === "race" ? "Race · " : ""}${describe(about)}`;
}

/** @param {import("../shared/memory.js").Visit} visit */
function roomLine({ id, about, at, host, gone }) {
  const name = id.replace("world:", "");
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [host && "You host", gone && "Not found last time", name, when];
  const words = [make("b", {}, titleOf(about)), make("small", {}, notes.filter(Boolean).join(" · "))];
  const line = make("li", {}, make("a", { href: address(routesOf(id).page).href }, ...words));
  const onclick = () => {
    forget(id);
    list();
  };
  if (gone) line.append(make("button", { onclick, ariaLabel: `Forget ${name}` }, "Forget"));
  return line;
}

/** @type {(preset: string, best: import("../finish/bests.js").Best) => HTMLElement} */
const bestLine = (preset, best) =>
  make("li", {}, make("span", {}, preset, " ", make("small", {}, howWon(best))), make("b", {}, exactTime(best.time)));

function listBests() {
  const lines = PRESETS.flatMap(([preset]) => {
    const { unaided, helped } = bests()[preset] ?? {};
    return [unaided, helped].flatMap((best) => (best ? [bestLine(preset, best)] : []));
  });
  byId("bests").hidden = !lines.length;
  byId("best-times").replaceChildren(...lines);
}

function list() {
  listBests();
  const all = visits();
  const listed = showsAll ? all : all.slice(0, ROOMS_AT_FIRST);
  byId("recent").hidden = !all.length;
  byId("rooms").replaceChildren(...listed.map(roomLine));
  byId("all-rooms").hidden = listed.length === all.length;
  byId("all-rooms").textContent = `Show all ${all.length}`;
}

export function mountRecent() {
  list();
  byId("all-rooms").onclick = () => {
    showsAll = true;
    list();
  };
  addEventListener("pageshow", list); // the Back button may restore the page as it was
}
