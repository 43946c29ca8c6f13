// The x axis above the picture and the y axis at its left.
import { overlap } from "./box.js";
import { GUTTER } from "./camera.js";
import { colour } from "./palette.js";

// `cell`, if any, gets a pointer on each axis.
export function paintAxes(pen, camera, cell) {
  const { left, top, right, bottom } = overlap(camera.view, camera.extent);
  pen.fillStyle = colour("card").css;
  pen.fillRect(0, 0, GUTTER.left + camera.width, GUTTER.top);
  pen.fillRect(0, 0, GUTTER.left, GUTTER.top + camera.height);
  Object.assign(pen, {
    fillStyle: colour("quiet").css,
    font: "11px system-ui, sans-serif",
    textBaseline: "middle",
  });

  pen.textAlign = "center";
  for (const x of ticks(left, right, 56 / camera.cellSize)) {
    const [across] = camera.middleOf({ x, y: 0 });
    if (across < GUTTER.left || across > GUTTER.left + camera.width - 12) continue;
    pen.fillText(x, across, GUTTER.top - 13);
    pen.fillRect(across - 0.5, GUTTER.top - 5, 1, 5);
  }
  pen.textAlign = "right";
  for (const y of ticks(top, bottom, 28 / camera.cellSize)) {
    const [, down] = camera.middleOf({ x: 0, y });
    if (down < GUTTER.top || down > GUTTER.top + camera.height - 5) continue;
    pen.fillText(y, GUTTER.left - 8, down, GUTTER.left - 8);
    pen.fillRect(GUTTER.left - 5, down - 0.5, 5, 1);
  }
  if (!cell) return;
  const [across, down] = camera.middleOf(cell);
  pen.fillStyle = colour("accent").css;
  pen.fillRect(across - 2, GUTTER.top - 7, 4, 7);
  pen.fillRect(GUTTER.left - 7, down - 2, 7, 4);
}

// Round numbers from `first` to `last`, at least `gap` apart. If there is none, then `first`.
function* ticks(first, last, gap) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(gap)));
  const stride = power * [1, 2, 5, 10].find((factor) => factor * power >= gap);
  const firstRound = Math.ceil(first / stride) * stride;
  for (let tick = firstRound <= last ? firstRound : first; tick <= last; tick += stride) yield tick;
}
