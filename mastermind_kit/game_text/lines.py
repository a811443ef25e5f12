"""A file's bytes as numbered lines."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from mastermind_kit.files import decoded
from mastermind_kit.rules.messages import MastermindError, quoted

MAX_BYTES = 100_000
MAX_LINE = 500
INVISIBLE = "[\ufeff\ufe0f\u200b\x1a]|\x1b\\[[0-9;]*[A-Za-z]"  # with a terminal's color codes
NumberedLine = tuple[int, str]  # its number, and its text


def lines_of(text: str | bytes, comments: list[NumberedLine]) -> Iterator[NumberedLine]:
    """The lines that hold something. Their comments are added to `comments`."""
    if not isinstance(text, str | bytes):
        raise MastermindError(f"{quoted(text)} is not text. For a file, pass path.read_bytes().")
    if len(text) > MAX_BYTES:
        raise MastermindError(f"That is too long for a game. The limit is {MAX_BYTES:,} bytes.")
    text = text if isinstance(text, str) else decoded(text)
    if "\0" in text:
        raise MastermindError("That is not a text file. From a spreadsheet, save it as CSV.")
    text = re.sub(INVISIBLE, "", unicodedata.normalize("NFKC", text))
    for number, line in enumerate(re.split(r"\r\n|[\r\n\u2028]", text), start=1):
        if line.startswith("hints: [Fact("):
            continue  # a puzzle saved in format 1 may list its steps, which are no part of a game
        # "#" also numbers a row, heads a column, and starts a spreadsheet's error.
        line, *comment = re.split(r"(?:^\W{0,2}|\s)#(?!\d|\s*[\t;,|]|N/A|[A-Z/0]+[!?])", line)
        if len(line) > MAX_LINE:
            raise MastermindError(f"Line {number} is too long. The limit is {MAX_LINE} characters.")
        if line.strip(' \t;,|"'):
            yield number, line
        if comment:
            comments.append((number, "#" + "#".join(comment)[:MAX_LINE]))


def named(line: NumberedLine) -> str:
    """A line, as a message begins with it."""
    return f"Line {line[0]}, {quoted(line[1].strip())}"


@contextmanager
def at(line: NumberedLine) -> Iterator[None]:
    """Name the line in any error."""
    try:
        yield
    except MastermindError as error:
        raise MastermindError(f"{named(line)}: {error}") from None
