// Who is here: the list, with a menu behind each name, and our own name and role.

import { seatColor } from "../board/sprites.js";
import { byId, initialOf, make, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { saveName } from "../shared/memory.js";
import { dotted, t } from "../shared/words.js";
import { keepSaying, loadForPress, request, toast } from "./notices.js";
import { isWatchLink } from "./room.js";

const MOST_LISTED = 100;

/**
 * A seat's colour always comes with its initial. The host's mark is on it, where no name can be.
 * @param {{name: string, color: number} | undefined} seat
 */
export function badge(seat, isHost = false) {
  const className = isHost ? "badge host" : "badge";
  const element = make("span", { className, ariaHidden: "true" }, initialOf(seat));
  element.style.background = seatColor(seat?.color);
  return element;
}

/** One tap answers a spectator who asks. @type {(room: Room, seat: Seat, look: string, role?: Role) => HTMLElement} */
function answerButton(room, { id, name }, look, role = "player") {
  const onclick = () => request(room, { type: "role", role, player: id });
  const label = role === "player" ? t("people-admit") : t("people-refuse");
  const ariaLabel = role === "player" ? t("people-admit-name", { name }) : t("people-refuse-name", { name });
  return make("button", { className: `${look} guarded`, ariaLabel, onclick }, label);
}

/** The menus load on first use. @param {(menus: typeof import("./menus.js")) => void} use */
async function withMenus(use) {
  const menus = await loadForPress("room/menus.js", "room/dialogs.css");
  if (menus) use(menus);
}

/** Make a field rename our seat. What is returned brings it up to date. @type {(room: Room, field: HTMLInputElement) => () => void} */
export function bindName(room, field) {
  let isAsking = false;
  field.onchange = async () => {
    const wanted = field.value.trim();
    const wording = { bad_message: t("people-empty-name") };
    isAsking = true;
    const reply = await request(room, { type: "rename", name: wanted }, wording);
    isAsking = false;
    if (reply.type !== "error" && !room.adminToken) saveName(wanted);
    field.value = room.you.name ?? "";
  };
  return () => {
    const own = room.you;
    if (document.activeElement !== field && !isAsking) field.value = own.name ?? "";
    field.readOnly = room.identified || room.isEntrant || Boolean(own.muted);
  };
}

/** @param {Room} room */
export function mountPeople(room) {
  const showName = bindName(room, /** @type {HTMLInputElement} */ (byId("name")));
  const lock = /** @type {HTMLInputElement} */ (byId("lock"));
  const joins = document.querySelectorAll("#join, #join-next");

  /** @param {Seat} seat */
  function line(seat) {
    const notes = dotted(
      seat.id === room.you.id && t("people-you"),
      seat.id === room.host && t("people-host"),
      seat.bot && t("people-bot"),
      seat.admin && t("people-admin"),
      seat.asking ? t("people-asking") : seat.role === "spectator" && t("people-watching"),
      seat.muted && t("people-muted"),
      !seat.online && t("people-away"),
    );
    const onclick = () => withMenus((menus) => menus.openSeatMenu(room, seat.id));
    const opener = make(
      "button",
      { id: `seat-${seat.id}`, className: "seat", ariaHasPopup: "dialog", onclick },
      badge(seat, seat.id === room.host),
      make("bdi", {}, seat.name),
      make("small", {}, room.numberOf(seat.id), " ", notes),
    );
    const admit = seat.asking && room.inCharge ? [answerButton(room, seat, "primary")] : [];
    return make("li", {}, opener, ...admit);
  }

  function showList() {
    const all = [...room.players.values()];
    const online = all.filter((seat) => seat.online);
    const away = all.filter((seat) => !seat.online && !seat.unclaimed);
    const seats = [...online.sort((a, b) => +!a.asking - +!b.asking), ...away];
    const focused = document.activeElement?.id ?? "";
    byId("players").replaceChildren(...seats.slice(0, MOST_LISTED).map(line));
    if (focused.startsWith("seat-")) document.getElementById(focused)?.focus();
    const door = room.closed ? t("people-closed") : room.locked && t("people-locked");
    setText("here", dotted(t("people-here", { count: online.length }), door));
    setText("count", String(online.length));
  }

  /** @type {Seat | undefined} */ let asker;
  function showAsker() {
    const before = asker;
    asker = [...room.players.values()].find(({ asking, online }) => asking && online && room.inCharge);
    if (asker?.id === before?.id) return;
    if (!asker) return keepSaying("asker");
    const [yes, no] = [answerButton(room, asker, "link"), answerButton(room, asker, "link", "spectator")];
    keepSaying("asker", t("people-asks", { name: room.nameOf(asker.id) }), " ", yes, " ", no);
  }

  function show() {
    showList();
    showAsker();
    const own = room.you;
    showName();
    lock.checked = room.locked;
    byId("lock-label").hidden = byId("open-rules").hidden = !room.actsAsHost;
    byId("tools").hidden = byId("watch").hidden = !room.isPlayer;
    byId("watching").hidden = room.isPlayer;
    const label = room.mayJoin ? t("bar-join") : own.asking ? t("people-stop-asking") : t("people-ask");
    for (const join of joins) Object.assign(join, { hidden: room.isPlayer || room.you.id === "admin", textContent: label });
    const why = own.demoted ? t("people-you-watch-demoted") : t("people-you-watch-locked", { noun: room.noun });
    setText("watching-why", room.mayJoin ? t("people-you-watch") : why);
  }

  let frame = 0;
  room.on(["welcome", "player", "room"], () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(show);
  });

  lock.onchange = () => request(room, { type: "lock", on: lock.checked }).then(show);
  byId("open-rules").onclick = () => withMenus((menus) => menus.openRules(room));
  byId("watch").onclick = () => withMenus((menus) => menus.watch(room));
  const onclick = async () => {
    if (room.hasPlayerSeat) return room.returnToPlayerSeat();
    const on = !room.you.asking;
    const wording = { rate_limited: t("people-ask-later") };
    if (!room.mayJoin) return request(room, { type: "ask", on }, wording);
    const reply = await request(room, { type: "role", role: "player" });
    // Our seat to play with may be one that only another device has seen.
    if (reply.type !== "error" || reply.code !== "forbidden" || !room.known || !isWatchLink()) return;
    toast();
    room.returnToPlayerSeat();
  };
  for (const join of joins) Object.assign(join, { onclick });
  byId("open-invite").onclick = async () => {
    /** @type {typeof import("./invite.js") | undefined} */
    const module = await loadModule("room/invite.js", "room/dialogs.css");
    if (module) module.openInvite(room);
    else toast(room.invite);
  };
}
