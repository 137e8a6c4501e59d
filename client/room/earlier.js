// Links to the replays of earlier rounds. It is loaded on first use.

import { address, byId, duration, make } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";

/** @param {Room} room */
export async function listRounds(room) {
  const reply = await room.fetch("rounds");
  /** @type {{round: number, status: string, started_at: number, ended_at: number}[]} */
  const rounds = reply.rounds ?? [];
  const lines = rounds.reverse().map(({ round, status, started_at, ended_at }) => {
    const link = { href: address(`r/${room.id}/rounds/${round}`).href, target: "_blank" };
    const about = t("panel-round-end", { status, time: duration(ended_at - started_at) });
    return make("li", {}, make("a", link, t("panel-round", { round })), " ", make("small", {}, about));
  });
  const none = reply.type === "error" ? explain(reply) : t("panel-no-rounds");
  byId("rounds").replaceChildren(...(lines.length ? lines : [make("li", {}, none)]));
}
