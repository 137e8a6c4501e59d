// Who is here and how they get here: the list, our own seat, invites, kicks and the lock.

import { seatColor } from "../board/sprites.js";
import { byId, initialOf, make, setText } from "../shared/dom.js";
import { saveName, visitTo } from "../shared/memory.js";
import { confirmed, dialog, request } from "./notices.js";

const MOST_LISTED = 100;

/** A seat's colour always comes with its initial. @param {{name: string, color: number} | undefined} seat */
export function badge(seat) {
  const element = make("span", { className: "badge", ariaHidden: "true" }, initialOf(seat));
  element.style.background = seatColor(seat?.color);
  return element;
}

/** @param {Room} room */
export function mountPeople(room) {
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  const lock = /** @type {HTMLInputElement} */ (byId("lock"));

  /** @param {Seat} seat */
  async function kick(seat) {
    const detail = room.locked
      ? "They can come back only to watch."
      : "They can come back with the link, unless you lock the room.";
    if (await confirmed(`Remove ${seat.name}?`, detail, "Remove")) {
      request(room, { type: "kick", player: seat.id }, { bad_message: "They have left already." });
    }
  }

  /** @param {Seat} seat */
  function line(seat) {
    const notes = [
      seat.id === room.you && "you",
      seat.id === room.host && "host",
      seat.role === "spectator" && "watching",
      !seat.online && "away",
    ];
    const item = make("li", {}, badge(seat), make("bdi", {}, seat.name));
    item.append(make("small", {}, notes.filter(Boolean).join(" · ")));
    if (room.you === room.host && seat.id !== room.you) {
      const button = { id: `kick-${seat.id}`, ariaLabel: `Remove ${seat.name}`, title: "Remove" };
      item.append(make("button", { ...button, onclick: () => kick(seat) }, "×"));
    }
    return item;
  }

  function show() {
    const all = [...room.seats.values()];
    const online = all.filter((seat) => seat.online);
    // Not the seat that we left to watch, nor a host who has never come.
    const own = visitTo(room.id)?.playerSeat;
    const away = all.filter((seat) => !seat.online && !seat.unclaimed && seat.id !== own);
    const seats = [...online, ...away];
    const focused = document.activeElement?.id ?? "";
    byId("players").replaceChildren(...seats.slice(0, MOST_LISTED).map(line));
    if (focused.startsWith("kick-")) document.getElementById(focused)?.focus();
    const here = online.length;
    setText("here", `${here} here${room.locked ? " · locked" : ""}`);
    setText("count", String(here));

    if (document.activeElement !== name) name.value = room.seats.get(room.you)?.name ?? "";
    lock.checked = room.locked;
    byId("lock-label").hidden = room.you !== room.host;
    byId("tools").hidden = !room.isPlayer;
    byId("watch").hidden = !room.isPlayer || room.you === room.host;
    byId("watching").hidden = room.isPlayer;
    byId("join").hidden = room.locked && !visitTo(room.id)?.player;
    byId("join-next").hidden = room.isPlayer || byId("join").hidden;
    setText("watching-why", byId("join").hidden ? "Watching: the room is locked" : "Watching");
  }

  let frame = 0;
  room.on(["welcome", "player", "room"], () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(show);
  });

  name.onchange = async () => {
    const wanted = name.value.trim();
    const wording = { bad_message: "A name needs something that can be seen." };
    const reply = await request(room, { type: "rename", name: wanted }, wording);
    if (reply.type !== "error") saveName(wanted); // for rooms joined from now on
    name.value = room.seats.get(room.you)?.name ?? "";
  };
  lock.onchange = () => request(room, { type: "lock", on: lock.checked }).then(show);
  byId("watch").onclick = () => room.changeSeat(true);
  byId("join").onclick = byId("join-next").onclick = () => room.changeSeat(false);
}

/** @param {Room} room */
export function mountInvite(room) {
  const field = /** @type {HTMLInputElement} */ (byId("invite-link"));
  field.value = room.invite;
  byId("invite-local").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  async function copy() {
    field.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(room.invite);
    } catch {
      copied = document.execCommand("copy"); // plain HTTP has no `navigator.clipboard`
    }
    setText("invite-state", copied ? "Link copied." : "Copy the link by hand.");
  }

  byId("copy").onclick = copy;
  byId("open-invite").onclick = () => {
    dialog("invite").showModal();
    copy();
  };
}
