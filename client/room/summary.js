// Who did what, and why each mine went off. It is loaded when a round first ends.

import { cardOf } from "../board/card.js";
import { partOf, Past } from "../board/past.js";
import { postMortem } from "../board/post-mortem.js";
import { drawCell } from "../board/sprites.js";
import { noteOutcome, showOutcome } from "../finish/outcome.js";
import { byId, make, pen, setText } from "../shared/dom.js";
import { explain, mayPass } from "../shared/refusals.js";
import { commas, t } from "../shared/words.js";
import { toast } from "./notices.js";
import { setPanel } from "./panel.js";
import { badge } from "./people.js";

const LEGEND = { X: t("summary-key-hit"), M: t("summary-key-missed"), W: t("summary-key-wrong") };

/**
 * @param {Room} room
 * @param {View} view
 * @param {() => boolean} isCurrent false once the room has moved on from this ending
 * @returns {Promise<boolean>} whether it was fetched
 */
export async function sumUp(room, view, isCurrent) {
  const reply = await room.fetch(`rounds/${room.round}`);
  if (reply.type === "error" || !isCurrent()) return false;
  const ended = partOf(reply, room.team);
  const past = new Past();
  /** @type {Promise<Refusal | void> | undefined} */ let loading;

  /** @param {import("../board/post-mortem.js").Finding} finding */
  async function lookBack({ seq, rings, words }) {
    const refusal = await (loading ??= past.load((path) => room.fetch(path), ended));
    if (refusal) {
      loading = undefined;
      return toast(explain(refusal));
    }
    if (!isCurrent()) return;
    const title = make("p", {}, make("b", {}, t("summary-before")));
    const reason = make("p", { className: "reasons", tabIndex: 0 }, ...words());
    const card = cardOf(view);
    setPanel(false);
    const beside = rings.flatMap(([, cell]) => room.around(cell)); // the numbers that told
    card.open(rings, [title, reason], { beside, onClose: () => view.display(room) });
    past.seek(past.before(seq));
    view.display(past);
    card.bringIntoView();
  }

  if (ended.team && ended.status === "lost") showMines(room, view, ended.board);
  setText("summary-state", "");
  showOutcome(room, reply);
  byId("summary").replaceChildren(...ended.players.sort((a, b) => b.opened - a.opened).map(tally));
  byId("hits").replaceChildren(...postMortem(ended, lookBack).reverse()); // the last, as in the headline
  return true;
}

/**
 * Tell of a best in a round that the room has left behind.
 * @type {(room: Room, round: number) => Promise<boolean>} false if it is worth another try
 */
export async function noteEarlier(room, round) {
  const reply = await room.fetch(`rounds/${round}`);
  if (reply.type === "error") return !mayPass(reply);
  noteOutcome(room, reply);
  return true;
}

/** A board that is lost in a race gets no layout, as others are still racing. @type {(room: Room, view: View, layout: string[]) => void} */
function showMines(room, view, layout) {
  [...layout.join("")].forEach((truth, at) => {
    const seen = String.fromCharCode(room.cells[at]);
    if (seen === "H" && truth === "M") room.cells[at] = "M".charCodeAt(0);
    if (seen === "F" && truth !== "M") room.cells[at] = "W".charCodeAt(0);
  });
  view.display(room);
}

/** @param {Tally} player */
function tally(player) {
  const deeds = commas(
    t("summary-cells", { count: player.opened }),
    t("summary-flags", { count: player.flags }),
    player.mines_hit && t("summary-mines", { count: player.mines_hit }),
    player.hints && t("summary-hints", { count: player.hints }),
  );
  const words = [make("bdi", {}, player.name), make("small", {}, deeds)];
  return make("li", {}, badge(player), ...words);
}

function drawLegend() {
  for (const canvas of byId("legend").querySelectorAll("canvas")) {
    canvas.width = canvas.height = Math.round(22 * devicePixelRatio);
    drawCell(pen(canvas), canvas.dataset.cell ?? "", 0, 0, canvas.width);
  }
}

const legend = Object.entries(LEGEND).map(([cell, words]) => {
  const canvas = make("canvas");
  canvas.dataset.cell = cell;
  return make("li", {}, canvas, words);
});
byId("hits").after(make("ul", { id: "legend" }, ...legend));
drawLegend();
addEventListener("looks", drawLegend);
