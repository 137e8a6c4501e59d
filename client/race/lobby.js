// Before the start: the rules, and who races with whom.

import { dayInWords } from "../finish/dailies.js";
import { openMenu } from "../room/menu.js";
import { request } from "../room/notices.js";
import { notificationSwitch } from "../room/notifications.js";
import { badge } from "../room/people.js";
import { duration, make, write } from "../shared/dom.js";
import { today } from "../shared/player.js";
import { describe } from "../shared/presets.js";
import { dotted, t } from "../shared/words.js";
import { button, KeyedList } from "./elements.js";
import { NameField } from "./name-field.js";
import { READINESS, readinessOf, rollCall } from "./roll-call.js";
import { finalLineUp, scoring } from "./series.js";
import { livesInWords, seriesTitle, teamName } from "./words.js";

const CROWD = 8; // racers. With more, those who are waited for are listed first.

/** What is said beside a name, by its state. @type {Record<string, string>} */
const NOTES = {
  ready: t("race-note-ready"),
  "not ready": t("race-note-not-ready"),
  offline: t("race-note-offline"),
  played: t("race-note-played"),
  unknown: t("race-note-unknown"),
};

/** @param {number} count */
const tally = (count) => (count ? t("race-note-wins", { count }) : "");

/** @type {(race: Race, state: import("./roll-call.js").Readiness, count: number) => string} */
function headcount({ startsItself }, state, count) {
  if (state === "offline") return t("race-count-offline", { count });
  if (state === "not ready") return t("race-count-not-ready", { count });
  return startsItself ? t("race-count-here", { count }) : t("race-count-ready", { count });
}

/** @param {Room} room */
function rules(room) {
  const { lives, freeze, time_limit, cutoff, no_guess, hints, open_view } = room.settings;
  return dotted(
    describe(room),
    livesInWords(lives),
    no_guess && t("race-rule-no-guess"),
    lives !== 1 && freeze && t("race-rule-freeze", { seconds: freeze }),
    time_limit && t("race-rule-limit", { time: duration(1000 * time_limit) }),
    typeof cutoff === "number" && t("race-rule-cutoff", { seconds: cutoff }),
    hints && t("race-rule-hints"),
    open_view && t("race-rule-open-view"),
  );
}

/** @param {Race} race */
function title({ series, settings: { daily, practice = false } }) {
  if (series) return seriesTitle(series);
  if (!daily) return t("race-lobby");
  return daily === today() ? t("race-lobby-today", { practice }) : t("race-lobby-day", { date: dayInWords(daily), practice });
}

/** @param {Room} room */
function warning(room) {
  const { given, seeded, chosen_by } = room.settings;
  const who = room.nameOf(chosen_by ?? "");
  if (given) return t("race-given", { who });
  return seeded ? t("race-seeded", { who }) : "";
}

export class Lobby {
  #rules = make("p", { className: "quiet" });
  #warning = make("p", { id: "race-warning" });
  #series = make("p", { id: "lobby-series" });
  #roll = make("p", { id: "roll-call" });
  #teams = new KeyedList(make("ul", { id: "teams", ariaLabel: t("race-teams") }), (id) => this.#team(id));
  #racers = this.#members(t("race-racers"));
  #title = make("h2", { id: "lobby-title" });
  #name;

  /**
   * @param {Race} race
   * @param {Tries} tries
   */
  constructor(race, tries) {
    this.race = race;
    this.tries = tries;
    this.#name = new NameField(race);
    const about = [this.#title, this.#rules, this.#name.element, this.#series, this.#warning];
    const card = make("div", {}, ...about, this.#roll, this.#teams.element, this.#racers.element, notificationSwitch());
    this.element = make("section", { id: "lobby", className: "sheet overlay", tabIndex: 0 }, card);
    this.element.setAttribute("aria-labelledby", this.#title.id);
  }

  show() {
    const { race } = this;
    const { room, own, series, settings } = race;
    write(this.#title, title(race));
    this.#name.show();
    write(this.#rules, rules(room));
    write(this.#warning, race.settings.daily ? this.tries.warning : warning(room));
    write(this.#series, series && settings.series ? finalLineUp(race, series) || scoring(settings.series) : "");
    const roll = rollCall(race);
    const isCrowded = !settings.daily && Object.values(roll).flat().length > CROWD;
    const counts = READINESS.map((state) => roll[state].length > 0 && headcount(race, state, roll[state].length));
    write(this.#roll, isCrowded ? dotted(...counts) : "");
    this.element.classList.toggle("crowded", isCrowded);
    const order = [room.you.id, ...READINESS.flatMap((state) => roll[state])];
    /** @param {string[]} seats */
    const sorted = (seats) => (isCrowded ? [...seats].sort((a, b) => order.indexOf(a) - order.indexOf(b)) : seats);

    const inTeams = (race.settings.teams ?? 0) > 1;
    const teams = inTeams ? race.teams : [];
    this.#teams.arrange(teams.map(({ team }) => team)).forEach((card, index) => {
      const team = teams[index];
      card.element.style.setProperty("--team", race.colorOf(team));
      card.element.classList.toggle("ours", team === own);
      write(card.wins, tally(team.wins));
      card.join.hidden = !room.isPlayer || Boolean(series && room.isEntrant) || (series?.phase === "final" && !room.actsAsHost);
      const label = team === own ? t("race-yours") : t("race-join-team");
      write(card.join, label);
      card.join.ariaLabel = t("race-team-button", { label, name: race.nameOf(team) });
      card.join.ariaPressed = String(team === own);
      this.#list(card.members, sorted(team.players));
    });
    this.#list(this.#racers, inTeams ? [] : sorted(race.teams.flatMap(({ players }) => players)));
  }

  /** @param {string} team */
  #team(team) {
    const name = teamName({ team, names: [] });
    const [wins, members] = [make("small"), this.#members(name)];
    const join = button(t("race-join-team"), () => request(this.race.room, { type: "team", team }));
    const head = make("div", {}, make("h3", {}, name), wins, join);
    return { wins, join, members, element: make("li", {}, head, members.element) };
  }

  /** @param {string} ariaLabel */
  #members(ariaLabel) {
    return new KeyedList(make("ul", { className: "members", ariaLabel }), (seat) => {
      const [mark, name, notes] = [make("span"), make("bdi"), make("small")];
      const move = button(t("race-move"), () => this.#offerTeams(seat), "link");
      move.ariaHasPopup = "dialog";
      return { mark, name, notes, move, element: make("li", {}, mark, name, notes, move) };
    });
  }

  /** @type {(list: KeyedList<Record<"element" | "mark" | "name" | "notes" | "move", HTMLElement>>, seats: string[]) => void} */
  #list(list, seats) {
    const { room, teams, settings } = this.race;
    list.arrange(seats).forEach(({ element, mark, name, notes, move }, index) => {
      const id = seats[index];
      const seat = room.players.get(id);
      const wins = settings.series ? 0 : (teams.find(({ team }) => team === id)?.wins ?? 0);
      const state = this.#noteOn(id);
      element.dataset.state = state || "";
      const all = [room.numberOf(id), id === room.you.id && t("race-note-you"), seat?.bot && t("race-note-bot"), state && NOTES[state]];
      mark.replaceChildren(badge(seat, id === room.host));
      write(name, seat?.name ?? t("someone"));
      write(notes, dotted(...all, tally(wins)));
      move.hidden = !room.actsAsHost || id === room.you.id || (settings.teams ?? 0) < 2;
      move.ariaLabel = t("race-move-name", { name: seat?.name ?? t("someone") });
    });
  }

  /** @param {string} id */
  #noteOn(id) {
    const { room, settings } = this.race;
    const seat = room.players.get(id);
    if (settings.daily) return seat?.online ? this.tries.noteOn(seat) : "offline";
    const state = readinessOf(this.race, id);
    return (state !== "ready" || Boolean(seat?.ready)) && state;
  }

  /** @param {string} player */
  #offerTeams(player) {
    const { race } = this;
    const others = race.teams.filter(({ players }) => !players.includes(player));
    /** @type {import("../room/menu.js").Choice[]} */
    const choices = others.map((team) => [
      race.nameOf(team),
      () => request(race.room, { type: "team", team: team.team, player }),
    ]);
    openMenu(t("race-move-to", { name: race.room.nameOf(player) }), [], choices);
  }
}
