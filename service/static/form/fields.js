// What the form holds, as one plain record that can be kept and put back.
import { puzzles } from "../catalogue.js";
import { byId } from "../dom.js";

const [form, input, menu, part1, part2] = ["form", "input", "puzzle", "part1", "part2"].map(byId);
let file = null; // the `name` and `charset` of the text's file, until the text is edited

// Its `value` is "solve" or "check". It is no part of the record, so an undo never shows answers.
export const mode = form.elements.mode;

export function read() {
  return { text: input.value, file, puzzle: menu.value, part1: part1.value, part2: part2.value };
}

export function write(changes) {
  const next = { ...read(), ...changes };
  if (input.value !== next.text) input.value = next.text; // laying out megabytes takes a second
  file = next.file;
  part1.value = next.part1;
  part2.value = next.part2;
  if (menu.length > 1) menu.value = next.puzzle;
  else puzzles.then(() => (menu.value = next.puzzle)); // the menu is empty until then
  refresh();
}

// The numbers that were entered, as the query of a check.
export function numbers() {
  const entered = [part1, part2].filter(({ value }) => value);
  return Object.fromEntries(entered.map(({ id, value }) => [id, value.trim()]));
}

function refresh() {
  const checking = mode.value === "check";
  byId("numbers").hidden = byId("numbers").disabled = !checking;
  byId("submit").textContent = checking ? "Check" : "Solve";
  byId("file-name").textContent = file?.name ?? "";
}

form.addEventListener("input", ({ target }) => {
  if (target === input) file = null;
  refresh();
});

input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
