"""Say what to do when a refused text has a known cause. A wrong hint is worse than none."""

from collections.abc import Iterable
from typing import Any

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import Hint
from service.puzzles.hints.notes import hint_for_notes, hint_for_stray_line
from service.puzzles.hints.rules import HintRule
from service.puzzles.lines import Lines
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES, recognize

# The causes show near the start, so no pattern has to read megabytes.
OPENING_LENGTH = 2000
OPENING_ROWS = 100

ENCRYPTED = HintRule(
    r"(?m)\A\W?GITCRYPT|^\s*-----BEGIN (PGP MESSAGE|AGE ENCRYPTED FILE)|\Aage-encryption\.org/"
    r"|\A\$ANSIBLE_VAULT;|\ASalted__|\AU2FsdGVkX1"  # the last two are OpenSSL's
    # Binary PGP starts with a packet that holds the key: its tag, its length, its version.
    r"|\A(?s:[\x84\xc1].[\x03\x06]|[\x85\xc1]..[\x03\x06]|[\x8c\xc3].[\x04-\x06])",
    "encrypted_file",
    "This file is encrypted. Decrypt it (with git-crypt unlock, gpg, age or whichever tool "
    "locked it), and send the plain text.",
)
BINARY_FILE = HintRule(
    r"""(?sx)
    \A(.PNG | \xff\xd8\xff | GIF8[79]a | %PDF- | PK\x03\x04 | .{257}ustar)  # ustar is tar's
    | \A(?!\xff\xfe|\xfe\xff)  # UTF-16 is text, though it may hold any byte
      ([^\x01-\x08\x0e-\x19]*+[\x01-\x08\x0e-\x19]){3}  # control bytes that text has no use for
    """,
    "binary_file",
    "This is not a text file. It may be a picture, a document or an archive. "
    "Send the text file that holds the puzzle's input.",
)
LFS_POINTER = HintRule(
    r"(?m)^\s*version https://(git-lfs|hawser)\.github\.com/spec/",
    "lfs_pointer",
    "This is a Git LFS pointer, not the file that it stands for. Fetch that with git lfs pull.",
)
JSON_OBJECT = HintRule(
    r"\A\{\s*(\"|'|input\b)",
    "json_envelope",
    "This looks like JSON. Send the puzzle text alone, "
    'or send {"input": "..."} with the header Content-Type: application/json.',
)
FORM = HintRule(
    r"\Ainput=(?!\s*\[)|\A\S*%(0A|2C|7C)",
    "form_encoding",
    "This looks like a form. A form must start with input= and have the header "
    "Content-Type: application/x-www-form-urlencoded. Or send the puzzle text alone.",
)
RICH_TEXT = HintRule(
    r"\A\{\\rtf",
    "wrapped_input",
    "This is a rich text (RTF) document. Save the input as plain text.",
)
WIDE_CHARACTERS = HintRule(
    r"\x00.\x00.\x00|\x00\x00\x00",
    "not_utf8",
    "This looks like UTF-16 without a byte-order mark, or UTF-32. Save it as UTF-8, "
    "or declare it, as in Content-Type: text/plain; charset=utf-16le.",
)
ESCAPED_LINE_ENDS = HintRule(
    r"\A(?!\[)[^\n]*[^\s\\:a-z](\\r)?\\n[^\sa-z][^\n]*\Z",  # but not the \n of C:\new
    "escaped_line_ends",
    "The line ends were sent as a backslash and an n. Send real line breaks; "
    "in a shell, write $'...' or use printf.",
)
UNREAD_FILE = HintRule(
    r"\A@[^\n]{1,255}\Z",
    "file_name",
    "This is a file name, not the file. Only curl's --data-binary @file reads the file; "
    "--data-raw and other clients send the name as it is.",
)
BADLY_SENT = (JSON_OBJECT, FORM, RICH_TEXT, WIDE_CHARACTERS, ESCAPED_LINE_ENDS, UNREAD_FILE)

# These count only in a text that resembles no puzzle. Above a puzzle, such words are a title.
ERROR_PAGE = HintRule(
    r"(?i)<!doctype|<html|<body|\blog[ -]?in\b|\bsign[ -]?in\b|\bnot found\b|\bforbidden\b"
    r"|\bunauthorized\b|\bbad (request|gateway)\b|\bserver error\b|before it unlocks"
    r"|\bservice unavailable\b|\btoo many requests\b|\bgateway time",
    "error_page",
    "This looks like a log-in notice or an error page that was saved in place of the input. "
    "Log in to Advent of Code, or renew your session cookie, and download the input again.",
)
ADDRESS = HintRule(
    r"\Ahttps?://\S+\Z",
    "web_address",
    "This is an address, and the service fetches nothing. Download the input and send that.",
)
FILE_NAME = HintRule(
    r"(?i)\A(?=.{1,255}\Z)([\w~./\\: ()-]+\.[a-z]{2,4}"  # with an extension, or else a telling part
    r"|(?=.*([/\\]\w|input|day|data|[sx]ample|test|puzzle|maze|cave)|in\Z)[\w~./\\:-]{2,})\Z",
    "file_name",
    "This looks like a file name. Send what the file holds. With curl, put @ before it: "
    "--data-binary @input.txt, or -F input=@input.txt.",
)
NOT_AN_INPUT = (ERROR_PAGE, ADDRESS, FILE_NAME)

# These wrap each line, so they are looked for below any titles.
JSON_ARRAY = HintRule(
    r"""\A([\w :.]+=\s*)?\[[\s\[]*(["']|\[\s*\d)"""
    r"""|\A["'].+["'],\s*\n\s*["']""",  # its first line was taken for a title
    "wrapped_input",
    "This looks like a JSON array. Send the lines as plain text, one below the other, "
    "without the brackets, the quotation marks and the commas between them.",
)
QUOTED = HintRule(
    # Two quoted lines, perhaps below one that is not; or one that is all there is.
    r"\A(.*\n\s*)?(>|&gt;).*\n\s*\2|\A(.*:\s*\n\s*)?(>|&gt;).*\Z",
    "wrapped_input",
    "These lines look quoted from a message. Remove the > from the start of each.",
)


def explained(error: PuzzleError, lines: Lines, named: Puzzle[Any] | None) -> PuzzleError:
    """The error, with its puzzle and any hint filled in."""
    resembled = recognize(lines)
    if puzzle := named or resembled:
        error.puzzle = puzzle.id
    hint = (
        hint_for_file(lines, resembled)
        or hint_for_wrapping(lines)
        or hint_for_other_puzzle(lines, named, resembled)
        or (hint_in_puzzle(error, lines, puzzle) if puzzle else None)
        or (None if named else hint_for_long_notes(lines, resembled))
    )
    if hint:
        error.hint_code, error.hint = hint
    return error


def undecodable_hint(body: bytes) -> Hint | None:
    """The hint for bytes that are no text, if they are a known kind of file."""
    return first_hint([ENCRYPTED, BINARY_FILE], body[:OPENING_LENGTH].decode("latin-1"))


def first_hint(rules: Iterable[HintRule], opening: str) -> Hint | None:
    return next((rule.hint for rule in rules if rule.pattern.search(opening)), None)


def hint_for_file(lines: Lines, resembled: Puzzle[Any] | None) -> Hint | None:
    of_puzzles = [rule for puzzle in PUZZLES.values() for rule in puzzle.hints.rules]
    rules = [ENCRYPTED, LFS_POINTER, *(() if resembled else NOT_AN_INPUT), *BADLY_SENT, *of_puzzles]
    return first_hint(rules, lines.text.strip()[:OPENING_LENGTH])


def hint_for_wrapping(lines: Lines) -> Hint | None:
    start = lines.starts[lines.first] if lines.first < lines.stop else 0
    return first_hint([JSON_ARRAY, QUOTED], lines.text[start : start + OPENING_LENGTH].strip())


def hint_for_other_puzzle(
    lines: Lines, named: Puzzle[Any] | None, resembled: Puzzle[Any] | None
) -> Hint | None:
    if not named or not resembled or named is resembled:
        return None
    if named.hints.row.fullmatch(lines.row((lines.first + lines.stop) // 2)):
        return None  # only its opening resembles the other puzzle
    text = f"This looks like an input for {resembled.id}. Name that puzzle, or name none."
    return Hint("other_puzzle", text)


def hint_in_puzzle(error: PuzzleError, lines: Lines, puzzle: Puzzle[Any]) -> Hint | None:
    if error.line is None or lines.first == lines.stop:
        return None
    row = lines.row_on(error.line)
    hint = hint_for_notes(lines, row, puzzle.hints) or puzzle.hints.for_error(error, lines)
    if not hint and error.code == "syntax_error" and (row > lines.first or recognize(lines)):
        return hint_for_stray_line((error.excerpt or "").strip())
    return hint


def hint_for_long_notes(lines: Lines, resembled: Puzzle[Any] | None) -> Hint | None:
    """A small input is not recognised for what it is if the notes below it outweigh it."""
    rows = range(lines.first, min(lines.first + OPENING_ROWS, lines.stop))
    for hints in (puzzle.hints for puzzle in PUZZLES.values() if puzzle is not resembled):
        odd = next((row for row in rows if not hints.row.fullmatch(lines.row(row))), None)
        if odd is not None and (hint := hint_for_notes(lines, odd, hints)):
            return hint
    return None
