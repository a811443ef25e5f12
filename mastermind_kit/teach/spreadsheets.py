"""A class's work as two CSV files: one row for each student, and one for each answer."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from mastermind_kit.activities.puzzles.ladder import is_learned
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
    )
    for report, name, files, time, _ in students:
        marked = [each for each in report.answers.values() if each.first.right is not None]
        counts = (
            sum(each.finished for each in report.lessons.values()),
            len(marked),
            sum(bool(each.first.right) for each in marked),
            sum(bool(each.last.right) for each in marked),
            sum(is_learned(report.skills[each]) for each in TECHNIQUES),
            report.proofs,
            ", ".join(filter(report.needs, report.skills)),
            " | ".join(files),
        )
        when = f"{time[:16].replace('T', ' ')} UTC" if time else MARKS[bool(files)]
        yield name, when, *(counts if files else [""] * len(counts))


def answers(students: Sequence[Student]) -> Iterator[Row]:
    """answers.csv"""
    yield (
        *("name", "lesson", "question", "pegs", "first answer", "right at first", "last answer"),
        *("right in the end", "right answer", "mistake"),
    )
    for student in students:
        for task, first, last in student.report.answers.values():
            yield (
                *(student.name, task.title, task.words, " | ".join(map(_in_words, task.about))),
                *(first.said, MARKS[first.right], last.said, MARKS[last.right]),
                *(solution_of(task, [first, last]), " ".join(first.mistakes)),
            )


def _in_words(shown: Exhibit) -> str:
    if shown.secret:
        return f"secret {shown.secret}, guess {shown.code}"
    if shown.response:
        return f"{shown.code}: {in_words(shown.response)}"
    return shown.code or shown.words
