// Several lines that are pasted or dropped into a text replace it, and a note offers to add them to
// it instead. Added unasked, they would make one valid input out of two, with wrong answers.
import { announce, byId, onClick } from "../dom.js";
import * as fields from "./fields.js";
import * as history from "./history.js";

const input = byId("input");
let isDraggedFromBox = false; // then a drop only moves a piece of the text

// Calls `listener` each time that the text has been replaced, or the lines added to it.
export function onPastedLines(listener) {
  const receive = (event, text) => {
    const lines = fields.withLineFeeds(text);
    if (!fields.read().text.trim() || !lines.trim().includes("\n")) return;
    event.preventDefault();
    history.replace({ text: lines, file: null }, { caret: lines.length, pasted: true });
    listener();
    announce(byId("pasted-note").textContent);
    byId("pasted").scrollIntoView({ block: "nearest" });
  };
  input.addEventListener("paste", (event) => {
    if (!hasSelection()) receive(event, event.clipboardData.getData("text/plain"));
  });
  // A phone's keyboard may offer the clipboard, and then type all of it at once.
  input.addEventListener("beforeinput", (event) => {
    if (event.inputType === "insertText" && !hasSelection()) receive(event, event.data ?? "");
  });
  // A drop does not take a selection's place, so it would join the texts even if all is selected.
  input.addEventListener("drop", (event) => {
    if (isDraggedFromBox || event.dataTransfer.types.includes("Files")) return;
    receive(event, event.dataTransfer.getData("text/plain"));
  });
  onClick("add-instead", () => {
    addInstead();
    listener();
    announce("The lines were added to the earlier text.");
  });
}

const hasSelection = () => input.selectionStart !== input.selectionEnd;

function addInstead() {
  const { text, caret } = history.replacedText();
  const throughLines = text.slice(0, caret) + fields.read().text;
  history.amend({ text: throughLines + text.slice(caret) }, throughLines.length);
  byId("submit").focus({ preventScroll: true }); // the button has just gone
}

input.addEventListener("dragstart", () => (isDraggedFromBox = true));
// A browser may send no dragend once the dragged text has moved, so a drop ends the drag too.
for (const type of ["dragend", "drop"])
  document.addEventListener(type, () => (isDraggedFromBox = false));
