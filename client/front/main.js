// The front page: start a game, or go back to one.

import { drawCell } from "../board/sprites.js";
import { address, byId, dark, make, pen } from "../shared/dom.js";
import { forget, visits } from "../shared/memory.js";
import { describe } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { create } from "./create.js";
import { mountOwnBoard } from "./own-board.js";

const ROOMS_AT_FIRST = 6;
const SCENE = ["HHH2001HHH", "HHF3101FHH", "HHHF1012HH", "HHH21001FH", "HHH10001HH"];

let showsAll = false;

/** @param {import("../shared/memory.js").Visit} visit */
function roomLine({ id, about = "", at, host, gone }) {
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [host && "You host", gone && "Not found last time", id, when];
  const words = [make("b", {}, typeof about === "string" ? about : describe(about)), make("small", {}, notes.filter(Boolean).join(" · "))];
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

mountOwnBoard(new SetupForm((settings) => create("rooms", settings, {})));
drawScene();
listRooms();
byId("all-rooms").onclick = () => {
  showsAll = true;
  listRooms();
};
dark.addEventListener("change", drawScene);
addEventListener("pageshow", listRooms); // the Back button may restore the page as it was
