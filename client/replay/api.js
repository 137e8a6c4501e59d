// The routes of the room whose round is replayed. A closed room wants a seat's token for them.

import { address, make } from "../shared/dom.js";
import { fetchRoom } from "../shared/http.js";
import { visitTo } from "../shared/memory.js";

export const room = (location.pathname.split("/").at(-3) ?? "").toLowerCase();
const { host, player, spectator } = visitTo(room) ?? {};
const token = host ?? player ?? spectator;

/** @param {string} path */
export const get = (path) => fetchRoom(room, path, token);

/** A link cannot carry a token, so it is followed by hand if it needs one. @type {(path: string, label: string) => HTMLElement} */
export function downloadLink(path, label) {
  const href = address(`api/rooms/${room}/${path}`).href;
  /** @param {Event} event */
  async function onclick(event) {
    if (!token) return;
    event.preventDefault();
    let reply = await fetch(href);
    if (!reply.ok) reply = await fetch(href, { headers: { Authorization: `Bearer ${token}` } });
    if (!reply.ok) return location.assign(href);
    const download = reply.headers.get("Content-Disposition")?.split('"')[1] ?? label;
    make("a", { href: URL.createObjectURL(await reply.blob()), download }).click();
  }
  return make("a", { href, onclick }, label);
}
