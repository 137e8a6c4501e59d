// The front page's pictures, drawn as a board is.

import { drawCell } from "../board/sprites.js";
import { byId, pen } from "../shared/dom.js";

const CELL = 28; // CSS pixels
const SCENES = {
  scene: ["HHHF10001FHHH", "HHH2100012HHH", "HHH1000001FHH"],
  land: [
    "HHHHHHF1000001FHHHHHHHHH",
    "HHHHHH2100000112FHHHHHHH",
    "HHHHHF10011100012HHHHHHH",
    "HHHHHH2101F100001FHHHHHH",
    "HHHHHHF10111000012HHHHHH",
  ],
};

function draw() {
  const size = Math.round(CELL * devicePixelRatio);
  for (const [id, lines] of Object.entries(SCENES)) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    canvas.width = lines[0].length * size;
    canvas.height = lines.length * size;
    lines.forEach((line, row) =>
      [...line].forEach((cell, col) => drawCell(pen(canvas), cell, col * size, row * size, size)),
    );
  }
}

export function drawScenes() {
  draw();
  addEventListener("looks", draw);
}
