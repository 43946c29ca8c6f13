// Move the caret in the input. Nothing is ever selected, since the next key would replace it.
import { byId } from "../dom.js";

const [input, submit] = ["input", "submit"].map(byId);
let byMouse = false;

// Whether to move the caret to an error: only if it is in the text already, or after a mouse click.
// If the user submitted by key, a second Enter would land in the text. If by a tap, the phone's
// keyboard would cover the message.
export function caretWanted() {
  return (
    document.activeElement === input ||
    (byMouse && [submit, document.body].includes(document.activeElement))
  );
}

// The characters of a line as the service counts them: code points, without a byte-order mark.
export function charactersOf(text, line) {
  return [...(text.replace(/^\ufeff/, "").split("\n", line)[line - 1] ?? "")];
}

// The caret goes just before the character at `column`, which is where a missing one belongs.
export function placeCaret({ line, column }) {
  const throughLine = input.value.split("\n", line).join("\n");
  const restOfLine = charactersOf(input.value, line).slice(column - 1);
  input.focus({ preventScroll: true });
  moveCaret(throughLine.length - restOfLine.join("").length);
}

// Browsers do not scroll to a caret that a script has moved, so this does.
export function moveCaret(offset) {
  const linesBefore = input.value.slice(0, offset).split("\n");
  const style = getComputedStyle(input);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = `${style.fontSize} ${style.fontFamily}`;
  input.setSelectionRange(offset, offset);
  input.scrollTo(
    linesBefore.at(-1).length * pen.measureText("0").width - input.clientWidth / 2,
    linesBefore.length * parseFloat(style.lineHeight) - input.clientHeight / 2,
  );
}

document.addEventListener("keydown", () => (byMouse = false));
document.addEventListener("pointerdown", ({ target, pointerType }) => {
  byMouse = target === submit && pointerType === "mouse";
});
