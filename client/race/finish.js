// The host's way to end a race that drags on, with its places as they stand.

import { confirmed, request } from "../room/notices.js";
import { button } from "./elements.js";

/** @param {Race} race */
export const mayFinish = ({ phase, room, settings }) => phase === "running" && room.maySetUp && !settings.daily;

/** @param {Room} room */
export const finishButton = (room) =>
  button("Finish", async () => {
    const { round } = room; // as it is now, however long the question stays open
    const detail = "Whoever is still racing is stopped, and placed by how far they have got.";
    if (await confirmed("Finish the race now?", detail, "Finish the race")) request(room, { type: "finish", round });
  });
