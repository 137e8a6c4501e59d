// What this browser remembers: its seats in recent rooms, and a copy of its player's name and settings.

/** @typedef {{rows: number, cols: number, mines: number, mode?: string, daily?: string}} Board */

/**
 * @typedef {object} Visit
 * @property {string} id
 * @property {number} at
 * @property {string | Board} [about]
 * @property {string} [player] a token
 * @property {string} [spectator] a token
 * @property {string} [host] the host's token, which no refusal deletes
 * @property {string[]} [hidden] seats whose chat is not shown
 * @property {string} [name] in that room
 * @property {boolean} [created] made here, and not yet entered
 * @property {boolean} [starts] a daily board that is to start on arrival
 * @property {boolean} [offered] a code was made to move our seat
 * @property {boolean} [gone] not found at the last try
 * @property {string} [tool]
 * @property {{board: string, cells: Cell[]}} [questions] question marks
 * @property {Record<string, {seat: string, items: any[]} | undefined>} [unsent]
 */

import { address } from "./dom.js";
import { t } from "./words.js";

const PREFIX = `sweeproom:${address("").pathname}`;
const ROOMS_KEPT = 200;

/** What a player may choose, by its key here and in their `prefs`. The first is the default. */
export const PREFS = {
  muted: [false, true],
  chording: ["click", "buttons"],
  flag_by_number: [false, true],
  question_marks: [false, true],
  hold: ["medium", "short", "long"],
  theme: ["system", "light", "dark"],
  high_contrast: [false, true],
  volume: [100, 90, 80, 70, 60, 50, 40, 30, 20, 10, 0],
  vibration: [true, false],
};

/** @typedef {keyof typeof PREFS} Pref */

/** @type {Record<string, any>} What storage would not take. The tab's history keeps it over a reload. */
const fallback = { ...history.state };

/** Whether what was last remembered will outlast this tab. */
export const isStored = () => !("rooms" in fallback);

/** @param {string} key */
export function read(key) {
  try {
    return fallback[key] ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (!(key in fallback)) return;
    delete fallback[key];
  } catch {
    fallback[key] = value;
  }
  try {
    history.replaceState(fallback, "");
  } catch {
    // Safari limits how often. The next write catches up.
  }
}

/** @param {string} list */
function pick(list) {
  const words = list.split(/[,،、，]/);
  return words[Math.floor(Math.random() * words.length)].trim();
}

/** @returns {string} */
export function myName() {
  if (!read("name")) saveName(t("made-up-name", { mood: pick(t("made-up-moods")), animal: pick(t("made-up-animals")) }));
  return read("name");
}

/** @param {string} name */
export const saveName = (name) => write("name", name);

/** A script may have put anything in the player's `prefs`. @type {<Key extends Pref>(key: Key) => (typeof PREFS)[Key][0]} */
export const pref = (key) => PREFS[key].find((value) => value === read(key)) ?? PREFS[key][0];

/** Whether it differs from the default. @param {string} key */
export const isChosen = (key) => pref(/** @type {Pref} */ (key)) !== PREFS[/** @type {Pref} */ (key)][0];

/** What depends on a pref listens for `storage`, which the browser sends only to the other tabs. */
export const applyPrefs = () => void dispatchEvent(new Event("storage"));

/** Whether the server knew us as a player when it last said. */
export const hasPlayer = () => Boolean(read("known"));

/** @param {boolean} isKnown */
export function notePlayer(isKnown) {
  if (isKnown === hasPlayer()) return;
  write("known", isKnown);
  if (!isKnown) write("made", null); // the cookie did work, so the next seat may make another
}

/** It holds here at once, and the next `fetchMe` tells the server. @type {(key: "name" | Pref, value: unknown) => void} */
export function choose(key, value) {
  write(key, value);
  if (hasPlayer()) write("unsaved", { ...read("unsaved"), [key]: true });
  applyPrefs();
}

/** @param {string} key */
export const unsaved = (key) => Boolean(read("unsaved")?.[key]);

/** Where a room is on the server. A world's id is `world:NAME`. @param {string} id */
export function routesOf(id) {
  const world = id.split("world:")[1];
  if (world) return { page: `w/${world}`, socket: `ws/worlds/${world}`, api: `api/worlds/${world}` };
  return { page: `r/${id}`, socket: `ws/${id}`, api: `api/rooms/${id}` };
}

/** @returns {Visit[]} the latest first */
export const visits = () => read("rooms") ?? [];

/** @param {string} id */
export const visitTo = (id) => visits().find((visit) => visit.id === id);

/** @param {string} id */
const others = (id) => visits().filter((visit) => visit.id !== id);

/** @type {(id: string, changes: Partial<Visit>) => void} */
export function remember(id, changes) {
  const kept = others(id);
  if (kept.length >= ROOMS_KEPT) {
    // The oldest that we do not host, or else the oldest: a host's token has no other copy.
    kept.splice(kept.findLastIndex((visit) => !visit.host), 1);
  }
  write("rooms", [{ ...visitTo(id), ...changes, id, at: Date.now() }, ...kept]);
}

/** @param {string} id */
export const forget = (id) => write("rooms", others(id));

/** The token of a room just made, where the front page had no storage for it. @param {string} id */
export function takeHandover(id) {
  const token = location.hash.match(/^#host=([\w-]+)$/)?.[1];
  if (!token) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (!visitTo(id)?.player) remember(id, { player: token, host: token, created: true });
}
