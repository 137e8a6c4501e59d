// The round's turning points, in the notice line and between the lines of chat.

import { byId, counted } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { isStored } from "../shared/memory.js";
import { logEvent } from "./chat.js";
import { blast, place } from "./mirror.js";
import { toast, waitFor } from "./notices.js";
import { admitButton } from "./people.js";

const TIP = "Dig anywhere: the first cell is always safe.";
const NO_STORAGE = "This browser blocks storage, so your seat lasts only while this tab is open.";

/** @type {() => Promise<typeof import("./changes.js") | undefined>} */
const changes = () => loadModule("room/changes.js");

/** @type {(room: Room, by: string, what: string, who?: string) => void} */
function happened(room, by, what, who = room.nameOf(by)) {
  logEvent(who + what);
  toast(...(room.over ? [] : [who, what])); // the result speaks for the last move
}

/** What the host and the server do, whatever is being played. @param {Room} room */
export function mountSeatNews(room) {
  let rules = room.rules;
  room.on(["welcome", "room"], async (message) => {
    const [then, now] = [rules, (rules = room.rules)];
    if (message.type !== "room") return;
    const who = room.nameOf(message.by); // now, as a host who unlocks may be leaving
    const what = (await changes())?.ruleChange(room, message.by, then, now);
    if (what) happened(room, message.by, what, who);
  });
  /** @type {Seat | undefined} */ let own;
  room.on(["welcome"], ({ you }) => (own = you));
  room.on(["player"], async ({ by, player, removed }) => {
    if (!player.asking && byId("toast").querySelector("button")?.value === player.id) toast();
    if (removed && player.id === room.host) logEvent("The host left. Any player can take the role.");
    if (removed) return;
    if (player.id === room.you) {
      const then = own;
      own = player;
      const what = then && by !== room.you && (await changes())?.seatChange(then, player);
      if (what) happened(room, by, what);
    } else if (player.asking && player.online && by === player.id && room.inCharge) {
      toast(room.nameOf(by), " asks to play. ", admitButton(room, player, "link guarded"));
    }
  });
  room.on(["notice"], ({ text }) => {
    logEvent(`From the server: ${text}`, "notice");
    toast("From the server: ", text);
    byId("unread").hidden = false;
  });
  byId("toast").onclick = () => toast();
}

/**
 * @param {Room} room
 * @param {Moves} moves
 * @param {View} view
 */
export function mountNews(room, moves, view) {
  /** @type {Snapshot | undefined} taken as the connection was lost */ let before;

  /** @type {(then: Snapshot | undefined, now: Snapshot, dropped: number) => Promise<void>} */
  async function catchUp(then, now, dropped) {
    const missed = (await changes())?.missed(then ?? now, now) ?? [];
    if (dropped) missed.push(`${counted(dropped, "move")} of yours came too late`);
    if (!missed.length) return;
    const words = `While you were cut off: ${missed.join(", ")}.`;
    logEvent(words);
    toast(words);
  }

  room.onLink(() => {
    if (room.link.state === "online") before = undefined;
    else if (room.you) before ??= snapshot(room);
  });
  room.on(["welcome"], ({ status, settings }) => {
    waitFor();
    if (before || moves.dropped) catchUp(before, snapshot(room), moves.dropped);
    else if (!isStored()) toast(NO_STORAGE);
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
  room.on(["round"], ({ by, round }) => happened(room, by, ` started round ${round}.`));
  mountSeatNews(room);
  room.on(["laying"], ({ by, on, failed }) => {
    waitFor(on ? `${room.nameOf(by)} dug first. Laying a board that needs no guess…` : "");
    if (failed && by !== room.you) happened(room, by, " dug, but no board without guesses was found.");
  });
  // The opening is all there is to see, and until it is seen any dig looks safe.
  moves.onOpening = ({ by, row, col }) => {
    view.show([row, col]);
    toast(`${room.nameOf(by)} opened the board.`);
  };
}

/** @typedef {ReturnType<typeof snapshot>} Snapshot */
/** @param {Room} room */
const snapshot = ({ round, over, rules, exploded }) => ({ ...round, ...rules, over, exploded });
