// How the node that answers is doing.

import { fill, momentOf, row, showFigures } from "../shared/cards.js";
import { byId, setText } from "../shared/dom.js";
import { dotted } from "../shared/words.js";
import { counted } from "./counted.js";

/**
 * @typedef {{version: string, started_at: number, store: string, failure: string | null, connections: number,
 *   rooms: number, unreported: number | null, warnings: {at: number, text: string}[]}} ServerStatus
 */

/** @type {(text: string, isBad: boolean) => void} */
export function showVerdict(text, isBad) {
  setText("health", text);
  byId("health").classList.toggle("problem", isBad);
}

/** @param {ServerStatus} status */
export function showHealth({ version, started_at, store, failure, connections, rooms, unreported, warnings }) {
  const now = new Date().toLocaleTimeString("en-GB");
  showVerdict(failure ? `The store takes no writes: ${failure}` : `The server is up, and its store takes writes.`, Boolean(failure));
  setText("server", dotted(`Sweeproom ${version}`, store, `started ${momentOf(started_at)}`, `checked at ${now}`));
  showFigures("load", { Connections: connections, "Rooms in memory": rooms, "Results to deliver": unreported ?? "?", Warnings: warnings.length });
  byId("log").hidden = !warnings.length;
  setText("log-title", `${counted(warnings.length, "warning")} in the log`);
  fill(byId("warnings"), warnings.map(({ at, text }) => row(text, momentOf(at))), "");
}
