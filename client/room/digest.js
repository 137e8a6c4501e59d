// Teammates' moves for a screen reader, gathered into one line every few seconds.

import { blast } from "../shared/cells.js";
import { commas, sentences, t } from "../shared/words.js";
import { say } from "./voice.js";

const DIGEST_MS = 4000;
const MOST_NAMES = 3;

/** @type {Map<string, {opened: number, flags: number, mines: number, last: Cell}>} */
const digest = new Map();

/** @type {(room: Mirror, update: Update, opened: number) => void} */
export function gather(room, { by, action, row, col, cells }, opened) {
  if (!digest.size) setTimeout(() => tell(room), DIGEST_MS);
  const sum = digest.get(by) ?? { opened: 0, flags: 0, mines: 0 };
  digest.set(by, {
    opened: sum.opened + opened,
    flags: sum.flags + +(action === "flag"),
    mines: sum.mines + +Boolean(blast(cells)),
    last: [row, col],
  });
}

/** @param {Mirror} room */
function tell(room) {
  const lines = [...digest].slice(0, MOST_NAMES).map(([seat, sum]) => {
    const deeds = commas(
      sum.opened && t("voice-cells", { count: sum.opened }),
      sum.flags && t("voice-flags", { count: sum.flags }),
      sum.mines && t("voice-mines", { count: sum.mines }),
    );
    return t("voice-teammate", { name: room.nameOf(seat), deeds, place: room.place(sum.last) });
  });
  const others = digest.size - MOST_NAMES;
  if (others > 0) lines.push(t("voice-others", { count: others }));
  digest.clear();
  say("voice-team", sentences(...lines));
}
