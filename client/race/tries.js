// Whose first try at the daily board a start would spend, and what that means for the table.

import { whyUnranked } from "../finish/dailies.js";
import { mention } from "../room/notices.js";
import { sentences, t } from "../shared/words.js";
import { listed } from "./words.js";

const RANKED_MS = 36 * 3_600_000; // from the start of a date in UTC until it is over everywhere

export class Tries {
  /** @type {string[]} seats that have had their first try */ played = [];
  /** @type {string[]} seats that have no player */ unknown = [];
  /** Whether this round began while we were in its lobby and not ready. */
  wasNotReady = false;
  #askedFor = "";
  #isAsking = false;
  #toldOf = 0;

  /**
   * @param {Room} room
   * @param {() => void} onChange
   */
  constructor(room, onChange) {
    this.room = room;
    this.onChange = onChange;
    // A try may have been spent in another tab.
    document.addEventListener("visibilitychange", () => this.refresh());
  }

  get #racers() {
    return [...this.room.players.values()].filter(({ online, role }) => online && role === "player");
  }

  /** Someone who has a try to lose is entered only by their own word. @param {string} seat */
  mustAgree(seat) {
    const { daily = "", practice } = this.room.settings;
    const isPast = practice && this.room.now >= Date.parse(daily) + RANKED_MS;
    return Boolean(daily) && !isPast && !this.played.includes(seat) && !this.unknown.includes(seat);
  }

  /** The state that is noted beside a name in the lobby of the daily board. @param {Seat} seat */
  noteOn({ id, ready }) {
    if (ready) return "ready";
    if (this.played.includes(id)) return "played";
    if (this.unknown.includes(id)) return "unknown";
    return this.mustAgree(id) && id !== this.room.host && "not ready";
  }

  /** Whether someone else's start would leave us behind. */
  get isUndecided() {
    const { isPlayer, you } = this.room;
    return isPlayer && !you.ready && this.mustAgree(you.id);
  }

  /** Who would be left behind if we started now. */
  get unready() {
    return this.#racers.filter(({ id, ready }) => !ready && id !== this.room.you.id && this.mustAgree(id));
  }

  /** Why a start now would not be ranked, if it would not. */
  get warning() {
    const { room } = this;
    const here = this.#racers.map(({ id }) => id);
    const [played, unknown] = [this.played, this.unknown].map((seats) => seats.filter((id) => here.includes(id)));
    const cost = room.isPlayer && this.mustAgree(room.you.id) ? t("race-try-cost") : "";
    if (room.settings.practice) return cost && sentences(t("race-try-practice-unranked"), cost);
    const spoilers = [...played, ...unknown];
    if (!spoilers.length) return "";
    let wayOut = cost && t("race-try-let-them-watch");
    if (spoilers.includes(room.you.id) && here.length > spoilers.length) wayOut = t("race-try-just-watch");
    return sentences(
      played.length > 0 && t("race-try-played", this.#subject(played)),
      unknown.length > 0 && t("race-try-unknown", this.#subject(unknown)),
      t("race-try-spoilt"),
      cost,
      wayOut,
    );
  }

  /** Whether the lobby shows a try that would be ranked. */
  get seemsRanked() {
    const { daily, practice } = this.room.settings;
    return Boolean(daily) && !practice && !this.warning;
  }

  /** Ask the server again. */
  refresh() {
    this.#askedFor = "";
    this.onChange();
  }

  /** @param {string[]} seats */
  #subject(seats) {
    return { who: listed(seats.map((id) => this.room.nameOf(id))), count: seats.length };
  }

  /** Whenever the race may have changed. */
  update() {
    const { race, round, settings, standing } = this.room;
    if (!settings.daily || !race) return;
    if (race.phase === "lobby") {
      this.wasNotReady = this.isUndecided;
      return void this.#ask();
    }
    if (!standing || !race.unranked || race.phase === "over" || this.#toldOf === round) return;
    this.#toldOf = round;
    mention(whyUnranked(race.unranked, standing.players.length));
  }

  async #ask() {
    const lobby = `${this.room.round} ${this.#racers.map(({ id }) => id)}`;
    if (this.#isAsking || lobby === this.#askedFor) return;
    this.#isAsking = true;
    const { played, unknown } = await this.room.fetch("tries");
    this.#isAsking = false;
    if (!played) return; // the next pong asks again
    [this.played, this.unknown, this.#askedFor] = [played, unknown, lobby];
    this.onChange();
  }
}
