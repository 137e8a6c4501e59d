// What stands beside a replay: the figures, the board as a file, and the room's other rounds.

import { reasonText } from "../race/words.js";
import { badge } from "../room/people.js";
import { byId, duration, make, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { place } from "../shared/cells.js";
import { fileLink, get } from "./api.js";

const FORMATS = ["rows", "stars", "mine", "mbf", "tatham"];
const KEEP_THE_START = ["rows", "mine", "tatham"];

/** @param {EndedRound} round */
export function showFacts(round) {
  const ms = (round.ended_at ?? 0) - (round.started_at ?? 0);
  const team = round.standings?.find(({ team }) => team === round.team);
  const end = team?.reason && team.time === null ? reasonText(team) : `${round.status} in ${duration(ms)}`;
  setText("about", `Round ${round.round}, ${end} · ${describe(round)}`);
  const pace =
    round.status === "won" && ms
      ? ` The team made ${((1000 * round.bbbv_left) / ms).toFixed(2)} a second.`
      : "";
  const left = round.bbbv_left < round.bbbv ? ` Its start left ${round.bbbv_left}.` : "";
  setText("pace", `3BV ${round.bbbv}: the fewest digs that clear this board.${left}${pace}`);
  for (const player of round.players) {
    const { opened, flags, wrong_flags, mines_hit, hints } = player;
    const figures = [opened, flags, wrong_flags, mines_hit, hints];
    const name = make("th", { scope: "row" }, badge(player), make("bdi", {}, player.name));
    byId("tallies").append(make("tr", {}, name, ...figures.map((n) => make("td", {}, `${n}`))));
  }
  if (round.team && (round.standings?.length ?? 0) > 1) {
    byId("facts").prepend(make("p", {}, make("a", { href: `${round.round}` }, "The whole race")));
  }
  showExports(round);
  byId("facts").hidden = false;
}

/** @param {EndedRound} round */
function showExports({ round, rows, cols, settings, start }) {
  // Logic alone clears such a board only from its start.
  const neededStart = (settings.no_guess || settings.given) && start;
  for (const format of FORMATS) {
    if (format === "mbf" && Math.max(rows, cols) > 255) continue;
    const opened = neededStart && KEEP_THE_START.includes(format) ? "&opened=1" : "";
    byId("exports").append(fileLink(`rounds/${round}/board?format=${format}${opened}`, format));
  }
  if (!neededStart) return;
  const kept = KEEP_THE_START.join(", ");
  setText("start", `Only ${kept} keep the start. With the others, dig ${place(neededStart)} first.`);
}

/** @param {number} shown */
export async function linkOtherRounds(shown) {
  /** @type {{rounds?: {round: number}[]}} */
  const { rounds = [] } = await get("rounds");
  const links = rounds
    .filter(({ round }) => round !== shown)
    .map(({ round }) => make("a", { href: `${round}`, ariaLabel: `Round ${round}` }, `${round}`));
  if (links.length) byId("others").append("Other rounds: ", ...links);
}
