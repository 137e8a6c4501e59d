// A board of one's own: pasted, dropped or chosen as a file, anywhere on the front page.

import { byId, isolated, make, setText } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { describe } from "../shared/presets.js";
import { explain } from "../shared/refusals.js";
import { IS_ENGLISH, dotted, learn, t, worded } from "../shared/words.js";

learn("board");

/**
 * @param {import("../shared/setup.js").SetupForm} form
 * @param {() => void} bringIntoView
 */
export function mountOwnBoard(form, bringIntoView) {
  const text = /** @type {HTMLTextAreaElement} */ (byId("own-text"));
  const chooser = /** @type {HTMLInputElement} */ (byId("own-file"));
  const start = byId("own-start");
  let readings = 0;

  /** @type {(words: string, isProblem?: boolean) => void} */
  function tell(words, isProblem = false) {
    setText("own-state", words);
    byId("own-state").className = isProblem ? "problem" : "";
    if (words) byId("own-result").scrollIntoView({ block: "nearest" });
  }

  /** Whatever was said of the last board no longer holds. */
  function reset() {
    start.hidden = true;
    byId("own-choices").replaceChildren();
    tell("");
    return ++readings;
  }

  /** @param {string | File} file */
  async function read(file, format = "") {
    const reading = reset();
    bringIntoView();
    byId("own").setAttribute("open", "");
    if (!file) return;
    const path = `api/boards${format && `?format=${encodeURIComponent(format)}`}`;
    const reply = await fetchJson(path, { method: "POST", body: file });
    if (reading !== readings) return; // something newer has been given since
    /** @param {string} words */
    const named = (words) => (typeof file === "string" ? words : t("own-file-says", { name: isolated(file.name), words }));
    if (reply.type === "error") {
      for (const choice of reply.choices ?? []) {
        const onclick = () => read(file, choice);
        byId("own-choices").append(make("button", { onclick }, t("own-read-as", { format: choice })));
      }
      return tell(named(explain(reply)), true);
    }

    const settings = { board: reply.board, start: reply.start, no_guess: false };
    start.hidden = false;
    start.onclick = () => form.choose(settings, (refusal) => refusal && tell(explain(refusal), true));
    const [size, how] = [describe(sizeOf(reply.board)), !IS_ENGLISH && worded(reply.phrases)];
    tell(named(how ? dotted(size, how) : t("own-read", { size, format: reply.form ?? reply.format })));
  }

  let typing = 0;
  text.oninput = () => {
    reset();
    clearTimeout(typing);
    typing = setTimeout(() => read(text.value), 300);
  };
  chooser.onchange = () => {
    read(chooser.files?.[0] ?? "");
    chooser.value = ""; // or choosing the same file again, once corrected, would be no change
  };

  /** @type {(event: Event, given: DataTransfer | null) => void} */
  function take(event, given) {
    if (!given || (event.target instanceof HTMLInputElement && !given.files.length)) return;
    if (event.target === text && !given.files.length) return;
    event.preventDefault();
    text.value = given.files.length ? "" : given.getData("text");
    read(given.files[0] ?? text.value);
  }
  document.onpaste = (event) => take(event, event.clipboardData);
  document.ondrop = (event) => take(event, event.dataTransfer);
  document.ondragover = (event) => event.preventDefault();
}

/** @param {string[]} board */
function sizeOf(board) {
  const mines = board.join("").replace(/[^MX]/g, "").length;
  return { rows: board.length, cols: board[0].length, mines };
}
