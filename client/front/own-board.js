// A board of one's own: pasted, dropped or chosen as a file, anywhere on the front page.

import { byId, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";
import { post } from "./post.js";

/** @param {import("../shared/setup.js").SetupForm} form */
export function mountOwnBoard(form) {
  const text = /** @type {HTMLTextAreaElement} */ (byId("own-text"));
  const chooser = /** @type {HTMLInputElement} */ (byId("own-file"));
  const start = byId("own-start");
  let readings = 0;

  /** @param {string | Blob} file */
  async function read(file) {
    const reading = ++readings;
    byId("own").setAttribute("open", "");
    start.hidden = true;
    const reply = file ? await post("api/boards", file) : { type: "error", message: "" };
    if (reading !== readings) return; // something newer has been given since
    byId("own-state").className = reply.type === "error" ? "problem" : "";
    if (reply.type === "error") return setText("own-state", reply.message);

    const size = sizeOf(reply.board);
    setText("own-state", `${describe(size)}, read as ${reply.format}.`);
    start.hidden = false;
    start.onclick = () => form.choose({ board: reply.board, start: reply.start, no_guess: false });
  }

  let typing = 0;
  text.oninput = () => {
    start.hidden = true;
    clearTimeout(typing);
    typing = setTimeout(() => read(text.value), 300);
  };
  chooser.onchange = () => read(chooser.files?.[0] ?? "");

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
export function sizeOf(board) {
  const mines = board.join("").replace(/[^MX]/g, "").length;
  return { rows: board.length, cols: board[0].length, mines };
}
