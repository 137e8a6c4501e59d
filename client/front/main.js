// The front page: start a game, or go back to one.

import { drawCell } from "../board/sprites.js";
import { address, byId, dark, make, pen } from "../shared/dom.js";
import { fetchJson } from "../shared/http.js";
import { forget, handOver, visits } from "../shared/memory.js";
import { describe } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { mountOwnBoard, sizeOf } from "./own-board.js";
import { askPassword } from "./password.js";

const ROOMS_AT_FIRST = 6;
const LONGEST_LOAD_MS = 15_000;
const SLOW_CHAT_SECONDS = 1;
const SCENE = ["HHH2001HHH", "HHF3101FHH", "HHHF1012HH", "HHH21001FH", "HHH10001HH"];

let showsAll = false;

/**
 * @param {Settings} settings
 * @returns {Promise<Refusal | void>}
 */
async function start(settings, hasAsked = false) {
  const body = JSON.stringify({ ...settings, slow: SLOW_CHAT_SECONDS });
  const reply = await fetchJson("api/rooms", { method: "POST", body });
  if (reply.code === "password_needed" && (await askPassword(hasAsked))) return start(settings, true);
  if (reply.type === "error") return reply;
  const about = describe(settings.board ? sizeOf(settings.board) : /** @type {any} */ (settings));
  location.assign(handOver(reply.id, reply.token, about));
  // The form stays busy while the room's page loads, or a second click would make a second room.
  await new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LONGEST_LOAD_MS);
  });
}

/** @param {import("../shared/memory.js").Visit} visit */
function roomLine({ id, about = "", at, host, gone }) {
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [host && "You host", gone && "Not found last time", id, when];
  const words = [make("b", {}, about), make("small", {}, notes.filter(Boolean).join(" · "))];
  const line = make("li", {}, make("a", { href: address(`r/${id}`).href }, ...words));
  const onclick = () => {
    forget(id);
    listRooms();
  };
  if (gone) line.append(make("button", { onclick, ariaLabel: `Forget ${id}` }, "Forget"));
  return line;
}

function listRooms() {
  const all = visits();
  const listed = showsAll ? all : all.slice(0, ROOMS_AT_FIRST);
  byId("recent").hidden = !all.length;
  byId("rooms").replaceChildren(...listed.map(roomLine));
  byId("all-rooms").hidden = listed.length === all.length;
  byId("all-rooms").textContent = `Show all ${all.length}`;
}

function drawScene() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("scene"));
  const size = Math.round(36 * devicePixelRatio);
  canvas.width = SCENE[0].length * size;
  canvas.height = SCENE.length * size;
  SCENE.forEach((line, row) =>
    [...line].forEach((cell, col) => drawCell(pen(canvas), cell, col * size, row * size, size)),
  );
}

mountOwnBoard(new SetupForm(start));
drawScene();
listRooms();
byId("all-rooms").onclick = () => {
  showsAll = true;
  listRooms();
};
dark.addEventListener("change", drawScene);
addEventListener("pageshow", listRooms); // the Back button may restore the page as it was
