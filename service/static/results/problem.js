// Show why there is no result, and mark the character at fault.
import { byId, element, onClick, reveal } from "../dom.js";
import { caretWanted, charactersOf, placeCaret } from "../form/caret.js";
import { adviceFor } from "./advice.js";

const CONTEXT = 40; // characters on each side of the mark
let place = null;

export function showProblem(problem, text) {
  // A row of the wrong length is reported at its end, but an edit there would give another maze.
  const wholeRow = problem.hint_code === "row_length";
  const marked = problem.line && !wholeRow;
  const isInBox = problem.line && byId("input").value; // a very long text is not in the box
  place = { line: problem.line, column: wholeRow ? 1 : problem.column };
  byId("detail").textContent = problem.detail;
  byId("excerpt").replaceChildren(...(marked ? excerpt(text, place) : []));
  byId("hint").textContent = adviceFor(problem);
  byId("to-fault").hidden = !isInBox;
  byId("to-fault").textContent = wholeRow ? "Go to the start of that row" : "Put the cursor there";
  if (marked && isInBox && caretWanted()) placeCaret(place);
  reveal("problem");
}

// Cut from our own text, since the service's excerpt does not say at which column it starts.
function excerpt(text, { line, column }) {
  const characters = charactersOf(text, line);
  const start = Math.max(0, column - 1 - CONTEXT);
  const end = column + CONTEXT;
  return [
    (start ? "…" : "") + characters.slice(start, column - 1).join(""),
    element("mark", characters[column - 1] ?? " "),
    characters.slice(column, end).join("") + (end < characters.length ? "…" : ""),
  ];
}

onClick("to-fault", () => {
  placeCaret(place);
  byId("input").scrollIntoView({ block: "nearest" });
});
