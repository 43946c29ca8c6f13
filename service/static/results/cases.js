// The puzzle's small cases, for a wrong number that no known mistake explains.
import { address, ask } from "../api.js";
import { byId, copyOnClick, filled } from "../dom.js";

let cases = []; // those in the list

// While the input is one of the cases, name it and keep the list, so that the next can be tried.
export function keepCasesFor(text) {
  const tried = cases.find(({ input }) => input === text);
  byId("case-name").textContent = tried ? `Test case: ${tried.tests} (${expected(tried)})` : "";
  byId("cases").hidden = !tried;
}

export async function showCases(puzzle, signal, { tryExample }) {
  if (!byId("cases").hidden) return;
  cases = [];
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

const expected = ({ answers }) => `part 1: ${answers.part1}, part 2: ${answers.part2}`;

function caseItem(one, tryExample) {
  const item = filled("case", { ".tests": one.tests, ".expected": expected(one), pre: one.input });
  copyOnClick(item.querySelector(".copy"), item.querySelector("pre"));
  item.querySelector(".try").addEventListener("click", () => tryExample(one.input));
  return item;
}

copyOnClick(byId("copy-test-command"), byId("test-command"));
