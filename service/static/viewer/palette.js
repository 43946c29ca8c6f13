// The style sheet's colours, for the canvas and for the legend beside it.
import { byId, element } from "../dom.js";

const known = new Map();

// A custom property's light-dark() is resolved only where it is used, so set it as a `color`.
export function colour(name) {
  if (!known.has(name)) {
    byId("canvas").style.color = `var(--${name})`;
    const css = getComputedStyle(byId("canvas")).color;
    const bytes = Uint8Array.of(...css.match(/\d+/g).slice(0, 3), 255);
    known.set(name, { css, pixel: new Uint32Array(bytes.buffer)[0] });
  }
  return known.get(name);
}

export function onNewColours(listener) {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    known.clear();
    listener();
  });
}

// A look says how to draw one kind of cell. It has a `label`, and one or both of two colours:
// `fill` for the background, and `ink` for a line or a `shape`.
const isFilled = ({ fill }) => fill && fill !== "paper";
export const mainColour = (look) => (isFilled(look) ? look.fill : (look.ink ?? look.fill));

export function legendLine(look) {
  const swatch = element("span");
  swatch.className = `swatch ${look.shape ?? (isFilled(look) ? "" : "line")}`;
  swatch.style.setProperty("--colour", `var(--${mainColour(look)})`);
  return element("li", swatch, look.label);
}
