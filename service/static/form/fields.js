// What the form holds, as one plain record that can be kept and put back.
import { puzzles } from "../catalogue.js";
import { byId } from "../dom.js";

// A browser takes seconds to lay out this many lines, and over a minute for a million.
const MAX_LINES_SHOWN = 50_000;
const TOO_LONG = "Too many lines to show.\nThe text is kept, and used.\nTyping here replaces it.";

const [form, input, menu, part1, part2] = ["form", "input", "puzzle", "part1", "part2"].map(byId);
const INVITATION = input.placeholder;
let hiddenText = null; // a text that is too long for the box, which is then empty
let file = null; // the `name` and `charset` of the text's file, until the text is edited

// Its `value` is "solve" or "check". `read` leaves it out, so that an undo never reveals answers.
export const mode = form.elements.mode;

export function read() {
  const text = hiddenText ?? input.value;
  return { text, file, puzzle: menu.value, part1: part1.value, part2: part2.value };
}

export function write(changes) {
  const next = { ...read(), ...changes };
  const text = withLineFeeds(next.text);
  hiddenText = isTooLong(text) ? text : null;
  const shown = hiddenText ? "" : text;
  if (input.value !== shown) input.value = shown; // laying out megabytes takes a second
  file = next.file;
  part1.value = next.part1;
  part2.value = next.part2;
  if (menu.length > 1) menu.value = next.puzzle;
  else puzzles.then(() => (menu.value = next.puzzle)); // the menu is empty until then
  refresh();
}

// The numbers that were entered, as the query of a check, which takes no thousands commas.
export function numbers() {
  const entered = [part1, part2].filter(({ value }) => value);
  return Object.fromEntries(entered.map(({ id, value }) => [id, value.trim().replaceAll(",", "")]));
}

// Cancel a paste of too many lines to show, and call `listener` with them and the text they would make.
export function onLongPaste(listener) {
  input.addEventListener("paste", (event) => {
    const pasted = withLineFeeds(event.clipboardData.getData("text/plain"));
    if (!isTooLong(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = input;
    listener(pasted, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  });
}

export const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");
const isTooLong = (text) => text.split("\n", MAX_LINES_SHOWN + 1).length > MAX_LINES_SHOWN;

function refresh() {
  input.placeholder = hiddenText ? TOO_LONG : INVITATION;
  const checking = mode.value === "check";
  byId("numbers").hidden = byId("numbers").disabled = !checking;
  byId("submit").textContent = checking ? "Check" : "Solve";
  byId("file-name").textContent = file?.name ?? "";
}

form.addEventListener("input", ({ target }) => {
  if (target === input) file = null;
  if (input.value) hiddenText = null;
  refresh();
});

input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
