// A cave after any number of grains. Like maze.js, it tells the viewer what is where.
// At step N, N grains are at rest. The service lists where the first 100,000 rest, so those steps
// are drawn here from the finished picture. For a later one the service has to draw the sand.
import { limits } from "../catalogue.js";
import { count } from "../dom.js";
import { Order } from "./order.js";
import { Picture } from "./picture.js";

const SOURCE = { x: 500, y: 0 };
const MOST_LISTED = 100_000;
const MOST_FRAMES = 30; // the most pictures that one quick play requests from the service
const LOOKS = {
  air: { label: "air", fill: "paper", glyph: "." },
  rock: { label: "rock", fill: "rock", glyph: "#" },
  floor: { label: "floor", fill: "floor" },
  sand: { label: "sand", fill: "sand", glyph: "o" },
  source: { label: "source", ink: "start", shape: "circle" },
  grain: { label: "latest grain", ink: "way", shape: "circle" },
  way: { label: "latest grain's way", ink: "way" },
  lost: { label: "first lost grain", ink: "lost", shape: "diamond" },
  lostWay: { label: "lost grain's way", ink: "lost" },
};

export class Cave {
  unit = "grain";
  placeholder = "x,y";
  focus = SOURCE;

  static async open(subject, part, request) {
    const picture = new Picture(subject.solution.puzzle, part, request);
    const grains = Math.min(MOST_LISTED, limits.max_picture_cells);
    return new Cave(subject, part, picture, await picture.survey(SOURCE, { grains }));
  }

  constructor({ solution: { answers, details }, showsCounts }, part, picture, survey) {
    Object.assign(this, { part, picture, details, showsCounts });
    this.total = answers[`part${part}`];
    this.order = new Order(survey.order);
    this.wayAfterListed = survey.way;
    this.losesGrain = part === 1 && details.part1_ended_by === "abyss";
    // The service drops only so many grains one by one. One more step brings all the rest.
    this.lastStep = Math.min(this.total, limits.max_picture_cells + 1);
    this.notes = [];
    if (survey.rock_left_out) this.notes.push("Rock that no sand can reach is left out.");
    if (this.lastStep < this.total)
      this.notes.push(`The grains after the first ${count(this.lastStep - 1)} come all at once.`);
  }

  get legend() {
    const { rock, floor, sand, source, grain, way, lost, lostWay } = LOOKS;
    const solid = this.part === 2 ? [rock, floor] : [rock];
    return [...solid, sand, source, grain, way, ...(this.losesGrain ? [lost, lostWay] : [])];
  }

  // The `grains` to ask the service for at this step, if it needs any. One fewer than the step,
  // because the reply's way is then that of the step's own grain.
  grainsFor(step) {
    return step > this.order.length && step < this.lastStep ? step - 1 : undefined;
  }

  // The step to show in quick play. Of the steps that need a request, most are skipped.
  frameFor(step) {
    if (step <= this.order.length) return step;
    const stride = Math.ceil(this.lastStep / MOST_FRAMES);
    return Math.max(this.order.length, step - (step % stride));
  }

  look(layer, column, row, step) {
    const glyph = layer.glyph(column, row);
    if (glyph === "o") {
      const rested = layer.rank(column, row) < Math.min(step, this.order.length);
      return rested || layer.grains || step === this.lastStep ? LOOKS.sand : LOOKS.air;
    }
    if (glyph === ".") return LOOKS.air;
    const { y } = layer.cell(column, row);
    if (glyph === "~") return y === layer.way.length - 1 ? LOOKS.sand : LOOKS.air;
    if (glyph === "=" || y === this.details.floor_y) return LOOKS.floor;
    return glyph === "#" ? LOOKS.rock : LOOKS.air;
  }

  // Where this step's grain came to rest, if we know.
  head(step) {
    return step <= this.order.length ? this.order.at(step - 1) : this.way(step).at(-1);
  }

  // The cells that this step's grain passed, from the source.
  way(step) {
    if (step > this.order.length) {
      const layer = this.picture.details.find(({ grains }) => grains === step - 1);
      return cellsOn(layer?.way ?? []);
    }
    if (!step) return [];
    // Each cell that a grain passed is the next in its row to be filled. So walk the order back
    // from its end to this grain, which leaves the earliest such cell in each row.
    const { xs, ys, length } = this.order;
    const way = [...this.wayAfterListed];
    for (let rank = length - 1; rank >= step - 1; rank--) way[ys[rank]] = xs[rank];
    return cellsOn(way.slice(0, ys[step - 1] + 1));
  }

  // Once all are at rest, the way shown is that of the first lost grain.
  lostWay(step) {
    if (!this.losesGrain || step < this.lastStep) return null;
    return cellsOn(this.picture.overview.way.slice(0, this.details.lowest_rock_y + 1));
  }

  overlay(step) {
    const head = this.head(step);
    const lostWay = this.lostWay(step);
    const marks = [
      head && { ...head, look: LOOKS.grain },
      lostWay && { ...lostWay.at(-1), look: LOOKS.lost },
      { ...SOURCE, look: LOOKS.source, glyph: this.isCovered(step) ? undefined : "+" },
    ].filter(Boolean);
    if (lostWay) return { marks, trail: lostWay, trailLook: LOOKS.lostWay };
    return { marks, trail: this.way(step), trailLook: LOOKS.way };
  }

  isCovered(step) {
    return step === this.lastStep && !this.losesGrain;
  }

  caption(step) {
    const head = this.head(step);
    const lostWay = this.lostWay(step);
    const number = step === this.lastStep ? this.total : step;
    const grain = this.showsCounts
      ? `Grain ${count(number)} of ${count(this.total)}`
      : "The latest grain";
    const place = head ? `rests at ${head.x},${head.y}` : "is at rest";
    const rest = step ? `${grain} ${place}.` : "No grain is at rest.";
    if (lostWay)
      return `${rest} The next is the first to be lost: it falls out at x = ${lostWay.at(-1).x}.`;
    return this.isCovered(step) ? `${rest} The source is blocked.` : rest;
  }

  // Say what is at a cell. `layer` must hold it at scale 1.
  describe(layer, { x, y }, step) {
    const block = [layer.column(x), layer.row(y)];
    const look = this.look(layer, ...block, step);
    const rank = layer.rank(...block);
    const { marks, trail, trailLook } = this.overlay(step);
    const isHere = (cell) => cell.x === x && cell.y === y;
    const notes = marks.filter(isHere).map((mark) => mark.look.label);
    if (!notes.length && trail.some(isHere)) notes.push(trailLook.label);
    if (this.showsCounts && look === LOOKS.sand && rank < this.order.length)
      notes.unshift(`grain ${count(rank + 1)}`);
    return [look.label, ...notes].join(", ");
  }
}

// The service gives a way as its x in each row.
const cellsOn = (way) => way.map((x, y) => ({ x, y }));
