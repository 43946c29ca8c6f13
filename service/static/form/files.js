// Files that are chosen or dropped, and their text.
import { address, ask, Refusal } from "../api.js";
import { describeExcess } from "../catalogue.js";
import { byId, onClick } from "../dom.js";
import { adviceForFile } from "../results/advice.js";
import * as fields from "./fields.js";

const TAB = 0x09; // no text holds a lower byte
const BYTE_ORDER_MARKS = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

export function onFiles(listener) {
  const picker = byId("file");
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files.length) listener([...picker.files]);
    picker.value = ""; // so that the same file can be opened again once it is mended
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("form").classList.toggle("dropping", type === "dragover");
      if (type === "drop") listener([...event.dataTransfer.files]);
    });
  }
}

// Gives the form's `text` and `file`, or throws a Refusal.
export async function readOne(files, signal) {
  if (files.length !== 1)
    throw refusal(
      `${files.length} files were dropped, and none was opened.`,
      "Drop one at a time.",
    );
  const [{ name, size }] = files;
  const excess = describeExcess(size);
  if (excess) throw refusal(`${name} was not opened: it has ${excess}.`);
  const bytes = await files[0].arrayBuffer().catch(() => {
    throw refusal(`${name} was not opened: it could not be read.`);
  });
  const decoded = decode(new Uint8Array(bytes));
  if (decoded) return { text: decoded.text, file: { name, charset: decoded.charset } };
  // The service can tell what kind of file it is.
  const { problem } = await ask(address("solve"), { text: bytes, signal }).catch((error) => error);
  throw refusal(`${name} was not opened: it is not plain text.`, adviceForFile(problem));
}

// Gives the `text`, with its `charset` if a request must declare one, or null if it is not text.
function decode(bytes) {
  const marked = Object.keys(BYTE_ORDER_MARKS).find((name) =>
    BYTE_ORDER_MARKS[name].every((byte, index) => bytes[index] === byte),
  );
  try {
    return { text: new TextDecoder(marked, { fatal: true }).decode(bytes) };
  } catch {
    if (marked || bytes.some((byte) => byte < TAB)) return null;
    return { text: new TextDecoder("iso-8859-1").decode(bytes), charset: "iso-8859-1" };
  }
}

function refusal(detail, advice = "") {
  const { text, file } = fields.read();
  const reminder = text && `The box above still holds ${file?.name ?? "your earlier text"}.`;
  return new Refusal({ detail, advice: `${advice} ${reminder}`.trim() });
}
