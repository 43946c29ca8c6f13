// One picture from the service: rows of glyphs, each for a block of `scale` by `scale` cells.
// A block is found by its column and row in the layer, and a cell by its x and y in the puzzle.
import { holds, overlap } from "./box.js";

export class Layer {
  // `grains` is what the request asked for, if it did.
  constructor({ left, top, scale, rows, extent, way }, grains, order) {
    Object.assign(this, { scale, rows, way, grains });
    this.columns = rows[0].length;
    this.box = { left, top, right: extent.right, bottom: extent.bottom };
    this.box = this.cellsOf({ left: 0, top: 0, right: this.columns - 1, bottom: rows.length - 1 });
    this.ranks = new Int32Array(this.columns * rows.length).fill(order.length);
    for (let rank = order.length - 1; rank >= 0; rank--) {
      const [x, y] = [order.xs[rank], order.ys[rank]];
      if (holds(this.box, x, y)) this.ranks[this.row(y) * this.columns + this.column(x)] = rank;
    }
  }

  column(x) {
    return Math.floor((x - this.box.left) / this.scale);
  }

  row(y) {
    return Math.floor((y - this.box.top) / this.scale);
  }

  // A block's first cell.
  cell(column, row) {
    return { x: this.box.left + column * this.scale, y: this.box.top + row * this.scale };
  }

  // The box of blocks that hold a box of cells, as far as this layer has them.
  blocksOf(cells) {
    const { left, top, right, bottom } = overlap(cells, this.box);
    return {
      left: this.column(left),
      top: this.row(top),
      right: this.column(right),
      bottom: this.row(bottom),
    };
  }

  cellsOf(blocks) {
    const first = this.cell(blocks.left, blocks.top);
    const past = this.cell(blocks.right + 1, blocks.bottom + 1);
    const cells = { left: first.x, top: first.y, right: past.x - 1, bottom: past.y - 1 };
    return overlap(cells, this.box);
  }

  glyph(column, row) {
    return this.rows[row][column];
  }

  // Where the block's earliest cell stands in the order. The order's length if none is in it.
  rank(column, row) {
    return this.ranks[row * this.columns + column];
  }
}
