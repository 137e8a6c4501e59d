// The routes of the room whose round is replayed. A closed room wants a seat's token for them.

import { downloadLink } from "../shared/download.js";
import { fetchRoom } from "../shared/http.js";
import { visitTo } from "../shared/memory.js";

export const room = (location.pathname.split("/").at(-3) ?? "").toLowerCase();
const { host, player, spectator } = visitTo(room) ?? {};
const token = host ?? player ?? spectator;

/** @param {string} path */
export const get = (path) => fetchRoom(room, path, token);

/** @type {(path: string, label: string) => HTMLElement} */
export const fileLink = (path, label) => downloadLink(room, path, label, () => token, (href) => location.assign(href));
