// What the bar says: where we stand in the race, and what we are waiting for.

/** @typedef {[title: string, ...details: (string | false | null | undefined)[]]} Words */

import { exactTime } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { isDone } from "./race.js";
import { rollCall } from "./roll-call.js";
import { champion, hasMoreHeats, nextStart, ownPlace } from "./series.js";
import { verdict } from "./standings.js";
import { fullStop, listed } from "./words.js";

/** Why our own race ended, where the figures do not show it. @type {Record<string, string>} */
const OWN_REASONS = {
  away: t("race-you-were-away"),
  cutoff: t("race-you-were-late"),
  ended: t("race-host-finished"),
};

/** @type {(race: Race, tries: Tries) => Words} */
function dailyLobby({ room, settings }, { isUndecided, unready }) {
  if (!room.inCharge && isUndecided && settings.practice) return [t("race-try-practice"), t("race-try-unranked")];
  if (!room.inCharge && isUndecided) return [t("race-try-are-you-in"), t("race-try-press-ready")];
  if (!room.inCharge) return [t("race-try-ready"), t("race-waiting-for-host", { name: room.nameOf(room.host) })];
  if (!unready.length) return [t("race-try-ready"), t("race-try-start")];
  const count = unready.length;
  const leftOut = count > 1 ? t("race-try-many-left-out", { count }) : t("race-try-one-left-out", { name: room.nameOf(unready[0].id) });
  return [t("race-try-not-all-ready"), leftOut];
}

/** @type {(race: Race) => Words} */
function lobby(race) {
  const { room, teams, series, own } = race;
  const onlooking = !own && (series?.phase === "final" ? t("race-finalists-only") : t("race-watching"));
  if (series && race.startsItself) return [onlooking || t("race-waiting-for-racers"), nextStart(race, series)];
  if (!race.mayStart) {
    const wait = t("race-waiting-for-host", { name: room.nameOf(room.host) });
    if (onlooking) return [onlooking, wait];
    return [room.you.ready ? t("race-you-are-ready") : t("race-are-you-ready"), wait];
  }
  if (teams.filter(({ players }) => players.length).length < 2) return [t("race-no-rivals"), t("race-invite-or-start")];
  const { "not ready": slow, offline, ready } = rollCall(race);
  /** @param {string[]} seats */
  const names = (seats) => listed(seats.map((id) => room.nameOf(id)), 2);
  const leftOut = offline.length > 0 && t("race-left-out", { names: names(offline) });
  const held = Boolean(series?.table.length) && t("race-series-waits");
  if (!slow.length) return [leftOut ? t("race-all-here-ready") : t("race-all-ready"), held, leftOut || (!held && t("race-start-any-time"))];
  const title = t("race-some-ready", { count: ready.length, total: ready.length + slow.length });
  return [title, held, leftOut || (!held && t("race-start-anyway"))];
}

/** The title for someone who has no part in a race that is on. @param {Race} race */
function sidelined({ room, series }) {
  if (series?.phase === "final") return t("race-finalists-only");
  if (!room.isPlayer) return t("race-watching");
  return !series || hasMoreHeats(series) ? t("race-in-next") : t("race-no-more");
}

/** @type {(race: Race, own: Team) => string} */
function result(race, own) {
  const { teams, phase } = race;
  const [place, total, share] = [own.rank ?? 1, teams.length, race.cleared(own) / 100];
  if (own.time !== null) {
    const time = exactTime(own.time);
    return total > 1 ? t("race-result-place-time", { place, total, time }) : t("race-result-cleared", { time });
  }
  if (phase === "over") return total > 1 ? t("race-result-place-share", { place, total, share }) : t("race-result-unfinished", { share });
  if (!isDone(own)) return t("race-watching");
  return own.reason === "mines" ? t("race-result-no-lives", { share }) : t("race-result-out", { share });
}

/** @type {(race: Race, tries: Tries) => Words} */
export function barWords(race, tries) {
  const { phase, own, followed, teams, room, series, settings } = race;
  if (phase === "lobby") return settings.daily ? dailyLobby(race, tries) : lobby(race);
  if (!own && settings.daily) {
    const why = tries.wasNotReady ? t("race-try-was-not-ready") : t("race-try-not-spent");
    return [t("race-try-missed"), why];
  }
  if (series?.phase === "over") return [champion(race, series), ownPlace(race, series)];

  const count = teams.filter((team) => !isDone(team)).length;
  const racing = settings.teams ? t("race-teams-racing", { count }) : t("race-racers-racing", { count });
  const news = phase === "over" ? (series && nextStart(race, series)) || fullStop(verdict(race)) : racing;
  const whose = followed && followed !== own && t("race-whose-board", { name: race.nameOf(followed) });
  if (own) return [result(race, own), OWN_REASONS[own.reason ?? ""], news, whose];
  const missed = room.isPlayer && series?.phase !== "final" && t("race-missed");
  return [phase === "over" ? t("race-over") : sidelined(race), missed, news, whose];
}
