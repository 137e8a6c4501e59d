// How one cell looks. Colours come from the style sheet, so they follow light and dark.

// Shapes on a 24×24 cell.
const CLOTH = new Path2D("M10 4.6l9 4.2-9 4.2z");
const POLE = new Path2D("M9.5 5v13.5M6.5 18.5h7");
const BALL = new Path2D("M12 6.5a5.5 5.5 0 1 0 .01 0z");
const SPIKES = new Path2D("M12 4.5v15M4.5 12h15M6.7 6.7l10.6 10.6M17.3 6.7L6.7 17.3");
const GLINT = new Path2D("M10.2 8.8a1.4 1.4 0 1 0 .01 0z");
const CROSS = new Path2D("M4.5 4.5l15 15M19.5 4.5l-15 15");

/** @type {Map<string, string>} */
const colors = new Map();
addEventListener("looks", () => colors.clear());

/** @param {string} name of a custom property */
export function color(name) {
  const value = colors.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`);
  colors.set(name, value);
  return value;
}

/** @param {number} [number] */
export const seatColor = (number = 0) => color(`seat${number % 12}`);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} cell as on the wire, or `P` for pressed
 * @param {number} x
 * @param {number} y
 * @param {number} size in device pixels
 */
export function drawCell(pen, cell, x, y, size, palette = color) {
  /** @type {(path: Path2D, name: string, width?: number) => void} */
  const draw = (path, name, width = 0) => {
    pen.fillStyle = pen.strokeStyle = palette(name);
    pen.lineWidth = width;
    if (width) pen.stroke(path);
    else pen.fill(path);
  };
  // Whole pixels, so that edges stay sharp.
  const gap = Math.max(1, Math.round(size / 18));
  /** @type {(name: string, lift?: number) => void} */
  const tile = (name, lift = 0) =>
    draw(roundedSquare(gap >> 1, size - gap, size - gap - lift, size / 7), name);

  pen.save();
  pen.translate(x, y);
  pen.fillStyle = color("board");
  pen.fillRect(0, 0, size, size);
  if ("HF".includes(cell)) {
    tile("hidden-edge");
    tile("hidden", Math.round(size / 14));
  } else {
    tile({ P: "hidden-edge", X: "blast", W: "wrong", M: "wrong" }[cell] ?? "open");
  }

  pen.translate(-(gap % 2) / 2, -(gap % 2) / 2);
  pen.scale(size / 24, size / 24);
  pen.lineCap = "round";
  if ("FW".includes(cell)) {
    draw(CLOTH, cell === "F" ? "flag" : "ink");
    draw(POLE, "ink", 1.7);
    if (cell === "W") draw(CROSS, "bad", 1.6);
  } else if ("MX".includes(cell)) {
    const ink = cell === "X" ? "on-color" : "ink";
    draw(SPIKES, ink, 1.7);
    draw(BALL, ink);
    draw(GLINT, cell === "X" ? "blast" : "wrong");
  } else if (cell >= "1" && cell <= "8") {
    const strong = color("strong"); // set only for high contrast
    drawGlyph(pen, cell, strong || color(`n${cell}`), strong ? 18 : 15);
  }
  pen.restore();
}

/** In the middle of a 24×24 cell. @type {(pen: CanvasRenderingContext2D, glyph: string, fill: string, height: number) => void} */
export function drawGlyph(pen, glyph, fill, height) {
  pen.font = `700 ${height}px ${color("font")}`;
  pen.textAlign = "center";
  pen.fillStyle = fill;
  pen.fillText(glyph, 12, 12 + pen.measureText("8").actualBoundingBoxAscent / 2);
}

/**
 * By hand, as Safari has had `roundRect` only since version 16.
 * @type {(inset: number, width: number, height: number, radius: number) => Path2D}
 */
function roundedSquare(inset, width, height, radius) {
  const [right, bottom] = [inset + width, inset + height];
  const path = new Path2D();
  path.moveTo(inset + radius, inset);
  path.arcTo(right, inset, right, bottom, radius);
  path.arcTo(right, bottom, inset, bottom, radius);
  path.arcTo(inset, bottom, inset, inset, radius);
  path.arcTo(inset, inset, right, inset, radius);
  return path;
}
