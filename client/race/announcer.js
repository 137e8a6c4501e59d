// What a screen reader hears of a race. Rivals get one line every so often, however many they are.

import { make } from "../shared/dom.js";
import { sentences, t } from "../shared/words.js";
import { isDone } from "./race.js";
import { champion, finalLineUp, nextStart, ownPlace } from "./series.js";
import { verdict } from "./standings.js";
import { fullStop, reasonText } from "./words.js";

const DIGEST_MS = 10_000;
const MOST_NAMES = 3;
const LAST_SECONDS = 10;

/** @param {Race} race */
function seriesNews(race) {
  const { series } = race;
  if (!series) return "";
  const winner = series.phase === "over" && fullStop(champion(race, series));
  return sentences(winner, ownPlace(race, series), finalLineUp(race, series), nextStart(race, series));
}

export class Announcer {
  #urgent = make("p", { id: "race-urgent", ariaLive: "assertive" });
  #news = make("p", { id: "race-news", ariaLive: "polite" });
  element = make("div", { className: "unseen" }, this.#urgent, this.#news);
  /** @type {Set<string>} what has been said of this round */ #said = new Set();
  #round = 0;
  #rank = 0;
  #quietUntil = 0;

  /** @param {Race} race */
  constructor(race) {
    this.race = race;
  }

  /** A new node each time, so that the same words are spoken again. @param {string} words */
  say = (words) => this.#urgent.replaceChildren(words);

  /** The leaders and us, on request. */
  readStandings() {
    const { race } = this;
    const teams = race.ranked.filter((team, index) => index < MOST_NAMES || team === race.own);
    this.say(sentences(...teams.map((team) => race.describe(team))));
  }

  show() {
    const { race } = this;
    const { phase, own, room } = race;
    if (room.round !== this.#round) {
      this.#said.clear();
      this.#round = room.round;
      this.#rank = this.#quietUntil = 0;
    }
    if (phase === "over" && this.#isNews("over")) {
      this.#news.replaceChildren(sentences(fullStop(t("race-over")), fullStop(verdict(race)), own && race.describe(own), seriesNews(race)));
    }
    if (phase !== "running") return;
    if (own && isDone(own) && this.#isNews(own.team)) this.say(race.describe(own));
    const left = race.secondsLeft;
    if (left && left <= LAST_SECONDS && this.#isNews("limit")) this.say(t("race-say-time-left", { seconds: left }));
    if (room.now >= this.#quietUntil) this.#digest();
  }

  #digest() {
    const { race } = this;
    const { own } = race;
    const done = race.ranked.filter((team) => isDone(team) && this.#isNews(team.team));
    const lines = done
      .slice(0, MOST_NAMES)
      .map((team) => t("race-say-done", { name: race.nameOf(team), why: reasonText(team) }));
    if (done.length > MOST_NAMES) lines.push(t("race-say-more-done", { count: done.length - MOST_NAMES }));
    // Everyone starts level, so the first seconds' places say nothing.
    const hasSpread = race.room.now - (race.state.starts_at ?? 0) >= DIGEST_MS;
    if (own?.rank && own.rank !== this.#rank && race.isRacing && hasSpread && race.teams.length > 1) {
      this.#rank = own.rank;
      lines.push(t("race-say-place", { place: own.rank, total: race.teams.length }));
    }
    if (!lines.length) return;
    this.#quietUntil = race.room.now + DIGEST_MS;
    this.#news.replaceChildren(sentences(...lines));
  }

  /** True only the first time in a round. @param {string} topic */
  #isNews(topic) {
    return !this.#said.has(topic) && Boolean(this.#said.add(topic));
  }
}
