// A player's own page: who they are, or why the server cannot say.

/** @typedef {import("../shared/player.js").Me} Me */
/** @typedef {[title: string, about: string]} Absence */

import { byId, isolated, make, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { keepLanguage, languagePicker } from "../shared/language.js";
import { hasPlayer } from "../shared/memory.js";
import { adoptPlayer, fetchMe, forgetPlayer } from "../shared/player.js";
import { explain } from "../shared/refusals.js";
import { showCalendar } from "./calendar.js";
import { figure, say } from "../shared/cards.js";
import { showDevices } from "./devices.js";
import { askFirst } from "../shared/dialogs.js";
import { showGames } from "./games.js";
import { offerCode, redeemCode, takeCode } from "./links.js";
import { showPlot } from "./plot.js";
import { showRecords } from "./records.js";
import { request } from "../shared/request.js";
import { learn, rich, sentences, t } from "../shared/words.js";

learn("player");

const LINK_BACK = t("me-link-back");
/** @type {Record<string, Absence>} */
const ABSENCES = {
  new: [t("me-new"), sentences(t("me-new-about"), LINK_BACK)],
  lost: [t("me-lost"), sentences(t("me-lost-about"), LINK_BACK)],
  unlinked: [t("me-unlinked"), t("me-unlinked-about")],
  deleted: [t("me-deleted"), t("me-deleted-about")],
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
  setText("name-fixed", me.identified ? t("me-name-fixed") : "");
  byId("data-about").replaceChildren(...rich("me-data-about", { id: make("code", { id: "player-id", dir: "ltr" }, me.id) }));
  byId("totals").replaceChildren(
    figure(t("me-played"), me.played),
    figure(t("me-won"), me.won),
    figure(t("me-streak"), me.streak),
    figure(t("me-longest-streak"), me.longest_streak),
  );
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
  if (reply.code !== "unidentified") return void showAbsence([t("me-failed"), explain(reply)], true);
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
  if (me?.identified) say(t("me-link-needless"));
  else if (me !== undefined && (await redeemCode(me, code))) refresh();
}

async function deletePlayer() {
  const me = await refresh();
  if (!me) return;
  const content = [
    t("me-delete-about", { name: isolated(me.name), games: me.played }),
    t("me-delete-warning"),
  ];
  const question = { title: t("me-delete-title"), content, label: t("me-delete-confirm") };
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
  if (reply.type === "error") return setText("name-problem", reply.code === "bad_message" ? t("me-name-blank") : explain(reply));
  adoptPlayer(reply);
  nameField.value = reply.name;
  say(t("me-renamed", { name: isolated(reply.name) }));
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
byId("footer").append(languagePicker());
keepLanguage();
start();
