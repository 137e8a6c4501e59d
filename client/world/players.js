// Other players: their cursors up close, and their dots on the map.

import { Markers } from "../board/markers.js";
import { Slots } from "../board/slots.js";
import { overlap } from "../board/guard.js";
import { color, seatColor } from "../board/sprites.js";
import { pen } from "../shared/dom.js";
import { holds } from "./areas.js";

const MOST_NAMES = 12;
const [RADIUS, TAG_HEIGHT, LONGEST_NAME] = [5, 18, 120]; // CSS pixels

/** @type {(world: import("./world.js").World, view: import("./view.js").WorldView) => Markers} */
export function mountPlayers(world, view) {
  const { camera } = view;
  const markers = Object.assign(new Markers(world, view), { Slots, hearsEveryMove: false });
  world.on(["cursors", "point", "update", "unplayed"], (message) => markers.hear(message));
  // Outside the view a cursor is no longer reported, so its arrow would lead to nobody.
  /** @type {import("./areas.js").Area | undefined} */ let area;
  world.on(["view", "cursors", "update"], (message) => {
    if (message.type === "view") area = message;
    for (const [seat, cell] of markers.cursors) if (area && !holds(area, cell)) markers.dropCursor(seat);
  });

  /** @type {Cell | undefined} where we last looked closely */ let own;
  view.afterDraw.push(() => {
    if (camera.detailed) return void (own = camera.middle);
    /** @type {Map<string, Cell>} */ const places = new Map(own && [[world.you.id, own]]);
    for (const [seat, ...cell] of view.map.sheets.at(-1)?.players ?? []) {
      if (seat !== world.you.id && world.players.get(seat)?.online) places.set(seat, cell);
    }
    for (const [seat, cell] of markers.cursors) places.set(seat, cell);
    drawPlayers(world, view, [...places].filter(([, cell]) => camera.sees(cell)));
  });
  return markers;
}

/** Everyone gets a dot, and the first few a name if it covers no other. @type {(world: Room, view: View, places: [string, Cell][]) => void} */
function drawPlayers(world, { camera, canvas }, places) {
  const target = pen(canvas);
  const dots = places.map(([seat, cell]) => {
    const [x, y] = camera.corner(cell).map((edge) => (edge + camera.size / 2) / camera.ratio);
    return { seat, x, y, fill: seatColor(world.players.get(seat)?.color) };
  });
  target.save();
  target.scale(camera.ratio, camera.ratio);
  Object.assign(target, { lineWidth: 2, strokeStyle: color("on-color"), font: `600 12px ${color("font")}` });
  for (const { x, y, fill } of [...dots].reverse()) {
    target.fillStyle = fill;
    target.beginPath();
    target.arc(x, y, RADIUS, 0, 2 * Math.PI);
    target.fill();
    target.stroke();
  }

  /** @type {import("../board/guard.js").Box[]} */ const taken = [];
  Object.assign(target, { lineWidth: TAG_HEIGHT, lineCap: "round", textBaseline: "middle" });
  for (const { seat, x, y, fill } of dots.slice(0, MOST_NAMES)) {
    const name = world.nameOf(seat);
    const width = Math.min(target.measureText(name).width, LONGEST_NAME);
    const gap = RADIUS + 2 + TAG_HEIGHT / 2;
    const left = x + gap + width + TAG_HEIGHT / 2 < camera.width / camera.ratio ? x + gap : x - gap - width;
    const half = TAG_HEIGHT / 2;
    const box = { left: left - half, top: y - half, right: left + width + half, bottom: y + half };
    if (taken.some((other) => overlap(box, other))) continue;
    taken.push(box);
    target.strokeStyle = fill;
    target.stroke(new Path2D(`M${left + 2} ${y}h${Math.max(width - 4, 1)}`));
    target.fillStyle = color("on-color");
    target.fillText(name, left, y + 0.5, LONGEST_NAME);
  }
  target.restore();
}
