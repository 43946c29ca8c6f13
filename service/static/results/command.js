// The curl command for what the page has just asked. It works as copied, in a POSIX shell.
import { byId, copyOnClick, download, onClick } from "../dom.js";
import * as fields from "../form/fields.js";

const LONGEST_INLINE = 50_000;
// A terminal acts on pasted tabs and control characters, so they cannot be part of a command.
const CONTROL = /[^\P{Cc}\n]/u;

export function showCommand(url, text, file) {
  const inline = !file && text.length <= LONGEST_INLINE && !CONTROL.test(text);
  const source = inline ? "-" : (file?.name.replace(/^-$/, "./-") ?? "input.txt");
  const words = ["curl", ...contentType(text, file), "--data-binary", `@${source}`, url];
  byId("curl").textContent = words.map(quoted).join(" ") + (inline ? hereDocument(text) : "");
  byId("first").textContent = inline
    ? "The input is part of the command."
    : file
      ? `Run it in the folder that holds ${file.name}.`
      : "First save the input as input.txt, and run it in that folder.";
  byId("save-input").hidden = inline || Boolean(file);
  byId("command").hidden = false;
}

// Under curl's own content type, the service would take a text that starts with input= for a form.
function contentType(text, file) {
  if (!file?.charset && !text.startsWith("input=")) return [];
  return ["-H", `Content-Type: text/plain; charset=${file?.charset ?? "utf-8"}`];
}

// PowerShell takes a bare @name for a variable.
function quoted(word) {
  return /^([\w.:/-]+|@-)$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// The delimiter is quoted, so the shell expands nothing in the text.
function hereDocument(text) {
  let end = "END";
  for (let number = 2; text.includes(end); number++) end = `END${number}`;
  return ` <<'${end}'\n${text.replace(/\n$/, "")}\n${end}\n`;
}

copyOnClick(byId("copy-curl"), byId("curl"));
onClick("save-input", () => download(new Blob([fields.read().text]), "input.txt"));
