// What has changed in a room, in words. It is loaded when something first has.

/** @typedef {import("./news.js").Snapshot} Snapshot */

import { commas, t } from "../shared/words.js";

/** @type {(room: Room, by: string, who: string, before: Rules, now: Rules) => string | false} */
export function ruleChange(room, by, who, before, { host, closed, locked, strict, slow, bans, listed }) {
  const { noun } = room;
  if (host !== before.host && host === by) return t("news-became-host", { who });
  if (host !== before.host && host === room.you.id) return t("news-you-host", { name: who });
  if (host !== before.host) return t("news-made-host", { who, name: room.nameOf(host) });
  if (closed && !before.closed) return t("news-closed", { who, noun });
  if (locked !== before.locked) return locked ? t("news-locked", { who, noun }) : t("news-unlocked", { who, noun });
  if (closed !== before.closed) return t("news-reopened", { who, noun });
  if (strict !== before.strict) return strict ? t("news-strict-on", { who }) : t("news-strict-off", { who });
  if (slow !== before.slow) return t("news-slow", { who, count: slow });
  if (!listed !== !before.listed) return listed ? t("news-listed", { who, noun }) : t("news-unlisted", { who, noun });
  return bans < before.bans && t("news-unbanned", { who });
}

/** What someone else has done to our seat. @type {(name: string, before: Seat, now: Seat) => string | false} */
export function seatChange(name, before, now) {
  if (now.role !== before.role) return now.role === "player" ? t("news-admitted", { name }) : t("news-demoted", { name });
  if (now.muted !== before.muted) return now.muted ? t("news-muted", { name }) : t("news-unmuted", { name });
  return Boolean(before.asking && !now.asking) && t("news-refused", { name });
}

/** @type {(then: Snapshot, now: Snapshot) => string} */
export function missed(then, now) {
  const { round, phase, status, locked } = now;
  const same = then.round === round;
  const [opened, hit] = same ? [then.left - now.left, now.exploded - then.exploded] : [0, 0];
  const changes = commas(
    !same && (!phase ? t("missed-round", { round }) : phase === "lobby" ? t("missed-lobby") : t("missed-race")),
    opened > 0 && t("missed-cells", { count: opened }),
    (opened < 0 || hit < 0) && t("missed-undone"),
    hit > 0 && t("missed-mines", { count: hit }),
    same && status !== "won" && status !== "lost" && then.flags !== now.flags && t("missed-flags"),
    now.ended && !(same && then.ended) && (phase ? t("missed-race-end") : status === "won" ? t("missed-won") : t("missed-lost")),
    then.host !== now.host && t("missed-host"),
    then.locked !== locked && (locked ? t("missed-locked") : t("missed-unlocked")),
  );
  return changes && t("missed", { changes });
}
