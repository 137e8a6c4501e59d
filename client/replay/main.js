// An ended round: who did what, and every move again at any pace.

import { Markers } from "../board/markers.js";
import { mountMinimap } from "../board/minimap.js";
import { partOf, Past } from "../board/past.js";
import { postMortem } from "../board/post-mortem.js";
import { spotlight } from "../board/rings.js";
import { Slots } from "../board/slots.js";
import { View } from "../board/view.js";
import { mountPointer } from "../room/pointer.js";
import { address, byId, duration, setText } from "../shared/dom.js";
import { loadModule } from "../shared/http.js";
import { keepLanguage } from "../shared/language.js";
import { explain } from "../shared/refusals.js";
import { place } from "../shared/cells.js";
import { LOCALE, sentences, t } from "../shared/words.js";
import { get, room } from "./api.js";
import { linkOtherRounds, showFacts } from "./facts.js";

const [QUICKEST_MS, SLOWEST_MS] = [40, 700];

const number = location.pathname.split("/").at(-1);
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const past = new Past();
const view = new View(past);
let timer = 0;

/** Show the board after this many moves. @param {number} target */
function seek(target) {
  spotlight([]);
  const stepping = past.position && target === past.position + 1;
  past.seek(target);
  const move = past.moves[target - 1];
  if (stepping) past.tell(move);
  else if (past.opening) past.tell(past.opening); // a leap repaints everything, with no tints

  let words = t("replay-start");
  if (move) {
    const action = move.action === "flag" && move.cells[0][2] === "H" ? "unflag" : move.action;
    const time = duration(move.at - (past.startedAt ?? move.at));
    words = t("replay-step", { action, time, name: past.nameOf(move.by), place: place([move.row, move.col]) });
    if (!view.camera.showsAll) view.show([move.row, move.col]);
  }
  scrub.value = String(target);
  scrub.setAttribute("aria-valuetext", sentences(t("replay-position", { number: target, count: past.moves.length }), words));
  setText("step", words);
}

/** @param {boolean} playing */
function play(playing) {
  const { moves, position } = past;
  clearTimeout(timer);
  timer = 0;
  playing &&= position < moves.length;
  setText("play", playing ? t("replay-pause") : t("replay-play"));
  if (!playing) return;
  const pause = moves[position].at - (moves[position - 1]?.at ?? 0);
  timer = setTimeout(
    () => {
      seek(position + 1);
      play(true);
    },
    Math.max(QUICKEST_MS, Math.min(pause / 2, SLOWEST_MS)),
  );
}

/** @returns {Promise<Refusal | void>} */
async function load() {
  const whole = await get(`rounds/${number}`);
  if (whole.type === "error") return whole;
  if (whole.withheld_until) {
    const time = new Date(whole.withheld_until).toLocaleTimeString(LOCALE, { timeStyle: "short" });
    return setText("about", t("replay-withheld", { time }));
  }
  const only = whole.standings?.length === 1 && whole.standings[0].team;
  const round = partOf(whole, new URLSearchParams(location.search).get("team") ?? only);
  showFacts(round);
  linkOtherRounds(round.round);
  if (round.standings && !round.team) {
    /** @type {typeof import("../race/replay.js") | undefined} */
    const module = await loadModule("race/replay.js", "race/replay.css", "race/meter.css");
    return module ? module.replayRace(get, round) : { code: "unreachable", message: "" };
  }
  const refusal = await past.load(get, round);
  if (refusal) return refusal;
  scrub.max = String(past.moves.length);
  byId("player").hidden = false;
  byId("hits").append(
    ...postMortem(round, ({ seq, rings }) => {
      play(false);
      seek(past.before(seq));
      spotlight(rings);
      view.show(rings[0][1]);
    }),
  );
  seek(past.moves.length);
}

const markers = Object.assign(new Markers(past, view), { Slots });
past.on(["update"], (update) => markers.hear(update));
mountMinimap(view, markers);
mountPointer(view);
byId("back").setAttribute("href", address(`r/${room}`).href);
scrub.oninput = () => {
  play(false);
  seek(+scrub.value);
};
byId("play").onclick = () => {
  if (!timer && past.position === past.moves.length) seek(0);
  play(!timer);
};
keepLanguage();
load().then((refusal) => refusal && setText("about", explain(refusal)));
