// The player behind this browser, and keeping the browser's copy of their name, settings and rooms in step.

/**
 * @typedef {{time: number, ended_at: number | null, help: string[], game: string | null,
 *   beat?: number | null}} Best
 * @typedef {{id: string, kind: string, url: string, at: number}} VisitedRoom
 * @typedef {{id: string, rank: number, names: string[], time: number, mines_hit: number,
 *   players: number}} DailyResult
 * @typedef {{room: string, round: number, status: string, unranked: string | null,
 *   time: number | null}} DailyAttempt
 * @typedef {{date: string, ends_at: number, results: DailyResult[], you: DailyResult | null,
 *   attempt: DailyAttempt | null, hidden: boolean}} DailyTable
 */

/**
 * @typedef {object} Me
 * @property {string} id
 * @property {string} name
 * @property {boolean} identified
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} longest_streak
 * @property {string[]} days
 * @property {Record<string, {unaided?: Best, helped?: Best} | undefined>} bests
 * @property {Record<string, Record<string, {played: number, won: number}>>} stats
 * @property {Record<string, any>} prefs
 * @property {VisitedRoom[]} rooms
 */

import { carryOver } from "./carry-over.js";
import { fetchJson } from "./http.js";
import { applyPrefs, isChosen, myName, notePlayer, pref, PREFS, read, saveName, unsaved, visits, visitTo, write } from "./memory.js";
import { mayPass } from "./refusals.js";

export { ensurePlayer } from "./new-player.js";

const KEYS = /** @type {import("./memory.js").Pref[]} */ (Object.keys(PREFS));

/** The local date, as `2026-12-31`. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {Promise<Me | null>} */
let latest = Promise.resolve(null);

/**
 * The player, or null if the server knows none or cannot be reached. Calls take turns, so that an
 * old answer never undoes a newer choice.
 */
export const fetchMe = () => (latest = latest.then(exchange, exchange));

/** @returns {Promise<Me | null>} */
async function exchange() {
  const [made, before] = [read("made"), KEYS.map(pref)];
  const reply = await fetchJson("api/me", { cache: "no-store" });
  // A player that was made while we asked is newer than the answer.
  if (reply.code === "unidentified" && made === read("made")) notePlayer(false);
  if (reply.type === "error") return null;
  notePlayer(true);
  const me = await sendChoices((await carryOver()) ?? reply);
  if (!unsaved("name")) saveName(me.name);
  for (const [index, key] of KEYS.entries()) {
    // Another tab may have chosen, and saved, since this answer was written.
    if (key in me.prefs && !unsaved(key) && pref(key) === before[index]) write(key, me.prefs[key]);
  }
  applyPrefs();
  addVisits(me.rooms);
  return me;
}

/**
 * What was chosen in this browser since it last asked, or before it had a player. The server
 * replaces `prefs` whole, so every other key goes back as it has just come.
 * @type {(me: Me) => Promise<Me>}
 */
async function sendChoices(me) {
  const name = myName();
  const due = KEYS.filter((key) => unsaved(key) || (isChosen(key) && !(key in me.prefs)));
  const chosen = Object.fromEntries(due.map((key) => [key, pref(key)]));
  const change = {
    ...(unsaved("name") && !me.identified && { name }),
    ...(due.length && { prefs: { ...me.prefs, ...chosen } }),
  };
  const body = JSON.stringify(change);
  const reply = body === "{}" ? me : await fetchJson("api/me", { method: "PATCH", body, keepalive: true });
  if (mayPass(reply)) return me;
  const since = KEYS.map((key) => [key, unsaved(key) && chosen[key] !== pref(key)]);
  write("unsaved", { name: unsaved("name") && name !== read("name"), ...Object.fromEntries(since) });
  return reply.type === "error" ? me : reply;
}

/** Each is added once, so that one that is forgotten here stays so. @param {VisitedRoom[]} rooms */
function addVisits(rooms) {
  const fresh = rooms.filter(({ at }) => at > read("roomsUntil"));
  if (!fresh.length) return;
  const added = fresh.map(({ id, kind, at }) => ({ id: kind === "world" ? `world:${id}` : id, at }));
  write("rooms", [...visits(), ...added.filter(({ id }) => !visitTo(id))].sort((a, b) => b.at - a.at));
  write("roomsUntil", fresh[0].at);
}

/** After a link is redeemed, or a rename. @param {{id: string, name: string}} player */
export function adoptPlayer({ name }) {
  notePlayer(true);
  saveName(name);
  for (const key of ["unsaved", "roomsUntil"]) write(key, null);
}

/** After the player is deleted. The tokens of seats stay, as a host's has no other copy. */
export function forgetPlayer() {
  notePlayer(false);
  for (const key of ["name", ...KEYS, "unsaved", "made", "roomsUntil", "bests", "daily"]) write(key, null);
  applyPrefs();
  const seated = visits().filter(({ host, player, spectator }) => host || player || spectator);
  write("rooms", seated.map((visit) => ({ ...visit, name: undefined })));
}
