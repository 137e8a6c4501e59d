// The host's choice to list a room in the front page's lobby, and under what title.

import { make } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { learn, t } from "../shared/words.js";

learn("host");

/** @type {Promise<boolean> | undefined} */
let hasLobby;

/** Each change takes effect at once. @param {Room} room */
export function listingOf(room) {
  const listed = make("input", { id: "listed", type: "checkbox", checked: Boolean(room.listed) });
  const title = make("input", {
    id: "title",
    ariaLabel: t("invite-list-title"),
    placeholder: t("invite-list-example"),
    maxLength: 60,
    autocomplete: "off",
    enterKeyHint: "done",
    value: room.title ?? "",
  });
  const about = make("small", {}, t("invite-list-about"));
  const problem = make("p", { className: "problem", role: "alert" });
  const label = make("label", {}, listed, make("span", {}, t("invite-list"), about));

  /** @param {{listed?: boolean, title?: string}} rules */
  const change = (rules) =>
    room.ask({ type: "rules", ...rules }, (reply) => {
      if (reply.type !== "error") return void (problem.textContent = "");
      problem.textContent = reply.code === "bad_message" ? t("invite-list-empty") : explain(reply);
      listed.checked = Boolean(room.listed);
    });
  listed.onchange = () => change({ listed: listed.checked });
  title.onchange = () => change({ title: title.value.trim() });

  hasLobby ??= fetchJson("api/lobby").then(({ status }) => status !== 404);
  hasLobby.then((has) => {
    if (has) return;
    listed.disabled = true;
    about.textContent = t("invite-no-lobby");
  });
  return make("div", { className: "listing" }, label, title, problem);
}
