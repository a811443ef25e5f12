"""The lessons as pages: their list, one section at a time, and the learner's place in each."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

import htpy as h
import ipywidgets
from markupsafe import Markup

from mastermind_kit.app.lesson_files import lessons, served_folder
from mastermind_kit.app.lesson_runner import LessonRun, stock
from mastermind_kit.app.lesson_screen import LessonScreen
from mastermind_kit.app.lesson_sections import Lesson, read_lesson, slug
from mastermind_kit.app.listing import Stop
from mastermind_kit.rules.messages import MastermindError, counted, quoted
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import InLesson
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.learner import LESSON, Bookmark, Progress, Visited, progress_in
from mastermind_kit.work.record import Task, Work
from mastermind_kit.work.recorder import Recorder
from mastermind_kit.work.state import DAMAGE

IN_PYTHON = "Do this lesson in Python"
NO_NOTEBOOKS = (
    "This page cannot open a notebook. Ask your teacher for the lessons in Jupyter. With the kit "
    "on your own computer, the command “make lab” opens them."
)


class Course:
    """One lesson runs at a time. Its widgets keep their attempts in `work`."""

    def __init__(self, work: Work) -> None:
        self.link = ""  # the teacher's part of the address, for links opened in another tab
        self.notebooks = ""  # what goes before a notebook's name, where the host can run one
        self.in_a_notebook = False  # the dashboard is, so the kernel is its user's own
        self.shown: list[Panel[Any]] = []  # the kit's widgets on the screen
        self._work = work
        self._run: LessonRun | None = None
        self._named = Counter[str]()  # how many of its widgets have had each id
        self._recorders: dict[str, Recorder] = {}  # of each lesson's bookmark
        self._open: tuple[Lesson, int] | None = None  # the section on the screen
        self._screen = LessonScreen(lambda: self.link)

    @property
    def panels(self) -> list[Panel[Any]]:
        """The widgets of the lesson that is running."""
        return [each for panels in self._run.panels for each in panels] if self._run else []

    def close(self) -> None:
        """Free the widgets of the lesson that is running."""
        self._screen.clear()
        self.shown = []
        if self._run:
            self._run.close()
        self._run, self._open = None, None

    def find(self, name: str, section: str) -> tuple[Lesson, int]:
        """A lesson, and the section with that number or heading, or else the learner's own."""
        paths = {path.stem.lower(): path for path in lessons(served_folder())}
        if name.lower() not in paths:
            raise MastermindError(f"There is no lesson {quoted(name)}. Choose one of these.")
        lesson = read_lesson(paths[name.lower()])
        numbers = {name: n for n, name in enumerate(lesson.outline, start=1)}
        numbers |= {str(n): n for n in range(1, len(lesson.sections) + 1)}
        return lesson, numbers.get(slug(section)) or numbers.get(self._bookmark(lesson)[1].at, 1)

    def heading(self) -> h.Node:
        """The open lesson's progress, and the way back. Its first screen offers the notebook."""
        if not self._open:
            return None
        lesson, number = self._open
        where = f"{lesson.title}, {number} of {len(lesson.sections)}"
        way: h.Node = _link("Back", lesson=lesson.name, section=number - 1, link=self.link)
        if number == 1:
            python = h.a(href=self.notebooks + lesson.path.name, aria_label=IN_PYTHON)
            way = self.notebooks and not lesson.needs_python and python["Python"]
        return h.progress(
            max=len(lesson.sections), value=number, aria_label=where, tabindex=-1
        ), way

    def section(self, lesson: Lesson, number: int) -> list[ipywidgets.Widget]:
        """A section's prose and widgets, and the way on."""
        if self._run is None or self._run.lesson is not lesson:
            self.close()
            self._run, self._named = LessonRun(lesson, self.in_a_notebook), Counter()
        recorder, mark = self._bookmark(lesson)
        for panel in self._run.through(number):
            name = self._numbered(panel.task.id)
            task = replace(panel.task, id=name, lesson=recorder.task.lesson, title=lesson.title)
            panel.keep_in(self._work, task, list(map(self._numbered, panel.formerly)))
            panel.observe(lambda _: self._follow_the_work(), ["state", "place"])
        at, visited = list(lesson.outline)[number - 1], dict(mark.visited)
        for (name, code), panels in zip(lesson.outline.items(), self._run.panels, strict=False):
            if name == at or name in visited:
                asking = [p for p in panels if not p.first_state.summary().finished]
                visited[name] = Visited(code, tuple(each.recorder.task.id for each in asking))
        if not lesson.needs_python:
            recorder.keep(replace(mark, at=at, visited=visited))
        self.shown, self._open = self._run.panels[number - 1], (lesson, number)
        blocks = self._run.to_show(number)
        # A widget that ends its section takes the lesson's way on into its own bar.
        host = self.shown[0] if self._run.ends_in_one_panel[number - 1] else None
        ways = self._ways(lesson, number)
        if host and not host.in_a_lesson:
            host.in_a_lesson = ways
            host.show(host.state)
        shown = self._screen.show(lesson.sections[number - 1], blocks, host, ways)
        self._follow_the_work()
        return shown

    def as_html(self) -> h.Node:
        """The open section, for a page that has no Python yet."""
        return self._screen.as_html([each.markup for each in self.shown])

    def stops(self) -> tuple[list[Stop], int, str]:
        """Every lesson with how far it has got, which is next, and the words of the way there."""
        stops, times = [], []
        for lesson in _readable_lessons():
            progress, marks = self._progress(lesson), self._bookmark(lesson)[0].attempts
            standing = progress.standing if progress else "Not begun"
            done, place = bool(progress and progress.finished), urlencode({"lesson": lesson.name})
            note = f"{len(progress.done)}/{progress.sections}" if progress and not done else ""
            if progress and progress.new:
                note = counted(len(progress.new), "new question")
            if lesson.needs_python and not done:
                note = standing = "In Python"
            stops.append(Stop(place, lesson.question, note, f"{lesson.title}. {standing}.", done))
            times.append(-1 if done or lesson.needs_python else marks[-1].time if marks else 0)
        latest = max(times, default=0)
        return stops, times.index(latest) if times else 0, "Continue" if latest > 0 else "Begin"

    def follow_edits(self) -> None:
        """Have the record say what each lesson that was begun holds now."""
        for lesson in _readable_lessons() if self._files() else ():
            recorder, mark = self._bookmark(lesson)
            if recorder.attempts:
                recorder.keep(mark)

    def _numbered(self, name: str) -> str:
        """A task that comes again in one lesson is another task."""
        self._named[name] += 1
        return name if self._named[name] == 1 else f"{name} #{self._named[name]}"

    def _files(self) -> dict[str, str]:
        """The file that each lesson in the record was last read from."""
        marks = sorted(
            (each for each in self._work if each.kind == Bookmark.kind), key=lambda each: each.time
        )
        return {m.task.lesson: str(m.state.get("file")) for m in marks if isinstance(m.state, dict)}

    def _bookmark(self, lesson: Lesson) -> tuple[Recorder, Bookmark]:
        """The record knows a lesson by its first title, through a change of file or of title."""
        files, served = self._files(), [path.stem for path in lessons(served_folder())]
        name = next((name for name, file in files.items() if file == lesson.name), lesson.title)
        if files.get(name, lesson.name) != lesson.name and files[name] in served:
            name = f"{lesson.title} ({lesson.name})"  # another lesson has the same title
        recorder = self._recorders.setdefault(
            name, Recorder(self._work, Task(LESSON, name, lesson.title))
        )
        mark = Bookmark(lesson.name, lesson.outline, questions=lesson.questions)
        with suppress(*DAMAGE):
            mark = _fitted(recorder.open(recorder.attempts[-1]), lesson)
            # This is judged by the outline that was stored, before the new one takes its place.
            mark = replace(mark, finished=progress_in(self._work, recorder.attempts).finished)
        return recorder, mark

    def _progress(self, lesson: Lesson) -> Progress | None:
        with suppress(*DAMAGE):
            return progress_in(self._work, self._bookmark(lesson)[0].attempts)
        return None

    def _ways(self, lesson: Lesson, number: int) -> InLesson:
        """After a lesson comes the next, or else Hand in."""
        go, main = partial(_link, link=self.link), "mm-button mm-primary mm-onward"
        later = [path for path in lessons(served_folder()) if path.name > lesson.path.name]
        place: dict[str, Any] = {"lesson": lesson.name, "section": number + 1}
        words = "Continue"
        if number == len(lesson.sections):
            words, place = "Hand in", {"tab": "hand-in"}
            if later:
                words, place = "Next lesson", {"lesson": later[0].stem}
            elif lesson.needs_python:
                words, place = "On to Practice", {"tab": "practice"}
        aside = words == "Next lesson" and go("Hand in", "mm-button", tab="hand-in")
        onward = h.fragment[aside, go(words, main, **place)]
        return InLesson(Markup(go("Skip", "mm-button mm-skip", **place)), Markup(onward))

    def _follow_the_work(self) -> None:
        """After each answer, since a lesson may end on a question."""
        if self._open:
            self._screen.follow(self._extras(*self._open))

    def _extras(self, lesson: Lesson, number: int) -> h.Node:
        """The way to a lesson that needs Python. On any other's last screen, how it went."""
        if lesson.needs_python and self.notebooks:
            python = h.a(".mm-button", href=self.notebooks + lesson.path.name)
            return controls.row(python[IN_PYTHON])
        if lesson.needs_python:
            return h.div(".mm-card")[h.p[NO_NOTEBOOKS]]
        if number < len(lesson.sections) or not (progress := self._progress(lesson)):
            return None
        return _how_it_went(lesson, progress)


def _how_it_went(lesson: Lesson, progress: Progress) -> h.Node:
    """Whether it is done, and the way to the first screen that still has something to do."""
    numbers = [n for n, name in enumerate(lesson.outline, start=1) if name not in progress.done]
    words, card = f"You have {counted(len(numbers), 'screen')} still to do.", None
    if progress.finished:
        asked = [
            {name for cell in each.cells for name in cell.questions} for each in lesson.sections
        ]
        numbers = [n for n, names in enumerate(asked, start=1) if names & set(progress.new)]
        words = f"Since you finished it, it has gained {counted(len(progress.new), 'question')}."
        card = h.div(".mm-card.mm-right.mm-center")[h.h2["Lesson done!"]]
    if numbers in ([], [len(lesson.sections)]):  # what is left to do is on the screen
        return card
    way = _link("Take me there", "mm-button", lesson=lesson.name, section=numbers[0])
    return card, h.div(".mm-card")[h.p[words], controls.row(way)]


def _link(words: h.Node, kind: str = "", link: str = "", **place: object) -> h.Renderable:
    query = urlencode(place)
    return h.a(class_=[kind], href=f"?{link}{query}", data_go=query)[words]


def _readable_lessons() -> Iterator[Lesson]:
    """One that has been spoiled since the start costs none of the others."""
    for path in lessons(served_folder()):
        with suppress(MastermindError, OSError):
            yield read_lesson(path)


def _fitted(mark: Bookmark, lesson: Lesson) -> Bookmark:
    """A bookmark for the lesson as it is now. Format 2 knew sections only by their numbers."""
    if not any(mark.outline.values()):
        names = dict(zip(mark.outline, lesson.outline, strict=False))
        # The kit's own lessons have all been rewritten since then.
        is_ours = lesson.digest in stock()["questions"]
        is_as_it_was = len(mark.outline) == len(lesson.outline) and not is_ours
        done = [names[n] for n in mark.visited] if is_as_it_was else []
        visited = {name: Visited(lesson.outline[name], ()) for name in done}
        mark = replace(mark, at=names.get(mark.at, ""), visited=visited)
    # A section whose heading has been reworded is known by its code.
    renamed = {
        visit.code: visit for name, visit in mark.visited.items() if name not in lesson.outline
    }
    found = {name: renamed[code] for name, code in lesson.outline.items() if code in renamed}
    visited = {n: v for n, v in found.items() if n not in mark.outline} | dict(mark.visited)
    outline, questions = lesson.outline, lesson.questions
    return replace(mark, file=lesson.name, outline=outline, visited=visited, questions=questions)
