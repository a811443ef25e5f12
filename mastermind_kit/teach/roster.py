"""A class list, as a teacher saves one, and the students on it that a name could mean."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from mastermind_kit.game_text.lines import decoded
from mastermind_kit.rules.messages import MastermindError

MAX_BYTES = 1_000_000
NAME = r"[^\d@]*[^\W\d_][^\d@]*"  # so not a number, an id or an address
HEADING = re.compile(
    r"(student|pupil)?\W*((full|first|last|given|family|sur|fore)?[ _]?names?|first|last)?", re.I
)


def read_roster(file: bytes) -> list[str]:
    """The names, from the columns that are headed as names, or else from a plain list."""
    if len(file) > MAX_BYTES or "\0" in (text := decoded(file)):
        raise MastermindError("The class list must be text of up to 1 MB. Save it as CSV.")
    separator = max("\t;,", key=lambda each: sum(each in line for line in text.splitlines()))
    lines = csv.reader(
        (line[:2000] for line in text.splitlines(keepends=True)), delimiter=separator
    )
    rows = [[" ".join(cell.split()) for cell in row] for row in lines if "".join(row).strip()]
    for number, row in enumerate(rows):
        if columns := [i for i, cell in enumerate(row) if cell and HEADING.fullmatch(cell)]:
            whole = [
                i for i in columns if not re.search("(?i)first|last|given|fam|sur|fore", row[i])
            ]
            parts = sorted(
                set(columns) - set(whole), key=lambda i: "last" in _plain_heading(row[i])
            )
            wanted = parts if len(parts) > 1 else whole[-1:] or parts
            rows = [r if len(row) == 1 else [r[i] for i in wanted if i < len(r)] for r in rows]
            rows = rows[number + 1 :]
            break
    cells = ([re.sub(r"^\d+[.)] ", "", cell) for cell in row] for row in rows)
    names = [[cell for cell in row if re.fullmatch(NAME, cell)] for row in cells]
    if any(len(name) > 3 for name in names):
        raise MastermindError("The class list has many columns. Head the one of names with Name.")
    if not (found := [" ".join(name) for name in names if name and name != ["Points Possible"]]):
        raise MastermindError("The class list has no names in it. Put one on each line.")
    return found


def _plain_heading(heading: str) -> str:
    return re.sub("family|sur", "last", heading.lower())


@cache
def words_of(name: str) -> frozenset[str]:
    """Without their order, accents, case or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return frozenset(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'\u2019]", "", letters)))


def could_be(name: str, roster: Sequence[str]) -> list[int]:
    """The places on the list with just this name, or else with it as a part, or run together."""
    typed = words_of(name)
    within = [i for i, each in enumerate(roster) if typed and typed <= words_of(each)]
    if within or not typed:
        return [i for i in within if typed == words_of(roster[i])] or within
    joined = "".join(typed)
    return [
        i
        for i, words in enumerate(map(words_of, roster))
        if len(joined) == sum(map(len, words)) and all(word in joined for word in words)
    ]
