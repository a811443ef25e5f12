"""Reading a folder of hand-ins and saved notebooks. Nothing in a file is run, or shown as HTML."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from mastermind_kit import progress
from mastermind_kit.app.course import Place, Places
from mastermind_kit.app.hand_in import read_hand_in
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_runner import key_for, rehearsed
from mastermind_kit.app.lesson_sections import read_lesson, title_of
from mastermind_kit.coach.puzzle import level_name
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.files import require_folder, write_whole
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted, listed
from mastermind_kit.teach import class_report
from mastermind_kit.teach.report import Reading, Report, report_of
from mastermind_kit.ui.notebook import KIT
from mastermind_kit.work.state import DAMAGE, FORMAT, require
from mastermind_kit.work.upgrade import places_in, read_whole

OUTPUTS = "students.csv", "questions.html"
MAX_FILES, MAX_BYTES = 2000, 30_000_000
TRUST = "A student can edit a file, so take these as a guide and not as proof."


class Student(NamedTuple):
    """A notebook has no `time`, and its student is named after its file or folder."""

    name: str
    file: str
    time: str
    report: Report


@progress.working("Reading the files")
def collect(folder: Path, out: Path) -> tuple[list[Student], list[str]]:
    """Write the CSV and the page. Returns the students, and what the teacher should be told."""
    if not folder.is_dir():
        raise MastermindError(f"There is no folder {folder}. Name the one that holds the files.")
    require_folder(out, "results")
    students, remarks = [], []
    for path in _files(folder, [(out / name).resolve() for name in OUTPUTS]):
        progress.pulse()
        try:
            students.append(_read(path, path.relative_to(folder)))
        except MastermindError as error:
            remarks.append(f"Could not read {path.relative_to(folder)}. {error}")
    if not students:
        raise MastermindError("\n".join([*remarks, f"There is no student's work in {folder}."]))
    students = _one_each(students, remarks)
    out.mkdir(parents=True, exist_ok=True)
    questions = _known_questions(students)
    table = class_report.spreadsheet(_lines(students, questions))
    write_whole(out / OUTPUTS[0], table.encode("utf-8-sig", "replace"))  # as Excel needs it
    write_whole(out / OUTPUTS[1], _page(students, remarks, questions).encode("utf-8", "replace"))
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


def _read(path: Path, inside: Path) -> Student:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise MastermindError(f"It is over {MAX_BYTES // 10**6} MB.")
        file = path.read_bytes()
        if path.suffix.lower() == ".ipynb":
            student = _from_a_notebook(json.loads(file), inside)
        else:
            name, time, work = read_hand_in(file)
            parts = read_whole(work)
            student = Student(name, str(inside), time, report_of(parts, places_in(parts)))
        class_report.quizzes_in([student.report])  # which checks their codes
    except MastermindError:
        raise
    except OSError as error:
        raise MastermindError(f"{error.strerror}.") from None
    except DAMAGE:
        raise MastermindError("It has been damaged.") from None
    return student


def _from_a_notebook(notebook: dict[str, Any], inside: Path) -> Student:
    work: dict[str, Any] = {}
    for entry in notebook["metadata"].get(KIT, {}).get("work", []):
        require(entry["format"] == FORMAT and isinstance(entry["task"], str))
        work[key_for(entry["task"], work)] = json.loads(entry["state"])
    if not work:
        raise MastermindError("The kit kept no answers in it. Open it to see what it holds.")
    # A folder of lessons is one student's. A lone file is named after its student.
    is_a_lesson = any(path.stem == inside.stem for path in lessons())
    name = inside.parent.name if is_a_lesson and inside.parent.name else inside.stem
    for path in lessons():
        name = name.replace(path.stem, "").strip(" -_") or name
    place = Place(title_of(notebook, "A notebook"), 1, 1, work=work)
    report = report_of({}, Places("", {"": place}))
    readings = tuple(each._replace(done=0, sections=0) for each in report.lessons)
    return Student(name, str(inside), "", report._replace(lessons=readings))


def _one_each(files: list[Student], remarks: list[str]) -> list[Student]:
    """One student's notebooks are joined, and of two hand-ins from one browser the later counts."""
    students: list[Student] = []
    for new in sorted(files, key=lambda each: (_plain(each.name), each.time)):
        old = students[-1] if students and _plain(students[-1].name) == _plain(new.name) else None
        titles = [each.title for each in (*old.report.lessons, *new.report.lessons)] if old else []
        if old and not new.time and len(set(titles)) == len(titles):
            both = new.report.after(old.report)
            both = both._replace(lessons=old.report.lessons + new.report.lessons)
            students[-1] = old._replace(file=f"{old.file}; {new.file}", report=both)
        elif old and new.time and old.report.id == new.report.id:
            which = "The later" if new.time > old.time else "One copy"
            remarks.append(f"{new.name} comes twice. {which}, {new.file}, replaces {old.file}.")
            students[-1] = new._replace(report=new.report.after(old.report))
        else:
            students.append(new)
    for name, count in Counter(_plain(each.name) for each in students).items():
        if count > 1:
            alike = [each for each in students if _plain(each.name) == name]
            where = listed(each.file for each in alike)
            remarks.append(f"{alike[0].name} comes more than once, in {where}. Each has a row.")
    return students


def _plain(name: str) -> str:
    return re.sub(r"\s+", " ", name).strip().casefold()


def _known_questions(students: list[Student]) -> class_report.Questions:
    """The kit's own lessons give their questions' order and pegs."""
    titles = class_report.readings_in([each.report for each in students])
    return class_report.questions_in(
        rehearsed(path) for path in lessons() if read_lesson(path).title in titles
    )


def _lines(students: list[Student], known: class_report.Questions) -> Iterator[list[object]]:
    """The totals come first, and then the first and last answer to each question."""
    readings = class_report.readings_in([each.report for each in students])
    asked = []
    for name, every in readings.items():
        answered = [key for reading in every for key in reading.answers]
        keys = dict.fromkeys([*known.get(name, {}), *answered])
        asked += [(name, key) for key in keys if key in answered]
    headings: dict[str, None] = {}
    for name, key in asked:  # a key ends in its choices, which a heading can do without
        headings[key_for(f"{name}: {key.split(' [')[0]}", headings)] = None
    tried = {drills.technique for each in students for drills in each.report.drills}
    techniques = [name for name in TECHNIQUES if name in tried]
    totals = "sections done", "answered", "right at first", "right in the end"
    yield [
        *("name", "file", "time (UTC)", "quiz answers", "quiz answers right", "puzzles solved"),
        "puzzles proved",
        *(f"{name}: drills right at first" for name in techniques),
        *(f"{name}: {total}" for name in readings for total in totals),
        *(f"{heading} ({which})" for heading in headings for which in ("first", "last")),
    ]
    for name, file, time, report in students:
        right, given = (sum(run.tally[i] for run in report.runs) for i in (0, 1))
        solved = ", ".join(map(level_name, sorted(report.solved)))
        line: list[object] = [name, file, time[:16].replace("T", " "), given, right, solved]
        drills = {each.technique: f"{each.right} of {each.tried}" for each in report.drills}
        line.append(", ".join(map(level_name, sorted(report.proved))))
        line += [drills.get(technique, "") for technique in techniques]
        own = {each.title: each for each in report.lessons}
        for lesson in readings:
            line += _totals(own[lesson]) if lesson in own else [""] * len(totals)
        for lesson, key in asked:
            answers = own[lesson].answers.get(key) if lesson in own else None
            marks = {True: " (right)", False: " (wrong)", None: ""}
            line += [each.said + marks[each.right] for each in answers] if answers else ["", ""]
        yield line


def _totals(reading: Reading) -> list[object]:
    right = [sum(bool(pair[i].right) for pair in reading.answers.values()) for i in (0, 1)]
    done = f"{reading.done} of {reading.sections}" if reading.sections else ""
    return [done, len(reading.answers), *right]


def _page(students: list[Student], remarks: list[str], known: class_report.Questions) -> str:
    style = "body { margin: 1em; font: 16px/1.4 system-ui }" + class_report.STYLE
    heading = f"How {counted(len(students), 'student')} answered"
    picture = class_report.as_html([each.report for each in students], known)
    head = h.head[h.meta(charset="utf-8"), h.title[heading], h.style[Markup(style)]]
    body = h.body[h.h1[heading], h.p[TRUST], html.bullets(remarks), picture]
    return str(h.html(lang="en")[head, body])
