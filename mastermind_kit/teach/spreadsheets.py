"""A class's work as two CSV files: one row for each student, and one for each answer."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from mastermind_kit.activities.puzzles.ladder import Drilling, is_learned, results_of
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.rules.responses import in_words
from mastermind_kit.teach.class_report import Student
from mastermind_kit.teach.report import solution_of
from mastermind_kit.work.record import Exhibit

Row = Sequence[object]
MARKS = {True: "yes", False: "no", None: ""}
# Where the decimal mark is a comma, Excel also splits at a semicolon, in quotes or not.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@])""")


def as_csv(rows: Iterable[Row]) -> bytes:
    """With the mark by which Excel knows UTF-8. No text starts a formula, or loses a leading 0."""
    text = io.StringIO()
    for row in rows:
        cells = (FORMULA.sub(r"\1'", str(cell)) for cell in row)
        csv.writer(text).writerow(" ".join(c) if re.fullmatch(r"0\d+", c) else c for c in cells)
    return text.getvalue().encode("utf-8-sig", "replace")


def gradebook(students: Sequence[Student]) -> Iterator[Row]:
    """students.csv"""
    yield (
        *("name", "handed in", "lessons finished", "answered", "right at first"),
        *("right in the end", "techniques learned", "puzzles proved", "needs", "files"),
        *("overall percent", "improved", "typed as", "row"),
    )
    for number, student in enumerate(students, start=1):
        report, files, time = student.report, student.files, student.time
        marks = [each.mark for each in report.answers.values() if each.mark.first.right is not None]
        drills = report.summaries.get(Drilling.kind, [])
        counts = (
            sum(each.finished for each in report.lessons.values()),
            len(marks),
            sum(bool(each.right_at_first) for each in marks),
            sum(bool(each.got_there) for each in marks),
            sum(is_learned(results_of(each, drills)) for each in TECHNIQUES),
            report.proofs,
            ", ".join(report.needs),
            " | ".join(files),
            "" if report.overall is None else report.overall,
            ", ".join(report.improved),
            student.typed,
        )
        when = f"{time[:16].replace('T', ' ')} UTC" if time else MARKS[bool(files)]
        yield student.name, when, *(counts if files else [""] * len(counts)), number


def answers(students: Sequence[Student]) -> Iterator[Row]:
    """answers.csv. Its last column is the student's row in students.csv, for two of one name."""
    yield (
        *("name", "lesson", "question", "pegs", "first answer", "right at first", "last answer"),
        *("right in the end", "right answer", "mistake", "row"),
    )
    for number, student in enumerate(students, start=1):
        for task, mark in student.report.answers.values():
            yield (
                *(student.name, task.title, task.words, " | ".join(map(_in_words, task.about))),
                *(mark.first.said, MARKS[mark.right_at_first]),
                *(mark.last.said, MARKS[mark.got_there]),
                *(solution_of(task, mark), " ".join(mark.first.mistakes), number),
            )


def _in_words(shown: Exhibit) -> str:
    if shown.secret:
        return f"secret {shown.secret}, guess {shown.code}"
    if shown.response:
        return f"{shown.code}: {in_words(shown.response)}"
    return shown.code or shown.words
