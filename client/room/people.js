// Who is here and how they get here: the list, our own seat, invites, kicks and the lock.

import { seatColor } from "../board/sprites.js";
import { byId, make, setText } from "../shared/dom.js";
import { visitTo } from "../shared/memory.js";
import { confirmed, dialog, request, toast } from "./notices.js";

const MOST_LISTED = 100;

/** A seat's colour always comes with its initial. @param {{name: string, color: number} | undefined} seat */
export function badge(seat) {
  const initial = [...(seat?.name.trim() ?? "?")][0].toUpperCase();
  const element = make("span", { className: "badge", ariaHidden: "true" }, initial);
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
      request(room, { type: "kick", player: seat.id });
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
    // Someone who has turned to watching has two seats, and is listed once.
    const names = new Set(online.map((seat) => seat.name));
    const seats = [...online, ...all.filter((seat) => !names.has(seat.name))];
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
    setText("watching-why", byId("join").hidden ? "Watching: the room is locked" : "Watching");
  }

  let frame = 0;
  room.on(["welcome", "player", "room"], () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(show);
  });

  name.onchange = async () => {
    if (name.value.trim()) await request(room, { type: "rename", name: name.value.trim() });
    else toast("A name cannot be blank.");
    name.value = room.seats.get(room.you)?.name ?? "";
  };
  lock.onchange = () => request(room, { type: "lock", on: lock.checked }).then(show);
  byId("watch").onclick = () => room.changeSeat(true);
  byId("join").onclick = () => room.changeSeat(false);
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
