// Asking for the password of a server on which not everyone may start a game.

import { byId, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";

/**
 * @param {boolean} again whether one was taken just now, and was not enough
 * @returns {Promise<boolean>} whether the server took one, and has set its cookie
 */
export function askPassword(again) {
  const box = /** @type {HTMLDialogElement} */ (byId("password"));
  const input = /** @type {HTMLInputElement} */ (byId("password-text"));
  byId("password-cancel").onclick = () => box.close("");
  byId("password-form").onsubmit = async (event) => {
    event.preventDefault();
    const body = JSON.stringify({ password: input.value });
    const reply = await fetchJson("api/password", { method: "POST", body });
    if (reply.type !== "error") return box.close("accepted");
    const isWrong = reply.code === "password_needed";
    setText("password-problem", isWrong ? t("front-password-wrong") : explain(reply));
    input.select();
  };
  box.returnValue = input.value = "";
  setText("password-problem", again ? t("front-password-other") : "");
  box.showModal();
  return new Promise((resolve) => (box.onclose = () => resolve(box.returnValue === "accepted")));
}
