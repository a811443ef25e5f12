"""A class list, as a teacher or her school's platform saves one.

Its columns of names are found by how their cells look. The teacher is shown the names that were
read, and is asked for the columns where that is in doubt.
"""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, dropwhile

from mastermind_kit.files import decoded
from mastermind_kit.rules.messages import MastermindError, counted, listed, quoted
from mastermind_kit.work.names import plainly

MAX_BYTES = 1_000_000
NO_STUDENT = {"Points Possible", "Total", "Average"}  # a gradebook's own rows
TITLES = 8  # rows that may come before the heading
NAME = re.compile(r"[^\d@/%=:]*[^\W\d_][^\d@/%=:]*")  # so not a number, an id or an address
# Above a list of bare names, only its words tell a heading from a student. These have no accents.
GIVEN = "first|given|fore|vor|voor|pre|prenom|nombres?|nome|imie|имя|名|이름"
FAMILY = "last|family|sur|nach|familien|achter|apellidos?|cognome|sobrenome|nazwisko|фамилия|姓"
ANY = "names?|noms?|naam|namen?|navn|nimi|full|de|famille|姓名|氏名|नाम|фио"
PERSON = "students?|pupils?|learners?|eleves?|schuler|alumn[oa]s?|alunos?|leerling"
HEADING = re.compile(f"({GIVEN}|{FAMILY}|{ANY}|{PERSON})+")

Row = Sequence[str]


def read_roster(file: bytes, columns: str = "") -> list[str]:
    """The names. `columns` may say where they are, as in "2, 1" or "B A"."""
    rows = _rows(file)
    heading, rows = _headed(rows)
    wanted = _asked_for(columns, len(heading)) if columns.strip() else _found(heading, rows)
    rows = list(dropwhile(lambda row: _is_a_title(row, wanted, rows), rows if wanted else []))
    named = [
        (name, "".join(cell for cell in row if "@" in cell))
        for row in rows
        if plainly(name := " ".join(filter(None, (row[i] for i in wanted))))
        and name not in NO_STUDENT
    ]
    # A gradebook has a row for each score. Otherwise a name that comes twice is two students.
    all_repeat = len(heading) > len(wanted) and 1 not in Counter(named).values()
    seen = set[tuple[str, str]]()
    names = []
    for name, address in named:
        if (name, address) not in seen or not (address or all_repeat):
            names.append(name)
        seen.add((name, address))
    if not names:
        raise MastermindError("The class list has no names in it. Put one on each line.")
    return names


def as_read(names: Sequence[str]) -> str:
    """For the teacher to check."""
    return f"The class list was read as {counted(len(names), 'name')}: {'; '.join(names)}."


def _rows(file: bytes) -> list[Row]:
    """Those with something in them, all as long as the longest."""
    if len(file) > MAX_BYTES or "\0" in (text := decoded(file)):
        raise MastermindError("The class list must be text of up to 1 MB. Save it as CSV.")
    lines = text.splitlines(keepends=True)
    separator = max("\t;,|", key=lambda each: sum(each in line for line in lines))
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    rows, line = list[list[str]](), 1
    try:
        for row in reader:
            cells = [re.sub(r"^\d+[.)] ", "", " ".join(cell.split())) for cell in row[:100]]
            rows += [cells] if any(cells) else []
            line = reader.line_num + 1
    except csv.Error:
        cause = "has a quotation mark that is not closed, or is too long"
        raise MastermindError(f"Line {line} of the class list {cause}.") from None
    width = max(map(len, rows), default=1)
    return [row + [""] * (width - len(row)) for row in rows] or [[""]]


def _says_name(cell: str) -> bool:
    return bool(HEADING.fullmatch("".join(plainly(cell))))


def _headed(rows: list[Row]) -> tuple[Row, list[Row]]:
    """The heading, which is blank if there is none, and the rows below it. A title may be above."""
    for number, row in enumerate(rows[:TITLES]):
        if _is_a_heading(row, rows[number + 1 : number + 4]):
            return row, rows[number + 1 :]
        if len(row) > 1 and all(row):
            break
    return [""] * len(rows[0]), rows


def _is_a_heading(row: Row, below: Sequence[Row]) -> bool:
    """Whether it says "name", or else has a word above a column of numbers or addresses."""
    filled = [i for i, cell in enumerate(row) if cell]
    figures = (i for i in filled if below and all(re.search(r"[\d@]", r[i]) for r in below))
    heads_figures = len(filled) > 1 and any(NAME.fullmatch(row[i]) for i in figures)
    return heads_figures or any(map(_says_name, row))


def _is_a_title(row: Row, wanted: Sequence[int], rows: Sequence[Row]) -> bool:
    """Whether a row above the first student is a title, or one of a gradebook's own rows."""
    if any("@" in cell for cell in row):
        return False
    has_figures = all(re.search(r"\d", each[wanted[0]]) for each in rows[-2:])
    return not all(NAME.fullmatch(row[i]) or (has_figures and row[i]) for i in wanted)


def _asked_for(columns: str, width: int) -> list[int]:
    letters = {chr(ord("A") + i): i for i in range(min(width, 26))}
    places = letters | {str(i + 1): i for i in range(width)}
    if not (given := re.findall(r"\w+", columns.upper())) or not {*given} <= places.keys():
        has = counted(width, "column")
        raise MastermindError(f"The class list has {has}, so {quoted(columns)} names none of them.")
    return [places[each] for each in given]


def _found(heading: Row, rows: Sequence[Row]) -> list[int]:
    """The columns of names, with given names first."""
    cells = [[row[i] for row in rows if row[i]] for i in range(len(heading))]
    if sum(map(bool, cells)) <= 1:
        return [i for i, column in enumerate(cells) if any(not c.isdigit() for c in column)]
    headed = [
        i
        for i, column in enumerate(cells)
        if _says_name(heading[i]) and any(map(NAME.fullmatch, column))
    ]
    alike = [i for i, column in enumerate(cells) if i in headed or _are_varied_names(column, rows)]
    is_enough = len(headed) > 1 or (headed and _are_whole(cells[headed[0]]))
    found = headed if is_enough else alike
    found = [i for i in found if not any(_is_a_part(i, j, rows) for j in found)]
    whole = [i for i in found if _are_whole(cells[i])]
    if (
        len(found) > 2
        or (len(whole) > 1 and not is_enough)
        or (found[1:] and _may_be_no_name(found, heading))
    ):
        samples = [f"{i + 1} ({cells[i][-1]})" for i in found]
        raise MastermindError(
            f"The class list's names could be in columns {listed(samples)}. Say which of them "
            f"to use, such as {found[0] + 1},{found[1] + 1}: as --columns, or under Name columns."
        )
    return sorted(found, key=lambda i: _order(heading[i]))


def _are_names(column: Row) -> bool:
    return 2 * sum(bool(NAME.fullmatch(cell)) for cell in column) > len(column)


def _are_varied_names(column: Row, rows: Sequence[Row]) -> bool:
    """A class, a role or a yes has letters too, but is the same for many."""
    is_varied = 2 * len({*column}) > len({*map(tuple, rows)}) or len(rows) == 1
    return (
        _are_names(column)
        and is_varied
        and any(len(cell) > 1 or not cell.isascii() for cell in column)
    )


def _are_whole(column: Row) -> bool:
    return 2 * sum(len(plainly(cell)) > 1 for cell in column) > len(column)


def _is_a_part(one: int, other: int, rows: Sequence[Row]) -> bool:
    """As a column of first names is of one with whole names."""
    return all({*plainly(row[one])} < {*plainly(row[other])} for row in rows if row[other])


def _may_be_no_name(found: Sequence[int], heading: Row) -> bool:
    """Whether one column is headed as a name, and the other as something else."""
    return any(_says_name(heading[i]) != _says_name(heading[j]) for i, j in combinations(found, 2))


def _order(heading: str) -> int:
    words = "".join(plainly(heading))
    return -1 if re.match(GIVEN, words) else 1 if re.match(FAMILY, words) else 0
