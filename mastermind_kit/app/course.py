"""The lessons as pages: their list, one section at a time, and the learner's place in each."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from html import escape
from typing import Any
from urllib.parse import urlencode

import htpy as h
import ipywidgets

from mastermind_kit.app.lesson_files import lessons, served_folder
from mastermind_kit.app.lesson_runner import Block, LessonRun, panels_in
from mastermind_kit.app.lesson_sections import Lesson, read_lesson
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted, quoted
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import DAMAGE, require, write

KEPT_WHERE = (
    "Your work is kept in this browser only. Safari, as on an iPhone, erases it after seven days "
    "without a visit."
)
UNREAD = "Some of your work in this lesson could not be read, so that part starts afresh."


@dataclass(frozen=True)
class Place:
    """Where a learner is in one lesson. `work` holds each widget's state as data, by its key."""

    title: str
    sections: int
    section: int
    seen: tuple[int, ...] = ()
    unfinished: tuple[int, ...] = ()  # the sections seen that still hold something to do
    work: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require(1 <= self.section <= self.sections <= 1000)

    @property
    def done(self) -> set[int]:
        """The sections that have been read, and have nothing left to do."""
        return {n for n in self.seen if n not in self.unfinished and 1 <= n <= self.sections}

    @property
    def standing(self) -> str:
        """How far the lesson has got, in words."""
        if len(self.done) == self.sections:
            return "Finished"
        return f"Partly done: {len(self.done)} of {counted(self.sections, 'section')}"


@dataclass(frozen=True)
class Places:
    """Every link shares these. The `id` only keeps a teacher from counting a learner twice."""

    id: str
    lessons: Mapping[str, Place] = field(default_factory=dict)


def no_places() -> Places:
    """A new learner's."""
    return Places(secrets.token_hex(8))


class Course:
    """One lesson runs at a time. `changed` is called whenever there is more to keep."""

    def __init__(self, changed: Callable[[], None], say: Callable[[str], None]) -> None:
        self.places = no_places()
        self.link = ""  # the teacher's part of the address, for links opened in another tab
        self.notebooks = ""  # what goes before a notebook's name, where the host can run one
        self._changed, self._say = changed, say
        self._run: LessonRun | None = None
        self._texts: dict[str, ipywidgets.HTML] = {}  # those on the screen

    def take_up(self, places: Places, anew: bool) -> None:
        """Another tab's work goes into the widgets that are there, which keeps the focus."""
        earlier, self.places, run = self.places, places, self._run
        if run is None:
            return
        name = run.lesson.name
        was, now = (
            each.lessons[name].work if name in each.lessons else {} for each in (earlier, places)
        )
        if anew or not was.keys() <= now.keys():
            run.close()
            self._run = None
            return
        for key, panel in run.panels.items():
            if was.get(key) != now.get(key):
                self._load(name, key, panel)

    def find(self, name: str, section: str) -> tuple[Lesson, int]:
        """A lesson, and the section with that number or heading, or else the learner's own."""
        paths = {path.stem.lower(): path for path in lessons(served_folder())}
        if name.lower() not in paths:
            raise MastermindError(f"There is no lesson {quoted(name)}. Choose one of these.")
        lesson = read_lesson(paths[name.lower()])
        numbers = {_slug(each.heading): n for n, each in enumerate(lesson.sections, start=1)}
        numbers |= {str(n): n for n in range(1, len(lesson.sections) + 1)}
        return lesson, numbers.get(_slug(section)) or self._place(lesson).section

    def heading(self, lesson: Lesson, number: int) -> h.Node:
        """What stands above a section: the lesson's name, and a bar of progress."""
        count = len(lesson.sections)
        back = h.button(".mm-link", data_go="tab=lessons")["‹ All lessons"]
        where = f"{lesson.title} · " if number > 1 else ""
        return h.div(".mm-lesson-bar")[
            h.div[back, h.span[f"{where}{number} of {count}"]],
            h.progress(max=count, value=number, aria_label="Your place in the lesson"),
            h.h2(tabindex=-1)[lesson.sections[number - 1].heading],
        ]

    def section(self, lesson: Lesson, number: int) -> list[ipywidgets.Widget]:
        """A section's prose and widgets, and the way on."""
        if self._run is None or self._run.lesson is not lesson:
            if self._run:
                self._run.close()
            self._run = LessonRun(lesson)
        for key, panel in self._run.through(number):
            self._load(lesson.name, key, panel)
            panel.observe(partial(self._note, lesson, key), "state")
        place = self._place(lesson)
        self._put(lesson, replace(place, section=number, seen=(*sorted({*place.seen, number}),)))
        return self._widgets([*self._run.sections[number - 1], str(self._onward(lesson, number))])

    def listing(self) -> list[ipywidgets.Widget]:
        """Every lesson, with how far it has got."""
        items = []
        for lesson in map(read_lesson, lessons(served_folder())):
            place = self.places.lessons.get(lesson.name)
            standing = place.standing if place else "Not begun"
            verb = {"Not begun": "Begin", "Finished": "Open"}.get(standing, "Go on")
            words = h.span[h.b[lesson.title], h.small[standing]], h.span(".mm-verb")[verb]
            items.append(
                h.li(data_standing=standing.split(":")[0])[_link(words, lesson=lesson.name)]
            )
        keep = h.p(".mm-small")[
            KEPT_WHERE, " ", _link("Hand in", tab="hand-in"), " gives you a copy."
        ]
        return self._widgets([str(h.fragment[h.ol(".mm-lessons")[items], keep])])

    def handed_in(self) -> h.Node:
        """Every question of each lesson that was begun, with the learner's answers."""
        parts: list[h.Node] = []
        for path in lessons(served_folder()):
            if place := self.places.lessons.get(path.stem):
                run, cards = LessonRun(read_lesson(path)), []
                for key, panel in run.through(len(run.lesson.sections)):
                    self._load(path.stem, key, panel)
                    if work := panel.handed_in():
                        cards.append(h.section[work])
                run.close()
                parts.append([h.h2[place.title], h.p[f"{place.standing}."], cards])
        return parts

    def _place(self, lesson: Lesson) -> Place:
        """As it is now: a teacher may have edited the lesson since the learner's last visit."""
        count = len(lesson.sections)
        place = self.places.lessons.get(lesson.name, Place(lesson.title, count, 1))
        return replace(place, title=lesson.title, sections=count, section=min(place.section, count))

    def _load(self, name: str, key: str, panel: Panel[Any]) -> None:
        if name in self.places.lessons and key in (work := self.places.lessons[name].work):
            try:
                panel.show(panel.read(work[key]))
            except DAMAGE:
                panel.show(panel.first_state)
                self._say(UNREAD)

    def _note(self, lesson: Lesson, key: str, change: Any) -> None:
        place, data = self._place(lesson), write(change.new)
        if place.work.get(key) != data:
            self._put(lesson, replace(place, work={**place.work, key: data}))
            self._changed()

    def _put(self, lesson: Lesson, place: Place) -> None:
        assert self._run is not None
        unfinished = {n for n in place.unfinished if n > len(self._run.sections)}
        for number, blocks in enumerate(self._run.sections, start=1):
            if number in place.seen and not all(p.finished(p.state) for p in panels_in(blocks)):
                unfinished.add(number)
        place = replace(place, unfinished=tuple(sorted(unfinished)))
        self.places = replace(self.places, lessons={**self.places.lessons, lesson.name: place})

    def _onward(self, lesson: Lesson, number: int) -> h.Renderable:
        go = partial(_link, lesson=lesson.name)
        back = number > 1 and go("Back", "mm-button", section=number - 1)
        onward = go("Go on", "mm-button mm-primary", section=number + 1)
        more: h.Node = None
        if number == len(lesson.sections):
            onward = _link("Hand in", "mm-button mm-primary", tab="hand-in")
            done = self._place(lesson).done
            skipped = [
                go(section.heading, section=n)
                for n, section in enumerate(lesson.sections[:-1], start=1)
                if n not in done
            ]
            more = skipped and [h.p["There is still something to do in:"], html.bullets(skipped)]
        python = h.a(href=self.notebooks + lesson.path.name)["Do this lesson in Python"]
        offer = self.notebooks and number == 1 and h.p(".mm-small")[python]
        return h.fragment[more, h.div(".mm-paging")[back, onward], offer]

    def _widgets(self, blocks: list[Block]) -> list[ipywidgets.Widget]:
        """A text that is on the screen already keeps its widget, and the others are freed."""
        spare, self._texts, shown = self._texts, {}, []
        for block in blocks:
            if isinstance(block, str):
                text = f'href="?{escape(self.link)}'.join(block.split('href="?'))
                block = self._texts.get(text) or spare.pop(text, None) or ipywidgets.HTML(text)
                self._texts[text] = block.add_class("mm-prose")
            shown.append(block)
        for widget in spare.values():
            for part in widget.layout, widget.style, widget:
                part.close()
        return shown


def _link(words: h.Node, kind: str = "", **place: object) -> h.Node:
    query = urlencode(place)
    return h.a(class_=[kind], href=f"?{query}", data_go=query)[words]


def _slug(heading: str) -> str:
    return re.sub(r"\W+", "-", heading.lower()).strip("-")
