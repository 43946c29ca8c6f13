// A maze's tiles in the text as sent. The service's picture lacks junk pipes and line numbers.

export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const SPELLINGS = [
  [NORTH | SOUTH, "|│┃║"],
  [EAST | WEST, "-─━═"],
  [NORTH | EAST, "Ll└┗╚╰"],
  [NORTH | WEST, "Jj┘┛╝╯"],
  [SOUTH | WEST, "7┐┓╗╮"],
  [SOUTH | EAST, "Ff┌┏╔╭"],
];
const SIDES = new Map(
  SPELLINGS.flatMap(([sides, pipes]) => [...pipes].map((pipe) => [pipe, sides])),
);
const TILE = /[^\s\p{Control}]/u; // in a valid maze, any control character is white space

export const sidesOf = (character) => SIDES.get(character) ?? 0;

export class Tiles {
  // Skip blank lines. To skip titles too, count back to the first row from S, whose y we know.
  constructor(text, { start, rows }, startY) {
    const lines = text.replace(/^\ufeff/, "").split("\n");
    const filled = lines
      .map((text, index) => ({ text, line: index + 1, indent: text.search(TILE) }))
      .filter(({ indent }) => indent >= 0);
    const first = filled.findIndex(({ line }) => line === start.line) - startY;
    this.rows = filled.slice(first, first + rows);
  }

  character(x, y) {
    return this.rows[y].text[this.rows[y].indent + x];
  }

  place(x, y) {
    return { line: this.rows[y].line, column: this.rows[y].indent + x + 1 };
  }

  // The inverse of `place`. A line that is not a row of the maze gives y = -1.
  cell(line, column) {
    const y = this.rows.findIndex((row) => row.line === line);
    return { x: column - 1 - (this.rows[y]?.indent ?? 0), y };
  }
}
