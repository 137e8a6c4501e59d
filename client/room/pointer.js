// Mouse, pen and touch. A press is aimed when it goes down and acts when it comes up,
// unless it has turned into a drag or a pinch by then.

/** @typedef {{x: number, y: number}} Point */

const LONG_PRESS_MS = 380;
const DOUBLE_PRESS_MS = 600;
const SLOP = 8; // CSS pixels that a steady hand may wander
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * @param {Mirror} room
 * @param {View} view with no `moves`, it only pans and zooms
 * @param {(cell: Cell) => void} hover
 */
export function mountPointer(room, view, hover = () => {}) {
  const { canvas, camera, moves } = view;
  const { tool } = document.forms.namedItem("tools") ?? { tool: {} };
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {{aim: Aim, action: Action} | undefined} */
  let press;
  let start = { x: 0, y: 0 };
  let dragging = false;
  let longPress = 0;
  let zoomedAt = -Infinity;
  let usualTool = "dig";
  document.onchange = () => tool.value === "point" || (usualTool = tool.value);

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return { x: (clientX - box.left) * camera.ratio, y: (clientY - box.top) * camera.ratio };
  }

  /** @param {typeof press} [next] */
  function hold(next) {
    press = next;
    clearTimeout(longPress);
    view.held =
      next && moves && room.isPlayer && !room.over ? moves.preview(next.aim, next.action) : [];
    view.redraw();
  }

  function act() {
    if (press) {
      const { aim, action } = press;
      // From afar nobody can pick a cell, so a press goes closer instead.
      if (camera.detailed || action === "point") moves?.[action](aim);
      else {
        view.show(aim.cell);
        camera.lookAt(aim.cell);
        zoomedAt = performance.now();
      }
      if (tool.value === "point") tool.value = usualTool;
    }
    hold();
  }

  canvas.onpointerdown = (event) => {
    const at = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    dragging = fingers.size > 1;
    start = at;
    const cell = camera.cellAt(at.x, at.y);
    const blind = performance.now() - zoomedAt < DOUBLE_PRESS_MS;
    if (!moves || dragging || blind || !room.has(cell) || event.button > 2) return hold();

    const aim = moves.aim(cell);
    hover(cell);
    if (event.buttons & MIDDLE || event.buttons === LEFT + RIGHT) hold({ aim, action: "chord" });
    else if (event.buttons & RIGHT || event.ctrlKey) {
      hold({ aim, action: "flag" });
      act();
    } else hold({ aim, action: event.altKey || event.shiftKey ? "point" : tool.value });

    if (event.pointerType !== "mouse" && tool.value !== "point") {
      longPress = setTimeout(() => {
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
        hold({ aim, action: tool.value === "dig" ? "flag" : "dig" });
      }, LONG_PRESS_MS);
    }
  };

  canvas.onpointermove = (event) => {
    const at = pointOf(event);
    const cell = camera.cellAt(at.x, at.y);
    const last = fingers.get(event.pointerId);
    if (!last) return hover(cell);

    // A second mouse button going down or up arrives as a move.
    if (event.pointerType === "mouse" && event.button >= 0) {
      if (event.buttons === LEFT + RIGHT && moves && !dragging && room.has(cell)) {
        hold({ aim: press?.aim ?? moves.aim(cell), action: "chord" });
      } else if (press?.action === "chord") act();
      return;
    }
    if (!dragging && distance(at, start) > SLOP * camera.ratio) {
      // With nothing to pan, a hurried mouse may slide as long as it stays on its cell.
      const sliding = event.pointerType === "mouse" && camera.showsAll;
      dragging = !(sliding && `${cell}` === `${press?.aim.cell}`);
      if (dragging) hold();
    }
    if (!dragging) return;

    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other && distance(last, other)) {
      const factor = distance(at, other) / distance(last, other);
      camera.zoomBy(factor, (at.x + other.x) / 2, (at.y + other.y) / 2);
    }
    camera.pan((at.x - last.x) / fingers.size, (at.y - last.y) / fingers.size);
    fingers.set(event.pointerId, at);
    view.redraw();
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    if (event.type === "pointerup") act();
    else hold();
  };

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onmousedown = (event) => void (event.button === 1 && event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const [x, y] = [event.deltaX, event.deltaY].map((n) => (event.deltaMode ? n * 30 : n));
      const at = pointOf(event);
      if (event.shiftKey || Math.abs(x) > Math.abs(y)) camera.pan(-(x || y) * camera.ratio, 0);
      // A trackpad's pinch arrives as small steps with Ctrl held.
      else camera.zoomBy(Math.exp(-y / (event.ctrlKey ? 100 : 450)), at.x, at.y);
      hold();
    },
    { passive: false },
  );
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
