// The service's list of puzzles. We retry until it comes, and the page works meanwhile.
import { address, ask, sleep } from "./api.js";
import { count } from "./dom.js";

// The service's defaults, until the list brings the limits in force.
export const limits = { max_body_bytes: 4 * 2 ** 20, max_picture_cells: 4_000_000 };
export const puzzles = list();

// A phrase that gives this size and the body limit, or null if the size is within it.
export function describeExcess(bytes) {
  const limit = limits.max_body_bytes;
  return bytes > limit ? `${count(bytes)} bytes, and the limit is ${count(limit)}` : null;
}

async function list() {
  for (let seconds = 1; ; seconds = Math.min(2 * seconds, 30)) {
    try {
      const { puzzles } = await ask(address("puzzles"));
      Object.assign(limits, puzzles[0].limits);
      return puzzles;
    } catch {
      await sleep(seconds);
    }
  }
}
