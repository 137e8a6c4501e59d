// Before the start: the rules, and who races with whom.

import { dayInWords } from "../finish/dailies.js";
import { openMenu } from "../room/menu.js";
import { request } from "../room/notices.js";
import { notificationSwitch } from "../room/notifications.js";
import { badge } from "../room/people.js";
import { counted, duration, make, write } from "../shared/dom.js";
import { today } from "../shared/player.js";
import { describe } from "../shared/presets.js";
import { button, KeyedList } from "./elements.js";
import { NameField } from "./name-field.js";
import { READINESS, readinessOf, rollCall } from "./roll-call.js";
import { finalLineUp, scoring } from "./series.js";
import { livesInWords, seriesTitle, teamNumber } from "./words.js";

const CROWD = 8; // racers. With more, those who are waited for are listed first.

/** @param {number} wins */
const tally = (wins) => (wins ? counted(wins, "win") : "");

/** @param {Room} room */
function rules(room) {
  const { lives, freeze, time_limit, cutoff, no_guess, hints, open_view } = room.settings;
  const all = [
    describe(room),
    livesInWords(lives),
    no_guess && "no guessing",
    lives !== 1 && freeze && `a mine freezes you for ${counted(freeze, "second")}`,
    time_limit && `${duration(1000 * time_limit)} limit`,
    typeof cutoff === "number" && `ends ${counted(cutoff, "second")} after the first finish`,
    hints && "hints",
    open_view && "open view",
  ];
  return all.filter(Boolean).join(" · ");
}

/** @param {Race} race */
function title({ series, settings: { daily, practice } }) {
  if (series) return seriesTitle(series);
  if (!daily) return "Same board, same start";
  return `${daily === today() ? "Today's board" : `The board of ${dayInWords(daily)}`}${practice ? ", for practice" : ""}`;
}

/** @param {Room} room */
function warning(room) {
  const { given, seeded, chosen_by } = room.settings;
  const who = room.nameOf(chosen_by ?? "");
  if (given) return `${who} gave this board, and may know where its mines are.`;
  return seeded ? `${who} set a seed. Anyone who knows or guesses it can know the mines.` : "";
}

export class Lobby {
  #rules = make("p", { className: "quiet" });
  #warning = make("p", { id: "race-warning" });
  #series = make("p", { id: "lobby-series" });
  #roll = make("p", { id: "roll-call" });
  #teams = new KeyedList(make("ul", { id: "teams", ariaLabel: "Teams" }), (id) => this.#team(id));
  #racers = this.#members("Racers");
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
    const counts = READINESS.filter((state) => roll[state].length).map(
      (state) => `${roll[state].length} ${state === "ready" && race.startsItself ? "here" : state}`,
    );
    write(this.#roll, isCrowded ? counts.join(" · ") : "");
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
      write(card.join, team === own ? "Yours" : "Join");
      card.join.ariaLabel = `${card.join.textContent}: ${race.nameOf(team)}`;
      card.join.ariaPressed = String(team === own);
      this.#list(card.members, sorted(team.players));
    });
    this.#list(this.#racers, inTeams ? [] : sorted(race.teams.flatMap(({ players }) => players)));
  }

  /** @param {string} team */
  #team(team) {
    const name = `Team ${teamNumber(team)}`;
    const [wins, members] = [make("small"), this.#members(name)];
    const join = button("Join", () => request(this.race.room, { type: "team", team }));
    const head = make("div", {}, make("h3", {}, name), wins, join);
    return { wins, join, members, element: make("li", {}, head, members.element) };
  }

  /** @param {string} ariaLabel */
  #members(ariaLabel) {
    return new KeyedList(make("ul", { className: "members", ariaLabel }), (seat) => {
      const [mark, name, notes] = [make("span"), make("bdi"), make("small")];
      const move = button("Move", () => this.#offerTeams(seat), "link");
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
      const all = [room.numberOf(id), id === room.you.id && "you", seat?.bot && "bot", state];
      mark.replaceChildren(badge(seat, id === room.host));
      write(name, seat?.name ?? "Someone");
      write(notes, [...all, tally(wins)].filter(Boolean).join(" · "));
      move.hidden = !room.actsAsHost || id === room.you.id || (settings.teams ?? 0) < 2;
      move.ariaLabel = `Move ${seat?.name}`;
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
    openMenu(`Move ${race.room.nameOf(player)} to`, [], choices);
  }
}
