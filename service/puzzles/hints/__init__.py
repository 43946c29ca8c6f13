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

# An edit at the marked place often gives a valid input that is not the original.
COPY_AGAIN = "copy the input again from the original: mending it by a guess may change the answers."


class Hint(NamedTuple):
    code: HintCode
    text: str
