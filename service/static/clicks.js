// A result scrolls into view sooner than a double click ends, so the second click would land on
// whatever has moved under the pointer: a link, say, or Cancel. Such a click is ignored.

const DOUBLE_CLICK_MS = 600;
const DOUBLE_CLICK_PIXELS = 8;

let aimed = null; // the last press that was meant for its target
let isStray = false;

function onPress(press) {
  isStray =
    aimed !== null &&
    press.target !== aimed.target &&
    press.timeStamp - aimed.timeStamp < DOUBLE_CLICK_MS &&
    Math.hypot(press.x - aimed.x, press.y - aimed.y) < DOUBLE_CLICK_PIXELS;
  if (!isStray) aimed = press;
}

function ignoreIfStray(event) {
  if (!isStray || !event.detail) return; // `detail` is 0 for a click made by a key
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreStrayClicks() {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", ignoreIfStray, { capture: true });
  addEventListener("click", ignoreIfStray, { capture: true });
}
