"""From the files that students sent to the teacher's report and spreadsheets."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from mastermind_kit import progress
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.teach import class_report, spreadsheets
from mastermind_kit.teach.class_report import Student
from mastermind_kit.teach.report import report_of
from mastermind_kit.teach.students import Owner, Piece, sort_out
from mastermind_kit.teach.submissions import Sent, account_in, files_in, names_in, read_sent
from mastermind_kit.work import pictures
from mastermind_kit.work.learner import Learner
from mastermind_kit.work.record import Attempt, Work
from mastermind_kit.work.state import DAMAGE

OUTPUTS = "report.html", "students.csv", "answers.csv"
ROOM, ALL_ROOM = 600_000, 18_000_000  # for pictures of one student's work, and of everyone's
MOST_DRAWN = 100  # with more students, there are none


@progress.working("Reading the files")
def collect(
    source: Path, roster: Sequence[str], address: str, ours: Sequence[Path] = ()
) -> tuple[dict[str, bytes], int, list[str]]:
    """The OUTPUTS, how many students sent work, and what the teacher should check."""
    remarks: list[str] = []
    if not (pieces := pieces_of(files_in(source, ours), remarks)):
        raise MastermindError("\n".join([*remarks, "There is no student's work in those files."]))
    rows = sort_out(pieces, roster, remarks)
    room = min(ROOM, ALL_ROOM // len(rows)) if len(rows) <= MOST_DRAWN else 0
    students = [_student(row, room, remarks) for row in progress.each(rows, len(rows))]
    files = (
        str(class_report.page(students, remarks, roster, address)).encode("utf-8", "replace"),
        spreadsheets.as_csv(spreadsheets.gradebook(students)),
        spreadsheets.as_csv(spreadsheets.answers(students)),
    )
    missing = [each for student in students for each in class_report.nothing_from([student])]
    return dict(zip(OUTPUTS, files, strict=True)), len(students) - len(missing), remarks + missing


def pieces_of(files: Sequence[Sent], remarks: list[str]) -> list[Piece]:
    """Only whose each file is, so that one student's work is in memory at a time."""
    pieces = []
    for file in files:
        progress.pulse()
        try:
            name, time, (attempts, unread), _ = read_sent(file)
            if unread and not attempts:
                raise MastermindError("It is damaged, cut short, or from a newer version.")
        except MastermindError as error:
            remarks.append(f"Could not read {file.path}. {error}")
            continue
        marks = frozenset(each.id for each in attempts if each.kind == Learner.kind or not time)
        lesson = "" if time else "".join(each.task.title for each in attempts[:1]) or str(file.path)
        pieces.append(Piece(file, name, time, account_in(file.path), marks, lesson))
    names = names_in([each.file.path for each in pieces if not (each.time or each.account)])
    return [each._replace(name=names.get(each.file.path, each.name)) for each in pieces]


def _student(row: Owner, room: int, remarks: list[str]) -> Student:
    work = Work()
    for piece in row.pieces:
        _, _, (attempts, unread), is_whole = read_sent(piece.file)
        work.merge(attempts)
        if not is_whole:
            remarks.append(f"{piece.file.path} is cut short. The work before the cut is counted.")
        elif lost := unread + sum(map(_is_damaged, attempts)):
            parts = counted(lost, "damaged part")
            remarks.append(f"{piece.file.path} has {parts}. The rest of it is counted.")
        elif not attempts:
            remarks.append(f"{piece.file.path} was handed in, with nothing for the kit to mark.")
    files = sorted(str(each.file.path) for each in row.pieces)
    time = max((each.time for each in row.pieces), default="")
    drawn = str(h.fragment[pictures.whole(work, room)])
    return Student(report_of(work), row.name, files, time, drawn, row.typed, row.in_doubt)


def _is_damaged(attempt: Attempt) -> bool:
    try:
        return bool(attempt.state) and not attempt.restored()
    except DAMAGE:
        return True
