// What the visitor has played: their best times, and the rooms and worlds that they were in lately.

import { howWon } from "../finish/bests.js";
import { dayInWords } from "../finish/dailies.js";
import { address, byId, exactTime, make } from "../shared/dom.js";
import { forget, routesOf, visits } from "../shared/memory.js";
import { describe, PRESETS } from "../shared/presets.js";
import { dotted, LOCALE, t } from "../shared/words.js";

const ROOMS_AT_FIRST = 6;

let showsAll = false;

/** @typedef {Partial<import("../shared/memory.js").Board> & {density?: number}} About */

/** Earlier versions kept a title in English. @type {(title: string) => About} */
function figuresIn(title) {
  const [, cols, rows, mines] = title.replaceAll(",", "").match(/(\d+)×(\d+) (\d+)/)?.map(Number) ?? [];
  return { rows, cols, mines, density: Number(title.match(/(\d+)%/)?.[1]) / 100 };
}

/** Only this browser's own visits say what was played. @param {{id: string, about?: string | About}} visit */
function titleOf({ id, about = {} }) {
  const { rows, cols, mines = 0, mode, daily, density } = typeof about === "string" ? figuresIn(about) : about;
  if (id.startsWith("world:")) return dotted(t("front-world"), density && t("front-density", { density }));
  if (daily) return dotted(t("front-recent-daily"), dayInWords(daily));
  return rows && cols ? dotted(mode === "race" && t("front-race"), describe({ rows, cols, mines })) : t("front-recent-room");
}

/** @param {import("../shared/memory.js").Visit} visit */
function roomLine(visit) {
  const { id, at, host, gone } = visit;
  const name = id.replace("world:", "");
  const when = new Date(at).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
  const notes = dotted(host && t("front-recent-host"), gone && t("front-recent-gone"), name, when);
  const words = [make("b", {}, titleOf(visit)), make("small", {}, notes)];
  const line = make("li", {}, make("a", { href: address(routesOf(id).page).href }, ...words));
  const onclick = () => {
    forget(id);
    listRooms();
  };
  if (gone) line.append(make("button", { onclick, ariaLabel: t("front-forget-room", { room: name }) }, t("front-forget")));
  return line;
}

/** @type {(preset: string, best: Best) => HTMLElement} */
const bestLine = (preset, best) =>
  make("li", {}, make("span", {}, preset, " ", make("small", {}, howWon(best))), make("b", {}, exactTime(best.time)));

/** @param {Me["bests"]} bests */
export function listBests(bests) {
  const lines = PRESETS.flatMap(([preset, , , , id]) => {
    const { unaided, helped } = bests[id] ?? {};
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
  byId("all-rooms").textContent = t("front-show-all", { count: all.length });
}

export function mountRecent() {
  listRooms();
  byId("all-rooms").onclick = () => {
    showsAll = true;
    listRooms();
  };
}
