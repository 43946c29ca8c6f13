"""Hints for a whole file: it is not the input, or it is in some other form."""

from service.puzzles.hints import TEXT_ALONE, Hint
from service.puzzles.hints.rules import HintRule

ENCRYPTED = HintRule(
    r"""(?m)
      \A \W? GITCRYPT
    | ^ [ ]* -----BEGIN\ (PGP\ MESSAGE | AGE\ ENCRYPTED\ FILE)
    | \A (age-encryption\.org/ | \$ANSIBLE_VAULT;)
    | \A (Salted__ | U2FsdGVkX1)  # OpenSSL, plain and in base64
    # Binary PGP starts with a packet that holds the key: its tag, its length, its version.
    | \A (?s: [\x84\xc1].[\x03\x06] | [\x85\xc1]..[\x03\x06] | [\x8c\xc3].[\x04-\x06])
    """,
    "encrypted_file",
    "This file is encrypted. Decrypt it (with git-crypt unlock, gpg, age or whichever tool "
    "locked it), and use the plain text.",
)
BINARY_SIGNATURE = HintRule(
    r"""(?s)
    \A ( .PNG\W | \xff\xd8\xff | GIF8[79]a  # PNG, JPEG, GIF
       | %PDF- | PK\x03\x04 | .{257}ustar   # PDF, zip, tar
       )
    """,
    "binary_file",
    "This is not a text file. It may be a picture, a document or an archive. "
    "Use the text file that holds the puzzle's input.",
)
CONTROL_BYTES = HintRule(
    r"""
    \A (?! \xff\xfe | \xfe\xff)  # UTF-16 is text, though it may hold any byte
    ([^\x01-\x08\x0e-\x19]*+ [\x01-\x08\x0e-\x19]){3}  # three control bytes that no text needs
    """,
    *BINARY_SIGNATURE.hint,
)
LFS_POINTER = HintRule(
    r"version\ https://(git-lfs|hawser)\.github\.com/spec/",
    "lfs_pointer",
    "This is a Git LFS pointer, not the file that it stands for. Fetch that with git lfs pull.",
)
JSON_OBJECT = HintRule(
    r"""\A \{ \s* (["']\w+["'] | input) \s* :  # {"input":""",
    "json_envelope",
    "This looks like JSON. Use the puzzle's text alone.",
)
FORM = HintRule(
    r"""
      \A input= [\w.%|-]    # but not input="..., which is source code
    | \A \S* %(0A|2C|7C)    # an escaped line end, comma or |: 498%2C4
    """,
    "form_encoding",
    "This looks like the data of a form. Use the puzzle's text alone.",
)
WIDE_CHARACTERS = HintRule(
    r"\x00.\x00.\x00 | \x00\x00\x00  # ASCII in UTF-16, or in UTF-32",
    "not_utf8",
    "This looks like UTF-16 without a byte-order mark, or UTF-32. Save it as UTF-8.",
)
ESCAPED_LINE_ENDS = HintRule(
    r"""
    \A (?!\[) .*                    # the text is one line, and not a list
    [^\s\\:a-z] (\\r)?\\n [^\sa-z]  # S7\nLJ, but not C:\new
    .* \Z
    """,
    "escaped_line_ends",
    "Each line end is written as a backslash and an n. Put a real line break in place of each.",
)
NOT_THE_FILE = Hint("file_name", "This looks like a file name, not the file. Use its text alone.")
UNREAD_FILE = HintRule(r"\A @ [^>\n]{1,255} \Z", *NOT_THE_FILE)
LINE_NUMBERS = HintRule(
    r"\A 1 \s*\n (.*\n)? \s* 2 \s*\n  # 1 and 2 on lines of their own, as from a code viewer",
    "wrapped_input",
    f"These look like line numbers. {TEXT_ALONE}",
)
GZIP = HintRule(
    r"\A \x1f\x8b", "compressed_file", "This is a gzip file. Unpack it, and use the text inside."
)
NOT_UTF8 = Hint("not_utf8", "Save it as plain text in UTF-8.")
# Tried on bytes that do not decode.
UNDECODABLE = (GZIP, ENCRYPTED, BINARY_SIGNATURE, CONTROL_BYTES)
# Tried on every refused text.
OTHER_FILE = (ENCRYPTED, BINARY_SIGNATURE, LFS_POINTER)
BADLY_SENT = (WIDE_CHARACTERS, JSON_OBJECT, FORM, ESCAPED_LINE_ENDS, UNREAD_FILE, LINE_NUMBERS)

# These count only in a text that holds no puzzle. Above a puzzle, such words are a title.
ERROR_PAGE = HintRule(
    r"""(?i)
      <!doctype | <html | <body
    | \b (log|sign) [ -]? in \b | before\ it\ unlocks
    | \b (not\ found | forbidden | unauthorized | bad\ request | too\ many\ requests) \b
    | \b (server\ error | bad\ gateway | service\ unavailable | gateway\ time)
    """,
    "error_page",
    "This looks like a log-in notice or an error page that was saved in place of the input. "
    "Log in to Advent of Code, or renew your session cookie, and download the input again.",
)
ADDRESS = HintRule(
    r"\A https?://\S+ \Z",
    "web_address",
    "This is an address, and nothing is fetched. Download the input, and use its text alone.",
)
FILE_NAME = HintRule(
    r"""(?i)
    \A (?= .{1,255} \Z)
    ( [\w~./\\: ()-]+ \.[a-z]{2,4}  # with an extension: day 14.txt
    | in                            # or a usual name, or a path: input, a/b
    | (?= .* ([/\\]\w | input | day | data | [sx]ample | test | puzzle | maze | cave)) [\w~./\\:-]+
    ) \Z
    """,
    *NOT_THE_FILE,
)
NOT_AN_INPUT = (ERROR_PAGE, ADDRESS, FILE_NAME)

PLACEHOLDER = Hint(
    "placeholder",
    "This may be a placeholder that was never filled in. Use the puzzle's text alone.",
)

# Unlike the rules above, this one is tried on the text below any titles.
JSON_ARRAY = HintRule(
    r"""
      \A ([\w :.]+ = \s*)? \[ [\s\[]* (["'] | \[\s*\d)  # rows = ["S7", or [[497, 3],
    | \A ["'] .+ ["'], \s*\n\s* ["']                    # the same, below a skipped rows = [
    """,
    "wrapped_input",
    "This looks like a JSON array. Use the puzzle's text alone: its lines one below the other, "
    "without the brackets, the quotation marks and the commas between them.",
)
