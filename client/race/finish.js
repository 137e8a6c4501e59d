// The host's way to end a race that drags on, with its places as they stand.

import { confirmed, request } from "../room/notices.js";
import { t } from "../shared/words.js";
import { button } from "./elements.js";

/** @param {Race} race */
export const mayFinish = ({ phase, room, settings }) => phase === "running" && room.maySetUp && !settings.daily;

/** @param {Room} room */
export const finishButton = (room) =>
  button(t("race-finish"), async () => {
    const { round } = room; // as it is now, however long the question stays open
    if (await confirmed(t("race-finish-question"), t("race-finish-detail"), t("race-finish-yes"))) request(room, { type: "finish", round });
  });
