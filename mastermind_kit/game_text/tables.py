"""Games in tables: finding what each column holds, and reading a row by its columns."""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from mastermind_kit.game_text.markers import KINDS, meaning_of_b
from mastermind_kit.game_text.vocabulary import Word, roles_in, words_of
from mastermind_kit.rules.messages import MastermindError, counted

DELIMITERS = "\t;,|"
COUNTS = ("exact", "misplaced", "shared")
COUNTERS = {"#", "no", "nr", "n", "num", "number"}


class Columns(NamedTuple):
    """What each column holds. With no delimiter, only the order of the numbers counts."""

    delimiter: str
    columns: list[str]
    guess: list[int]  # the guess's columns, peg by peg

    @property
    def order(self) -> list[str]:
        """What a row's bare numbers count."""
        numeric = COUNTS if self.delimiter else (*COUNTS, "left")
        return [column for column in self.columns if column in numeric]


def cells_of(line: str, delimiter: str) -> list[str]:
    """A line's cells."""
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def lines_in_row(lines: Iterable[str], header: Columns | None) -> int:
    """How many of these lines the next row takes: a quoted cell may hold a line break."""
    with suppress(csv.Error):
        if header and header.delimiter:
            next(reader := csv.reader(lines, delimiter=header.delimiter, strict=True))
            return reader.line_num
    return 1


def read_header(line: str) -> Columns | None:
    """The columns that this line names, or None if it does not name two kinds of count."""
    delimiter = max(DELIMITERS, key=line.count)
    cells = cells_of(line, delimiter)
    if len(cells) < 3:
        delimiter, cells = "", [word.text for word in words_of(line)]
    b = meaning_of_b(
        [word for cell in cells if len(words := words_of(cell)) == 1 for word in words]
    )
    columns = [_column(words_of(cell), b) for cell in cells]
    # A sentence is never a header. Only between delimiters can an unknown name be told from one.
    sentence = re.search("[:=]", line.rstrip(": ")) or "verb" in roles_in(line)
    if sentence or (not delimiter and "" in columns):
        return None
    if "misplaced" not in columns and "digits" in (names := [cell.lower() for cell in cells]):
        columns[names.index("digits")] = "shared"
    counts = sorted(column for column in columns if column in COUNTS)
    if counts not in (["exact", "misplaced"], ["exact", "shared"]):
        if delimiter and counts and "guess" in columns:
            raise MastermindError("Name one column 'exact' and one 'misplaced'.")
        return None
    kind = next((kind for kind in ("guess", "", "row") if kind in columns), None)
    guess = [i for i, column in enumerate(columns) if column == kind]
    guess.sort(key=lambda i: int("0" + re.sub("[^0-9]", "", cells[i])))  # Peg 1, Peg 2, ...
    return Columns(delimiter, columns, guess)


def heads(line: str, row: str) -> bool:
    """Whether a line has a name for each of the row's cells, in any language."""
    names = cells_of(line, delimiter := max(DELIMITERS, key=row.count))
    return len(names) == len(cells_of(row, delimiter)) > 2 and all(names)


def _column(words: list[Word], b: str) -> str:
    """What a column with this name holds, or "" if the name is unknown."""
    if re.fullmatch(r"(p|c|pos|position|place) \d+", " ".join(word.text for word in words)):
        return "guess"
    roles = {KINDS.get(word.role, word.role) for word in words if len(words) == 1 or word.text[1:]}
    if roles in ({"b"}, {"right"}, {"place"}):
        return b if roles == {"b"} else "exact"
    for role in "left", "exact", "misplaced", "secret", "note", "response":
        if role in roles:
            return "" if {"exact", "misplaced"} <= roles else role
    if not words or "row" in roles or COUNTERS & {word.text for word in words}:
        return "row"
    return "guess" if roles & {"guess", "peg"} and "right" not in roles else ""


def read_cells(line: str, header: Columns) -> tuple[str, str, str]:
    """A row's guess, its bare numbers with any blank as "_", and its secret if it has one."""
    # Spreadsheets may write 1 as 1.0.
    cells = [re.sub(r"^(\d+)[.,]0+$", r"\1", cell) for cell in cells_of(line, header.delimiter)]
    counts = [i for i, column in enumerate(header.columns) if column in COUNTS]
    if len(cells) <= max(*counts, *header.guess) or any(cells[len(header.columns) :]):
        raise MastermindError(
            f"It has {counted(len(cells), 'cell')}, where the header has {len(header.columns)}."
        )
    numbers = [re.sub("^[-–.]+$", "0", cells[i]) for i in counts]
    if not all(number.isdecimal() for number in numbers if number):
        raise MastermindError("The exact and misplaced cells each need a whole number, such as 0.")
    secret = dict(zip(header.columns, cells, strict=False)).get("secret", "")
    guess = " ".join(cells[i] for i in header.guess)
    blank = re.fullmatch(r"(\d+ )?[-–.·_ ]*", guess)  # but for the row's number
    return "" if blank else guess, " ".join(number or "_" for number in numbers), secret
