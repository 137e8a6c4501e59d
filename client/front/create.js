// Making a room or a world, and going there as its host.

import { address } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { isStored, remember, routesOf } from "../shared/memory.js";
import { ensurePlayer } from "../shared/player.js";
import { askPassword } from "./password.js";

const LONGEST_LOAD_MS = 15_000;
const SLOW_CHAT_SECONDS = 1;

let busy = false;

/**
 * @param {"rooms" | "worlds"} kind
 * @param {object} settings
 * @param {Partial<import("../shared/memory.js").Visit>} visit
 * @returns {Promise<Refusal | void>}
 */
export async function create(kind, settings, visit = {}) {
  if (busy) return;
  busy = true;
  await ensurePlayer();
  const reply = await post(kind, JSON.stringify({ ...settings, slow: SLOW_CHAT_SECONDS }));
  if (reply.type !== "error") {
    await enter(kind === "worlds" ? `world:${reply.id}` : reply.id, reply.token, visit);
  }
  busy = false;
  if (reply.type === "error") return reply;
}

/** @type {(kind: string, body: string, hasAsked?: boolean) => Promise<any>} */
async function post(kind, body, hasAsked = false) {
  const reply = await fetchJson(`api/${kind}`, { method: "POST", body });
  const again = reply.code === "password_needed" && (await askPassword(hasAsked));
  return again ? post(kind, body, true) : reply;
}

/**
 * Without storage the token goes in the fragment, which no server sees, and which the room removes.
 * It lasts while the room's page loads, or a second click would make a second room.
 * @type {(id: string, token: string, visit: Partial<import("../shared/memory.js").Visit>) => Promise<unknown>}
 */
function enter(id, token, visit) {
  remember(id, { ...visit, player: token, host: token, created: true });
  location.assign(address(routesOf(id).page + (isStored() ? "" : `#host=${token}`)));
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LONGEST_LOAD_MS);
  });
}
