// The round's turning points, in the notice line and between the lines of chat.

import { byId, counted } from "../shared/dom.js";
import { isStored } from "../shared/memory.js";
import { logEvent } from "./chat.js";
import { blast, place } from "./mirror.js";
import { toast, waitFor } from "./notices.js";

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
  room.on(["room"], ({ by, locked }) =>
    happened(by, ` ${locked ? "locked" : "unlocked"} the room.`),
  );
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

/** @typedef {ReturnType<typeof snapshot>} Snapshot */
/** @param {Room} room */
const snapshot = ({ round, over, locked, exploded }) => ({ ...round, over, locked, exploded });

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
    then.locked !== now.locked && `the room was ${now.locked ? "locked" : "unlocked"}`,
  ].filter((words) => words !== false);
}
