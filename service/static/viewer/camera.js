// Which cells the canvas shows: a centre, in cells, and the size of a cell, in pixels.
import { clamp, height, holds, width } from "./box.js";

export const GUTTER = { left: 48, top: 24 }; // pixels, for the axes
const LARGEST_SIZE = 64;
const READING_SIZE = 16;
const MARGIN = 24;

export class Camera {
  zoomed = false; // whether it is zoomed in past the size at which the whole picture fits

  constructor(canvas) {
    this.canvas = canvas;
  }

  // A copy that keeps this view, even if the canvas is resized or hidden.
  snapshot() {
    const { clientWidth, clientHeight } = this.canvas;
    return Object.assign(new Camera(), this, { canvas: { clientWidth, clientHeight } });
  }

  get width() {
    return Math.max(1 + MARGIN, this.canvas.clientWidth - GUTTER.left);
  }

  get height() {
    return Math.max(1 + MARGIN, this.canvas.clientHeight - GUTTER.top);
  }

  // The cell size at which a picture is seen whole.
  fit(extent) {
    const across = (this.width - MARGIN) / width(extent);
    const down = (this.height - MARGIN) / height(extent);
    return Math.min(across, down, LARGEST_SIZE * 0.75);
  }

  get view() {
    const first = this.cellAt(GUTTER.left, GUTTER.top);
    const last = this.cellAt(GUTTER.left + this.width, GUTTER.top + this.height);
    return { left: first.x, top: first.y, right: last.x, bottom: last.y };
  }

  // The pixel of the top left corner of the cell x,y.
  pixel(x, y) {
    return [
      GUTTER.left + this.width / 2 + (x - this.x) * this.cellSize,
      GUTTER.top + this.height / 2 + (y - this.y) * this.cellSize,
    ];
  }

  middleOf({ x, y }) {
    return this.pixel(x + 0.5, y + 0.5);
  }

  cellAt(across, down) {
    const [left, top] = this.pixel(0, 0);
    return {
      x: Math.floor((across - left) / this.cellSize),
      y: Math.floor((down - top) / this.cellSize),
    };
  }

  // Adapt to another picture, or to a new size of the canvas. Any zoom is kept.
  frame(extent) {
    this.extent = extent;
    if (this.zoomed) this.settle();
    else this.reset();
  }

  reset() {
    const { left, top, right, bottom } = this.extent;
    this.cellSize = this.fit(this.extent);
    this.centre({ x: (left + right) / 2, y: (top + bottom) / 2 });
  }

  centre({ x, y }) {
    this.x = x + 0.5;
    this.y = y + 0.5;
    this.settle();
  }

  closeUp(cell) {
    if (this.cellSize >= READING_SIZE) return this.follow(cell);
    this.cellSize = READING_SIZE;
    this.centre(cell);
  }

  sees({ x, y }) {
    const { left, top, right, bottom } = this.view;
    return holds({ left: left + 1, top: top + 1, right: right - 1, bottom: bottom - 1 }, x, y);
  }

  follow(cell) {
    if (!this.sees(cell)) this.centre(cell);
  }

  pan(across, down) {
    this.x -= across / this.cellSize;
    this.y -= down / this.cellSize;
    this.settle();
  }

  // Zoom round a pixel, by default the middle one: what is under it does not move.
  zoom(factor, [across, down] = this.pixel(this.x, this.y)) {
    const before = this.cellSize;
    const [middleAcross, middleDown] = this.pixel(this.x, this.y);
    this.cellSize = clamp(before * factor, this.fit(this.extent), LARGEST_SIZE);
    const growth = this.cellSize / before - 1;
    this.pan((middleAcross - across) * growth, (middleDown - down) * growth);
  }

  // Keep the picture in view: it slides only until its edge is a little past the canvas's.
  settle() {
    this.cellSize = Math.max(this.cellSize, this.fit(this.extent));
    const within = (centre, first, cells, pixels) => {
      const play = Math.abs(cells - pixels / this.cellSize) / 2 + (2 * MARGIN) / this.cellSize;
      return clamp(centre, first + cells / 2 - play, first + cells / 2 + play);
    };
    this.x = within(this.x, this.extent.left, width(this.extent), this.width);
    this.y = within(this.y, this.extent.top, height(this.extent), this.height);
    this.zoomed = this.cellSize > this.fit(this.extent);
  }
}
