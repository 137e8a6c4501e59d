// The dialog with the room's link. It is loaded on first use.

import { address, make, meta } from "../shared/dom.js";
import { routesOf } from "../shared/memory.js";
import { bigScreen } from "./big-screen.js";
import { BASE, linkRow, localWarning } from "./link-row.js";
import { listingOf } from "./listing.js";
import { dialog } from "./notices.js";
import { notificationSwitch } from "./notifications.js";

/** @param {Room} room */
function effectOf({ closed, locked, noun, race, underway, identified }) {
  if (closed) return `The ${noun} is closed, so this link lets nobody new in.`;
  const needs = ["this link", meta("password") && "the server's password", identified && "a login on this site"];
  const who = `Anyone with ${new Intl.ListFormat("en-GB").format(needs.filter((need) => typeof need === "string"))}`;
  if (locked) return `${who} can watch. The ${noun} is locked, so they play only once they are admitted.`;
  if (race) return `${who} can join the ${underway ? "next " : ""}race.`;
  return `${who} ${meta("password") || identified ? "can play" : "lands straight on the board"}.`;
}

/** @param {Room} room */
function qrCode(room) {
  const src = address(`${routesOf(room.id).api}/qr.svg${BASE}`).href;
  const image = make("img", { className: "qr", src, alt: "The QR code of the link" });
  image.onerror = () => (image.hidden = true);
  return image;
}

/** The phone's own sheet, where there is one. @param {Room} room */
function shareButton({ invite, title }) {
  const game = { title: title || "Sweeproom", text: "Come and play Minesweeper with me.", url: invite };
  const onclick = () => navigator.share(game).catch(() => {}); // closing the sheet counts as failing
  return make("button", { hidden: !navigator.share, onclick }, "Share");
}

/** @param {Room} room */
export function openInvite(room) {
  const state = make("b", { id: "invite-state", className: "good", role: "status" });
  const link = linkRow("invite-link", "Invite link", room.invite, state);
  link.element.append(shareButton(room));
  const box = dialog("invite");
  box.replaceChildren(
    make("h2", { id: "invite-title" }, "Invite friends"),
    make("p", { id: "invite-effect" }, effectOf(room)),
    qrCode(room),
    link.element,
    Object.assign(localWarning(), { id: "invite-local" }),
    bigScreen(room),
    ...(room.actsAsHost ? [listingOf(room)] : []),
    notificationSwitch(),
    make("form", { method: "dialog" }, state, make("button", {}, "Done")),
  );
  box.showModal();
  link.copyLink();
}
