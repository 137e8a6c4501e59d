// Making this browser's player. Its key is a cookie that no script can see, so the page goes by
// what the server last said of it.

import { fetchJson } from "./http.js";
import { hasPlayer, myName, read, saveName, write } from "./memory.js";

const PATIENCE_MS = 2000;
const COOKIE_RETRY_MS = 3_600_000;

/** @type {(ms: number) => Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {(key: string, ms: number) => boolean} */
const wasWithin = (key, ms) => Math.abs(Date.now() - read(key)) < ms;

const post = () => fetchJson("api/players", { method: "POST", body: JSON.stringify({ name: myName() }) });

async function makePlayer() {
  while (wasWithin("making", PATIENCE_MS)) await pause(50); // plain HTTP has no locks
  if (wasWithin("made", COOKIE_RETRY_MS)) return; // by another tab, or its cookie was refused
  write("making", Date.now());
  let reply = await post();
  if (reply.code === "bad_message") {
    saveName("");
    reply = await post();
  }
  if (reply.id) {
    write("made", Date.now());
    saveName(reply.name);
  }
  write("making", null);
}

/**
 * Make one silently, if this browser has none. Anyone can play without, so it never waits long or fails.
 * @param {() => void} [onLate] called if one is made after the wait is over
 */
export async function ensurePlayer(onLate) {
  if (hasPlayer() || !navigator.cookieEnabled) return;
  const making = navigator.locks?.request("sweeproom:player", makePlayer).catch(makePlayer) ?? makePlayer();
  const isDone = await Promise.race([making.then(() => true), pause(PATIENCE_MS)]);
  if (!isDone) making.then(() => wasWithin("made", PATIENCE_MS) && onLate?.());
}
