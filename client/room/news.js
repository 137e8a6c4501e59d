// The round's turning points, in the notice line and between the lines of chat.

import { byId } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { isStored } from "../shared/memory.js";
import { blast, place } from "../shared/cells.js";
import { sentences, t } from "../shared/words.js";
import { logEvent } from "./chat.js";
import { keepSaying, mention, toast, warn } from "./notices.js";

/** @type {() => Promise<typeof import("./changes.js") | undefined>} */
const changes = () => loadModule("room/changes.js");

/** @type {(room: Room, news: string) => void} */
function happened(room, news) {
  logEvent(news);
  mention(...(room.over ? [] : [news])); // the result speaks for the last move
}

/** A line in the log for each, and one toast for those that come together. @param {Room} room */
function reportUnplayed(room) {
  /** @type {Message<"unplayed">[]} */ let moves = [];
  const said = new Text();
  room.on(["unplayed"], (move) => {
    const values = { action: move.action, place: room.place([move.row, move.col]) };
    logEvent(sentences(move.isSure ? t("news-unplayed", values) : t("news-maybe-unplayed", values), move.why));
    moves = said.isConnected ? [...moves, move] : [move];
    const count = moves.length;
    const fate = moves.every(({ isSure }) => isSure) ? t("news-unplayed-count", { count }) : t("news-maybe-unplayed-count", { count });
    said.data = sentences(fate, ...new Set(moves.map(({ why }) => why)));
    warn(said);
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
    const what = (await changes())?.ruleChange(room, message.by, who, then, now);
    if (what) happened(room, what);
  });
  /** @type {Seat | undefined} */ let own;
  room.on(["welcome"], ({ you }) => (own = you));
  room.on(["player"], async ({ by, player, removed }) => {
    if (removed && player.id === room.host) logEvent(t("news-host-left"));
    if (removed || player.id !== room.you.id) return;
    const then = own;
    own = player;
    const what = then && by !== room.you.id && (await changes())?.seatChange(room.nameOf(by), then, player);
    if (what) happened(room, what);
  });
  room.on(["notice"], ({ text }) => {
    const words = t("news-notice", { text });
    logEvent(words, "notice");
    toast(words);
    byId("unread").hidden = false;
  });
  room.on(["forgotten"], () => {
    const words = t("news-forgotten");
    logEvent(words, "notice");
    warn(words);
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
  const tip = new Text();

  /** @type {(then: Snapshot, now: Snapshot) => Promise<void>} */
  async function catchUp(then, now) {
    const words = (await changes())?.missed(then, now);
    if (!words) return;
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
    else if (!isStored() && !room.known) toast(t("news-no-storage"));
    else if (status === "ready" && !settings.given && !room.race && room.isPlayer) {
      tip.data = sentences(t("news-tip"), settings.no_guess && t("news-tip-no-guess"));
      toast(tip);
    }
  });
  room.on(["update"], ({ by, cells, lives }) => {
    if (tip.isConnected) toast();
    const cell = blast(cells);
    if (!cell) return;
    const left = lives !== null && t("news-lives", { count: lives });
    happened(room, sentences(t("news-hit", { who: room.nameOf(by), place: place(cell) }), left));
  });
  // A series' races begin by themselves, and have numbers of their own.
  room.on(["round"], ({ by, round, settings }) => settings.series || happened(room, t("news-round", { who: room.nameOf(by), round })));
  mountSeatNews(room);
  room.on(["laying"], ({ by, on, failed }) => {
    const first = !room.race && t("news-dug-first", { who: room.nameOf(by) });
    keepSaying("laying", ...(on ? [sentences(first, t("news-laying"))] : []));
    if (failed && by !== room.you.id) happened(room, t("news-not-laid", { name: room.nameOf(by) }));
  });
  // The opening is all there is to see, and until it is seen any dig looks safe.
  moves.onOpening = ({ by, row, col }) => {
    view.show([row, col]);
    mention(t("news-opened", { who: room.nameOf(by) }));
  };
}

/** @typedef {ReturnType<typeof snapshot>} Snapshot */
/** @param {Room} room */
const snapshot = ({ round, status, left, flags, host, locked, ended, exploded, race }) => ({ round, status, left, flags, host, locked, ended, exploded, phase: race?.phase });
