// The puzzle's small cases, for a wrong number that no known mistake explains.
import { address, ask } from "../api.js";
import { byId, copyOnClick, filled } from "../dom.js";

export async function showCases(puzzle, signal, { tryExample }) {
  let cases = [];
  let failure = "";
  try {
    ({ cases } = await ask(address("puzzles", `${puzzle}/cases`), { signal }));
  } catch (error) {
    if (signal.aborted) return;
    failure = `The cases could not be fetched. ${error.message}`;
  }
  const items = (likeRealInputs) =>
    cases
      .filter((one) => one.like_real_inputs === likeRealInputs)
      .map((one) => caseItem(one, tryExample));
  byId("test-command").textContent =
    `puzzle-service test --puzzle ${puzzle} --input-as input.txt -- python solution.py`;
  byId("usual-cases").replaceChildren(...items(true));
  byId("unusual-cases").replaceChildren(...items(false));
  byId("more-cases").hidden = !byId("unusual-cases").children.length;
  byId("no-cases").textContent = failure;
  byId("cases").hidden = false;
}

function caseItem({ tests, input, answers }, tryExample) {
  const item = filled("case", {
    ".tests": tests,
    ".expected": `part 1: ${answers.part1}, part 2: ${answers.part2}`,
    pre: input,
  });
  copyOnClick(item.querySelector(".copy"), item.querySelector("pre"));
  item.querySelector(".try").addEventListener("click", () => tryExample(input));
  return item;
}

copyOnClick(byId("copy-test-command"), byId("test-command"));
