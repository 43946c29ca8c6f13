// What we have of one part's picture: an overview of all of it, and the latest closer views.
// A small picture's overview has every cell, so nothing more is ever fetched.
import { address, ask } from "../api.js";
import { limits } from "../catalogue.js";
import { area, asWindow, covers, grown, height, only, overlap, width } from "./box.js";
import { Layer } from "./layer.js";

const MOST_BLOCKS = 400_000; // that we fetch, or paint, at once
const BLOCK_PIXELS = 2; // a block's side on the screen, at least
const KEPT_DETAILS = 4;

export class Picture {
  details = []; // the newest first

  // `request` holds the options for `ask` in api.js.
  constructor(puzzle, part, request) {
    Object.assign(this, { puzzle, part, request });
  }

  draw(query, request = this.request) {
    const url = address("draw", this.puzzle, { format: "json", part: this.part, ...query });
    return ask(url, request);
  }

  // Ask for one cell that the picture is sure to have. The reply tells the extent and the order.
  async survey(cell, query) {
    const reply = await this.draw({ window: asWindow(only(cell)), ...query });
    this.extent = reply.extent;
    return reply;
  }

  // Describe the layer needed to show `view` at `cellSize` pixels a cell, after `grains` if given.
  need(view, cellSize, grains) {
    const cells = overlap(view, this.extent);
    const most = Math.min(MOST_BLOCKS, limits.max_picture_cells);
    // Fetch a margin too, so that a small pan needs no request. A close view gets a wide one, up to
    // half of the most blocks in all, since in play the camera moves fast.
    const margin = Math.max(0.2, (Math.sqrt(most / 2 / area(view)) - 1) / 2);
    const roomy = overlap(grown(view, margin), this.extent);
    const blocks = (scale) => Math.ceil(width(roomy) / scale) * Math.ceil(height(roomy) / scale);
    let scale = cellSize * devicePixelRatio >= 1 ? 1 : Math.ceil(BLOCK_PIXELS / cellSize);
    while (blocks(scale) > most) scale++;
    return { cells, roomy, scale, grains };
  }

  // The layer that meets a need, if we have one.
  find({ cells, scale, grains }) {
    if (!area(cells)) return this.overview;
    return [this.overview, ...this.details].find(
      (layer) => layer.scale === scale && layer.grains === grains && covers(layer.box, cells),
    );
  }

  // The layers to paint, one over the other. Until the right one comes, others stand in for it.
  layers(need) {
    const right = this.find(need);
    if (right) return [right];
    const nearest = this.details.find(({ grains }) => !grains === !need.grains);
    return nearest ? [this.overview, nearest] : [this.overview];
  }

  async load({ roomy, scale, grains }, order, request = this.request) {
    const query = { window: asWindow(roomy), scale, order: false, ...(grains && { grains }) };
    const layer = new Layer(await this.draw(query, request), grains, order);
    if (this.overview) this.details = [layer, ...this.details].slice(0, KEPT_DETAILS);
    else this.overview = layer;
  }
}
