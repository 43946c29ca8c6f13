"""Hints say what to do about a refused text when the cause is known. explain.py picks one."""

from typing import Literal, NamedTuple, get_args

# Callers choose their own wording by these, so a released code is never renamed.
HintCode = Literal[
    "answers_included",
    "binary_file",
    "compressed_file",
    "damaged_input",
    "encrypted_file",
    "error_page",
    "escaped_line_ends",
    "extra_text",
    "file_name",
    "form_encoding",
    "json_envelope",
    "lfs_pointer",
    "lines_joined",
    "maze_drawing",
    "mistyped_number",
    "not_utf8",
    "other_puzzle",
    "placeholder",
    "row_length",
    "rows_joined",
    "several_inputs",
    "web_address",
    "wrapped_input",
]
HINT_CODES: tuple[HintCode, ...] = get_args(HintCode)


class Hint(NamedTuple):
    code: HintCode
    text: str


# An edit at the marked place often gives a valid input that is not the original.
COPY_AGAIN = "copy the input again from the original: mending it by a guess may change the answers."
# Never "remove the line": it may hold part of the puzzle, and the answers would then be wrong.
TEXT_ALONE = (
    "Use the puzzle's text alone: every line of it, but no source code, quoting, comment marks, "
    f"line numbers, colour codes, tags or diff marks around it. If this is a typo, {COPY_AGAIN}"
)
LINES_JOINED = Hint(
    "lines_joined", "The input is all on one line. Copy it again, with its line breaks."
)
DAMAGED_INPUT = Hint("damaged_input", f"If something was lost or mistyped, {COPY_AGAIN}")
