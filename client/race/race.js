// A race from where we sit: our team, what we may look at, and what to call everyone.

import { seatColor } from "../board/sprites.js";
import { isolated } from "../shared/dom.js";
import { commas, t } from "../shared/words.js";
import { cleared, condition, fullStop, livesInWords, ordinal, outcome, reasonText, secondsLeft, secondsTo, teamName, teamNumber } from "./words.js";

export class Race {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** The parts are shown only while the room has a race. */
  get state() {
    return /** @type {RaceState} */ (this.room.race);
  }

  get phase() {
    return this.state.phase;
  }

  /** After the lobby, only those that somebody is racing for. */
  get teams() {
    return this.state.teams.filter(({ rank, players }) => this.phase === "lobby" || rank || players.length);
  }

  get ranked() {
    return this.teams.sort((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity) || 0);
  }

  get settings() {
    return this.room.settings;
  }

  get series() {
    return this.state.series;
  }

  /** The team that we race for, which need not be the one whose board we see. */
  get own() {
    return this.room.standing;
  }

  get followed() {
    return this.teams.find(({ team }) => team === this.room.team);
  }

  /** Whether we have a board in play, or are about to. */
  get isRacing() {
    return this.room.underway && this.room.isPlayer && Boolean(this.own && !isDone(this.own));
  }

  /** The team whose finish has set the cutoff running, if one has. */
  get cutoffBy() {
    const hasCutoff = this.phase === "running" && typeof this.settings.cutoff === "number";
    return hasCutoff ? this.ranked.find(({ status }) => status === "won") : undefined;
  }

  /** Whether the next race waits for nobody to press anything. */
  get startsItself() {
    return Boolean(this.series?.next_at);
  }

  get hasRivalsOnline() {
    return this.teams.filter(({ players }) => players.some((seat) => this.room.players.get(seat)?.online)).length > 1;
  }

  /** A stand-in may only start the races of a series that has no pause, and against a rival. */
  get mayStart() {
    const { room, settings } = this;
    return room.maySetUp || (room.inCharge && settings.series?.pause === null && this.hasRivalsOnline);
  }

  get mayFollow() {
    if (this.settings.daily) return false;
    return this.phase === "over" || Boolean(this.settings.open_view && this.room.underway && !this.isRacing);
  }

  get secondsLeft() {
    return secondsLeft(this.room, this.state);
  }

  /** For how many more seconds a team cannot move. @param {Team | undefined} team */
  frozenFor(team) {
    return team && this.phase === "running" && !isDone(team) ? secondsTo(this.room, team.frozen_until, this.settings.freeze) : 0;
  }

  /** @param {Team} team */
  nameOf({ team, players, names }) {
    if (teamNumber(team) && !this.settings.daily) return teamName({ team, names });
    if (teamNumber(team) && players.length > 1) return t("race-the-team");
    const seat = teamNumber(team) ? players[0] : team;
    return this.room.players.has(seat) ? this.room.nameOf(seat) : isolated(names[0] ?? t("someone"));
  }

  /** As the subject of a sentence. @param {Team} team */
  subject(team) {
    return team === this.own && this.membersOf(team) ? t("race-your-team") : this.nameOf(team);
  }

  /** Empty for someone who races alone. @param {Team} team */
  membersOf({ team, players, names }) {
    const isAlone = !teamNumber(team) || (this.settings.daily && players.length < 2);
    return isAlone ? "" : commas(...(players.length ? players.map((seat) => this.room.nameOf(seat)) : names.map(isolated)));
  }

  /** @param {{team: string}} team */
  colorOf({ team }) {
    return teamColor(team, this.room.players.get(team)?.color);
  }

  /** @param {Team} team */
  cleared({ left }) {
    return cleared(this.room, left);
  }

  /** @param {Team} team */
  conditionOf(team) {
    const isAway = !isDone(team) && !team.players.some((seat) => this.room.players.get(seat)?.online);
    return isAway ? t("race-away") : condition(team, this.frozenFor(team));
  }

  /** A team's place and progress, for a screen reader. @param {Team} team */
  describe(team) {
    const who = commas(team.rank && ordinal(team.rank), this.subject(team));
    const result = outcome(this.room, team);
    if (team.status === "won") return fullStop(commas(who, t("race-item-finished", { time: result })));
    if (team.reason) return fullStop(commas(who, result, reasonText(team)));
    return fullStop(commas(who, result, livesInWords(team.lives), this.frozenFor(team) > 0 && t("race-item-frozen")));
  }
}

/** @param {Team} team */
export const isDone = ({ status }) => status === "won" || status === "lost";

/** Someone who races alone keeps their seat's colour. @type {(team: string, seat?: number) => string} */
export const teamColor = (team, seat) => seatColor(teamNumber(team) ? teamNumber(team) - 1 : seat);
