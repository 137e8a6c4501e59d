// How to join: the link that Invite gives, and its QR code.

import { BASE, localWarning } from "../room/link-row.js";
import { address, byId, make, meta, publicAddress, setText } from "../shared/dom.js";
import { routesOf } from "../shared/memory.js";
import { t } from "../shared/words.js";

const RETRY_MS = 5000;

/** @param {import("./watcher.js").Watcher} room */
export function mountJoin(room) {
  const { page, api } = routesOf(room.id);
  const { host, pathname } = publicAddress(page);
  const qr = /** @type {HTMLImageElement} */ (byId("qr"));
  const warning = Object.assign(localWarning(), { id: "local" });
  const isLocal = !warning.hidden;
  byId("address").append(make("span", {}, host), make("span", {}, pathname));
  byId("address").style.setProperty("--letters", `${Math.max(host.length, pathname.length)}`);
  byId("join").append(warning);

  function show() {
    const { closed, locked, noun } = room;
    setText("join-title", closed ? t("screen-closed", { noun }) : locked ? t("screen-scan-watch") : t("screen-scan-play"));
    setText("join-note", closed ? t("screen-closed-note") : meta("password") ? t("screen-password") : "");
    byId("address").hidden = closed;
    warning.hidden = closed || !isLocal;
    qr.hidden = closed || !qr.naturalWidth;
    if (!closed && qr.complete && !qr.naturalWidth) qr.src = address(`${api}/qr.svg${BASE}`).href;
  }
  qr.onload = show;
  qr.onerror = () => setTimeout(show, RETRY_MS);
  room.on(["welcome", "room"], show);
}
