// An ended round: who did what, and every move again at any pace.

import { mountMarkers, spotlight } from "../board/markers.js";
import { mountMinimap } from "../board/minimap.js";
import { postMortem } from "../board/post-mortem.js";
import { View } from "../board/view.js";
import { Mirror, place } from "../room/mirror.js";
import { badge } from "../room/people.js";
import { mountPointer } from "../room/pointer.js";
import { duration } from "../room/score.js";
import { address, byId, make, setText } from "../shared/dom.js";
import { describe } from "../shared/presets.js";

const FORMATS = ["rows", "stars", "mine", "mbf", "tatham"];
const VERBS = { reveal: "dug", flag: "flagged", chord: "chorded" };
const [QUICKEST_MS, SLOWEST_MS] = [40, 700];

const [room, , number] = location.pathname.split("/").slice(-3);
const api = address(`api/rooms/${room}/rounds/${number}`).href;
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const mirror = new Mirror();
const view = new View(mirror);

/** @type {Message<"update">[]} */ const moves = [];
/** @type {Message<"round">} */ let opening;
let position = 0;
let timer = 0;

/** @param {string} url */
async function get(url) {
  const reply = await (await fetch(url)).json();
  if (reply.type === "error") throw new Error(reply.message);
  return reply;
}

/** Show the board after this many moves. @param {number} target */
function seek(target) {
  spotlight([]);
  const stepping = target === position + 1;
  if (target < position || !target) {
    mirror.apply(opening);
    position = 0;
  }
  while (position < target) mirror.apply(moves[position++]);
  const move = moves[position - 1];
  mirror.tell(stepping ? move : opening); // a leap repaints everything, with no tints

  let words = "The start";
  if (move) {
    const verb =
      move.action === "flag" && move.cells[0][2] === "H" ? "unflagged" : VERBS[move.action];
    const time = duration(move.at - (mirror.round.started_at ?? move.at));
    words = `${time} ${mirror.nameOf(move.by)} ${verb} ${place([move.row, move.col])}`;
  }
  scrub.value = String(position);
  scrub.ariaValueText = `Move ${position} of ${moves.length}. ${words}`;
  setText("step", words);
}

/** @param {boolean} playing */
function play(playing) {
  clearTimeout(timer);
  timer = 0;
  playing &&= position < moves.length;
  setText("play", playing ? "Pause" : "Play");
  if (!playing) return;
  const pause = moves[position].at - (moves[position - 1]?.at ?? 0);
  timer = setTimeout(
    () => {
      seek(position + 1);
      const { row, col } = moves[position - 1];
      if (view.camera.detailed) view.show([row, col]);
      play(true);
    },
    Math.max(QUICKEST_MS, Math.min(pause / 2, SLOWEST_MS)),
  );
}

/** @param {EndedRound} round */
function showFacts(round) {
  const ms = (round.ended_at ?? 0) - (round.started_at ?? 0);
  setText("about", `Round ${round.round}, ${round.status} in ${duration(ms)} · ${describe(round)}`);
  const pace =
    round.status === "won" && ms
      ? ` The team made ${((1000 * round.bbbv) / ms).toFixed(2)} a second.`
      : "";
  setText("pace", `3BV ${round.bbbv}: the fewest digs that clear this board.${pace}`);
  for (const player of round.players) {
    const { opened, flags, wrong_flags, mines_hit, hints } = player;
    const figures = [opened, flags, wrong_flags, mines_hit, hints];
    const name = make("th", { scope: "row" }, badge(player), make("bdi", {}, player.name));
    byId("tallies").append(make("tr", {}, name, ...figures.map((n) => make("td", {}, `${n}`))));
  }
  const fitting = FORMATS.filter(
    (name) => name !== "mbf" || Math.max(round.rows, round.cols) < 256,
  );
  byId("exports").append(
    ...fitting.map((name) => make("a", { href: `${api}/board?format=${name}` }, name)),
  );
  byId("facts").hidden = false;
}

async function load() {
  /** @type {EndedRound} */
  const round = await get(api);
  for (const player of round.players) {
    mirror.seats.set(player.id, { ...player, role: "player", online: true });
  }
  opening = { ...round, type: "round", by: "", status: "ready", started_at: null, ended_at: null };
  showFacts(round);
  seek(0);
  for (let after = 0; after !== null;) {
    const page = await get(`${api}/moves?limit=1000&after=${after}`);
    moves.push(...page.moves);
    after = page.next;
  }
  scrub.max = String(moves.length);
  byId("bar").hidden = false;
  byId("hits").append(
    ...postMortem(round, view, (hit) => {
      play(false);
      seek(moves.findIndex(({ seq }) => seq === hit.seq)); // the board as it was before that move
    }),
  );
  seek(moves.length);
}

mountMarkers(mirror, view);
mountMinimap(view);
mountPointer(mirror, view);
byId("back").setAttribute("href", address(`r/${room}`).href);
scrub.oninput = () => {
  play(false);
  seek(+scrub.value);
};
byId("play").onclick = () => {
  if (!timer && position === moves.length) seek(0);
  play(!timer);
};
load().catch((error) => setText("about", error.message));
