// The round's turning points, in the notice line and between the lines of chat.

import { byId, counted } from "../shared/dom.js";
import { isStored } from "../shared/memory.js";
import { logEvent } from "./chat.js";
import { blast, place } from "./mirror.js";
import { toast, waitFor } from "./notices.js";
import { admitButton } from "./people.js";

const TIP = "Dig anywhere: the first cell is always safe.";
const NO_STORAGE = "This browser blocks storage, so your seat lasts only while this tab is open.";

/**
 * @param {Room} room
 * @param {Moves} moves
 * @param {View} view
 */
export function mountNews(room, moves, view) {
  /** @type {Snapshot | undefined} taken as the connection was lost */ let before;

  /** @type {(by: string, what: string) => void} */
  function happened(by, what) {
    logEvent(room.nameOf(by) + what);
    toast(...(room.over ? [] : [room.nameOf(by), what])); // the result speaks for the last move
  }

  room.onLink(() => {
    if (room.link.state === "online") before = undefined;
    else if (room.you) before ??= snapshot(room);
  });
  room.on(["welcome"], ({ status, settings }) => {
    waitFor();
    const missed = before ? changes(before, snapshot(room)) : [];
    if (moves.dropped) missed.push(`${counted(moves.dropped, "move")} of yours came too late`);
    if (missed.length) {
      const words = `While you were cut off: ${missed.join(", ")}.`;
      logEvent(words);
      toast(words);
    } else if (!before && !isStored()) toast(NO_STORAGE);
    else if (!before && status === "ready" && !settings.given && room.isPlayer) {
      toast(TIP, settings.no_guess ? " You will never need to guess." : "");
    }
  });
  room.on(["update"], ({ by, cells, lives }) => {
    if (byId("toast").textContent?.startsWith(TIP)) toast();
    const cell = blast(cells);
    const left = lives === null ? "" : ` ${counted(lives, "life", "lives")} left.`;
    if (cell) happened(by, ` hit a mine at ${place(cell)}.${left}`);
  });
  room.on(["round"], ({ by, round }) => happened(by, ` started round ${round}.`));
  let rules = room.rules;
  room.on(["welcome", "room"], (message) => {
    const what = message.type === "room" && ruleChange(room, rules);
    if (what) happened(message.by, what);
    rules = room.rules;
  });
  /** @type {Seat | undefined} */ let own;
  room.on(["welcome"], ({ you }) => (own = you));
  room.on(["player"], ({ by, player, removed }) => {
    if (removed) return;
    if (player.id === room.you) {
      const what = own && by !== room.you && seatChange(own, player);
      if (what) happened(by, what);
      own = player;
    } else if (player.asking && player.online && by === player.id && room.inCharge) {
      toast(room.nameOf(by), " asks to play. ", admitButton(room, player, "link guarded"));
    }
  });
  room.on(["notice"], ({ text }) => {
    logEvent(`From the server: ${text}`, "notice");
    toast("From the server: ", text);
    byId("unread").hidden = false;
  });
  room.on(["laying"], ({ by, on, failed }) => {
    waitFor(on ? `${room.nameOf(by)} dug first. Laying a board that needs no guess…` : "");
    if (failed && by !== room.you) happened(by, " dug, but no board without guesses was found.");
  });
  // The opening is all there is to see, and until it is seen any dig looks safe.
  moves.onOpening = ({ by, row, col }) => {
    view.show([row, col]);
    toast(`${room.nameOf(by)} opened the board.`);
  };
  byId("toast").onclick = () => toast();
}

/** @type {(room: Room, before: Rules) => string | false} */
function ruleChange(room, before) {
  const { host, closed, locked, strict, slow, bans } = room.rules;
  if (host !== before.host) return ` made ${host === room.you ? "you" : room.nameOf(host)} the host.`;
  if (closed && !before.closed) return " closed the room.";
  if (locked !== before.locked) return ` ${locked ? "locked" : "unlocked"} the room.`;
  if (closed !== before.closed) return " opened the room to spectators.";
  if (strict !== before.strict) return ` turned strict ${strict ? "on" : "off"}.`;
  if (slow !== before.slow) return ` set slow chat to ${counted(slow, "second")}.`;
  return bans < before.bans && " lifted the bans.";
}

/** What someone else has done to our seat. @type {(before: Seat, now: Seat) => string | false} */
function seatChange(before, now) {
  if (now.role !== before.role) return now.role === "player" ? " let you in." : " made you a spectator.";
  if (now.muted !== before.muted) return now.muted ? " muted you." : " unmuted you.";
  return Boolean(before.asking && !now.asking) && " said no, for now.";
}

/** @typedef {ReturnType<typeof snapshot>} Snapshot */
/** @param {Room} room */
const snapshot = ({ round, over, rules, exploded }) => ({ ...round, ...rules, over, exploded });

/** @type {(then: Snapshot, now: Snapshot) => string[]} */
function changes(then, now) {
  const same = then.round === now.round;
  const [opened, hit] = same ? [then.left - now.left, now.exploded - then.exploded] : [0, 0];
  return [
    !same && `round ${now.round} began`,
    opened > 0 && `${counted(opened, "cell was", "cells were")} opened`,
    (opened < 0 || hit < 0) && "the server went back to an earlier state",
    hit > 0 && `${counted(hit, "mine was", "mines were")} hit`,
    same && !now.over && then.flags !== now.flags && "flags changed",
    now.over && !(same && then.over) && `the round was ${now.status}`,
    then.host !== now.host && "the host changed",
    then.locked !== now.locked && `the room was ${now.locked ? "locked" : "unlocked"}`,
  ].filter((words) => words !== false);
}
