// A link to one of a room's files.

import { address, make } from "./dom.js";

/**
 * A link cannot carry the token that a closed room wants, so with one it is followed by hand.
 * @type {(room: string, path: string, label: string, token: () => string | undefined, onFailure: (href: string) => void) => HTMLElement}
 */
export function downloadLink(room, path, label, token, onFailure) {
  const href = address(`api/rooms/${room}/${path}`).href;
  /** @param {HeadersInit} [headers] */
  const get = (headers) => fetch(href, { headers }).catch(() => {});
  /** @param {Event} event */
  async function onclick(event) {
    if (!token()) return;
    event.preventDefault();
    let reply = await get();
    if (!reply?.ok) reply = await get({ Authorization: `Bearer ${token()}` });
    if (!reply?.ok) return onFailure(href);
    const download = reply.headers.get("Content-Disposition")?.split('"')[1] ?? label;
    make("a", { href: URL.createObjectURL(await reply.blob()), download }).click();
  }
  return make("a", { href, onclick }, label);
}
