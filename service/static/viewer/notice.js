// The note over the canvas. A picture that is slow or fails says so there, and nowhere else.
import { Refusal } from "../api.js";
import { byId, onClick } from "../dom.js";

let retry = null;

export const hasFailed = () => retry !== null;

export function notify(text, again = null) {
  retry = again;
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
  byId("retry").hidden = !again;
}

// Run `work`. If the service refuses it, show the sentence `missing` and a button to call `again`.
export async function attempt(work, missing, again) {
  notify("Drawing…");
  try {
    await work();
    notify("");
  } catch (error) {
    if (error instanceof Refusal) notify(`${missing} ${error.message}`, again);
    else if (error.name !== "AbortError") throw error;
  }
}

onClick("retry", () => {
  const again = retry;
  notify("");
  again();
  byId("canvas").focus(); // the button has just gone
});
