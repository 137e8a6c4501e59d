// Who did what, below the result. It is loaded when a round first ends.

import { postMortem } from "../board/post-mortem.js";
import { address, byId, counted, make } from "../shared/dom.js";
import { badge } from "./people.js";

/**
 * @param {Room} room
 * @param {View} view
 */
export async function sumUp(room, view) {
  if (!room.over) return; // the next round began while this file was loading
  const reply = await fetch(address(`api/rooms/${room.id}/rounds/${room.round.round}`));
  /** @type {EndedRound | false} */
  const ended = reply.ok && (await reply.json());
  if (!ended || ended.round !== room.round.round) return;
  const lines = ended.players
    .sort((a, b) => b.opened - a.opened)
    .map((player) => {
      const deeds = [counted(player.opened, "cell"), counted(player.flags, "flag")];
      if (player.mines_hit) deeds.push(`${player.mines_hit} hit`);
      if (player.hints) deeds.push(counted(player.hints, "hint"));
      const words = [make("bdi", {}, player.name), make("small", {}, deeds.join(", "))];
      return make("li", {}, badge(player), ...words);
    });
  byId("summary").replaceChildren(...lines);
  byId("hits").replaceChildren(...postMortem(ended, view).reverse()); // the last, as in the headline
}
