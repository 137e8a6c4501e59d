// What the bar says: where we stand in the race, and what we are waiting for.

/** @typedef {[title: string, ...details: (string | false | null | undefined)[]]} Words */

import { counted, exactTime } from "../shared/dom.js";
import { isDone } from "./race.js";
import { rollCall } from "./roll-call.js";
import { champion, hasMoreHeats, nextStart, ownPlace } from "./series.js";
import { verdict } from "./standings.js";
import { listed, ordinal } from "./words.js";

/** Why our own race ended, where the figures do not show it. @type {Record<string, string>} */
const OWN_REASONS = {
  away: "You were offline for a minute, which put you out.",
  cutoff: "A rival finished, and then your time ran out.",
  ended: "The host finished the race.",
};

/** @type {(race: Race, tries: Tries) => Words} */
function dailyLobby({ room, settings }, { isUndecided, unready }) {
  if (!room.inCharge && isUndecided && settings.practice) return ["This is practice", "Ready would spend your first try here, unranked."];
  if (!room.inCharge && isUndecided) return ["Are you in?", "Press Ready to spend your first try with this team."];
  if (!room.inCharge) return ["Ready to race", `Waiting for ${room.nameOf(room.host)} to start.`];
  if (!unready.length) return ["Ready to race", "Start when everyone is here."];
  const who = unready.length > 1 ? `${unready.length} people are` : `${room.nameOf(unready[0].id)} is`;
  return ["Not everyone is ready", `${who} left out if you start now.`];
}

/** @type {(race: Race) => Words} */
function lobby(race) {
  const { room, teams, series, own } = race;
  const onlooking = !own && (series?.phase === "final" ? "Only the finalists race" : "Watching");
  if (series && race.startsItself) return [onlooking || "Waiting for racers", nextStart(race, series)];
  if (!race.mayStart) {
    const wait = `Waiting for ${room.nameOf(room.host)} to start.`;
    if (onlooking) return [onlooking, wait];
    return [room.you.ready ? "You are ready" : "Are you ready?", wait];
  }
  if (teams.filter(({ players }) => players.length).length < 2) return ["No rivals yet", "Invite someone, or start alone."];
  const { "not ready": slow, offline, ready } = rollCall(race);
  /** @param {string[]} seats */
  const names = (seats) => listed(seats.map((id) => room.nameOf(id)), 2);
  const leftOut = offline.length > 0 && `Offline, so left out: ${names(offline)}.`;
  const held = Boolean(series?.table.length) && "The series waits until you press Start.";
  if (!slow.length) return [leftOut ? "Everyone here is ready" : "Everyone is ready", held, leftOut || (!held && "Start when you like.")];
  return [`${ready.length} of ${ready.length + slow.length} ready`, held, leftOut || (!held && "You can start without waiting.")];
}

/** The title for someone who has no part in a race that is on. @param {Race} race */
function sidelined({ room, series }) {
  if (series?.phase === "final") return "Only the finalists race";
  if (!room.isPlayer) return "Watching";
  return !series || hasMoreHeats(series) ? "You are in the next race" : "No more races to join";
}

/** @type {(race: Race, own: Team) => string} */
function result(race, own) {
  const { teams, phase } = race;
  const place = teams.length > 1 && `${ordinal(own.rank ?? 1)} of ${teams.length}`;
  if (own.time !== null) return `${place || "Cleared"}, in ${exactTime(own.time)}`;
  if (phase === "over") return `${place || "Not finished"}, with ${race.cleared(own)}% cleared`;
  if (!isDone(own)) return "Watching";
  return `${own.reason === "mines" ? "Out of lives" : "Out"} at ${race.cleared(own)}%`;
}

/** @type {(race: Race, tries: Tries) => Words} */
export function barWords(race, tries) {
  const { phase, own, followed, teams, room, series, settings } = race;
  if (phase === "lobby") return settings.daily ? dailyLobby(race, tries) : lobby(race);
  if (!own && settings.daily) {
    const why = tries.wasNotReady ? "You had not pressed Ready, so your own try is not spent." : "Being left out spends no try.";
    return ["This try began without you", why];
  }
  if (series?.phase === "over") return [champion(race, series), ownPlace(race, series)];

  const racing = teams.filter((team) => !isDone(team)).length;
  const news = phase === "over" ? (series && nextStart(race, series)) || `${verdict(race)}.` : `${counted(racing, race.noun)} still racing.`;
  const whose = followed && followed !== own && `This is the board of ${race.nameOf(followed)}.`;
  if (own) return [result(race, own), OWN_REASONS[own.reason ?? ""], news, whose];
  const missed = room.isPlayer && series?.phase !== "final" && "This one began while you were not here.";
  return [phase === "over" ? "The race is over" : sidelined(race), missed, news, whose];
}
