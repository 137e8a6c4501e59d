// Who in a lobby is ready, who is not, and who would be left out for being offline.

/** @typedef {"not ready" | "offline" | "ready"} Readiness */

/** The most pressing first. @type {Readiness[]} */
export const READINESS = ["not ready", "offline", "ready"];

/** Nobody waits for a bot or a script to press a button, nor for the host, who has Start instead. @type {(room: Room, id: string) => Readiness} */
export function readinessOf(room, id) {
  const { online, ready, bot, unclaimed, http } = room.seats.get(id) ?? {};
  if (unclaimed) return "not ready";
  if (!online && !http && !bot) return "offline";
  return ready || bot || http || id === room.host ? "ready" : "not ready";
}

/** The racers' seats. @type {(race: Race) => Record<Readiness, string[]>} */
export function rollCall({ room, teams }) {
  /** @type {Record<Readiness, string[]>} */
  const seats = { "not ready": [], offline: [], ready: [] };
  for (const id of teams.flatMap(({ players }) => players)) seats[readinessOf(room, id)].push(id);
  return seats;
}
