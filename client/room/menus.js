// What may be done about a seat or the room, as small dialogs. It is loaded on first use.

/** @typedef {[label: string, act: () => unknown]} Choice */

import { counted, isolated, make } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { departedAuthors, setChatHidden } from "./chat-moderation.js";
import { hidesChatOf } from "./chat.js";
import { confirmed, dialog, loadForPress, request } from "./notices.js";
import { notificationSwitch } from "./notifications.js";

const SLOW_CHOICES = [0, 1, 5, 30];
const SHARED = ["guest", "admin"];
const GONE = { bad_message: "They have left already." };

/** @type {(title: string, content: Node[], choices: (Choice | false)[], dismiss?: string) => void} */
export function openMenu(title, content, choices, dismiss = "Cancel") {
  const box = dialog("menu");
  /** @param {Choice} choice */
  const button = ([label, act]) => {
    const onclick = () => {
      box.close();
      act();
    };
    return make("button", { onclick }, label);
  };
  const all = [...choices.filter((choice) => choice !== false).map(button), button([dismiss, () => {}])];
  box.close();
  box.replaceChildren(make("h2", { id: "menu-title" }, title), ...content, ...all);
  box.showModal();
}

/** @type {(label: string, about: Node | string, checked?: boolean) => [Node, HTMLInputElement]} */
function tick(label, about, checked = false) {
  const input = make("input", { type: "checkbox", checked });
  return [labelled(input, label, about), input];
}

/**
 * @param {Node} control
 * @param {string} label
 * @param {Node | string} about
 */
function labelled(control, label, about) {
  return make("label", {}, control, make("span", {}, label, make("small", {}, about)));
}

/** @type {(room: Room, id: string) => void} */
export function openSeatMenu(room, id) {
  const seat = room.seats.get(id);
  if (!seat) return;
  const title = `${isolated(seat.name)} ${room.numberOf(id)}`.trim();
  const usual = id === room.you ? ownChoices(room) : choicesAbout(room, seat);
  openMenu(title, id === room.you ? [notificationSwitch()] : [], [...room.choices.map((choice) => choice(seat)), ...usual]);
}

/** @type {(room: Room) => (Choice | false)[]} */
function ownChoices(room) {
  const isVacant = !room.seats.has(room.host);
  return [
    room.isPlayer && ["Just watch", () => watch(room)],
    room.isPlayer &&
      isVacant && ["Become the host", () => request(room, { type: "host", player: room.you })],
    !room.identified && !SHARED.includes(room.you) && ["Move to another device", () => moveSeat(room)],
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
  const rules = room.isHost && player !== room.host;
  const makeWatch = send({ type: "role", role: "spectator" });
  return [
    watching && room.inCharge && ["Let them play", send({ type: "role", role: "player" })],
    Boolean(seat.asking) && room.inCharge && ["Turn them down", makeWatch],
    [`${hidden ? "Show" : "Hide"} their chat for me`, () => setChatHidden(room, player, !hidden)],
    rules && [seat.muted ? "Unmute" : "Mute for everyone", send({ type: "mute", on: !seat.muted })],
    rules && !watching && ["Make them a spectator", makeWatch],
    rules && !watching && !SHARED.includes(player) && ["Make them the host", () => passOn(room, player)],
    rules && ["Remove…", () => remove(room, seat)],
  ];
}

/** @type {(room: Room, player: string) => Promise<void>} */
async function passOn(room, player) {
  const detail = "Only they can give the role back.";
  if (await confirmed(`Make ${room.nameOf(player)} the host?`, detail, "Make host")) {
    request(room, { type: "host", player }, GONE);
  }
}

/** @type {(room: Room, seat: Seat) => Promise<void>} */
async function remove(room, seat) {
  const reach = make("span", {}, "Their address may be a whole household's.");
  const [banLine, ban] = tick("Ban them", reach);
  const [purgeLine, purge] = tick("Delete their chat", "For everyone.");
  let after = "Unless banned, they can come back with the link.";
  if (room.rules.locked) after = "Unless banned, they can come back to watch.";
  if (room.rules.closed) after = `The ${room.noun} is closed, so they cannot come back.`;
  if (room.noun === "world") after += " They lose their score.";
  const kick = () =>
    request(room, { type: "kick", player: seat.id, ban: ban.checked, purge: purge.checked }, GONE);
  const content = [make("p", {}, after), banLine, purgeLine];
  openMenu(`Remove ${room.nameOf(seat.id)}?`, content, [["Remove", kick]]);

  const { covers, own } = await room.fetch(`players/${seat.id}/ban`, true);
  if (covers === "identity") reach.textContent = `Their login is banned from this ${room.noun}.`;
  if (covers === "nothing") {
    reach.textContent = "Their address is not known, so they cannot be banned.";
    Object.assign(ban, { checked: false, disabled: true });
  }
  if (own) {
    reach.className = "problem";
    reach.textContent = "They share your own address. Nobody new on your network could join.";
  }
}

/** @param {Room} room */
export async function watch(room) {
  const detail = `The ${room.noun} is locked, so you will have to ask to play again.`;
  const isOneWay = room.rules.locked && !room.isHost;
  if (isOneWay && !(await confirmed("Just watch?", detail, "Watch"))) return;
  request(room, { type: "role", role: "spectator" });
}

/** @param {Room} room */
function leave(room) {
  const go = () => request(room, { type: "leave" });
  const heirs = [...room.seats.values()].filter(
    ({ id, online, role }) => room.you === room.host && id !== room.you && online && role === "player",
  );
  /** @type {Choice[]} */
  const handovers = heirs.map(({ id }) => [
    `Make ${room.nameOf(id)} the host, and leave`,
    async () => (await request(room, { type: "host", player: id }, GONE)).type !== "error" && go(),
  ]);
  const unlocks = room.rules.locked ? ` and the ${room.noun} unlocks` : "";
  const cost = room.you === room.host ? ` With no host, any player can take the role${unlocks}.` : "";
  const about = make("p", {}, `You give up your seat.${cost}`);
  const loss = `You lose your ${counted(room.score, "point")} for good. To keep your score, just close the tab.`;
  const warning = make("p", { className: "problem" }, room.score ? loss : "");
  openMenu(`Leave the ${room.noun}?`, [about, warning], [...handovers, ["Leave", go]]);
}

/** Each change takes effect at once. @param {Room} room */
export function openRules(room) {
  const { closed, locked, strict, slow, bans } = room.rules;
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
    closedBox.checked = room.rules.closed;
    strictBox.checked = room.rules.strict;
    slowBox.value = `${room.rules.slow}`;
  }
  closedBox.onchange = () =>
    change({ type: "lock", on: closedBox.checked || locked, closed: closedBox.checked });
  strictBox.onchange = () => change({ type: "rules", strict: strictBox.checked });
  slowBox.onchange = () => change({ type: "rules", slow: +slowBox.value });
  /** @type {Choice} */
  const unban = [`Lift ${counted(bans, "ban")}`, () => request(room, { type: "unban" })];
  const departed = departedAuthors(room);
  /** @type {Choice} */
  const purge = [
    "Delete the chat of those who left",
    () => departed.forEach((player) => room.ask({ type: "kick", player, purge: true }, () => {})),
  ];
  const content = [closedLine, strictLine, slowLine, problem];
  openMenu(`${room.noun === "room" ? "Room" : "World"} rules`, content, [bans > 0 && unban, departed.length > 0 && purge], "Done");
}
