// What the screen says at each point of a game. Nothing here touches the page.

import { teamColor } from "../race/race.js";
import { hasMoreHeats } from "../race/series.js";
import { cleared, listed, livesInWords, ordinal, reasonText, secondsLeft, secondsTo, seriesTitle, teamName } from "../race/words.js";
import { duration, exactTime, isolated } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { dotted, sentences, t } from "../shared/words.js";
import { seatLine, starters, tableLines, teamLine, unitOf } from "./lines.js";

/** @typedef {import("./commentary.js").Commentary} Commentary */
/** @typedef {import("./rows.js").Line} Line */
/** @typedef {import("./rows.js").List} List */
/** @typedef {import("./watcher.js").Watcher} Watcher */
/**
 * @typedef {object} Scene
 * @property {"lobby" | "race" | "results" | "podium" | "board"} name
 * @property {string} title
 * @property {string} [about]
 * @property {[label: string, figure: string, isUrgent?: boolean]} [clock]
 * @property {List} [major]
 * @property {List} [minor]
 * @property {string} [news]
 * @property {string} [countdown]
 * @property {Card} [winner]
 * @property {Card[]} [podium]
 * @property {boolean} [invites] whether to find room for the QR code among the results
 * @property {string} [replay] the team whose game to show
 */
/** @typedef {{above: string, name: string, below: string, members?: string, rank?: number | null}} Card */

const PODIUM_AFTER_MS = 10_000; // the last race has its results and its replay first
const REORDER_AFTER_MS = 1500;
const URGENT_MS = 10_000;
const MOST_NAMED = 6; // finalists
const MOST_STEPS = 5; // of a podium with ties
const ROOMY = 36; // rows that leave room for more than a place

/** @type {(room: Watcher, race: RaceState, commentary: Commentary) => Scene} */
export function raceScene(room, race, commentary) {
  if (race.phase === "lobby") return lobby(room, race);
  if (race.phase !== "over") return running(room, race, commentary);
  const since = room.now - (race.ends_at ?? 0);
  if (race.series?.phase === "over" && since >= PODIUM_AFTER_MS) return podium(room, race.series);
  return results(room, race, commentary.table, since < REORDER_AFTER_MS);
}

/** @type {(room: Watcher) => Scene} */
export function boardScene(room) {
  const lines = room.present.map((seat) => seatLine(room, seat));
  const major = { heading: lines.length ? t("screen-playing", { count: lines.length }) : "", lines, most: 8 };
  if (room.noun === "world") return { name: "board", title: room.title || t("screen-world"), major };
  const { status, startedAt, endedAt, lives, left } = room;
  const elapsed = startedAt === null ? 0 : (endedAt ?? room.now) - startedAt;
  const title = { won: t("screen-won"), lost: t("screen-lost"), ready: "", playing: "" }[status];
  return {
    name: "board",
    title: title || t("screen-progress", { share: cleared(room, left) / 100 }),
    about: dotted(room.title, describe(room), !room.over && livesInWords(lives)),
    clock: ["", status === "won" ? exactTime(elapsed) : duration(elapsed)],
    major,
  };
}

/** @type {(room: Watcher, race: RaceState) => Pick<Scene, "title" | "about">} */
const titles = (room, { series }) => ({
  title: series ? seriesTitle(series) : room.settings.daily ? t("screen-daily") : t("screen-race"),
  about: room.title || describe(room),
});

/** @type {(room: Watcher, series: Series | null | undefined, label: string) => Scene["clock"]} */
function nextRace(room, series, label) {
  if (!series?.next_at) return undefined;
  return series.next_at > room.now ? [label, duration(1000 * secondsTo(room, series.next_at))] : [t("screen-waiting"), ""];
}

/** @param {Line[]} table */
function finalNews(table) {
  const names = table.filter(({ state }) => state === "finalist").map(({ name }) => isolated(name));
  return names.length ? t("screen-finalists", { names: listed(names, MOST_NAMED) }) : "";
}

/** @type {(room: Watcher, race: RaceState) => Scene} */
function lobby(room, race) {
  const { series, teams } = race;
  const hasTeams = Boolean(room.settings.teams);
  const seats = teams.flatMap(({ team, players }) =>
    players.flatMap((id) => room.players.get(id) ?? []).map((seat) => ({ ...seat, team })),
  );
  /** @type {Line[]} */
  const names = seats.map((seat) => ({
    ...seatLine(room, seat),
    color: teamColor(seat.team, seat.color),
    note: hasTeams && teams.length > 1 ? teamName({ team: seat.team, names: [] }) : "",
    state: seat.ready || (series?.next_at && seat.online) ? "ready" : seat.online || seat.http ? "" : "absent",
  }));
  const ready = t("screen-ready-count", { ready: seats.filter((seat) => seat.ready).length, count: seats.length });
  const table = series ? tableLines(room, series) : [];
  /** @type {Scene} */
  const scene = {
    name: "lobby",
    ...titles(room, race),
    clock: nextRace(room, series, t("screen-starts-in")) ?? (seats.length ? [t("screen-ready"), ready] : undefined),
    major: { heading: seats.length ? t("screen-racers", { count: seats.length }) : t("screen-empty"), lines: names },
    news: sentences(table.length && !series?.next_at && t("screen-host-starts"), finalNews(table)),
  };
  if (!series || !table.length) return scene;
  const list = { heading: t("screen-table"), legend: unitOf(series), lines: table };
  if (hasTeams) return { ...scene, minor: list };

  // Where each team is one person, the table is the list of names, and newcomers follow it.
  const here = new Map(names.map((line) => [line.key, line.state]));
  const known = table.map((line) => ({ ...line, state: `${line.state} ${here.get(line.key) ?? "absent"}` }));
  const newcomers = names.filter(({ key }) => !table.some((line) => line.key === key));
  return { ...scene, major: { ...list, lines: [...known, ...newcomers] } };
}

/** @type {(room: Watcher, race: RaceState, commentary: Commentary) => Scene} */
function running(room, race, commentary) {
  const [now, start] = [room.now, race.starts_at ?? 0];
  const lines = commentary.steadied(starters(race).map((team) => teamLine(room, team)));
  const count = lines.length;
  const news = commentary.news || (room.settings.teams ? t("screen-teams", { count }) : t("screen-racers", { count }));
  /** @type {Scene} */
  const scene = { name: "race", ...titles(room, race), major: { lines }, news };
  if (race.phase === "countdown") return { ...scene, countdown: `${secondsTo(room, start, room.settings.countdown) || t("screen-go")}` };
  if (!race.ends_at) return { ...scene, clock: ["", duration(now - start)] };
  return { ...scene, clock: [t("screen-time-left"), duration(1000 * secondsLeft(room, race)), race.ends_at - now < URGENT_MS] };
}

/** @type {(room: Watcher, race: RaceState, before: SeriesRow[] | undefined, isFresh: boolean) => Scene} */
function results(room, race, before, isFresh) {
  const { series } = race;
  const teams = starters(race);
  const places = { heading: t("screen-places"), lines: teams.map((team) => teamLine(room, team)) };
  /** @type {Scene} */
  const scene = {
    name: "results",
    ...titles(room, race),
    clock: nextRace(room, series, series?.finalists.length ? t("screen-final-in") : t("screen-next-in")),
    winner: teams[0] && winnerCard(teams[0], places.lines),
    replay: teams[0]?.team,
    major: teams.length > 1 ? places : undefined,
  };
  if (room.settings.daily) return { ...scene, replay: undefined, news: t("screen-no-replay") };
  if (!series || series.race > (series.races ?? Infinity)) return scene;

  /** @param {string} team */
  function noteOn(team) {
    const [old, row] = [before, series?.table].map((table) => table?.find((each) => each.team === team)?.points ?? 0);
    const place = teams.find((each) => each.team === team)?.rank;
    return place ? `${ordinal(place)}${before && teams.length <= ROOMY ? ` +${row - old}` : ""}` : "";
  }
  const shown = isFresh && before?.length ? { ...series, table: before, finalists: [] } : series;
  const lines = tableLines(room, shown).map((line) => ({ ...line, note: noteOn(line.key) }));
  return {
    ...scene,
    major: { heading: t("screen-table"), legend: dotted(t("screen-this-race"), unitOf(series)), lines },
    minor: { lines: places.lines.slice(1, 3) },
    news: finalNews(lines),
    invites: hasMoreHeats(series) && !room.closed,
  };
}

/** @type {(team: Team, places: Line[]) => Card} */
function winnerCard(team, [{ name, figure: share = "" }, next]) {
  if (team.status === "won") return { above: next ? t("screen-winner") : t("screen-cleared"), name, below: reasonText(team) };
  if (!next) return { above: t("screen-not-cleared"), name, below: t("screen-stopped", { reason: reasonText(team), share }) };
  const below = next.rank === team.rank ? t("screen-furthest-tied", { share }) : t("screen-furthest", { share });
  return { above: t("screen-nobody-cleared"), name, below };
}

/** @type {(room: Watcher, series: Series) => Scene} */
function podium(room, series) {
  const lines = tableLines(room, series);
  const best = lines.filter(({ rank }) => Number(rank) <= 3).slice(0, MOST_STEPS);
  const cards = best.map(({ name, members, rank }, index) => {
    const { points, final } = series.table[index];
    const below = final ? t("screen-final-place", { rank: final }) : t("screen-points", { count: points });
    return { above: `${rank}`, name, members, rank, below };
  });
  const rest = lines.slice(best.length);
  const count = series.races ?? 0;
  return {
    name: "podium",
    title: t("screen-standings"),
    about: room.title || (series.finalists.length ? t("screen-races-and-final", { count }) : t("screen-races", { count })),
    podium: cards,
    major: rest.length ? { heading: t("screen-table"), legend: unitOf(series), lines: rest } : undefined,
  };
}
