// Cells in words: what is at one, and which one the user has typed.
import { holds, only } from "./box.js";
import { hasFailed } from "./notice.js";

const X_AND_Y = /^\(?\s*(?:x\s*=?\s*)?(-?\d+)[\s,]+(?:y\s*=?\s*)?(-?\d+)\s*\)?$/i; // 3,1 or x=3 y=1
const LINE_AND_COLUMN = /^(?:line\s*)?(\d+)\s*(?::|,?\s*col(?:umn)?)\s*(\d+)$/i; // 2:4 or line 2, column 4

// `need` is what the present view needs from the service.
export function describe(scene, cell, step, need) {
  return `${cell.x},${cell.y} · ${contents(scene, cell, step, need)}`;
}

function contents(scene, cell, step, { cells, scale, grains }) {
  if (!holds(scene.picture.extent, cell.x, cell.y)) return "outside the picture";
  const layer = scene.picture.find({ cells: only(cell), scale: 1, grains });
  if (layer) return scene.describe(layer, cell, step);
  if (!holds(cells, cell.x, cell.y)) return "out of view";
  if (scale > 1) return "zoom in on it to read it";
  return hasFailed() ? "not loaded" : "loading…";
}

// Gives the `cell`, or a `complaint`.
export function locate(scene, typed) {
  const numbersIn = (pattern) => pattern.exec(typed.trim())?.slice(1).map(Number);
  const pair = numbersIn(X_AND_Y);
  const place = scene.tiles && numbersIn(LINE_AND_COLUMN);
  if (!pair && !place) return { complaint: `Write the place as ${scene.placeholder}.` };
  const cell = pair ? { x: pair[0], y: pair[1] } : scene.tiles.cell(...place);
  if (holds(scene.picture.extent, cell.x, cell.y)) return { cell };
  const { left, top, right, bottom } = scene.picture.extent;
  const name = (x, y) => (pair ? `${x},${y}` : lineAndColumn(scene.tiles.place(x, y)));
  return {
    complaint: `That is outside the picture, which runs from ${name(left, top)} to ${name(right, bottom)}.`,
  };
}

const lineAndColumn = ({ line, column }) => `line ${line}, column ${column}`;
