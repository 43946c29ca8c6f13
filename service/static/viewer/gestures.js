// Turn the mouse, fingers and keys on the canvas into the viewer's actions.
import { clamp } from "./box.js";

const TAP_PIXELS = 6; // a pointer that has moved less has tapped, not dragged
const PINCH = Infinity; // in place of the distance, for a gesture that is neither a tap nor a drag
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function onGestures(canvas, actions) {
  onPointers(canvas, actions);
  canvas.addEventListener("keydown", (event) => onKey(event, actions));
  canvas.addEventListener("dblclick", (event) => actions.zoom(2, [event.offsetX, event.offsetY]));
  canvas.addEventListener("wheel", (event) => onWheel(event, actions), { passive: false });
}

// The wheel alone scrolls the page. A touchpad's pinch comes as the wheel with Ctrl.
function onWheel(event, { zoom }) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  zoom(2 ** clamp(-pixels / 75, -1, 1), [event.offsetX, event.offsetY]);
}

function onPointers(canvas, actions) {
  const held = new Map(); // each pointer that is down, and its pixel
  let travelled = 0;
  const on = (type, act) =>
    canvas.addEventListener(type, (event) => act(event, [event.offsetX, event.offsetY]));
  on("pointerdown", ({ pointerId, button }, pixel) => {
    if (button) return;
    canvas.setPointerCapture(pointerId);
    travelled = held.size ? PINCH : 0;
    held.set(pointerId, pixel);
  });
  on("pointermove", ({ pointerId }, pixel) => {
    if (!held.has(pointerId)) return actions.hover(pixel);
    const before = grip(held);
    held.set(pointerId, pixel);
    const after = grip(held);
    const shift = after.middle.map((value, axis) => value - before.middle[axis]);
    travelled += Math.hypot(...shift);
    if (travelled >= TAP_PIXELS && travelled !== PINCH) actions.drag();
    actions.pan(...shift);
    if (before.span && after.span) actions.zoom(after.span / before.span, after.middle);
  });
  on("pointerup", ({ pointerId }, pixel) => {
    const wasHeld = held.delete(pointerId);
    if (wasHeld && travelled < TAP_PIXELS) actions.tap(pixel);
  });
  on("pointercancel", ({ pointerId }) => held.delete(pointerId));
  on("pointerleave", () => actions.hover(null));
}

// The middle of one or two pointers, and how far apart they are.
function grip(held) {
  const [[x, y], [otherX, otherY] = [x, y]] = held.values();
  return { middle: [(x + otherX) / 2, (y + otherY) / 2], span: Math.hypot(x - otherX, y - otherY) };
}

function onKey(event, { move, zoom, reset, tap, toggle, step }) {
  const act = {
    "+": () => zoom(2),
    "=": () => zoom(2),
    "-": () => zoom(1 / 2),
    0: reset,
    Escape: () => tap(null),
    " ": toggle,
    ",": () => step(-1),
    ".": () => step(1),
  }[event.key];
  const arrow = ARROWS[event.key];
  if (!(act || arrow) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (arrow) move(...arrow.map((cells) => cells * (event.shiftKey ? 10 : 1)));
  else act();
}
