// Our score, the best scores, and the world's totals.

import { badge } from "../room/people.js";
import { byId, make, setText } from "../shared/dom.js";
import { LOCALE, numeral, t } from "../shared/words.js";
import { paced } from "./pacing.js";

/** @typedef {{id: string, name: string, color: number, score: number}} Score */

const REST_MS = 3000; // between requests, while things are happening in view
const REFRESH_MS = 15_000;
const LARGEST_IN_FULL = 999_999;

const compact = new Intl.NumberFormat(LOCALE, { notation: "compact", maximumSignificantDigits: 4 });

/** @param {number} n */
const figure = (n) => (Math.abs(n) > LARGEST_IN_FULL ? compact.format(n) : numeral(n));

/** @type {(world: import("./world.js").World, travel: import("./travel.js").Travel) => void} */
export function mountScores(world, travel) {
  let shown = "";
  byId("top").dataset.empty = t("world-no-scores");

  /** @param {Score} entry */
  function line({ id, name, color, score }) {
    const isOurs = id === world.you.id;
    const parts = [
      badge({ name, color }),
      make("bdi", {}, name),
      make("small", {}, world.numberOf(id), isOurs ? ` ${t("world-own-score")}` : ""),
      make("b", {}, figure(score)),
    ];
    if (isOurs || !world.players.get(id)?.online) return make("li", {}, make("div", {}, ...parts));
    const onclick = () => travel.visit(id);
    return make("li", {}, make("button", { id: `top-${id}`, title: t("world-visit"), onclick }, ...parts));
  }

  /** Left alone unless it has changed, so that a press or a screen reader keeps its place. @param {Score[]} top */
  function showTop(top) {
    const wanted = JSON.stringify(top.map((entry) => [entry, world.players.get(entry.id)?.online]));
    if (wanted === shown) return;
    shown = wanted;
    const focused = document.activeElement?.id ?? "";
    byId("top").replaceChildren(...top.map(line));
    if (focused.startsWith("top-")) document.getElementById(focused)?.focus();
  }

  async function load() {
    const info = await world.fetch("");
    if (info.type === "error") return info;
    setText("opened", figure(info.opened));
    setText("cleared", figure(info.cleared));
    travel.bounds = info.bounds;
    showTop(info.top);
  }

  const refresh = paced(REST_MS, () => (document.hidden || !world.connected ? undefined : load()));
  world.on(["welcome", "update"], () => {
    setText("score", figure(world.score));
    refresh();
  });
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
}
