// A date's daily results, and removing one.

/** @typedef {import("../shared/player.js").DailyResult} Result */

import { action, fill, row } from "../shared/cards.js";
import { byId, exactTime, isolated } from "../shared/dom.js";
import { today } from "../shared/player.js";
import { dotted } from "../shared/words.js";
import { act } from "./act.js";
import { asAdmin, word } from "./api.js";
import { counted } from "./counted.js";

const field = /** @type {HTMLInputElement} */ (byId("date"));

/** @type {(date: string, result: Result) => HTMLElement} */
function line(date, { id, rank, names, time, mines_hit, players }) {
  const who = names.map(isolated).join(", ") + (players > names.length ? ` and ${players - names.length} more` : "");
  async function remove() {
    const about = `The time of ${exactTime(time)} by ${who} leaves the table of ${date} for good.`;
    const words = { title: "Remove this result?", about, label: "Remove", done: "The result is removed." };
    if (await act(words, "DELETE", `admin/daily/${date}/${id}`)) showResults();
  }
  const figures = dotted(exactTime(time), mines_hit && `${counted(mines_hit, "mine")} hit`);
  return row(`${rank}. ${who}`, figures, action("Remove", `the result of ${who}`, remove));
}

export async function showResults() {
  const date = field.value;
  if (!date) return fill(byId("results"), [], "Choose a date.");
  const reply = await asAdmin("GET", `daily?date=${date}`);
  if (date !== field.value) return;
  const rows = (reply.results ?? []).map((/** @type {Result} */ result) => line(date, result));
  fill(byId("results"), rows, reply.results ? "That date has no results." : word(reply));
}

export function mountDaily() {
  field.value = today();
  field.onchange = showResults;
}
