// Cells in order: a cave's grains as they come to rest, or a maze's loop from S.
// A loop can have millions, which would take too much memory as objects.

export class Order {
  // `pairs` are the first cells, each `[x, y]`. There is room for `length` in all.
  constructor(pairs, length = pairs.length) {
    this.length = length;
    this.xs = new Int32Array(length);
    this.ys = new Int32Array(length);
    for (const [rank, [x, y]] of pairs.entries()) this.set(rank, x, y);
  }

  set(rank, x, y) {
    this.xs[rank] = x;
    this.ys[rank] = y;
  }

  at(rank) {
    return rank >= 0 && rank < this.length ? { x: this.xs[rank], y: this.ys[rank] } : undefined;
  }
}
