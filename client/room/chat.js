// Chat, with the round's turning points in between, and the panel that holds it on a phone.

import { byId, counted, make } from "../shared/dom.js";
import { blast, place } from "./mirror.js";
import { request, toast } from "./notices.js";
import { badge } from "./people.js";

const MOST_LINES = 200;

/** @param {Room} room */
export function mountChat(room) {
  const log = byId("log");
  const input = /** @type {HTMLInputElement} */ (byId("talk"));
  const toggle = byId("open-panel");

  /** @param {boolean} open */
  function setPanel(open) {
    toggle.ariaExpanded = String(open);
    document.body.classList.toggle("panel-open", open);
    byId("unread").hidden = true;
    log.scrollTop = log.scrollHeight;
  }

  /** @param {HTMLElement[]} lines */
  function add(...lines) {
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    log.append(...lines);
    while (log.children.length > MOST_LINES) log.children[0].remove();
    if (following) log.scrollTop = log.scrollHeight;
  }

  /** @param {Chat} chat */
  function said({ by, name, text }) {
    const words = make(
      "span",
      {},
      make("b", {}, make("bdi", {}, name)),
      " ",
      make("bdi", {}, text),
    );
    return make("p", {}, badge(room.seats.get(by)), words);
  }

  /** @type {(by: string, what: string) => void} */
  function happened(by, what) {
    // The toast or the result speaks for it, so the log stays silent.
    add(make("p", { className: "event", ariaHidden: "true" }, room.nameOf(by), what));
    toast(...(room.over ? [] : [room.nameOf(by), what]));
  }

  room.on(["welcome"], ({ chat }) => {
    log.ariaLive = "off"; // old lines are not news
    log.replaceChildren();
    add(...chat.map(said));
    setTimeout(() => (log.ariaLive = "polite"), 1000);
  });
  room.on(["chat"], (chat) => {
    add(said(chat));
    if (log.offsetParent) return;
    byId("unread").hidden = false;
    toast(room.nameOf(chat.by), ": ", chat.text);
  });
  room.on(["update"], ({ by, cells, lives }) => {
    const cell = blast(cells);
    const left = lives === null ? "" : ` ${counted(lives, "life", "lives")} left.`;
    if (cell) happened(by, ` hit a mine at ${place(cell)}.${left}`);
  });
  room.on(["round"], ({ by, round }) => happened(by, ` started round ${round}.`));
  room.on(["room"], ({ by, locked }) =>
    happened(by, ` ${locked ? "locked" : "unlocked"} the room.`),
  );

  byId("chat").onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && (await request(room, { type: "chat", text })).type === "error")
      input.value ||= text;
  };
  toggle.onclick = () => setPanel(toggle.ariaExpanded !== "true");
  byId("panel").onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    setPanel(false);
    byId("board").focus();
  };
  input.addEventListener("summon", () => {
    setPanel(true);
    input.focus();
  });
}
