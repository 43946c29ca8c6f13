// A box is a rectangle of cells, `{left, top, right, bottom}`, ends included.

export const width = (box) => Math.max(0, box.right - box.left + 1);
export const height = (box) => Math.max(0, box.bottom - box.top + 1);
export const area = (box) => width(box) * height(box);
export const only = ({ x, y }) => ({ left: x, top: y, right: x, bottom: y });
export const asWindow = ({ left, top, right, bottom }) => [left, top, right, bottom].join();
export const holds = (box, x, y) =>
  box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
export const covers = (box, other) =>
  holds(box, other.left, other.top) && holds(box, other.right, other.bottom);
export const clamp = (number, least, most) => Math.min(Math.max(number, least), most);

export function overlap(one, other) {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

// Larger on each side by a share of its own size.
export function grown(box, share) {
  const across = Math.floor(width(box) * share);
  const down = Math.floor(height(box) * share);
  return {
    left: box.left - across,
    top: box.top - down,
    right: box.right + across,
    bottom: box.bottom + down,
  };
}
