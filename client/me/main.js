// A player's own page: who they are, or why the server cannot say.

/** @typedef {import("../shared/player.js").Me} Me */
/** @typedef {[title: string, about: string]} Absence */

import { byId, counted, isolated, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { hasPlayer } from "../shared/memory.js";
import { adoptPlayer, fetchMe, forgetPlayer } from "../shared/player.js";
import { explain } from "../shared/refusals.js";
import { showCalendar } from "./calendar.js";
import { say, showFigures } from "../shared/cards.js";
import { showDevices } from "./devices.js";
import { askFirst } from "../shared/dialogs.js";
import { showGames } from "./games.js";
import { offerCode, redeemCode, takeCode } from "./links.js";
import { showPlot } from "./plot.js";
import { showRecords } from "./records.js";
import { request } from "../shared/request.js";

const LINK_BACK = "If you play on another device, open this page there and choose “Link another device”.";
/** @type {Record<string, Absence>} */
const ABSENCES = {
  new: ["Nothing here yet", `Play a game, and this page keeps your times, streak and replays, with no sign-up. ${LINK_BACK}`],
  lost: ["The server no longer knows this browser", `It was unlinked, its cookie is gone, or its player was deleted. You can still play, as a new player. ${LINK_BACK}`],
  unlinked: ["This device is unlinked", "Your games are still on your other devices. If you play here again, it is as a new player."],
  deleted: ["Your player is deleted", "Your games, bests and streak are gone. If you play again, it is as a new player."],
};

const nameField = /** @type {HTMLInputElement} */ (byId("name"));

/** @type {(absence: Absence, mayRetry?: boolean) => void} */
function showAbsence([title, about], mayRetry = false) {
  const wasShown = !byId("player").hidden;
  byId("player").hidden = true;
  byId("absent").hidden = false;
  byId("retry").hidden = !mayRetry;
  byId("first-code").hidden = mayRetry;
  setText("absent-title", title);
  setText("absent-about", about);
  if (wasShown) byId("absent-title").focus();
}

/** @param {Me} me */
function showPlayer(me) {
  const wasHidden = !byId("absent").hidden;
  byId("absent").hidden = true;
  byId("player").hidden = false;
  if (wasHidden) byId("title").focus();
  nameField.value = me.name;
  nameField.readOnly = me.identified;
  for (const id of ["save-name", "offer-now", "devices-card"]) byId(id).hidden = me.identified;
  setText("name-fixed", me.identified ? "It comes from your login on this site." : "");
  setText("player-id", me.id);
  showFigures("totals", { Played: me.played, Won: me.won, "Day streak": me.streak, "Best streak": me.longest_streak });
  showCalendar(me);
  showRecords(me);
  showGames(me.played);
  showPlot();
  if (!me.identified) showDevices(refresh, () => leave(ABSENCES.unlinked));
}

/** @returns {Promise<Me | null | undefined>} null if there is no player, and undefined if the server did not say */
async function refresh() {
  const wasKnown = hasPlayer();
  const reply = (await fetchMe()) ?? (await fetchJson("api/me")); // only the refusal says why there is none
  if (reply.type !== "error") {
    showPlayer(reply);
    return reply;
  }
  if (reply.code !== "unidentified") return void showAbsence(["Your games did not load", explain(reply)], true);
  showAbsence(wasKnown ? ABSENCES.lost : ABSENCES.new);
  return null;
}

/** @param {Absence} absence */
function leave(absence) {
  forgetPlayer();
  showAbsence(absence);
}

/** Another tab may have played since, so the question is put about the player as they now are. @param {string} [code] */
async function link(code) {
  const me = await refresh();
  byId("retry").onclick = me === undefined ? () => link(code) : start;
  if (me?.identified) say("Your login is your player on every device, so there is nothing to link.");
  else if (me !== undefined && (await redeemCode(me, code))) refresh();
}

async function deletePlayer() {
  const me = await refresh();
  if (!me) return;
  const content = [
    `This deletes ${isolated(me.name)} on every device, with ${counted(me.played, "game")}, the bests and the streak. The name leaves the daily tables.`,
    "It cannot be undone. To keep a copy, download the CSV first.",
  ];
  const question = { title: "Delete your player?", content, label: "Delete for good" };
  // If the reply to an earlier press was lost, the player has gone already.
  const remove = () => request("DELETE", "api/me").then((reply) => (reply.code === "unidentified" ? {} : reply));
  if (await askFirst(question, remove)) leave(ABSENCES.deleted);
}

/** @param {Event} event */
async function rename(event) {
  event.preventDefault();
  if (nameField.readOnly) return;
  setText("name-problem", "");
  const reply = await request("PATCH", "api/me", { name: nameField.value.trim() });
  if (reply.code === "unidentified") return refresh();
  if (reply.type === "error") return setText("name-problem", reply.code === "bad_message" ? "A name needs a character that can be seen." : explain(reply));
  adoptPlayer(reply);
  nameField.value = reply.name;
  say(`You now play as ${isolated(reply.name)}.`);
}

function start() {
  const code = takeCode();
  return code ? link(code) : refresh();
}

byId("rename").onsubmit = rename;
byId("offer").onclick = byId("offer-now").onclick = () => offerCode(refresh);
byId("first-code").onclick = byId("enter-code").onclick = () => link();
byId("delete").onclick = deletePlayer;
byId("retry").onclick = onhashchange = start;
start();
