"""Whose each file is. `sort_out` has the rules, in their order. What they cannot tell, it says."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from mastermind_kit.app.inbox import spelled
from mastermind_kit.rules.messages import listed
from mastermind_kit.teach.submissions import Account, Sent
from mastermind_kit.work.names import as_written, plainly, words_in

NOBODY = "(no name)"
SETTLE = "To settle it, put the student's whole name in the file's name."


class Piece(NamedTuple):
    """What one file tells of whose it is. A notebook has a `lesson`, and no `time`."""

    file: Sent
    name: str  # as it was typed, or as a notebook's folder has it
    time: str
    account: Account | None
    marks: frozenset[str]  # the ids of its devices, or of a notebook's attempts
    lesson: str

    @property
    def called(self) -> str:
        """The best name that it has."""
        return self.account.name if self.account else self.name


class Owner(NamedTuple):
    """A student. One who is on the class list and has sent nothing has no `pieces`."""

    name: str
    pieces: Sequence[Piece] = ()
    typed: str = ""  # where it was only a part of the name that told who this is
    in_doubt: bool = False  # a file that has a row of its own could be theirs


Files = tuple[Piece, ...]  # those of one account, or else a single file


def sort_out(pieces: Iterable[Piece], roster: Sequence[str], remarks: list[str]) -> list[Owner]:
    """A row for each listed student, and for each file that cannot be told to be one of theirs."""
    accounts: dict[object, Files] = {}
    for piece in sorted(pieces, key=lambda each: (each.time, each.file.path)):
        key = piece.account[:2] if piece.account else piece.file.path
        accounts[key] = *accounts.get(key, ()), piece
    unsettled, settled = list(accounts.values()), {name: list[Piece]() for name in roster}

    def settle(rule: Callable[[Files], set[str]]) -> list[Files]:
        """Give files to the one student whom the rule names, unless two accounts would meet."""
        claims = [(files, min(names)) for files in unsettled if len(names := rule(files)) == 1]
        rivals = {name: [*settled[name]] for _, name in claims}
        for files, name in claims:
            rivals[name] += files
        sure = [
            (files, name)
            for files, name in claims
            if not files[0].account or _students_in(rivals[name]) <= roster.count(name)
        ]
        for files, name in sure:
            settled[name] += files
            unsettled.remove(files)
        return [files for files, _ in sure]

    def by_common_work(files: Files) -> set[str]:
        marks = {mark for piece in files for mark in piece.marks}
        sharing = (name for name, own in settled.items() if any(marks & p.marks for p in own))
        return {name for name in sharing if all(could_be(p.called, name) for p in files)}

    settle(lambda files: {name for piece in files for name in _in_the_path(piece, settled)})
    settle(lambda files: {name for piece in files for name in _typed(piece, settled)})
    while settle(by_common_work):
        pass
    by_a_part = settle(lambda files: set(_possible(files, settled)))
    while settle(by_common_work):
        pass
    rows, in_doubt = [], {name for files in unsettled for name in _possible(files, settled)}
    for name, own in settled.items():
        parts = {p.called for files in by_a_part for p in files if p in own}
        typed = listed(sorted(parts)) if parts else ""
        groups = _apart(own, roster.count(name), name, remarks)
        rows += [Owner(name, group, typed, name in in_doubt) for group in groups]
    rows += _strangers([piece for files in unsettled for piece in files], settled, remarks)
    remarks += _doubts(rows, settled)
    return sorted(rows, key=lambda row: (plainly(row.name), not row.pieces))


# What a name could mean


def _typed(piece: Piece, roster: Iterable[str]) -> list[str]:
    """The students with just the typed name. An exact match beats a looser one."""
    if len(plainly(piece.called)) > 1 and not could_be(piece.called, piece.name):
        return []  # its account is someone else's
    for words_of in words_in, as_written, plainly:
        words = sorted(words_of(piece.name))
        if found := [each for each in roster if words and sorted(words_of(each)) == words]:
            return [piece.name] if piece.name in found else found
    return []


def _in_the_path(piece: Piece, roster: Iterable[str]) -> list[str]:
    """The students whose whole name a platform or a teacher has put nearest to the file."""
    *folders, file = piece.file.path.parts
    if piece.time:  # the kit itself made a part of this name, from what was typed
        file = file.replace(f"mastermind-{spelled(piece.name)}.", ".")
        file = "" if file.startswith(f"{spelled(piece.name)}--") else file
    for part in [piece.account.name] if piece.account else [file, *reversed(folders)]:
        for words_of in as_written, plainly:
            found = [each for each in roster if _holds(words_of(part), words_of(each))]
            # "Mary Ann Lee" holds "Ann Lee" too, and does not mean her.
            longer = [{*plainly(each)} for each in found]
            if found := [each for each in found if not any({*plainly(each)} < w for w in longer)]:
                return found
    return _in_the_path(piece._replace(account=None), roster) if piece.account else []


def _holds(words: Sequence[str], name: Sequence[str]) -> bool:
    """Whether a name's words are side by side among these, or are run together as one of them."""
    if name and {*name} <= {*words}:
        return any(sorted(words[i : i + len(name)]) == sorted(name) for i in range(len(words)))
    length = sum(map(len, name))
    return any(len(word) == length and all(part in word for part in name) for word in words)


def could_be(typed: str, name: str) -> bool:
    """Whether each word of the shorter of two names is a word of the other, or begins one.

    >>> could_be("Sam", "Samantha Park"), could_be("Sam P.", "Sam Lee"), could_be("", "Sam Lee")
    (True, False, True)
    """
    few, many = sorted([plainly(typed)[:5], plainly(name)[:5]], key=len)
    return any(
        all(a.startswith(b) or b.startswith(a) for a, b in zip(few, others, strict=True))
        for others in permutations(many, len(few))
    )


def _possible(files: Iterable[Piece], roster: Iterable[str]) -> list[str]:
    names = [each.called for each in files if plainly(each.called)]
    return [each for each in roster if names and all(could_be(name, each) for name in names)]


# Telling files apart


def _students_in(pieces: Iterable[Piece]) -> int:
    """The fewest students that these files' accounts could belong to."""
    accounts = {each.account[:2] for each in pieces if each.account}
    return max(Counter(scope for scope, _ in accounts).values(), default=1)


def _are_one(one: Piece, other: Piece) -> bool:
    """Whether two files are surely one student's."""
    if one.account and other.account and one.account.scope == other.account.scope:
        return one.account.id == other.account.id
    return not one.marks.isdisjoint(other.marks) and could_be(one.called, other.called)


def _groups(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The files that are surely one student's. A "Sam" never joins a Sam Lee to a Sam Park."""
    groups: list[list[Piece]] = []
    having: dict[object, list[Piece]] = {}
    for piece in sorted(pieces, key=lambda each: -len("".join(plainly(each.called)))):
        signs = [*piece.marks, *([piece.account[:2]] if piece.account else [])]
        kin = {id(each) for sign in signs for each in having.get(sign, ()) if _are_one(piece, each)}
        own = [group for group in groups if not kin.isdisjoint(map(id, group))] if kin else []
        joined = [*(each for group in own for each in group), piece]
        heads = combinations([group[0].called for group in own], 2)
        if _students_in(joined) > 1 or not all(could_be(*pair) for pair in heads):
            own, joined = [], [piece]
        for group in own:
            groups.remove(group)
        groups.append(joined)
        for sign in signs:
            having.setdefault(sign, []).append(piece)
    return groups


def _apart(pieces: list[Piece], count: int, name: str, remarks: list[str]) -> list[list[Piece]]:
    """The files of each of the `count` students on the list who have this name."""
    if count == 1 or not pieces:
        return [pieces] * count
    groups = _groups(pieces)
    remarks.append(f"The list has {count} students called {name}. Check whose row is whose.")
    return groups + [[]] * (count - len(groups))


def _strangers(pieces: Sequence[Piece], roster: Iterable[str], remarks: list[str]) -> list[Owner]:
    """Rows for files that are no listed student's. Notebooks of different lessons go by a name."""
    alike: dict[object, list[list[Piece]]] = {}
    for group in _groups(pieces):
        alike.setdefault(frozenset(plainly(group[0].called)) or id(group), []).append(group)
    rows = []
    for groups in alike.values():
        every, name = [piece for group in groups for piece in group], groups[0][0].called
        files = listed(each.file.path for each in every)
        lessons = [lesson for group in groups for lesson in {each.lesson for each in group}]
        if len({*lessons}) == len(lessons) and _students_in(every) == 1:
            if len(groups) > 1 and len({each.file.path.parent for each in every}) > 1:
                remarks.append(f"{files} are taken as one student, {name}, by the name alone.")
            groups = [every]
        else:
            remarks.append(
                f"{name} may be one student or {len(groups)}, in {files}. Each has a row."
            )
        rows += [Owner(name or NOBODY, group) for group in groups]
        if not plainly(name):
            remarks.append(f"The kit cannot tell whose {files} is. {SETTLE}")
        elif whom := _possible(every, roster):
            remarks.append(f"{name}, in {files}, could be {listed(whom, 'or')}. {SETTLE}")
        elif roster:
            remarks.append(f"{name}, in {files}, is not on the list.")
    return rows


def _doubts(rows: Sequence[Owner], roster: Iterable[str]) -> list[str]:
    """What a teacher may want to check, in files that have found a row."""
    doubts, users = [], dict[str, dict[int, str]]()
    for number, (name, pieces, typed, _) in enumerate(rows):
        if typed:
            doubts.append(
                f"Work with the name {typed} is taken to be {name}'s: no other name fits."
            )
        for piece in pieces:
            if piece.time and name in roster and not could_be(piece.name, name):
                doubts.append(f"{piece.file.path} goes to {name}, but has the name {piece.name}.")
            for mark in piece.marks:
                users.setdefault(mark, {})[number] = name
    together = sorted({listed(names.values()) for names in users.values() if len(names) > 1})
    doubts += [
        f"{names} have some of the same work, from one device or file." for names in together
    ]
    names = [] if roster else sorted({row.name for row in rows})
    for short in (name for name in names if len(plainly(name)) == 1):
        if longer := [name for name in names if {*plainly(short)} < {*plainly(name)}]:
            doubts.append(f"{short} may be {listed(longer, 'or')}. A class list can settle that.")
    return doubts
