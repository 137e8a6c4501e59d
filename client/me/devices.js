// The player's devices, and ending one.

/** @typedef {{id: string, name: string, created_at: number, seen_at: number, current: boolean}} Device */

import { byId, isolated, make } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { dayOf, fill, row, say } from "../shared/cards.js";
import { askFirst } from "../shared/dialogs.js";
import { request } from "../shared/request.js";
import { dotted, t } from "../shared/words.js";

/** The server keeps it in English, from the browser's `User-Agent`. @param {Device} device */
function nameOf({ name }) {
  const [browser, system] = name.split(" on ");
  if (system) return t("me-device", { browser, system });
  return name === "Terminal or script" ? t("me-device-script") : name;
}

/**
 * @param {() => void} onChange once another device is unlinked
 * @param {() => void} onLeave once this one is
 */
export async function showDevices(onChange, onLeave) {
  /** @param {Device} device */
  async function unlink(device) {
    const { id, current } = device;
    const title = t("me-unlink-title", { current, device: isolated(nameOf(device)) });
    const content = [t("me-unlink-about")];
    if (!(await askFirst({ title, content, label: t("me-unlink") }, () => request("DELETE", `api/me/devices/${id}`)))) return;
    if (current) return onLeave();
    say(t("me-unlink-done"));
    onChange();
  }

  const reply = await fetchJson("api/me/devices");
  /** @type {Device[]} */
  const devices = reply.devices ?? [];
  const rows = devices.map((device) => {
    const { current, created_at, seen_at } = device;
    const name = nameOf(device);
    const about = dotted(current ? t("me-this-device") : t("me-device-used", { day: dayOf(seen_at) }), t("me-device-added", { day: dayOf(created_at) }));
    const ariaLabel = t("me-unlink-device", { current, device: name });
    return row(name, about, devices.length > 1 && make("button", { ariaLabel, onclick: () => unlink(device) }, t("me-unlink")));
  });
  fill(byId("devices"), rows, explain(reply));
}
