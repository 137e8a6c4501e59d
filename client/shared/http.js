// Asking the server over HTTP, where a proxy or the network may answer in its place.

import { fetchReply } from "../core.js";
import { address, fileAddress, make } from "./dom.js";
import { routesOf } from "./memory.js";

/** @type {(path: string, options?: RequestInit) => Promise<any>} */
export const fetchJson = (path, options) => fetchReply(address(path), options);

/**
 * One of a room's routes. The token is sent only where it is needed, as its header would replace
 * the one of a proxy's own login.
 * @type {(id: string, path: string, token?: string, asSeat?: boolean, body?: object) => Promise<any>}
 */
export async function fetchRoom(id, path, token, asSeat = false, body) {
  /** @type {HeadersInit} */
  const headers = asSeat && token ? { Authorization: `Bearer ${token}` } : {};
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const reply = await fetchJson(routesOf(id).api + (path && `/${path}`), { headers, ...post });
  return reply.code === "forbidden" && token && !asSeat ? fetchRoom(id, path, token, true) : reply;
}

/** @type {Map<string, number>} */
const failures = new Map();

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
/** @type {Map<string, Promise<unknown>>} */
const imports = new Map();

/** @param {string} path */
function loadSheet(path) {
  if (!sheets.has(path)) {
    const link = make("link", { rel: "stylesheet", href: fileAddress(path) });
    const loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    loaded.catch(() => sheets.delete(path) && link.remove());
    sheets.set(path, loaded);
    document.body.append(link); // from the head, it would stop WebKit showing new elements meanwhile
  }
  return sheets.get(path);
}

let onUpgrade = () => location.reload();

/** What to do, other than reload, once this page's files are gone from the server. @param {() => void} listener */
export const whenUpgraded = (listener) => void (onUpgrade = listener);

/** A failed import does not say why, but after an upgrade this file is not found either. */
async function checkVersion() {
  const reply = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (reply?.status === 404) onUpgrade();
}

/**
 * Import a module on first use, with its style sheets, or give `undefined`. A browser remembers a
 * failed import for as long as the page lives, so each new try has a new address. Callers share
 * one import, and so go on in the order in which they asked.
 * @type {(path: string, ...styles: string[]) => Promise<any>}
 */
export async function loadModule(path, ...styles) {
  const tries = failures.get(path) ?? 0;
  const href = fileAddress(tries ? `${path}?try=${tries}` : path);
  const module = imports.get(href) ?? import(href).catch(() => void failures.set(path, tries + 1));
  imports.set(href, module);
  const loaded = await Promise.all(styles.map(loadSheet)).then(() => module, () => {});
  if (!loaded) checkVersion();
  return loaded;
}
