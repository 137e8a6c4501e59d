// What this browser remembers: the player's name, and their seats in recent rooms.

/** @typedef {{id: string, at: number, about?: string} & {[R in Role]?: string}} Visit */

import { address } from "./dom.js";

const PREFIX = `sweeproom:${address("").pathname}`;
const ROOMS_KEPT = 50;
const MOODS = "Brave Calm Clever Eager Gentle Jolly Keen Lucky Merry Nimble Quiet Swift".split(" ");
const ANIMALS = "Badger Crane Ferret Fox Gecko Heron Lynx Mole Newt Otter Panda Wren".split(" ");

/** Stands in for local storage where the browser forbids it. */
const fallback = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** @type {(key: string, value: unknown) => void} */
function write(key, value) {
  fallback.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The fallback has it.
  }
}

/** @param {string[]} words */
const pick = (words) => words[Math.floor(Math.random() * words.length)];

/** @returns {string} */
export function myName() {
  if (!read("name")) saveName(`${pick(MOODS)} ${pick(ANIMALS)}`);
  return read("name");
}

/** @param {string} name */
export const saveName = (name) => write("name", name);

/** @returns {Visit[]} the latest first */
export const visits = () => read("rooms") ?? [];

/** @param {string} id */
export const visitTo = (id) => visits().find((visit) => visit.id === id);

/** @param {string} id */
const others = (id) => visits().filter((visit) => visit.id !== id);

/** @type {(id: string, changes: Partial<Visit>) => void} */
export function remember(id, changes) {
  const visit = { ...visitTo(id), ...changes, id, at: Date.now() };
  write("rooms", [visit, ...others(id)].slice(0, ROOMS_KEPT));
}

/** @param {string} id */
export const forget = (id) => write("rooms", others(id));
