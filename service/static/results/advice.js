// What to do about a problem. Some of the service's hints speak of curl or of headers, so for
// those the page has words of its own, chosen by `hint_code`.

const ADVICE = {
  lines_joined:
    "The input is all on one line. Copy it again with its line breaks, or open its file.",
  escaped_line_ends:
    "The line ends are written as a backslash and an n. Put a real line break in place of each.",
  file_name: "This looks like a file name. Use “Open a file…”, or drop the file on this page.",
  web_address: "This is a web address. Download the input, and open that file.",
  json_envelope: "This looks like JSON. Paste the puzzle's text alone.",
  form_encoding: "This looks like the data of a web form. Paste the puzzle's text alone.",
  not_utf8: "This looks like UTF-16. Save it as UTF-8, and open it again.",
  other_puzzle:
    "This looks like another puzzle's input. Choose that one in the menu, or “Recognise the puzzle”.",
  compressed_file: "It is compressed. Unpack it, and open the file inside.",
  binary_file: "This is no text file. Open the one that holds your puzzle input.",
};

// A problem that the page itself found has `advice`, where one from the service has a `hint`.
export function adviceFor({ advice, hint, hint_code: code }) {
  return advice ?? ADVICE[code] ?? hint ?? "";
}

// For a file that is not text. Unless the service knows more, it is most likely the wrong file.
export function adviceForFile(problem) {
  const isKnown = ["compressed_file", "encrypted_file"].includes(problem?.hint_code);
  return isKnown ? adviceFor(problem) : "Open the text file that holds your puzzle input.";
}
