// What may be done about a seat or the room, as small dialogs. It is loaded on first use.

/** @typedef {import("./menu.js").Choice} Choice */

import { isolated, make } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { learn, sentences, t } from "../shared/words.js";
import { setChatHidden } from "./chat-moderation.js";
import { hidesChatOf } from "./chat.js";
import { labelled, openMenu, tick } from "./menu.js";
import { confirmed, loadForPress, request } from "./notices.js";
import { notificationSwitch } from "./notifications.js";
import { banFromServer, departed, GONE, offerDeparted, offerRemoval } from "./removal.js";

learn("host");

const SLOW_CHOICES = [0, 1, 5, 30];
const SHARED = ["guest", "admin"];

/** @type {(room: Room, id: string) => void} */
export function openSeatMenu(room, id) {
  const seat = room.players.get(id);
  if (!seat) return;
  const title = `${isolated(seat.name)} ${room.numberOf(id)}`.trim();
  const usual = id === room.you.id ? ownChoices(room) : choicesAbout(room, seat);
  openMenu(title, id === room.you.id ? [notificationSwitch()] : [], [...room.choices.map((choice) => choice(seat)), ...usual]);
}

/** @type {(room: Room) => (Choice | false)[]} */
function ownChoices(room) {
  const isVacant = !room.players.has(room.host);
  return [
    room.isPlayer && [t("panel-watch"), () => watch(room)],
    room.mayStandIn && isVacant && [t("menu-become-host"), () => request(room, { type: "host", player: room.you.id })],
    !room.identified && !SHARED.includes(room.you.id) && [t("menu-move"), () => moveSeat(room)],
    [t("menu-leave", { noun: room.noun }), () => leave(room)],
  ];
}

/** @param {Room} room */
async function moveSeat(room) {
  /** @type {typeof import("./transfer.js") | undefined} */
  const module = await loadForPress("room/transfer.js");
  module?.offerSeat(room);
}

/** @type {(room: Room, seat: Seat) => (Choice | false)[]} */
function choicesAbout(room, seat) {
  const player = seat.id;
  /** @param {Outgoing} message */
  const send = (message) => () => request(room, { ...message, player }, GONE);
  const [watching, hidden] = [seat.role === "spectator", hidesChatOf(room, player)];
  const isHost = player === room.host;
  const rules = (isHost ? Boolean(room.you.admin) : room.actsAsHost) && !(seat.admin && seat.online);
  const makeWatch = send({ type: "role", role: "spectator" });
  return [
    watching && room.inCharge && [t("menu-admit"), send({ type: "role", role: "player" })],
    Boolean(seat.asking) && room.inCharge && [t("menu-refuse"), makeWatch],
    [hidden ? t("menu-show-chat") : t("menu-hide-chat"), () => setChatHidden(room, player, !hidden)],
    rules && [seat.muted ? t("menu-unmute") : t("menu-mute"), send({ type: "mute", on: !seat.muted })],
    rules && !isHost && !watching && [t("menu-demote"), makeWatch],
    room.actsAsHost && !isHost && mayHost(seat) && [t("menu-host"), () => passOn(room, player)],
    rules && [t("menu-remove"), () => offerRemoval(room, seat)],
    rules && Boolean(room.adminToken) && !seat.bot && [t("menu-ban"), () => banFromServer(room, seat)],
  ];
}

/** @param {Seat} seat */
const mayHost = ({ id, role, bot }) => role === "player" && !bot && !SHARED.includes(id);

/** @type {(room: Room, player: string) => Promise<void>} */
async function passOn(room, player) {
  const detail = t("menu-host-cost");
  if (await confirmed(t("menu-host-ask", { name: room.nameOf(player) }), detail, t("menu-host-yes"))) {
    request(room, { type: "host", player }, GONE);
  }
}

/** @param {Room} room */
export async function watch(room) {
  const detail = t("menu-watch-cost", { noun: room.noun });
  const isOneWay = room.locked && !room.actsAsHost;
  if (isOneWay && !(await confirmed(t("menu-watch-ask"), detail, t("menu-watch-yes")))) return;
  request(room, { type: "role", role: "spectator" });
}

/** @param {Room} room */
function leave(room) {
  const go = () => request(room, { type: "leave" });
  const others = [...room.players.values()].filter(({ id, online }) => online && id !== room.you.id);
  const heirs = room.isHost ? others.filter(mayHost) : [];
  /** @type {Choice[]} */
  const handovers = heirs.map(({ id }) => [
    t("menu-leave-heir", { name: room.nameOf(id) }),
    async () => (await request(room, { type: "host", player: id }, GONE)).type !== "error" && go(),
  ]);
  const cost = room.locked ? t("menu-leave-unlocks", { noun: room.noun }) : t("menu-leave-host");
  const about = make("p", {}, sentences(t("menu-leave-seat"), room.isHost && cost));
  const loss = t("menu-leave-score", { count: room.score });
  const warning = make("p", { className: "problem" }, room.score && !room.known ? loss : "");
  openMenu(t("menu-leave-ask", { noun: room.noun }), [about, warning], [...handovers, [t("menu-leave-yes"), go]]);
}

/** Each change takes effect at once. @param {Room} room */
export function openRules(room) {
  const { closed, locked, strict, slow, bans } = room;
  const [closedLine, closedBox] = tick(t("rules-closed"), t("rules-closed-about"), closed);
  const [strictLine, strictBox] = tick(t("rules-strict"), t("rules-strict-about"), strict);
  const seconds = [...new Set([...SLOW_CHOICES, slow])].sort((a, b) => a - b);
  const options = seconds.map((n) => new Option(t("rules-slow-wait", { count: n }), `${n}`));
  const slowBox = make("select", {}, ...options);
  slowBox.value = `${slow}`;
  const slowLine = labelled(slowBox, t("rules-slow"), t("rules-slow-about"));
  const problem = make("p", { className: "problem" });

  /** @param {Outgoing} message */
  async function change(message) {
    const reply = await request(room, message);
    problem.textContent = reply.type === "error" ? explain(reply) : ""; // the dialog may cover the toast
    closedBox.checked = room.closed;
    strictBox.checked = room.strict;
    slowBox.value = `${room.slow}`;
  }
  closedBox.onchange = () =>
    change({ type: "lock", on: closedBox.checked || locked, closed: closedBox.checked });
  strictBox.onchange = () => change({ type: "rules", strict: strictBox.checked });
  slowBox.onchange = () => change({ type: "rules", slow: +slowBox.value });
  /** @type {Choice} */
  const unban = [t("rules-unban", { count: bans }), () => request(room, { type: "unban" })];
  /** @type {Choice} */
  const gone = [t("rules-departed"), () => offerDeparted(room)];
  const content = [closedLine, strictLine, slowLine, problem];
  openMenu(t("rules-title", { noun: room.noun }), content, [bans > 0 && unban, departed(room).length > 0 && gone], t("dialog-done"));
}
