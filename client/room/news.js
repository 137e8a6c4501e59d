// The round's turning points, in the notice line and between the lines of chat.

import { byId, counted } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { isStored } from "../shared/memory.js";
import { blast, place } from "../shared/cells.js";
import { logEvent } from "./chat.js";
import { keepSaying, mention, toast, warn } from "./notices.js";

const TIP = "Dig anywhere: the first cell is always safe.";
const NO_STORAGE = "This browser blocks storage, so your seat lasts only while this tab is open.";
const FORGOTTEN = "The server no longer knows this browser's player. You keep your seat, and can play on.";

/** @type {() => Promise<typeof import("./changes.js") | undefined>} */
const changes = () => loadModule("room/changes.js");

/** @type {(room: Room, by: string, what: string, who?: string) => void} */
function happened(room, by, what, who = room.nameOf(by)) {
  logEvent(who + what);
  mention(...(room.over ? [] : [who, what])); // the result speaks for the last move
}

/** A line in the log for each, and one toast for those that come together. @param {Room} room */
function reportUnplayed(room) {
  /** @type {Message<"unplayed">[]} */ let moves = [];
  let said = "";
  /** @param {Message<"unplayed">[]} some */
  const fate = (some) =>
    some.every(({ isSure }) => isSure) ? `${some[1] ? "were" : "was"} not played.` : "may not have been played.";
  room.on(["unplayed"], (move) => {
    logEvent(`Your ${move.action} at ${room.place([move.row, move.col])} ${fate([move])} ${move.why}`);
    moves = byId("toast").textContent === said ? [...moves, move] : [move];
    warn((said = [counted(moves.length, "move"), fate(moves), ...new Set(moves.map(({ why }) => why))].join(" ")));
  });
}

/** @param {Room} room */
function signalInBackground(room) {
  /** @type {import("./background.js").Seen | undefined} */ let seen;
  async function signal() {
    const { players, round, race, you } = room;
    const wasHidden = seen;
    seen = document.hidden && you.id ? (seen ?? { seats: new Map(players), round, race }) : undefined;
    if (seen || wasHidden) (await loadModule("room/background.js"))?.signal(room, seen);
  }
  room.on(["player", "round", "race"], signal);
  room.on("connection", signal);
  document.addEventListener("visibilitychange", signal);
}

/** The news of seats, of the server and of our own moves, whatever is being played. @param {Room} room */
export function mountSeatNews(room) {
  /** @type {Rules} */ let rules = room; // until the welcome
  room.on(["welcome", "room"], async (message) => {
    const [then, now] = [rules, (rules = message)];
    if (message.type !== "room") return;
    const who = room.nameOf(message.by); // now, as a host who unlocks may be leaving
    const what = (await changes())?.ruleChange(room, message.by, then, now);
    if (what) happened(room, message.by, what, who);
  });
  /** @type {Seat | undefined} */ let own;
  room.on(["welcome"], ({ you }) => (own = you));
  room.on(["player"], async ({ by, player, removed }) => {
    if (removed && player.id === room.host) logEvent("The host left. Any player can take the role.");
    if (removed || player.id !== room.you.id) return;
    const then = own;
    own = player;
    const what = then && by !== room.you.id && (await changes())?.seatChange(then, player);
    if (what) happened(room, by, what);
  });
  room.on(["notice"], ({ text }) => {
    logEvent(`From the server: ${text}`, "notice");
    toast("From the server: ", text);
    byId("unread").hidden = false;
  });
  room.on(["forgotten"], () => {
    logEvent(FORGOTTEN, "notice");
    warn(FORGOTTEN);
  });
  byId("toast").onclick = () => toast();
  reportUnplayed(room);
  signalInBackground(room);
}

/**
 * @param {Room} room
 * @param {Moves} moves
 * @param {View} view
 */
export function mountNews(room, moves, view) {
  /** @type {Snapshot | undefined} taken as the connection was lost */ let before;

  /** @type {(then: Snapshot, now: Snapshot) => Promise<void>} */
  async function catchUp(then, now) {
    const missed = (await changes())?.missed(then, now) ?? [];
    if (!missed.length) return;
    const words = `While you were cut off: ${missed.join(", ")}.`;
    logEvent(words);
    mention(words);
  }

  room.on("connection", () => {
    if (room.connected) before = undefined;
    else if (room.you.id) before ??= snapshot(room);
  });
  room.on(["welcome"], ({ status, settings }) => {
    keepSaying("laying");
    if (before) catchUp(before, snapshot(room));
    else if (!isStored() && !room.known) toast(NO_STORAGE);
    else if (status === "ready" && !settings.given && !room.race && room.isPlayer) {
      toast(TIP, settings.no_guess ? " You will never need to guess." : "");
    }
  });
  room.on(["update"], ({ by, cells, lives }) => {
    if (byId("toast").textContent?.startsWith(TIP)) toast();
    const cell = blast(cells);
    const left = lives === null ? "" : ` ${counted(lives, "life", "lives")} left.`;
    if (cell) happened(room, by, ` hit a mine at ${place(cell)}.${left}`);
  });
  // A series' races begin by themselves, and have numbers of their own.
  room.on(["round"], ({ by, round, settings }) => settings.series || happened(room, by, ` started round ${round}.`));
  mountSeatNews(room);
  room.on(["laying"], ({ by, on, failed }) => {
    const who = room.race ? "" : `${room.nameOf(by)} dug first. `;
    keepSaying("laying", ...(on ? [`${who}Laying a board that needs no guess…`] : []));
    if (failed && by !== room.you.id) happened(room, by, " tried to begin, but the board could not be laid.");
  });
  // The opening is all there is to see, and until it is seen any dig looks safe.
  moves.onOpening = ({ by, row, col }) => {
    view.show([row, col]);
    mention(`${room.nameOf(by)} opened the board.`);
  };
}

/** @typedef {ReturnType<typeof snapshot>} Snapshot */
/** @param {Room} room */
const snapshot = ({ round, status, left, flags, host, locked, ended, exploded, race }) => ({ round, status, left, flags, host, locked, ended, exploded, phase: race?.phase });
