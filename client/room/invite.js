// The dialog with the room's link. It is loaded on first use.

import { address, make, meta } from "../shared/dom.js";
import { routesOf } from "../shared/memory.js";
import { sentences, t } from "../shared/words.js";
import { bigScreen } from "./big-screen.js";
import { BASE, linkRow, localWarning } from "./link-row.js";
import { listingOf } from "./listing.js";
import { dialog } from "./notices.js";
import { notificationSwitch } from "./notifications.js";

/** @param {Room} room */
function effectOf({ closed, locked, noun, race, underway, identified }) {
  if (closed) return t("invite-closed", { noun });
  const needs = meta("password") ? (identified ? "both" : "password") : identified ? "login" : "link";
  if (locked) return sentences(t("invite-effect", { needs, effect: "watch" }), t("invite-locked", { noun }));
  if (race) return t("invite-effect", { needs, effect: underway ? "next" : "race" });
  return t("invite-effect", { needs, effect: needs === "link" ? "board" : "play" });
}

/** @param {Room} room */
function qrCode(room) {
  const src = address(`${routesOf(room.id).api}/qr.svg${BASE}`).href;
  const image = make("img", { className: "qr", src, alt: t("invite-qr") });
  image.onerror = () => (image.hidden = true);
  return image;
}

/** The phone's own sheet, where there is one. @param {Room} room */
function shareButton({ invite, title }) {
  const game = { title: title || "Sweeproom", text: t("invite-share-text"), url: invite };
  const onclick = () => navigator.share(game).catch(() => {}); // closing the sheet counts as failing
  return make("button", { hidden: !navigator.share, onclick }, t("invite-share"));
}

/** @param {Room} room */
export function openInvite(room) {
  const state = make("b", { id: "invite-state", className: "good", role: "status" });
  const link = linkRow("invite-link", t("invite-link"), room.invite, state);
  link.element.append(shareButton(room));
  const box = dialog("invite");
  box.replaceChildren(
    make("h2", { id: "invite-title" }, t("invite-title")),
    make("p", { id: "invite-effect" }, effectOf(room)),
    qrCode(room),
    link.element,
    Object.assign(localWarning(), { id: "invite-local" }),
    bigScreen(room),
    ...(room.actsAsHost ? [listingOf(room)] : []),
    notificationSwitch(),
    make("form", { method: "dialog" }, state, make("button", {}, t("dialog-done"))),
  );
  box.showModal();
  link.copyLink();
}
