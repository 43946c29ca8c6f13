// If one edit puts several lines into the box and leaves some of the earlier text, the box keeps
// only the new lines, and a note offers the text that the edit made. Joined unasked, two inputs
// would make a valid one, with wrong answers.
import { announce, byId, onClick } from "../dom.js";
import * as fields from "./fields.js";
import * as history from "./history.js";

const input = byId("input");
// The text before the last edit, if that removed something and inserted nothing. Lines are moved by
// such an edit, and then one that puts them back. Edits of white space alone do not count.
let beforeRemoval = "";

// Calls `listener` each time that the text has been replaced, or the lines added to it.
export function onPastedLines(listener) {
  const keepOnly = (inserted, joined) => {
    history.replace({ text: inserted, file: null }, { caret: inserted.length, joined });
    listener();
    announce(byId("pasted-note").textContent);
    byId("pasted").scrollIntoView({ block: "nearest" });
  };
  onEdit((inserted, made) => {
    if (joinsTexts(inserted, made)) keepOnly(inserted, { text: made, caret: input.selectionEnd });
  });
  // The browser never gets to make this edit.
  fields.onLongPaste((inserted, made) => {
    if (joinsTexts(inserted, made)) return keepOnly(inserted, { text: made, caret: 0 });
    history.replace({ text: made, file: null });
    listener();
  });
  onClick("add-instead", () => {
    const { text, caret } = history.present().joined;
    history.amend({ text }, caret);
    byId("submit").focus({ preventScroll: true }); // the button has just gone
    listener();
    announce("The lines were added to the earlier text.");
  });
}

const content = (text) => text.replace(/\s+/g, "");

function joinsTexts(inserted, made) {
  const earlier = history.present().form.text;
  const [before, after, added] = [earlier, made, inserted].map(content);
  if (after === before) return false;
  const isMove = beforeRemoval.includes(inserted) && content(beforeRemoval).length === after.length;
  beforeRemoval = added ? "" : earlier;
  return inserted.trim().includes("\n") && after !== added && !isMove;
}

// Calls `listener` with what an edit inserted and the text that it made, before the history has it.
function onEdit(listener) {
  let whole = null;
  let pieces = [];
  input.addEventListener("beforeinput", ({ data }) => (whole = data));
  // Chromium may tell of an edit line by line, with no data for a line end.
  input.addEventListener("input", ({ data }) => {
    pieces.push(data ?? "\n");
    if (pieces.length > 1) return;
    queueMicrotask(() => {
      const inserted = fields.withLineFeeds(whole ?? pieces.join(""));
      whole = null;
      pieces = [];
      listener(inserted, input.value);
    });
  });
}
