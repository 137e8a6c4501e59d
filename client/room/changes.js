// What has changed in a room, in words. It is loaded when something first has.

/** @typedef {import("./news.js").Snapshot} Snapshot */

import { counted } from "../shared/dom.js";

/** @type {(room: Room, by: string, before: Rules, now: Rules) => string | false} */
export function ruleChange(room, by, before, { host, closed, locked, strict, slow, bans, listed }) {
  if (host !== before.host && host === by) return " became the host.";
  if (host !== before.host) return ` made ${host === room.you.id ? "you" : room.nameOf(host)} the host.`;
  if (closed && !before.closed) return ` closed the ${room.noun}.`;
  if (locked !== before.locked) return ` ${locked ? "locked" : "unlocked"} the ${room.noun}.`;
  if (closed !== before.closed) return ` opened the ${room.noun} to spectators.`;
  if (strict !== before.strict) return ` turned strict ${strict ? "on" : "off"}.`;
  if (slow !== before.slow) return ` set slow chat to ${counted(slow, "second")}.`;
  if (!listed !== !before.listed) return ` ${listed ? "listed" : "stopped listing"} the ${room.noun} on the front page.`;
  return bans < before.bans && " lifted the bans.";
}

/** What someone else has done to our seat. @type {(before: Seat, now: Seat) => string | false} */
export function seatChange(before, now) {
  if (now.role !== before.role) return now.role === "player" ? " let you in." : " made you a spectator.";
  if (now.muted !== before.muted) return now.muted ? " muted you." : " unmuted you.";
  return Boolean(before.asking && !now.asking) && " said no, for now.";
}

/** @type {(then: Snapshot, now: Snapshot) => string[]} */
export function missed(then, now) {
  const same = then.round === now.round;
  const [opened, hit] = same ? [then.left - now.left, now.exploded - then.exploded] : [0, 0];
  return [
    !same && (!now.phase ? `round ${now.round} began` : now.phase === "lobby" ? "a new race was set up" : "a new race began"),
    opened > 0 && `${counted(opened, "cell was", "cells were")} opened`,
    (opened < 0 || hit < 0) && "the server went back to an earlier state",
    hit > 0 && `${counted(hit, "mine was", "mines were")} hit`,
    same && now.status !== "won" && now.status !== "lost" && then.flags !== now.flags && "flags changed",
    now.ended && !(same && then.ended) && (now.phase ? "the race ended" : `the round was ${now.status}`),
    then.host !== now.host && "the host changed",
    then.locked !== now.locked && `the room was ${now.locked ? "locked" : "unlocked"}`,
  ].filter((words) => words !== false);
}
