// The front page: start a game, or go back to one.

import { drawCell } from "../board/sprites.js";
import { address, byId, dark, make, pen } from "../shared/dom.js";
import { remember, visits } from "../shared/memory.js";
import { describe } from "../shared/presets.js";
import { SetupForm } from "../shared/setup.js";
import { mountOwnBoard, sizeOf } from "./own-board.js";
import { post } from "./post.js";

const ROOMS_LISTED = 6;
const SCENE = ["HHH2001HHH", "HHF3101FHH", "HHHF1012HH", "HHH21001FH", "HHH10001HH"];

/**
 * @param {Settings} settings
 * @returns {Promise<Refusal | void>}
 */
async function start(settings) {
  const reply = await post("api/rooms", JSON.stringify(settings));
  if (reply.type === "error") return reply;
  const about = describe(settings.board ? sizeOf(settings.board) : /** @type {any} */ (settings));
  remember(reply.id, { player: reply.token, about });
  location.assign(address(`r/${reply.id}`));
}

function listRooms() {
  const recent = visits().slice(0, ROOMS_LISTED);
  byId("recent").hidden = !recent.length;
  byId("rooms").replaceChildren(
    ...recent.map(({ id, about = "", at }) => {
      const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const words = [make("b", {}, about), make("small", {}, `${id} · ${when}`)];
      return make("li", {}, make("a", { href: address(`r/${id}`).href }, ...words));
    }),
  );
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
dark.addEventListener("change", drawScene);
addEventListener("pageshow", listRooms); // the Back button may restore the page as it was
