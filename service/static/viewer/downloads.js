// Save what the viewer shows, as a PNG or as text, with a title that says what that is.
// `sight` comes from viewer.js. Its `number` is the step's, or null if that could reveal an answer.
import { download } from "../dom.js";
import { holds } from "./box.js";
import { paint } from "./painter.js";
import { colour } from "./palette.js";

const PNG_DENSITY = 2; // image pixels to a pixel of the page
const TITLE_HEIGHT = 28;

export async function savePng(sight) {
  const { clientWidth: width, clientHeight: height } = sight.camera.canvas;
  const image = new OffscreenCanvas(width * PNG_DENSITY, (height + TITLE_HEIGHT) * PNG_DENSITY);
  const pen = image.getContext("2d");
  pen.scale(PNG_DENSITY, PNG_DENSITY);
  paint(pen, sight);
  pen.fillStyle = colour("card").css;
  pen.fillRect(0, height, width, TITLE_HEIGHT);
  pen.fillStyle = colour("text").css;
  Object.assign(pen, { font: "13px system-ui, sans-serif", textAlign: "center" });
  pen.fillText(title(sight), width / 2, height + TITLE_HEIGHT / 2, width);
  download(await image.convertToBlob(), `${fileName(sight)}.png`);
}

export function saveText(sight) {
  const lines = [title(sight), ...glyphRows(sight).map((glyphs) => glyphs.join(""))];
  download(new Blob([`${lines.join("\n")}\n`], { type: "text/plain" }), `${fileName(sight)}.txt`);
}

// The service's glyphs, except where a look or a mark has one of its own.
function glyphRows({ scene, camera, step, layers: [layer] }) {
  const blocks = layer.blocksOf(camera.view);
  const { marks, trail } = scene.overlay(step);
  const rows = [];
  for (let row = blocks.top; row <= blocks.bottom; row++) {
    const glyphs = [];
    for (let column = blocks.left; column <= blocks.right; column++)
      glyphs.push(scene.look(layer, column, row, step).glyph ?? layer.glyph(column, row));
    rows.push(glyphs);
  }
  const overwrite = ({ x, y }, change) => {
    if (!holds(blocks, layer.column(x), layer.row(y))) return;
    const glyphs = rows[layer.row(y) - blocks.top];
    const at = layer.column(x) - blocks.left;
    glyphs[at] = change(glyphs[at]);
  };
  for (const cell of trail) overwrite(cell, (glyph) => (glyph === "." ? "~" : glyph));
  for (const mark of marks) overwrite(mark, (glyph) => mark.glyph ?? glyph);
  return rows;
}

// The title has no letter o or I, so that counting those in a saved text still gives the answer.
function title(sight) {
  const [layer] = sight.layers;
  const { left, top, right, bottom } = layer.cellsOf(layer.blocksOf(sight.camera.view));
  const reduced = layer.scale > 1 ? `, in squares ${layer.scale} cells wide` : "";
  const place = `x = ${left}..${right}, y = ${top}..${bottom}${reduced}`;
  return `Part ${sight.scene.part}, ${moment(sight)}: ${place}`;
}

function moment({ scene, step, number }) {
  if (step === scene.lastStep) return "finished";
  return number === null ? "unfinished" : `${scene.unit} ${number}`;
}

function fileName(sight) {
  const { picture, part } = sight.scene;
  return `${picture.puzzle}-part${part}-${moment(sight).replace(" ", "")}`;
}
