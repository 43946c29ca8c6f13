// A maze after any number of steps round its loop. Like cave.js, it tells the viewer what is where.
import { count } from "../dom.js";
import { Order } from "./order.js";
import { Picture } from "./picture.js";
import { EAST, NORTH, SOUTH, sidesOf, Tiles, WEST } from "./tiles.js";

const LOOKS = {
  loop: { label: "loop", fill: "paper", ink: "loop" },
  ahead: { label: "loop still to walk", fill: "paper", ink: "ahead", glyph: ":" },
  junk: { label: "junk", fill: "paper", ink: "junk", glyph: "." },
  enclosed: { label: "enclosed", fill: "enclosed", ink: "enclosed-junk", glyph: "I" },
  // A block of tiles may hold both loop and enclosed tiles. Part 1 shows it as loop alone.
  both: { label: "loop and enclosed", fill: "loop-and-enclosed" },
  loopOfBoth: { fill: "paper", ink: "loop", glyph: "#" },
  start: { label: "start", ink: "start", shape: "circle" },
  farthest: { label: "farthest tile", ink: "lost", shape: "diamond" },
  walker: { label: "walker", ink: "text", shape: "circle" },
};

export class Maze {
  unit = "step";
  placeholder = "x,y or line:column";

  // Part 2's picture serves both parts, so that either can say whether a tile is enclosed.
  static async open(subject, part, request) {
    const picture = new Picture(subject.solution.puzzle, 2, request);
    return new Maze(subject, part, picture, await picture.survey({ x: 0, y: 0 }));
  }

  constructor({ text, solution: { details }, showsCounts }, part, picture, survey) {
    Object.assign(this, { part, picture, details, showsCounts });
    this.total = this.lastStep = details.loop_length;
    this.order = new Order(survey.order, this.total);
    this.focus = this.order.at(0);
    this.tiles = new Tiles(text, details, this.focus.y);
    this.walkOn(survey.order.length);
    const way = direction(this.focus, this.order.at(1));
    this.notes = [`The walker starts on S, at step 0, and leaves it to the ${way}.`];
  }

  // The service lists only the first tiles of a long loop. Follow the pipe for the rest.
  walkOn(listed) {
    const { xs, ys } = this.order;
    for (let rank = listed; rank < this.total; rank++) {
      const [x, y] = [xs[rank - 1], ys[rank - 1]];
      const [lastX, lastY] = [xs[rank - 2], ys[rank - 2]];
      const sides = this.sides(x, y);
      if (sides & NORTH && lastY !== y - 1) this.order.set(rank, x, y - 1);
      else if (sides & SOUTH && lastY !== y + 1) this.order.set(rank, x, y + 1);
      else if (sides & EAST && lastX !== x + 1) this.order.set(rank, x + 1, y);
      else if (sides & WEST) this.order.set(rank, x - 1, y);
    }
  }

  get legend() {
    const { loop, ahead, junk, start, walker, farthest, enclosed, both } = LOOKS;
    const inPart2 = this.picture.overview.scale > 1 ? [enclosed, both] : [enclosed];
    return [loop, ahead, junk, start, walker, ...(this.part === 1 ? [farthest] : inPart2)];
  }

  // No step needs a request: each is drawn here, from the finished picture.
  grainsFor() {
    return undefined;
  }

  frameFor(step) {
    return step;
  }

  look(layer, column, row, step) {
    const glyph = layer.glyph(column, row);
    if (glyph === ".") return LOOKS.junk;
    if (glyph === "I") return this.part === 2 ? LOOKS.enclosed : LOOKS.junk;
    if (layer.rank(column, row) > step) return LOOKS.ahead;
    if (glyph === "%") return this.part === 2 ? LOOKS.both : LOOKS.loopOfBoth;
    return LOOKS.loop;
  }

  sides(x, y) {
    const isStart = x === this.focus.x && y === this.focus.y;
    return sidesOf(isStart ? this.details.start.pipe : this.tiles.character(x, y));
  }

  head(step) {
    return this.order.at(step);
  }

  overlay(step) {
    const head = this.head(step);
    const marks = [
      { ...this.focus, look: LOOKS.start },
      this.part === 1 && { ...this.order.at(this.total / 2), look: LOOKS.farthest, glyph: "X" },
      head && { ...head, look: LOOKS.walker, glyph: "@" },
    ];
    return { marks: marks.filter(Boolean), trail: [] };
  }

  caption(step) {
    const head = this.head(step);
    const tally = this.showsCounts ? `Step ${count(step)} of ${count(this.total)}. ` : "";
    return tally + (head ? `The walker is at ${head.x},${head.y}.` : "The loop is closed.");
  }

  // Say what is at a cell. `layer` must hold it at scale 1.
  describe(layer, { x, y }) {
    const { line, column } = this.tiles.place(x, y);
    const block = [layer.column(x), layer.row(y)];
    const role = this.role(layer.glyph(...block), layer.rank(...block), this.sides(x, y));
    return `line ${line}, column ${column} · ${this.tiles.character(x, y)} ${role}`;
  }

  role(glyph, rank, sides) {
    const kind = sides ? "junk" : "ground";
    if (glyph === "I") return `${kind}, enclosed`;
    if (glyph === ".") return `${kind}, outside`;
    if (glyph === "S") return `start, hiding ${this.details.start.pipe}`;
    const role = rank === this.total / 2 ? "farthest tile" : "loop";
    return this.showsCounts ? `${role}, step ${count(rank)}` : role;
  }
}

// A loop never leaves S to the west, since the service takes any other way first.
function direction(from, to) {
  if (to.y < from.y) return "north (up)";
  return to.y > from.y ? "south (down)" : "east (right)";
}
