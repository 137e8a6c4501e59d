// The player's devices, and ending one.

/** @typedef {{id: string, name: string, created_at: number, seen_at: number, current: boolean}} Device */

import { byId, isolated } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { action, dayOf, dotted, fill, row, say } from "../shared/cards.js";
import { askFirst } from "../shared/dialogs.js";
import { request } from "../shared/request.js";

/**
 * @param {() => void} onChange once another device is unlinked
 * @param {() => void} onLeave once this one is
 */
export async function showDevices(onChange, onLeave) {
  /** @param {Device} device */
  async function unlink({ id, name, current }) {
    const title = `Unlink ${current ? "this device" : isolated(name)}?`;
    const content = ["It will no longer see your games, or join new rooms as you. It keeps the seats that it has. No game is deleted."];
    if (!(await askFirst({ title, content, label: "Unlink" }, () => request("DELETE", `api/me/devices/${id}`)))) return;
    if (current) return onLeave();
    say("The device is unlinked.");
    onChange();
  }

  const reply = await fetchJson("api/me/devices");
  /** @type {Device[]} */
  const devices = reply.devices ?? [];
  const rows = devices.map((device) => {
    const { name, current, created_at, seen_at } = device;
    const about = dotted(current ? "This device" : `Last used ${dayOf(seen_at)}`, `added ${dayOf(created_at)}`);
    return row(name, about, devices.length > 1 && action("Unlink", current ? "this device" : name, () => unlink(device)));
  });
  fill(byId("devices"), rows, explain(reply));
}
