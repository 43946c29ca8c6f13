// Paint a scene on the canvas, as the camera sees it.
import { paintAxes } from "./axes.js";
import { area, clamp, height, overlap, width } from "./box.js";
import { colour, mainColour } from "./palette.js";
import { EAST, NORTH, SOUTH, WEST } from "./tiles.js";

const MOST_PIPES = 60_000; // with more in view, each is only a dot of colour
const COUNTABLE_SIZE = 10; // from this many pixels a cell, hairlines part the cells

export function paint(pen, { scene, camera, cursor, hovered, step, layers }) {
  pen.fillStyle = colour("page").css;
  pen.fillRect(0, 0, camera.canvas.clientWidth, camera.canvas.clientHeight);
  for (const layer of layers)
    if (area(overlap(layer.box, camera.view))) paintLayer(pen, scene, camera, layer, step);
  const { marks, trail, trailLook } = scene.overlay(step);
  if (trail.length) paintTrail(pen, camera, trail, trailLook);
  for (const mark of marks) paintMark(pen, camera, mark);
  if (hovered) paintFrame(pen, camera, hovered, 1.5);
  if (cursor) paintFrame(pen, camera, cursor, 3);
  paintAxes(pen, camera, hovered ?? cursor);
}

function paintLayer(pen, scene, camera, layer, step) {
  const blocks = layer.blocksOf(camera.view);
  const first = layer.cell(blocks.left, blocks.top);
  const size = camera.cellSize * layer.scale;
  const lookOf = (across, down) => scene.look(layer, blocks.left + across, blocks.top + down, step);
  const withPipes = scene.sides && layer.scale === 1 && area(blocks) <= MOST_PIPES;
  // Until `restore`, the pen's unit is one block, and it counts from the first block in view.
  pen.save();
  pen.translate(...camera.pixel(first.x, first.y));
  pen.scale(size, size);
  paintFills(pen, blocks, lookOf, withPipes ? (look) => look.fill : mainColour);
  if (camera.cellSize >= COUNTABLE_SIZE && layer.scale === 1) paintHairlines(pen, blocks, size);
  if (withPipes) {
    pen.lineWidth = clamp(1 / (size * devicePixelRatio), 0.36, 0.55); // a thinner line fades
    paintPipes(pen, blocks, lookOf, (x, y) => scene.sides(first.x + x, first.y + y));
  }
  pen.restore();
}

// One pixel a block, stretched, is many times faster than a rectangle for each.
function paintFills(pen, blocks, lookOf, fillOf) {
  const columns = width(blocks);
  const rows = height(blocks);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < columns; x++) pixels[y * columns + x] = colour(fillOf(lookOf(x, y))).pixel;
  const sheet = new OffscreenCanvas(columns, rows);
  sheet.getContext("2d").putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(sheet, 0, 0);
}

function paintPipes(pen, blocks, lookOf, sidesOf) {
  const paths = new Map(); // one for each ink
  for (let y = 0; y < height(blocks); y++) {
    for (let x = 0; x < width(blocks); x++) {
      const { ink } = lookOf(x, y);
      if (!paths.has(ink)) paths.set(ink, new Path2D());
      addPipe(paths.get(ink), x, y, sidesOf(x, y));
    }
  }
  pen.lineJoin = "round";
  for (const [ink, path] of paths) {
    pen.strokeStyle = colour(ink).css;
    pen.stroke(path);
  }
}

// From the middle of one of its sides, through the cell's centre, to the middle of the other.
function addPipe(path, x, y, sides) {
  if (!sides) return;
  if (sides & NORTH) path.moveTo(x + 0.5, y);
  else if (sides & WEST) path.moveTo(x, y + 0.5);
  else path.moveTo(x + 1, y + 0.5);
  path.lineTo(x + 0.5, y + 0.5);
  if (sides & SOUTH) path.lineTo(x + 0.5, y + 1);
  else path.lineTo(sides & EAST ? x + 1 : x, y + 0.5);
}

function paintHairlines(pen, blocks, size) {
  const columns = width(blocks);
  const rows = height(blocks);
  pen.fillStyle = colour("quiet").css;
  pen.globalAlpha = 0.14;
  for (let x = 0; x <= columns; x++) pen.fillRect(x, 0, 1 / size, rows);
  for (let y = 0; y <= rows; y++) pen.fillRect(0, y, columns, 1 / size);
  pen.globalAlpha = 1;
}

function paintTrail(pen, camera, trail, look) {
  pen.beginPath();
  for (const cell of trail) pen.lineTo(...camera.middleOf(cell));
  pen.lineJoin = pen.lineCap = "round";
  strokeWithHalo(pen, look.ink, Math.max(1.5, camera.cellSize / 5), 0);
}

// A mark never shrinks out of sight, however small its cell.
function paintMark(pen, camera, { look, ...cell }) {
  const [across, down] = camera.middleOf(cell);
  const radius = Math.max(5, camera.cellSize * 0.34);
  pen.beginPath();
  if (look.shape === "circle") pen.arc(across, down, radius, 0, 2 * Math.PI);
  else addDiamond(pen, across, down, 1.3 * radius);
  pen.closePath();
  strokeWithHalo(pen, look.ink, 1, 3);
  pen.fillStyle = colour(look.ink).css;
  pen.fill();
}

function addDiamond(pen, across, down, radius) {
  pen.moveTo(across, down - radius);
  pen.lineTo(across + radius, down);
  pen.lineTo(across, down + radius);
  pen.lineTo(across - radius, down);
}

function paintFrame(pen, camera, cell, thickness) {
  const [across, down] = camera.middleOf(cell);
  const side = Math.max(8, camera.cellSize) + thickness;
  pen.beginPath();
  pen.rect(across - side / 2, down - side / 2, side, side);
  strokeWithHalo(pen, "text", thickness, 2);
}

// The halo sets a line off from whatever lies under it.
function strokeWithHalo(pen, ink, thickness, halo) {
  for (const [name, lineWidth] of [
    ["paper", thickness + halo],
    [ink, thickness],
  ]) {
    Object.assign(pen, { strokeStyle: colour(name).css, lineWidth });
    pen.stroke();
  }
}
