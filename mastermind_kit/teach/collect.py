"""Reading a folder of hand-ins and saved notebooks. Nothing in a file is run, or shown as HTML."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from mastermind_kit import progress
from mastermind_kit.activities.puzzles.ladder import results_of
from mastermind_kit.app.address import Address
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import title_of
from mastermind_kit.app.tabs import task_of
from mastermind_kit.coach.puzzle import level_name
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.files import require_folder, write_whole
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted, listed
from mastermind_kit.teach import class_report
from mastermind_kit.teach.report import Answers, Report, report_of
from mastermind_kit.ui.notebook import KIT, attempts_in
from mastermind_kit.work.hand_in_file import read_hand_in
from mastermind_kit.work.learner import by_title, ids_of
from mastermind_kit.work.record import Found, Work
from mastermind_kit.work.state import DAMAGE

OUTPUTS = "students.csv", "questions.html"
MAX_FILES, MAX_BYTES = 2000, 30_000_000
TRUST = "A student can edit a file, so take these as a guide and not as proof."


class Student(NamedTuple):
    """A notebook has no `time`, and its student is named after its file or folder."""

    name: str
    file: str
    time: str
    work: Work


@progress.working("Reading the files")
def collect(folder: Path, out: Path) -> tuple[list[Student], list[str]]:
    """Write the CSV and the page. Returns the students, and what the teacher should be told."""
    if not folder.is_dir():
        raise MastermindError(f"There is no folder {folder}. Name the one that holds the files.")
    require_folder(out, "results")
    students, remarks = [], list[str]()
    for path in _files(folder, [(out / name).resolve() for name in OUTPUTS]):
        progress.pulse()
        try:
            students.append(_read(path, path.relative_to(folder), remarks))
        except MastermindError as error:
            remarks.append(f"Could not read {path.relative_to(folder)}. {error}")
    if not students:
        raise MastermindError("\n".join([*remarks, f"There is no student's work in {folder}."]))
    students = _one_each(students, remarks)
    out.mkdir(parents=True, exist_ok=True)
    reports = [report_of(each.work) for each in students]
    table = class_report.spreadsheet(_lines(students, reports))
    write_whole(out / OUTPUTS[0], table.encode("utf-8-sig", "replace"))  # as Excel needs it
    write_whole(out / OUTPUTS[1], _page(reports, remarks).encode("utf-8", "replace"))
    return students, remarks


def _files(folder: Path, ours: list[Path]) -> list[Path]:
    found = []
    for path in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not hidden and path.resolve() not in ours:
            found.append(path)
        if len(found) > MAX_FILES:
            raise MastermindError(f"{folder} has over {MAX_FILES:,} files. Name a smaller one.")
    return sorted(found)


def _read(path: Path, inside: Path, remarks: list[str]) -> Student:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise MastermindError(f"It is over {MAX_BYTES // 10**6} MB.")
        file = path.read_bytes()
        if path.suffix.lower() == ".ipynb":
            name, time, found = _name_in(inside), "", _from_a_notebook(json.loads(file))
        else:
            name, time, found = read_hand_in(file, partial(task_of, Address()))
    except MastermindError:
        raise
    except OSError as error:
        raise MastermindError(f"{error.strerror}.") from None
    except DAMAGE:
        raise MastermindError("It has been damaged.") from None
    if found.unread and not found.attempts:
        raise MastermindError("It has been damaged, or is from a newer version of the kit.")
    if found.unread:
        remarks.append(f"{counted(found.unread, 'part')} of {inside} could not be read.")
    return Student(name, str(inside), time, Work().merge(found.attempts))


def _from_a_notebook(notebook: dict[str, Any]) -> Found:
    """In the file, work belongs to its cell. Here it goes under the notebook's title."""
    attempts, unread = attempts_in(notebook["metadata"].get(KIT))
    if not (attempts or unread):
        raise MastermindError("The kit kept no answers in it. Open it to see what it holds.")
    title = title_of(notebook, "A notebook")
    current = Work().merge(attempts)
    return Found(
        [replace(a, task=replace(a.task, lesson=title, title=title)) for a in current], unread
    )


def _name_in(inside: Path) -> str:
    """A folder of lessons is one student's. A lone notebook is named after its student."""
    is_a_lesson = any(path.stem == inside.stem for path in lessons())
    name = inside.parent.name if is_a_lesson and inside.parent.name else inside.stem
    for path in lessons():
        name = name.replace(path.stem, "").strip(" -_") or name
    return name


def _one_each(files: list[Student], remarks: list[str]) -> list[Student]:
    """Files with one name are merged if they began on one device, or are of different lessons."""
    students: list[Student] = []
    for new in sorted(files, key=lambda each: (_plain(each.name), each.time)):
        old = students[-1] if students and _plain(students[-1].name) == _plain(new.name) else None
        if old and _belong_together(old, new):
            work = old.work.merge(new.work)
            students[-1] = Student(new.name, f"{old.file}; {new.file}", new.time, work)
        else:
            students.append(new)
    for name, count in Counter(_plain(each.name) for each in students).items():
        if count > 1:
            alike = [each for each in students if _plain(each.name) == name]
            where = listed(each.file for each in alike)
            remarks.append(f"{alike[0].name} comes more than once, in {where}. Each has a row.")
    return students


def _belong_together(old: Student, new: Student) -> bool:
    if old.time:  # so both are hand-ins
        return bool(ids_of(old.work) & ids_of(new.work))
    return not new.time and by_title(old.work).keys().isdisjoint(by_title(new.work))


def _plain(name: str) -> str:
    return re.sub(r"\s+", " ", name).strip().casefold()


def _lines(students: list[Student], reports: list[Report]) -> Iterator[list[object]]:
    """The totals come first, and then the first and last answer to each question."""
    titles, kinds = class_report.titles_in(reports), class_report.other_kinds(reports)
    asked = sorted(class_report.questions_in(reports).items(), key=lambda each: each[0][0])
    headings = list[str]()
    for (title, _), answers in asked:
        heading = f"{title}: {answers[0].task.words}"
        headings.append(f"{heading} #{len(headings) + 1}" if heading in headings else heading)
    techniques = [t for t in TECHNIQUES if any(results_of(t, each.drills) for each in reports)]
    totals = "sections done", "answered", "right at first", "right in the end"
    yield [
        *("name", "file", "time (UTC)", "quiz answers", "quiz answers right", "puzzles solved"),
        *("puzzles proved", "mistakes"),
        *(f"{name}: drills right at first" for name in techniques),
        *(f"{kind}: finished" for kind in kinds),
        *(f"{name}: {total}" for name in titles for total in totals),
        *(f"{heading} ({which})" for heading in headings for which in ("first", "last")),
    ]
    for (name, file, time, _), report in zip(students, reports, strict=True):
        right, given = (sum(quiz.tally[i] for quiz in report.quizzes) for i in (0, 1))
        line: list[object] = [name, file, time[:16].replace("T", " "), given, right]
        for how in "finished", "proved":
            line.append(", ".join(map(level_name, sorted(report.levels(how)))))
        made = Counter(m for kind in report.summaries.values() for s in kind for m in s.mistakes)
        line.append(". ".join(f"{count} × {mistake}" for mistake, count in made.most_common()))
        line += [_so_many(results_of(technique, report.drills)) for technique in techniques]
        line += [_so_many([s.finished for s in report.summaries.get(kind, ())]) for kind in kinds]
        for title in titles:
            line += _totals(report, title)
        for key, _ in asked:
            line += _first_and_last(report.answers.get(key))
        yield line


def _so_many(results: list[bool]) -> str:
    return f"{sum(results)} of {len(results)}" if results else ""


def _first_and_last(answers: Answers | None) -> list[str]:
    marks = {True: " (right)", False: " (wrong)", None: ""}
    both = [answers.first, answers.last] if answers else []
    return [each.said + marks[each.right] for each in both] or ["", ""]


def _totals(report: Report, title: str) -> list[object]:
    answers = [each for (lesson, _), each in report.answers.items() if lesson == title]
    if not ((progress := report.lessons.get(title)) or answers):
        return ["", "", "", ""]
    done = f"{len(progress.done)} of {progress.sections}" if progress else ""
    at_first = sum(bool(each.first.right) for each in answers)
    return [done, len(answers), at_first, sum(bool(each.last.right) for each in answers)]


def _page(reports: list[Report], remarks: list[str]) -> str:
    style = "body { margin: 1em; font: 16px/1.4 system-ui }" + class_report.STYLE
    heading = f"How {counted(len(reports), 'student')} answered"
    picture = class_report.as_html(reports)
    head = h.head[h.meta(charset="utf-8"), h.title[heading], h.style[Markup(style)]]
    body = h.body[h.h1[heading], h.p[TRUST], html.bullets(remarks), picture]
    return str(h.html(lang="en")[head, body])
