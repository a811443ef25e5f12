"""Which files are one student's. Where that cannot be told, they stay apart, and it is said."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from mastermind_kit.rules.messages import listed
from mastermind_kit.teach.roster import could_be, words_of
from mastermind_kit.teach.submissions import Sent

NOBODY = "(no name)"


class Piece(NamedTuple):
    """What one file tells of whose it is. A notebook has a `lesson`, and no `time`."""

    file: Sent
    name: str
    time: str
    account: str  # on the school's platform
    marks: frozenset[str]  # the ids of its devices, or of a notebook's attempts
    lesson: str


def sort_out(
    pieces: Sequence[Piece], roster: Sequence[str], remarks: list[str]
) -> list[tuple[str, list[Piece]]]:
    """Each student's name and files. One who is on the roster and has sent nothing has none."""
    named: dict[object, list[Piece]] = {place: [] for place in range(len(roster))}
    doubted = set[int]()
    for piece in sorted(pieces, key=lambda each: each.time):
        places = could_be(piece.name, roster)
        key: object = places[0] if len(places) == 1 else words_of(piece.name) or piece.file.path
        named.setdefault(key, []).append(piece)
        if not words_of(piece.name):
            remarks.append(f"{piece.file.path} names nobody. Put it in a folder with a name.")
        elif roster and len(places) != 1:
            doubted.update(places)
            whom = f"could be {listed([roster[i] for i in places], 'or')}" if places else ""
            remarks.append(f"{piece.name}, in {piece.file.path}, {whom or 'is not on the list'}.")
    students = []
    for key, alike in named.items():
        if isinstance(key, int):
            groups = [alike] if alike or key not in doubted else []
            students += [(roster[key], group) for group in groups]
        else:
            groups = _apart(alike)
            students += [(group[-1].name or NOBODY, group) for group in groups]
        if len(alike) > 1:
            remarks += _doubts(alike, len(groups))
    remarks += _sharing(students)
    names = [] if roster else sorted({name for name, _ in students})
    for short in (name for name in names if len(words_of(name)) == 1):
        if longer := [name for name in names if words_of(short) < words_of(name)]:
            remarks.append(f"{short} may be {listed(longer, 'or')}. A class list can settle that.")
    return sorted(students, key=lambda each: each[0].casefold())


def _sharing(students: Sequence[tuple[str, list[Piece]]]) -> list[str]:
    users: dict[str, dict[int, str]] = {}
    for row, (name, pieces) in enumerate(students):
        for mark in {mark for piece in pieces for mark in piece.marks}:
            users.setdefault(mark, {})[row] = name
    together = sorted({listed(names.values()) for names in users.values() if len(names) > 1})
    return [f"{names} have some of the same work, from one device or file." for names in together]


def _are_one(one: Piece, other: Piece) -> bool:
    """Whether two files with the same name are surely one student's."""
    if one.account and other.account:
        return one.account == other.account
    return not one.marks.isdisjoint(other.marks)


def _clash(one: Piece, other: Piece) -> bool:
    """Whether they look like two students': two hand-ins, or two notebooks of one lesson."""
    return not _are_one(one, other) and (
        one.lesson == other.lesson or bool(one.account and other.account)
    )


def _apart(alike: Sequence[Piece]) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for piece in alike:
        own = [group for group in groups if any(_are_one(piece, each) for each in group)]
        groups = [group for group in groups if not any(group is each for each in own)]
        groups.append([*(each for group in own for each in group), piece])
    pairs = ((a, b) for one, other in combinations(groups, 2) for a in one for b in other)
    return groups if any(_clash(a, b) for a, b in pairs) else [list(alike)]


def _doubts(alike: Sequence[Piece], rows: int) -> list[str]:
    name, files = alike[-1].name, listed(each.file.path for each in alike)
    if rows > 1:
        return [f"{name} may be one student or {rows}, in {files}. Each has a row."]
    is_sure = len({each.account or each.file.path.parent for each in alike if each.lesson}) == 1
    if all(each.lesson for each in alike) and is_sure:
        return []
    if all(any(_are_one(a, b) for b in alike if b is not a) for a in alike):
        return []
    return [f"{files} are taken as one student, {name}, by the name alone."]
