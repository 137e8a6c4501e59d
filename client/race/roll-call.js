// Who in a lobby is ready, who is not, and who would be left out for being offline.

/** @typedef {"not ready" | "offline" | "ready"} Readiness */

/** The most pressing first. @type {Readiness[]} */
export const READINESS = ["not ready", "offline", "ready"];

/** Nobody waits for a bot or a script to press a button, nor for the host, who has Start instead. @type {(race: Race, id: string) => Readiness} */
export function readinessOf({ room, startsItself }, id) {
  const { online, ready, bot, unclaimed, http } = room.players.get(id) ?? {};
  if (unclaimed) return startsItself ? "offline" : "not ready";
  if (!online && !http && !bot) return "offline";
  return startsItself || ready || bot || http || id === room.host ? "ready" : "not ready";
}

/** The racers' seats. @type {(race: Race) => Record<Readiness, string[]>} */
export function rollCall(race) {
  /** @type {Record<Readiness, string[]>} */
  const seats = { "not ready": [], offline: [], ready: [] };
  for (const id of race.teams.flatMap(({ players }) => players)) seats[readinessOf(race, id)].push(id);
  return seats;
}
