// The form's undo history, which the keys, the browser's menu and "Bring back my input" all use.
//
// The browser's own cannot be trusted. Once a script has set the text, Chromium's undo joins the
// old text to the new. Even without a script, its redo can drop lines of a pasted text.
import { byId, onClick } from "../dom.js";
import { moveCaret } from "./caret.js";
import * as fields from "./fields.js";

const STORAGE_KEY = "puzzle-service";
const MAX_CHARACTERS = 32_000_000; // in all steps together; the oldest steps go first
const TYPING = /^(insertText|insertCompositionText|deleteContent)/;
const MENU_COMMANDS = { historyUndo: -1, historyRedo: 1 };
const [input, bringBackButton] = ["input", "bring-back"].map(byId);

// Each step holds the `form`, the `caret`, and whether its text is an `example` or `replaced` one.
// It is `setAside` if it is the user's own input, and the page put another in its place.
// A later step may have it as `broughtBack`.
// If it holds lines that an edit put into another text, `joined` is that edit's `text` and `caret`.
let steps = [{ form: fields.read() }];
let current = 0;
let typing = null; // the kind of the last edit, if another of that kind should join its undo step

export const present = () => steps[current];

// Put another text in the form, as a step that can be undone.
export function replace(changes, { caret = 0, example = false, joined = null } = {}) {
  const step = steps[current];
  if (!joined) step.caret = input.selectionEnd; // else the edit has moved it already
  const replaced = Boolean(step.form.text.trim());
  fields.write(changes);
  moveCaret(caret);
  const form = fields.read();
  step.setAside = !step.example && replaced && step.form.text !== form.text;
  add({ form, caret, example, replaced, joined });
}

// Like `replace`, but the present text is not set aside.
export function amend(changes, caret, broughtBack = null) {
  steps[current].setAside = false;
  fields.write(changes);
  moveCaret(caret);
  add({ form: fields.read(), caret, broughtBack });
}

function add(step) {
  steps = [...steps.slice(0, current + 1), step];
  let characters = steps.reduce((sum, { form }) => sum + form.text.length, 0);
  while (characters > MAX_CHARACTERS && steps.length > 2)
    characters -= steps.shift().form.text.length;
  arriveAt(steps.length - 1);
}

function arriveAt(index) {
  current = index;
  typing = null;
  bringBackButton.hidden = !inputsSetAside().length;
  const { example, replaced, joined } = steps[current];
  byId("pasted").hidden = !joined;
  byId("example-note").hidden = !(example && replaced);
  byId("way-back").hidden = bringBackButton.hidden;
}

function inputsSetAside() {
  const past = steps.slice(0, current + 1);
  const returned = new Set(past.map(({ broughtBack }) => broughtBack));
  return past.slice(0, -1).filter((step) => step.setAside && !returned.has(step));
}

function recordEdit({ target, inputType = "" }) {
  const { example, replaced, joined } = target === input ? {} : steps[current];
  const edit = TYPING.test(inputType) ? `${inputType} in ${target.id}` : null;
  steps[current].setAside = false;
  if (edit && edit === typing) current -= 1; // so that the new step takes the last one's place
  add({ form: fields.read(), caret: input.selectionStart, example, replaced, joined });
  typing = edit;
}

// `direction` is -1 to undo, or 1 to redo. The form is written even if there is no such step, to
// revert whatever the browser's own Undo or Redo has just done to it.
function travel(direction) {
  const shown = input.value;
  if (steps[current + direction]) arriveAt(current + direction);
  const { form, caret = 0 } = steps[current];
  fields.write(form);
  if (input.value !== shown) moveCaret(caret);
}

function bringBack() {
  const step = inputsSetAside().at(-1);
  amend(step.form, 0, step);
  if (bringBackButton.hidden) byId("submit").focus({ preventScroll: true });
}

const isInViewer = (element) => byId("viewer").contains(element);

function directionOfKey({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey || !(ctrlKey || metaKey)) return 0;
  if (key.toLowerCase() === "z") return shiftKey ? 1 : -1;
  return ctrlKey && key.toLowerCase() === "y" ? 1 : 0;
}

// Calls `listener` after each edit, with the field that was edited, and after each undo or redo.
export function onChange(listener) {
  byId("form").addEventListener("input", (event) => {
    const direction = MENU_COMMANDS[event.inputType];
    const note = () => {
      if (direction) travel(direction);
      else if (!event.target.matches("[name=mode], #file")) recordEdit(event);
      listener(direction ? null : event.target);
    };
    if (direction || event.target !== input) return note();
    // paste.js sees an edit of the text first, and may put a step of its own in its place.
    queueMicrotask(() => {
      if (fields.read().text !== present().form.text) note();
    });
  });
  document.addEventListener("keydown", (event) => {
    const direction = directionOfKey(event);
    if (!direction || isInViewer(event.target)) return;
    event.preventDefault();
    if (!steps[current + direction]) return;
    travel(direction);
    listener(null);
  });
  onClick("bring-back", () => {
    bringBack();
    listener(null);
  });
}

// Chromium has one history for all fields, so an undo in the viewer would go on into the form.
document.addEventListener("beforeinput", (event) => {
  const focused = document.activeElement;
  if (MENU_COMMANDS[event.inputType] && isInViewer(focused) && event.target !== focused)
    event.preventDefault();
});

// Typing at another place is a new step, and undoing it leads back to that place.
input.addEventListener("beforeinput", () => {
  if (steps[current].caret !== input.selectionStart) typing = null;
  steps[current].caret = input.selectionStart;
});

// Session storage belongs to one tab and ends with it. It may be full or forbidden.
function save() {
  const store = (kept) => {
    // The first two could double the size.
    const steps = kept.map(({ joined, broughtBack, replaced, ...step }) => step);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ steps, mode: fields.mode.value }));
  };
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    store([steps[current]]); // in case the others do not fit
    store([...inputsSetAside(), steps[current]]);
  } catch {}
}

function load() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

// Keep the user's inputs over a reload, or a visit to another page.
export function resume() {
  addEventListener("pagehide", save);
  const saved = input.value ? null : load(); // on a slow network, the user may have begun to type
  if (saved?.steps) {
    steps = saved.steps;
    fields.mode.value = saved.mode;
  }
  arriveAt(steps.length - 1);
  fields.write(steps[current].form);
  if (saved) moveCaret(0);
}
