// Adding one of the server's bots, as a teammate or as a rival. It is loaded on first use.

import { make } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { learn, t } from "../shared/words.js";
import { openMenu } from "./menu.js";
import { toast } from "./notices.js";

learn("bot");

/** @type {(room: Room, speed: string, team?: string) => () => Promise<void>} */
const adder = (room, speed, team) => async () => {
  const reply = await room.fetch("bots", true, { speed, team });
  if (reply.type === "error") toast(explain(reply));
};

/** @param {Room} room */
export function offerBots(room) {
  const { race } = room;
  if (!race) {
    const about = make("p", {}, t("bots-about"));
    return openMenu(t("panel-add-bot"), [about], [[t("bots-teammate"), adder(room, "slow")]]);
  }
  const hasTeams = Boolean(room.settings.teams);
  const own = room.standing;
  const [smallest] = race.teams.filter((team) => team !== own).sort((a, b) => a.players.length - b.players.length);
  const rivals = hasTeams ? smallest?.team : undefined;
  openMenu(
    t("panel-add-bot"),
    [make("p", {}, t("bots-about-race"))],
    [
      [t("bots-slow"), adder(room, "slow", rivals)],
      [t("bots-medium"), adder(room, "medium", rivals)],
      [t("bots-fast"), adder(room, "fast", rivals)],
      hasTeams && own ? [t("bots-teammate"), adder(room, "medium", own.team)] : false,
    ],
  );
}
