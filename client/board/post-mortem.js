// Why each mine of an ended round went off, for the room's summary and for the replay.

import { place } from "../room/mirror.js";
import { make } from "../shared/dom.js";
import { spotlight } from "./markers.js";

/** @type {Record<string, string>} */
const BUTTONS = { wrong_flag: "Show the flag", safe_move: "Show the safe move" };

/**
 * @param {EndedRound} round
 * @param {View} view
 * @param {(hit: MineHit) => void} [onShow] called before the rings are drawn
 */
export function postMortem(round, view, onShow) {
  const names = new Map(round.players.map(({ id, name }) => [id, name]));
  return round.post_mortem.map((hit) => {
    /** @type {Cell} */
    const mine = [hit.row, hit.col];
    const onclick = () => {
      onShow?.(hit);
      /** @type {Parameters<typeof spotlight>[0]} */
      const rings = [["mine", mine]];
      if (hit.cell) rings.push([hit.cause === "safe_move" ? "safe" : "guess", hit.cell]);
      spotlight(rings);
      view.show(hit.cell ?? mine);
    };
    const label = BUTTONS[hit.cause] ?? "Show";
    const who = make("b", {}, make("bdi", {}, names.get(hit.by) ?? "Someone"));
    const show = make("button", { onclick, title: place(hit.cell ?? mine) }, label);
    return make("li", {}, who, ` hit ${place(mine)}. ${hit.text} `, show);
  });
}
