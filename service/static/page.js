// The form: get the text in, post it to the public API, and hand the replies to `show`.
import * as show from "./show.js";

const [form, input, choice, picker] = ["form", "input", "puzzle", "file"].map(show.byId);
const puzzles = fetch("/v1/puzzles")
  .then((response) => response.json())
  .then((list) => list.puzzles);
let fileName = null;
let running = new AbortController();

async function solve() {
  running.abort(); // a slow reply must not overwrite a later one
  running = new AbortController();
  const request = { method: "POST", body: input.value, signal: running.signal };
  const path = choice.value ? `/v1/solve/${choice.value}` : "/v1/solve";
  const file = shellWord(`@${fileName ?? "input.txt"}`);
  show.working(`curl --data-binary ${file} ${location.origin}${path}`);
  try {
    const response = await fetch(path, request);
    const reply = await response.json();
    if (!response.ok) return refuse(reply);
    const puzzle = (await puzzles).find(({ id }) => id === reply.puzzle);
    const figures = show.solution(reply, puzzle);
    await Promise.all(figures.map((figure, index) => draw(figure, puzzle, index + 1, request)));
  } catch (error) {
    if (error.name !== "AbortError") show.problem({ detail: "The service did not answer." });
  }
}

async function draw(figure, puzzle, part, request) {
  const response = await fetch(`/v1/draw/${puzzle.id}?part=${part}&format=png`, request);
  if (response.ok) show.picture(figure, await response.blob());
  else show.noPicture(figure, await response.json());
}

function refuse(problem) {
  show.problem(problem);
  if (problem.line) select(problem.line, problem.column);
}

// The service counts code points and leaves out a byte-order mark; a textarea does neither.
function select(line, column) {
  const lines = input.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const index = column - 1 + (line === 1 && characters[0] === "\ufeff");
  const above = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const start = above + characters.slice(0, index).join("").length;
  input.focus();
  // At the end of a line there is nothing to select, so take the whole line.
  if (index < characters.length) input.setSelectionRange(start, start + characters[index].length);
  else input.setSelectionRange(above, start);
  const style = getComputedStyle(input);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = style.font;
  input.scrollTop = line * parseFloat(style.lineHeight) - input.clientHeight / 2;
  input.scrollLeft = column * pen.measureText("0").width - input.clientWidth / 2;
}

function shellWord(text) {
  return /^[\w@.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function load(text, name = null) {
  [input.value, fileName] = [text, name];
  solve();
}

async function open(file) {
  if (!file) return;
  const limit = (await puzzles)[0].limits.max_body_bytes;
  if (file.size > limit) return show.problem({ detail: `The file is past the limit of ${limit} bytes.` });
  const reader = new FileReader(); // unlike file.text(), it honours a UTF-16 byte-order mark
  reader.onload = () => load(reader.result, file.name);
  reader.onerror = () => show.problem({ detail: "The file could not be read." });
  reader.readAsText(file);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
});
input.addEventListener("input", () => (fileName = null));
input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
show.byId("open").addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  open(picker.files[0]);
  picker.value = ""; // so that the same file can be opened again once it is mended
});
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", type === "dragover");
    if (type === "drop") open(event.dataTransfer.files[0]);
  });
}

for (const puzzle of await puzzles) {
  choice.add(new Option(puzzle.title, puzzle.id));
  const button = show.element("button", `Try ${puzzle.title}`);
  button.type = "button";
  button.addEventListener("click", () => {
    choice.value = "";
    load(puzzle.example);
  });
  show.byId("examples").append(button);
}
