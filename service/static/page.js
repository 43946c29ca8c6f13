// The page's flow: from the form to the service, and from its replies to the results.
import { address, ask, Refusal } from "./api.js";
import { describeExcess, puzzles } from "./catalogue.js";
import { ignoreStrayClicks } from "./clicks.js";
import { announce, byId, element, onClick, onSubmit, reveal } from "./dom.js";
import * as fields from "./form/fields.js";
import { onFiles, readOne } from "./form/files.js";
import * as history from "./form/history.js";
import { onPastedLines } from "./form/paste.js";
import { answerCards } from "./results/answers.js";
import { keepCasesFor, showCases } from "./results/cases.js";
import { showCommand } from "./results/command.js";
import { showProblem } from "./results/problem.js";
import { showSummary } from "./results/summary.js";
import { looksSwapped, swapCard, verdictCards } from "./results/verdicts.js";
import * as viewer from "./viewer/viewer.js";

let running = new AbortController();

// Abort any request and hide the results, since they are not about what the form holds now.
function forget({ keepPicture = false } = {}) {
  running.abort();
  running = new AbortController();
  for (const id of ["progress", "problem", "result", "command"]) byId(id).hidden = true;
  keepCasesFor(fields.read().text);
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
  const { text, file, puzzle } = fields.read();
  const excess = describeExcess(new Blob([text]).size);
  if (excess) return showProblem({ detail: `The input is too large: it has ${excess}.` });
  const checking = fields.mode.value === "check";
  const numbers = checking ? fields.numbers() : {};
  const solveUrl = address("solve", puzzle);
  const checkUrl = Object.keys(numbers).length ? address("check", puzzle, numbers) : null;
  const request = { text, signal, onBusy: wait };
  wait(checking ? "Checking…" : "Solving…");
  try {
    // A check needs the solution too, for the picture's size. Its answers are never shown.
    const solution = await ask(solveUrl, request);
    const report = checkUrl && (await ask(checkUrl, request));
    byId("progress").hidden = true;
    if (checking) showVerdicts(text, solution, report, signal);
    else showAnswers(text, solution);
  } catch (error) {
    if (signal.aborted) return;
    fail(error, text);
    if (error.problem.status !== 422) return; // not the input's fault, so show no curl command
  }
  if (!checking || checkUrl) showCommand(checkUrl ?? solveUrl, text, file);
}

function showAnswers(text, solution) {
  viewer.open({ text, solution, showsCounts: true }, []);
  showSummary(solution, answerCards(solution), { details: true });
}

// There is no `report` until a number is entered.
function showVerdicts(text, solution, report, signal) {
  const wrong = report?.checks.filter(({ verdict }) => verdict !== "right") ?? [];
  const wrongParts = wrong.map(({ part }) => part);
  viewer.open({ text, solution, showsCounts: false }, wrongParts);
  if (looksSwapped(wrong, solution)) return showSummary(solution, [swapCard()]);
  const actions = { lookAt: viewer.lookAt, tryExample };
  showSummary(solution, verdictCards(report, text, fields.numbers(), actions));
  if (wrong.some(({ mistakes }) => !mistakes.length)) showCases(solution.puzzle, signal, actions);
}

function fail(error, text) {
  if (!(error instanceof Refusal)) throw error;
  byId("progress").hidden = true;
  announce("");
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
    const opened = await readOne(files, signal);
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

onSubmit("form", run);
history.onChange((field) => forget({ keepPicture: byId("numbers").contains(field) }));
onPastedLines(forget);
onFiles(open);
onClick("cancel", () => {
  forget();
  byId("submit").focus();
});
puzzles.then((list) => list.forEach(offer));
history.resume();
ignoreStrayClicks();
