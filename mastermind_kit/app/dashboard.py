"""The dashboard that notebooks/app.ipynb shows: a header, and one tab or section at a time."""

from collections import deque
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

import htpy as h
import ipywidgets

from mastermind_kit.app.address import Address, read_address, read_choices
from mastermind_kit.app.course import Course, Places
from mastermind_kit.app.header import Header, Visit
from mastermind_kit.app.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.teach.report import REPORTED, report_of
from mastermind_kit.ui.notebook import Still
from mastermind_kit.ui.panel import Panel, backstage
from mastermind_kit.widgets import Board
from mastermind_kit.work.state import DAMAGE, read, write
from mastermind_kit.work.upgrade import merged, places_in, read_parts, read_whole, write_parts

HANDED_IN = "play", "quiz", "cross-out", "puzzles"
FOOTER = h.div(".mm-footer")[
    h.button(".mm-link", data_go="tab=hand-in")["Hand in"],
    h.button(".mm-link", data_afresh=True)["Start afresh"],
]


class Dashboard(Still, ipywidgets.VBox):
    """The whole page. The browser keeps its widgets' states, and any kernel can take those up."""

    def __init__(self, **options: Any) -> None:
        self._header = Header(self._arrive)
        self._footer = ipywidgets.HTML(str(FOOTER))
        self._course = Course(self._store, self._set_aside)
        self._address = Address()
        self._place: dict[str, object] = {}  # what is on the screen
        self._pages: dict[str, Panel[Any]] = {}  # made when first opened, as matplotlib is slow
        self._parts: dict[str, Any] = {}  # the states as data, with those of tabs not yet opened
        self._sent = deque[str](maxlen=10)  # their last texts: a reload can cut off several
        self._held: str | None = None  # the last of those, unless the page needs it again
        self._reading: object = None  # the browser's mark for the stored text that it last gave
        super().__init__([self._header], **options)
        self.add_class("mm-kit").add_class("mm-page")
        with backstage():  # while no visitor is waiting
            warm_up = Board(field=True)
        warm_up.game.guess("RRBB")
        warm_up.read(write(warm_up.state))

    def _arrive(self, message: dict[str, Any]) -> None:
        """Go to an address. With no stored text, the work is what this kernel already holds."""
        query, stored, header = message["address"], message.get("stored"), self._header
        earlier = self._address
        self._address = address = read_address(query, TABS)
        same_link = self._parts and _link_of(earlier) == _link_of(address)
        header.problems = [] if same_link and stored is None else list(address.problems)
        newer_here = same_link and header.unkept and not message.get("afresh")
        # Another tab can go back to an earlier text, as with Undo. A reload has only missed some.
        known = [self._held] if message.get("elsewhere") else self._sent
        anew = not same_link or (stored == "" and not newer_here)
        if anew or (isinstance(stored, str) and stored not in known and not newer_here):
            self._sent.clear()
            self._take_up(read_parts(str(stored or ""), self._set_aside), anew)
        if "stored" in message:
            self._reading = message.get("reading")
            self._held = None  # so that the page gets the state again, and reports it
        link = {
            k: v for k, v in read_choices(query).items() if k not in ("tab", "lesson", "section")
        }
        self._course.link = f"{urlencode(link)}&" if link else ""
        self._course.notebooks = str(message.get("notebooks", ""))
        visit = read(self._parts["visit"], Visit)
        if (visit.tab, address.tab) == ("play", "reversed"):  # it follows the board, unless begun
            other = self._page("reversed")
            if not other.value.clues:
                other.show(other.state.new_game(self.in_play().rules))
        if address.tab in ("ladder", "puzzles") and address.tab != visit.tab:
            puzzles = self._page("puzzles")
            ladder = replace(puzzles.state.ladder, open="rungs" if address.tab == "ladder" else "")
            puzzles.show(puzzles.state.climbing(ladder))
        place = self._open(replace(visit, tab=address.tab or visit.tab))
        header.send({"opened": header.state.tab, "place": urlencode(place), "asked": query})

    def _set_aside(self, problem: str) -> None:
        """Have the browser keep a copy of what could not be read, before it is written over."""
        if problem not in self._header.problems:
            self._header.problems.append(problem)
            self._header.send({"aside": True})

    def _take_up(self, parts: dict[str, Any], anew: bool) -> None:
        """Another tab's work goes into the widgets that are there, which keeps the focus."""
        pages, self._pages, before = self._pages, {}, self._parts
        self._parts = {"visit": write(Visit("play")), **parts}
        self._course.take_up(places_in(parts), anew)
        for name, page in pages.items():
            page.unobserve(self._store, "state")  # or half of the work would be stored
            kept = not anew and name in parts
            if kept and (parts[name] == before.get(name) or self._load(name, page)):
                page.observe(self._store, "state")
                self._pages[name] = page
            else:
                page.close()

    def _load(self, name: str, page: Panel[Any]) -> bool:
        try:
            page.show(page.read(self._parts[name]))
        except DAMAGE:
            label = TABS[name].label
            self._set_aside(f"Your work in {label} could not be read, so it starts afresh.")
            del self._parts[name]
        return name in self._parts

    def _page(self, name: str) -> Any:
        """A tab's widget. A new one takes the board's game."""
        if name not in self._pages:
            make, at = TABS[name].make, self._address
            assert make is not None
            if name != "play" and (rules := self.in_play().rules) != at.rules:
                at = at._replace(rules=rules, chose_a_game=True)
            with backstage():
                page = make(at, self)
                if name in self._parts and not self._load(name, page):
                    page = make(at, self)
            page.observe(self._store, "state")
            self._pages[name] = page
        return self._pages[name]

    def in_play(self) -> Game:
        """The game on the board."""
        game: Game = self._page("play").game
        return game

    def _open(self, visit: Visit) -> dict[str, object]:
        """Show a tab, or a lesson's section. Returns the part of an address that asks for it."""
        header, course, at = self._header, self._course, self._address
        place: dict[str, object] = {"tab": visit.tab}
        header.lesson, lesson, number = None, None, 0
        try:
            if at.lesson:
                lesson, number = course.find(at.lesson, at.section)
                header.lesson = course.heading(lesson, number)
                place = {"lesson": lesson.name, "section": number}
        except MastermindError as error:
            header.problems.append(str(error))
        if has_moved := place != self._place:  # making what comes next may take a while
            self.children, self._place = [header], place
        header.show(visit)
        try:
            if visit.tab == "lessons":
                shown = course.section(lesson, number) if lesson else course.listing()
            else:
                shown = [page := self._page(TABS[visit.tab].shares or visit.tab)]
                if visit.tab == "hand-in":  # it lists the other tabs' work
                    page.show(replace(page.state, news="") if has_moved else page.state)
            self.children = [header, *shown, self._footer]
        except MastermindError as error:
            header.problems.append(str(error))
        header.show(visit)
        self._store()
        return place

    def _store(self, _: object = None) -> None:
        """Send the browser the states, if they have changed."""
        pages, places = {**self._pages, "visit": self._header}, self._course.places
        self._parts |= {name: page.once(write, page.state) for name, page in pages.items()}
        reported = {name: self._parts.get(name) for name in REPORTED}
        self._parts["lessons"], report = self._header.once(_lessons_and_report, reported, places)
        if (text := write_parts(self._parts)) != self._held:
            self._held = text
            self._sent.append(text)
            self._header.send({"store": text, "report": report, "reading": self._reading})

    # For handing in

    def _worked_on(self) -> dict[str, Panel[Any]]:
        pages = {name: self._page(name) for name in HANDED_IN if name in self._parts}
        return {name: page for name, page in pages.items() if page.begun(page.state)}

    def contents(self) -> list[str]:
        """What a hand-in would hold, a line for each part."""
        places = sorted(self._course.places.lessons.items())
        lessons = [f"{place.title}. {place.standing}." for _, place in places]
        return [*lessons, *(f"Your work in {TABS[name].label}." for name in self._worked_on())]

    def handed_in(self) -> tuple[str, h.Node]:
        """All the work as text to go on from, and as a teacher reads it."""
        worked = self._worked_on()
        tabs = [(h.h2[TABS[n].label], h.section[page.handed_in()]) for n, page in worked.items()]
        names = [name for name in self._parts if name not in HANDED_IN or name in worked]
        parts = {name: self._parts[name] for name in names if name != "hand-in"}
        return write_parts(parts), [self._course.handed_in(), tabs]

    def take_in(self, work: str) -> None:
        """Add a hand-in's work to what is here."""
        theirs = read_whole(work)
        untouched = theirs.keys() & set(HANDED_IN) - self._worked_on().keys()
        mine = {name: part for name, part in self._parts.items() if name not in untouched}
        self._take_up(merged(mine, theirs), anew=False)
        self._store()

    def still(self) -> h.Node:
        return html.game(Game())


def _lessons_and_report(parts: dict[str, Any], places: Places) -> tuple[Any, Any]:
    return write(places), write(report_of(parts, places).without_sentences())


def _link_of(address: Address) -> tuple[object, ...]:
    return address.rules, address.seed, address.puzzle, address.field
