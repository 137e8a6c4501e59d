// What a hidden tab shows of what its player is missing: in its title, its icon and a notification.

/** @typedef {{seats: Map<string, Seat>, round: number, race?: RaceState}} Seen the room as the tab was hidden */

import { fileAddress } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { notify } from "./notifications.js";

const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const usual = { title: document.title, icon: icon.href };
/** @type {Map<string, Notification | undefined>} one for each kind of news, however crowded the room */
const sent = new Map();

/** The most pressing, as it is true now. @type {(room: Room, seen: Seen) => [kind: string, words: string] | undefined} */
function newsOf(room, seen) {
  const { race, round } = room;
  const isNewRound = round !== seen.round;
  const here = [...room.players.values()].filter(({ online, bot }) => online && !bot);
  const asker = here.find(({ id, asking }) => asking && room.inCharge && !seen.seats.get(id)?.asking);
  const come = here.filter(({ id }) => id !== room.you.id && !seen.seats.get(id)?.online);
  if (race?.phase === "countdown") return [`race ${round}`, t("notify-race-starting")];
  if (race?.phase === "running" && (isNewRound || seen.race?.phase !== "running")) return [`race ${round}`, t("notify-race-on")];
  if (asker) return ["asker", t("notify-asks", { name: room.nameOf(asker.id) })];
  if (come.length > 1) return ["come", t("notify-many-come", { count: come.length })];
  if (come.length) return ["come", t("notify-come", { name: room.nameOf(come[0].id) })];
  if (isNewRound) return ["round", race ? t("notify-new-race") : t("notify-new-round")];
}

/** @type {(room: Room, seen?: Seen) => void} without `seen`, the player is back */
export function signal(room, seen) {
  const [kind, words] = (seen && room.socket.state !== "ended" && newsOf(room, seen)) || [];
  const href = words ? fileAddress("icon-news.svg") : usual.icon;
  document.title = words ? `● ${words} · Sweeproom` : usual.title;
  if (icon.href !== href) icon.href = href;
  if (kind && words && !sent.has(kind)) sent.set(kind, notify(words));
  if (seen) return;
  for (const notification of sent.values()) notification?.close();
  sent.clear();
}
