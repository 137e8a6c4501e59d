// What may be done about a seat or the room, as small dialogs. It is loaded on first use.

/** @typedef {import("./menu.js").Choice} Choice */

import { counted, isolated, make } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { learn } from "../shared/words.js";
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
    room.isPlayer && ["Just watch", () => watch(room)],
    room.mayStandIn && isVacant && ["Become the host", () => request(room, { type: "host", player: room.you.id })],
    !room.identified && !SHARED.includes(room.you.id) && ["Move to another device", () => moveSeat(room)],
    [`Leave the ${room.noun}`, () => leave(room)],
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
    watching && room.inCharge && ["Let them play", send({ type: "role", role: "player" })],
    Boolean(seat.asking) && room.inCharge && ["Turn them down", makeWatch],
    [`${hidden ? "Show" : "Hide"} their chat for me`, () => setChatHidden(room, player, !hidden)],
    rules && [seat.muted ? "Unmute" : "Mute for everyone", send({ type: "mute", on: !seat.muted })],
    rules && !isHost && !watching && ["Make them a spectator", makeWatch],
    room.actsAsHost && !isHost && mayHost(seat) && ["Make them the host", () => passOn(room, player)],
    rules && ["Remove…", () => offerRemoval(room, seat)],
    rules && Boolean(room.adminToken) && !seat.bot && ["Ban from the server…", () => banFromServer(room, seat)],
  ];
}

/** @param {Seat} seat */
const mayHost = ({ id, role, bot }) => role === "player" && !bot && !SHARED.includes(id);

/** @type {(room: Room, player: string) => Promise<void>} */
async function passOn(room, player) {
  const detail = "Only they can give the role back.";
  if (await confirmed(`Make ${room.nameOf(player)} the host?`, detail, "Make host")) {
    request(room, { type: "host", player }, GONE);
  }
}

/** @param {Room} room */
export async function watch(room) {
  const detail = `The ${room.noun} is locked, so you will have to ask to play again.`;
  const isOneWay = room.locked && !room.actsAsHost;
  if (isOneWay && !(await confirmed("Just watch?", detail, "Watch"))) return;
  request(room, { type: "role", role: "spectator" });
}

/** @param {Room} room */
function leave(room) {
  const go = () => request(room, { type: "leave" });
  const others = [...room.players.values()].filter(({ id, online }) => online && id !== room.you.id);
  const heirs = room.isHost ? others.filter(mayHost) : [];
  /** @type {Choice[]} */
  const handovers = heirs.map(({ id }) => [
    `Make ${room.nameOf(id)} the host, and leave`,
    async () => (await request(room, { type: "host", player: id }, GONE)).type !== "error" && go(),
  ]);
  const unlocks = room.locked ? ` and the ${room.noun} unlocks` : "";
  const cost = room.isHost ? ` With no host, any player can take the role${unlocks}.` : "";
  const about = make("p", {}, `You give up your seat.${cost}`);
  const loss = `You lose your ${counted(room.score, "point")} for good. To keep your score, just close the tab.`;
  const warning = make("p", { className: "problem" }, room.score && !room.known ? loss : "");
  openMenu(`Leave the ${room.noun}?`, [about, warning], [...handovers, ["Leave", go]]);
}

/** Each change takes effect at once. @param {Room} room */
export function openRules(room) {
  const { closed, locked, strict, slow, bans } = room;
  const [closedLine, closedBox] = tick("Closed", "Newcomers cannot even watch.", closed);
  const [strictLine, strictBox] = tick("Strict", "Nobody takes over while you are away.", strict);
  const seconds = [...new Set([...SLOW_CHOICES, slow])].sort((a, b) => a - b);
  const options = seconds.map((n) => new Option(n ? counted(n, "second") : "Off", `${n}`));
  const slowBox = make("select", {}, ...options);
  slowBox.value = `${slow}`;
  const slowLine = labelled(slowBox, "Slow chat", "The wait between one person's lines.");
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
  const unban = [`Lift ${counted(bans, "ban")}`, () => request(room, { type: "unban" })];
  /** @type {Choice} */
  const gone = ["Purge or ban someone who has left…", () => offerDeparted(room)];
  const content = [closedLine, strictLine, slowLine, problem];
  openMenu(`${room.noun === "room" ? "Room" : "World"} rules`, content, [bans > 0 && unban, departed(room).length > 0 && gone], "Done");
}
