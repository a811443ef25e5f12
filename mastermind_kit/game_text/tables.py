"""Games in tables: finding what each column holds, and reading a row by its columns."""

import csv
import re
from typing import NamedTuple

from mastermind_kit.game_text.rows import EXACT, KINDS, MISPLACED, meaning_of_b
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.words import counted

DELIMITERS = "\t;,|"
GUESS_WORDS = re.compile(r"guess|code|peg|pos|slot|colou?r|hole|^[pc]\d", re.I)
COUNTER_WORDS = re.compile(r"#|\b(no|nr|n|num|number|row|turn|try|move|round|attempt)\b|^$", re.I)
PHRASES = {
    r"wrong (pos|pl|sp)|\bnear|\bclose|\bpartial": MISPLACED,
    r"(right|correct) (pos|pl|sp)|^correct$|\bhits?\b": EXACT,
}


class Header(NamedTuple):
    """Which columns hold the guess and each number. With no delimiter, only their order counts."""

    delimiter: str
    guess: list[int]
    exact: int
    misplaced: int
    width: int


def cells_of(line: str, delimiter: str) -> list[str]:
    """A line's cells."""
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def read_header(line: str) -> Header | None:
    """The columns that this line names, or None if it names no exact and misplaced columns."""
    delimiter = max(DELIMITERS, key=line.count)
    cells = cells_of(line, delimiter)
    if len(cells) < 3:
        delimiter, cells = "", re.findall(r"\w+", line)
    b = meaning_of_b(cell.lower().removesuffix("s") for cell in cells)
    kinds = [_kind(cell, b) for cell in cells]
    others = [i for i, kind in enumerate(kinds) if kind is None]
    guess = [i for i in others if GUESS_WORDS.search(cells[i])]
    if len(guess) > 1:
        guess = [i for i in guess if not COUNTER_WORDS.search(cells[i])]
        guess.sort(key=lambda i: int("0" + re.sub("[^0-9]", "", cells[i])))  # Peg 1, Peg 2, ...
    if kinds.count(EXACT) == kinds.count(MISPLACED) == 1 and (delimiter or guess or not others):
        guess = guess or [i for i in others if not COUNTER_WORDS.search(cells[i])] or others
        return Header(delimiter, guess, kinds.index(EXACT), kinds.index(MISPLACED), len(cells))
    if delimiter and guess and len(others) < len(cells):
        raise MastermindError(
            "Name one column 'exact' and one 'misplaced', or leave this line out."
        )
    return None


def as_free_text(line: str, header: Header) -> str:
    """A table's row, spelled as a plain one."""
    cells = cells_of(line, header.delimiter)
    needed = max(header.exact, header.misplaced, *header.guess) + 1
    if len(cells) < needed or any(cells[header.width :]):
        raise MastermindError(
            f"It has {counted(len(cells), 'cell')}, where the header has {header.width}."
        )
    # Spreadsheets may write 1 as 1.0.
    cells = [re.sub(r"^(\d+)[.,]0+$", r"\1", cell) for cell in cells]
    exact, misplaced = cells[header.exact], cells[header.misplaced]
    if not (exact.isdecimal() and misplaced.isdecimal()):
        raise MastermindError("The exact and misplaced cells each need a whole number, such as 0.")
    return f"{' '.join(cells[i] for i in header.guess)} -> {exact} exact {misplaced} misplaced"


def _kind(cell: str, b: int | None) -> int | None:
    name = re.sub(r"[\s_-]+", " ", cell.lower()).strip()
    if name == "b":
        return b
    words = [name] if len(name) == 1 else re.findall(r"[a-z]{3,}", name)
    kinds = {KINDS.get(word.removesuffix("s")) for word in words} - {None}
    kinds = kinds or {kind for phrase, kind in PHRASES.items() if re.search(phrase, name)}
    return kinds.pop() if len(kinds) == 1 else None
