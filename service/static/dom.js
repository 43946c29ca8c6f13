// Small tools for the document. Any text may be the user's, so it only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);
export const onClick = (id, act) => byId(id).addEventListener("click", act);
export const count = (number) => number.toLocaleString("en");

export function onSubmit(id, act) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

// Show the browser's bubble at a field, which stays invalid until its message is cleared.
export function complain(field, message) {
  field.setCustomValidity(message);
  field.reportValidity();
}

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// A copy of a <template>, filled from `texts`, which maps each selector to its element's text.
export function filled(template, texts) {
  const copy = byId(template).content.firstElementChild.cloneNode(true);
  for (const [selector, text] of Object.entries(texts))
    copy.querySelector(selector).textContent = text;
  return copy;
}

// For screen readers.
export function announce(text) {
  byId("status").textContent = text;
}

// Show a section and scroll to it. Scroll on the next frame, when it has been filled.
export function reveal(id) {
  byId(id).hidden = false;
  requestAnimationFrame(() => byId(id).scrollIntoView({ block: "nearest" }));
}

export function download(blob, name) {
  const link = Object.assign(element("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// This uses `execCommand`, since the clipboard API is missing on plain HTTP.
export function copyOnClick(button, source) {
  const label = button.textContent;
  button.addEventListener("click", () => {
    getSelection().selectAllChildren(source);
    const exact = (event) => {
      event.clipboardData.setData("text/plain", source.textContent);
      event.preventDefault();
    };
    document.addEventListener("copy", exact);
    button.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    document.removeEventListener("copy", exact);
    setTimeout(() => (button.textContent = label), 2000);
  });
}
