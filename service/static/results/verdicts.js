// A card for each number that the user's program gave, with the mistakes that would explain it.
import { copyOnClick, element, filled } from "../dom.js";
import { words } from "./summary.js";

const NO_NUMBER = {
  h3: "Nothing to check yet",
  ".finding": "Enter your program's number for either part above, then press Check.",
};
const SWAPPED = {
  h3: "Both parts",
  ".verdict": "The two numbers look swapped",
  ".finding": "Each is right for the other part.",
};

let tried = null; // the mistake whose example was last put in the form

// `text` is what was checked. `numbers` are as entered, because JSON would round a very long one.
// `actions` are `lookAt(part, cell, note)` and `tryExample(text, numbers)`.
export function verdictCards(report, text, numbers, actions) {
  if (!report) return [filled("verdict", NO_NUMBER)];
  const diagnosed = !report.warnings.some(({ code }) => code === "too_large_to_diagnose");
  return report.checks.map(({ part, verdict, mistakes, advice }) => {
    const card = filled("verdict", {
      h3: `Part ${part}`,
      ".verdict": `${numbers[`part${part}`]} is ${words(verdict)}`,
      ".finding": verdict === "right" ? "" : finding(mistakes.length, diagnosed),
    });
    card.querySelector(".verdict").classList.add(verdict);
    if (advice) card.querySelector(".advice").append(...withCode(advice));
    for (const mistake of triedFirst(mistakes, text))
      card.append(mistakeBlock(mistake, part, actions));
    return card;
  });
}

export const looksSwapped = ([first, second], { answers }) =>
  first?.given === answers.part2 && second?.given === answers.part1;

// In place of both verdicts, since there is no bug to look for.
export const swapCard = () => filled("verdict", SWAPPED);

// On a small example, several mistakes may give the same number.
function triedFirst(mistakes, text) {
  const isTried = ({ id }) => id === tried?.id && text === tried.example.input;
  return [...mistakes.filter(isTried), ...mistakes.filter((mistake) => !isTried(mistake))];
}

function finding(matches, diagnosed) {
  if (!diagnosed) return "This input is too large to try the known mistakes on.";
  if (!matches) return "No known mistake gives this number.";
  return `${matches === 1 ? "One known mistake gives" : `${matches} known mistakes give`} the same number on this input.`;
}

// The service puts a command between backticks.
function withCode(text) {
  return text.split("`").map((piece, index) => (index % 2 ? element("code", piece) : piece));
}

function mistakeBlock(mistake, part, { lookAt, tryExample }) {
  const { id, explanation, look_at: cell, look_at_note: note, example } = mistake;
  const block = filled("mistake", {
    h4: words(id),
    ".explanation": explanation,
    ".look": cell ? `Look at ${cell.x},${cell.y}` : "",
    ".look-note": note ?? "",
    ".exposes": `Run your program on this small example. It should give ${example.right}; this mistake gives ${example.mistaken}.`,
    pre: example.input,
  });
  const find = (selector) => block.querySelector(selector);
  find(".place").hidden = !cell;
  find(".look").addEventListener("click", () => lookAt(part, cell, note));
  find(".try").addEventListener("click", () => {
    tried = mistake;
    tryExample(example.input, { [`part${part}`]: example.mistaken });
  });
  copyOnClick(find(".copy"), find("pre"));
  return block;
}
