// An ended race again: every team's board side by side, on one time line.

import { Past } from "../board/past.js";
import { byId, exactTime, isolated, make, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { blast } from "../shared/cells.js";
import { commas, dotted, numeral, t } from "../shared/words.js";
import { Gallery } from "./gallery.js";
import { teamColor } from "./race.js";
import { cleared, condition, ordinal, outcome, reasonText, teamName, teamNumber } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEPS = 200; // that an arrow key takes from the start to the end
const AT_ONCE = 4; // teams whose moves are being fetched

/** @param {Pick<Team, "reason" | "time">} team */
const whyOut = (team) => (team.time === null ? reasonText(team) : "");

/** One team's board, at any time of the race. */
class Lane {
  past = new Past();

  /**
   * @param {EndedRound} round
   * @param {Standing} standing
   */
  constructor(round, standing) {
    this.round = round;
    this.standing = standing;
    this.color = teamColor(standing.team, round.players.find(({ id }) => id === standing.team)?.color);
  }

  /**
   * @param {number} time on the server's clock
   * @param {boolean} isEnd only then is it said why the team stopped, as no move tells when it left
   */
  at(time, isEnd) {
    const { past, round, standing } = this;
    past.seek(past.moves.findLastIndex(({ at }) => at <= time) + 1);
    const last = past.moves[past.position - 1];
    const { status, left, lives } = last ?? past;
    // Nobody moves in a freeze, so only the last move can have begun one.
    const thaw = status === "playing" && blast(last.cells) ? last.at + 1000 * (round.settings.freeze ?? 0) : 0;
    const frozen = Math.max(0, Math.ceil((thaw - time) / 1000));
    const team = { status, left, lives, time: status === "won" ? standing.time : null, reason: isEnd ? standing.reason : null };
    const reading = {
      name: t("race-ranked-name", { place: standing.rank ?? 1, who: teamName(standing) }),
      color: this.color,
      cleared: cleared(round, left),
      condition: condition(team, frozen),
      status: frozen ? "frozen" : status,
    };
    return { team: standing.team, board: past, reading, words: commas(teamName(standing), outcome(round, team), whyOut(team)) };
  }
}

/** Each name leads to that team's own replay. @type {(round: EndedRound, standings: Standing[]) => void} */
function showStandings(round, standings) {
  const head = [t("race-column-place"), t("race-column-name"), t("race-column-result"), t("race-column-hits")].map((name) => make("th", { scope: "col" }, name));
  const rows = standings.map((standing) => {
    const { team, names, rank, mines_hit } = standing;
    const link = make("a", { href: `?team=${team}` }, make("bdi", {}, teamName(standing)));
    const members = teamNumber(team) ? commas(...names.map(isolated)) : "";
    const who = make("th", { scope: "row" }, link, make("small", {}, members));
    const figures = [make("td", {}, outcome(round, standing), make("small", {}, whyOut(standing))), make("td", {}, `${mines_hit}`)];
    return make("tr", {}, make("td", {}, ordinal(rank ?? 1)), who, ...figures);
  });
  const table = make("table", { id: "places" }, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...rows));
  byId("facts").querySelector("table")?.replaceWith(table);
  const race = { round: round.round, count: standings.length };
  setText("about", dotted(round.settings.teams ? t("race-replay-teams", race) : t("race-replay-racers", race), describe(round)));
  setText("pace", t("race-replay-note", { count: round.bbbv }));
}

/** @type {(lanes: Lane[], start: number, length: number) => void} */
function mountPlayer(lanes, start, length) {
  const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
  const options = SPEEDS.map((n) => new Option(`${numeral(n)}×`, `${n}`, n === 1, n === 1));
  const speed = make("select", { id: "speed", ariaLabel: t("race-replay-speed") }, ...options);
  const gallery = new Gallery((team) => location.assign(`?team=${team}`));
  let elapsed = 0;
  let frame = 0;

  /** @param {number} ms since the start */
  function seek(ms) {
    elapsed = Math.min(ms, length);
    gallery.show(lanes.map((lane) => lane.at(start + elapsed, elapsed === length)));
    scrub.value = `${(STEPS * elapsed) / length}`;
    const position = t("race-replay-position", { time: exactTime(elapsed), length: exactTime(length) });
    scrub.setAttribute("aria-valuetext", position);
    setText("step", position);
  }

  /** @param {boolean} playing */
  function play(playing) {
    const since = performance.now();
    cancelAnimationFrame(frame);
    frame = 0;
    playing &&= elapsed < length;
    setText("play", playing ? t("race-replay-pause") : t("race-replay-play"));
    if (!playing) return;
    frame = requestAnimationFrame(() => {
      seek(elapsed + (performance.now() - since) * +speed.value);
      play(true);
    });
  }

  document.querySelector(".stage")?.append(gallery.element);
  Object.assign(scrub, { max: `${STEPS}`, ariaLabel: t("race-replay-time") }).after(speed);
  scrub.oninput = () => {
    play(false);
    seek((length * +scrub.value) / STEPS);
  };
  byId("play").onclick = () => {
    if (!frame && elapsed === length) seek(0);
    play(!frame);
  };
  byId("player").hidden = false;
  seek(length);
}

/**
 * @param {(path: string) => Promise<any>} get fetches one of the room's routes
 * @param {EndedRound} round
 * @returns {Promise<Refusal | void>}
 */
export async function replayRace(get, round) {
  const standings = (round.standings ?? []).filter(({ rank }) => rank);
  document.body.classList.add("racing");
  showStandings(round, standings);
  const lanes = standings.map((standing) => new Lane(round, standing));
  for (let first = 0; first < lanes.length; first += AT_ONCE) {
    const some = lanes.slice(first, first + AT_ONCE);
    const refusals = await Promise.all(some.map(({ past, standing }) => past.load(get, { ...round, team: standing.team })));
    if (refusals.some(Boolean)) return refusals.find(Boolean);
  }
  const start = round.started_at ?? 0;
  const ends = lanes.map(({ past }) => past.moves.at(-1)?.at ?? start);
  mountPlayer(lanes, start, Math.max(start + 1, ...ends) - start);
}
