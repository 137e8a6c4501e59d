// What stands beside a replay: the figures, the board as a file, and the room's other rounds.

import { reasonText } from "../race/words.js";
import { badge } from "../room/people.js";
import { byId, duration, make, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { place } from "../shared/cells.js";
import { commas, dotted, rich, sentences, t } from "../shared/words.js";
import { fileLink, get } from "./api.js";

const FORMATS = ["rows", "stars", "mine", "mbf", "tatham"];
const KEEP_THE_START = ["rows", "mine", "tatham"];

/** @param {EndedRound} round */
export function showFacts(round) {
  const ms = (round.ended_at ?? 0) - (round.started_at ?? 0);
  const team = round.standings?.find(({ team }) => team === round.team);
  const end = team?.reason && team.time === null ? reasonText(team) : t("replay-outcome", { status: round.status, time: duration(ms) });
  setText("about", dotted(commas(t("replay-round", { round: round.round }), end), describe(round)));
  const pace = round.status === "won" && ms && t("replay-pace", { pace: (1000 * round.bbbv_left) / ms });
  const left = round.bbbv_left < round.bbbv && t("replay-bbbv-left", { count: round.bbbv_left });
  setText("pace", sentences(t("replay-bbbv", { count: round.bbbv }), left, pace));
  for (const player of round.players) {
    const { opened, flags, wrong_flags, mines_hit, hints } = player;
    const figures = [opened, flags, wrong_flags, mines_hit, hints];
    const name = make("th", { scope: "row" }, badge(player), make("bdi", {}, player.name));
    byId("tallies").append(make("tr", {}, name, ...figures.map((n) => make("td", {}, `${n}`))));
  }
  if (round.team && (round.standings?.length ?? 0) > 1) {
    byId("facts").prepend(make("p", {}, make("a", { href: `${round.round}` }, t("replay-whole-race"))));
  }
  showExports(round);
  byId("facts").hidden = false;
}

/** @param {EndedRound} round */
function showExports({ round, rows, cols, settings, start }) {
  // Logic alone clears such a board only from its start.
  const neededStart = (settings.no_guess || settings.given) && start;
  const formats = make("span", { id: "exports" });
  byId("save").append(...rich("replay-save", { formats }));
  for (const format of FORMATS) {
    if (format === "mbf" && Math.max(rows, cols) > 255) continue;
    const opened = neededStart && KEEP_THE_START.includes(format) ? "&opened=1" : "";
    formats.append(fileLink(`rounds/${round}/board?format=${format}${opened}`, format));
  }
  if (!neededStart) return;
  setText("start", t("replay-keep-start", { formats: commas(...KEEP_THE_START), place: place(neededStart) }));
}

/** @param {number} shown */
export async function linkOtherRounds(shown) {
  /** @type {{rounds?: {round: number}[]}} */
  const { rounds = [] } = await get("rounds");
  const links = rounds
    .filter(({ round }) => round !== shown)
    .map(({ round }) => make("a", { href: `${round}`, ariaLabel: t("replay-round", { round }) }, `${round}`));
  if (links.length) byId("others").append(...rich("replay-others", { links: make("span", {}, ...links) }));
}
