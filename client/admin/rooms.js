// Finding rooms and worlds, and what can be done to one.

/** @typedef {"room" | "world"} Kind */
/** @typedef {{id: string, title: string, mode: string, online: number}} Listed */
/**
 * @typedef {{id: string, online: number, visited_at: number, status?: Status | null, rows?: number,
 *   cols?: number, opened?: number | null}} Stored
 */

import { action, dayOf, fill, row } from "../shared/cards.js";
import { address, byId, isolated, make, setText } from "../shared/dom.js";
import { dotted } from "../shared/words.js";
import { act } from "./act.js";
import { asAdmin, word } from "./api.js";
import { openSeats } from "./bans.js";
import { counted } from "./counted.js";

const PAGE = 10;

let query = "";

/** @type {(kind: Kind, id: string) => Promise<void>} */
async function unlist(kind, id) {
  const about = "It leaves the front page, and its host cannot list it again. Its link still works.";
  const words = { title: `Unlist the ${kind} ${id}?`, about, label: "Unlist", done: `The ${kind} is unlisted.` };
  if (await act(words, "POST", `${kind}s/${id}/moves`, { type: "rules", listed: false })) showRooms();
}

/** @type {(kind: Kind, id: string) => Promise<void>} */
async function remove(kind, id) {
  const about = "Its players are disconnected, and all that was played and said in it is deleted. This cannot be undone.";
  const words = { title: `Delete the ${kind} ${id}?`, about, label: "Delete", done: `The ${kind} is deleted.` };
  if (await act(words, "DELETE", `admin/${kind}s/${id}`)) showRooms();
}

/** @type {(kind: Kind, id: string, isListed?: boolean) => (HTMLElement | false)[]} */
const controls = (kind, id, isListed = false) => [
  make("a", { className: "button", href: address(`${kind[0]}/${id}?admin=1`).href, ariaLabel: `Open ${id}` }, "Open"),
  action("Seats", `in ${id}`, () => openSeats(kind, id)),
  isListed && action("Unlist", id, () => unlist(kind, id)),
  Object.assign(action("Delete", id, () => remove(kind, id)), { className: "danger" }),
];

/** @param {Listed} game */
function listedLine({ id, title, mode, online }) {
  const kind = mode === "world" ? "world" : "room";
  return row(isolated(title || id), dotted(`${kind} ${id}`, `${online} online`), ...controls(kind, id, true));
}

/** @type {(kind: Kind, stored: Stored) => HTMLElement} */
function storedLine(kind, { id, online, visited_at, status, rows, cols, opened }) {
  const state = status ? `${cols}×${rows}, ${status}` : typeof opened === "number" ? `${counted(opened, "cell")} open` : "unreadable";
  return row(id, dotted(state, online ? `${online} online` : `visited ${dayOf(visited_at)}`), ...controls(kind, id));
}

async function showListed() {
  const q = query;
  const reply = await asAdmin("GET", "lobby");
  if (q !== query) return;
  const found = (reply.rooms ?? []).filter((/** @type {Listed} */ { id, title }) => id.includes(q) || title.toLowerCase().includes(q));
  fill(byId("listed"), found.map(listedLine), !reply.rooms ? word(reply) : q ? "None matches." : "None is listed just now.");
}

/** @type {(kind: Kind, after?: string) => Promise<void>} */
async function showStored(kind, after = "") {
  const [q, list, more] = [query, byId(`${kind}s`), byId(`more-${kind}s`)];
  more.onclick = null;
  const reply = await asAdmin("GET", `admin/${kind}s?${new URLSearchParams({ q, after, limit: `${PAGE}` })}`);
  if (q !== query) return;
  const rows = (reply[`${kind}s`] ?? []).map((/** @type {Stored} */ stored) => storedLine(kind, stored));
  if (after && reply.type !== "error") {
    list.append(...rows);
    rows[0]?.querySelector("a").focus();
  } else fill(list, rows, reply.type === "error" ? word(reply) : q ? "None matches." : "There are none yet.");
  more.hidden = !reply.next;
  more.onclick = () => showStored(kind, reply.next);
}

export const showRooms = () => Promise.all([showListed(), showStored("room"), showStored("world")]);

export function mountRooms() {
  const field = /** @type {HTMLInputElement} */ (byId("query"));
  async function search() {
    const text = field.value.trim().toLowerCase();
    query = text.match(/\/[rw]\/([\w-]+)/)?.[1] ?? text;
    await showRooms();
    setText("found", `${counted(document.querySelectorAll(":is(#listed, #rooms, #worlds) .words").length, "result")} shown.`);
  }
  field.oninput = () => field.value || search();
  byId("search").onsubmit = (event) => {
    event.preventDefault();
    search();
  };
}
