// The page's flow: from the form to the service, and from its replies to the results.
import { address, ask, Refusal } from "./api.js";
import { puzzles } from "./catalogue.js";
import { announce, byId, element, onClick, reveal } from "./dom.js";
import { caretWanted, placeCaret } from "./form/caret.js";
import * as fields from "./form/fields.js";
import { onFiles, readOne } from "./form/files.js";
import * as history from "./form/history.js";
import { answerCards } from "./results/answers.js";
import { showCommand } from "./results/command.js";
import { showProblem } from "./results/problem.js";
import { showSummary } from "./results/summary.js";
import { verdictCards } from "./results/verdicts.js";
import * as viewer from "./viewer/viewer.js";

let running = new AbortController();

// Drop what is on its way and what is shown, since neither is about what the form holds now.
function forget({ keepPicture = false } = {}) {
  running.abort();
  running = new AbortController();
  for (const id of ["progress", "problem", "result", "command"]) byId(id).hidden = true;
  if (!keepPicture) viewer.close();
  announce("");
  return running.signal;
}

function wait(reason) {
  byId("waiting").textContent = reason;
  announce(reason);
  reveal("progress");
}

async function run() {
  const signal = forget({ keepPicture: true });
  if (!byId("form").reportValidity()) return;
  const { text, file, puzzle, mode } = fields.read();
  const numbers = mode === "check" ? fields.numbers() : {};
  const solveUrl = address("solve", puzzle);
  const checkUrl = Object.keys(numbers).length ? address("check", puzzle, numbers) : null;
  const request = { text, signal, onBusy: wait };
  wait(mode === "check" ? "Checking…" : "Solving…");
  try {
    // A check needs the solution too, for the picture's size. Its answers are never shown.
    const solution = await ask(solveUrl, request);
    const report = checkUrl && (await ask(checkUrl, request));
    byId("progress").hidden = true;
    const wrong = report?.checks.filter(({ verdict }) => verdict !== "right") ?? [];
    const wrongParts = wrong.map(({ part }) => part);
    viewer.open({ text, solution, showsCounts: mode === "solve" }, wrongParts);
    if (mode === "solve") showSummary(solution, answerCards(solution), { details: true });
    else
      showSummary(solution, verdictCards(report, numbers, { lookAt: viewer.lookAt, tryExample }));
  } catch (error) {
    if (signal.aborted) return;
    fail(error, text);
  }
  if (mode === "solve" || checkUrl) showCommand(checkUrl ?? solveUrl, text, file);
}

function fail(error, text) {
  if (!(error instanceof Refusal)) throw error;
  byId("progress").hidden = true;
  announce("");
  if (error.problem.line && caretWanted()) placeCaret(error.problem);
  showProblem(error.problem, text);
}

function load(changes, options) {
  history.replace(changes, options);
  forget();
  run();
}

function tryExample(text, numbers = {}) {
  load({ text, file: null, puzzle: "", part1: "", part2: "", ...numbers }, { example: true });
}

async function open(files) {
  const signal = forget();
  try {
    const opened = await readOne(files);
    if (!signal.aborted) load(opened);
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

function offer({ id, title, example }) {
  byId("puzzle").add(new Option(title, id));
  const button = Object.assign(element("button", `Try ${title}`), {
    type: "button",
    className: "small",
  });
  button.addEventListener("click", () => tryExample(example));
  byId("examples").append(button);
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
fields.onEdit((field) => forget({ keepPicture: byId("numbers").contains(field) }));
history.onUndo(forget);
onFiles(open);
onClick("cancel", () => {
  forget();
  byId("submit").focus();
});
puzzles.then((list) => list.forEach(offer));
history.resume();
