// The operator's page: signing in and out, and the notice.

import { byId, isolated, setText } from "../shared/dom.js";
import { act } from "./act.js";
import { asAdmin, keepToken, token, word } from "./api.js";
import { mountBans, showBans } from "./bans.js";
import { mountDaily, showResults } from "./daily.js";
import { showHealth, showVerdict } from "./health.js";
import { mountRooms, showRooms } from "./rooms.js";

const WRONG = "That is not this server's admin token.";
const tokenField = /** @type {HTMLInputElement} */ (byId("token"));
const noticeField = /** @type {HTMLInputElement} */ (byId("notice-text"));

/** @param {boolean} isIn */
function showDesk(isIn) {
  byId("sign-in").hidden = isIn;
  byId("desk").hidden = byId("session").hidden = !isIn;
}

/** @param {string} problem */
function askForToken(problem) {
  keepToken("");
  showDesk(false);
  setText("token-problem", problem);
  tokenField.focus();
  tokenField.select();
}

/** The token is tried on one route first, as each wrong try counts towards a limit. @param {string} given */
async function load(given) {
  if (!given) return askForToken("");
  if (/[^ -~]/.test(given)) return askForToken(WRONG); // a header could not carry it
  const status = await asAdmin("GET", "admin/status", undefined, given);
  if (status.code === "bad_token") return askForToken(token ? "The admin token has changed. Sign in again." : WRONG);
  if (status.type === "error" && !token) return askForToken(word(status));
  showDesk(true);
  if (status.type === "error") return showVerdict(word(status), true);
  if (!token) byId("title").focus();
  keepToken(given);
  tokenField.value = "";
  showHealth(status);
  showRooms();
  showBans();
  showResults();
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  load(tokenField.value.trim());
};
byId("refresh").onclick = () => load(token);
byId("sign-out").onclick = () => {
  keepToken("");
  location.reload(); // so that nothing of what was shown stays in the page
};
byId("notice").onsubmit = async (event) => {
  event.preventDefault();
  const text = noticeField.value;
  const words = { title: "Send this to everyone connected?", about: isolated(text), label: "Send", done: "The notice is sent." };
  if (await act({ ...words, isHarmless: true }, "POST", "admin/notice", { text })) noticeField.value = "";
};
// A page that the Back button revives may have been signed out of since.
onpageshow = ({ persisted }) => persisted && location.reload();

mountRooms();
mountBans();
mountDaily();
load(token);
