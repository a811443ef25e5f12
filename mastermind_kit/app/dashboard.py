"""The dashboard that notebooks/app.ipynb shows: a header, and one tab or section at a time."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

import htpy as h
import ipywidgets
from markupsafe import Markup

from mastermind_kit.activities.play.reversed_game import new_game
from mastermind_kit.app.address import Address, read_address, read_choices
from mastermind_kit.app.course import Course
from mastermind_kit.app.header import Header, Visit
from mastermind_kit.app.tabs import TABS, task_of
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.notebook import Still
from mastermind_kit.ui.panel import Panel, backstage
from mastermind_kit.widgets import Board
from mastermind_kit.work import upgrade
from mastermind_kit.work.hand_in_file import Handed, read_hand_in
from mastermind_kit.work.learner import ids_of, note_whose, whose
from mastermind_kit.work.record import Work, read_attempts
from mastermind_kit.work.state import read
from mastermind_kit.work.store import UNREAD, Store, anonymous


@dataclass(frozen=True)
class Stored:
    """What a page finds in its browser's storage."""

    learner: str | None = None  # changes when any tab starts afresh; None if storage is off
    afresh: bool = False  # this tab has just done so
    attempts: Sequence[str] = ()
    earlier: Mapping[str, str] = field(default_factory=dict)  # formats 1 and 2, by their links
    tab: str | None = None  # where this link was left
    reports: bool = False  # the class has a live page


class Dashboard(Still, ipywidgets.VBox):
    """The whole page. The browser keeps the learner's `work`, and any kernel can go on from it."""

    work: Work
    course: Course

    def __init__(self, **options: Any) -> None:
        self._header = Header(self._hear, self._claim)
        self._address, self._stored = Address(), Stored()
        self._place: dict[str, object] = {}  # what is on the screen
        self._pages: dict[str, Panel[Any]] = {}  # made when first opened
        self.course = Course(Work())
        self._start_afresh()
        super().__init__([self._header], **options)
        self.add_class("mm-kit").add_class("mm-page")
        with backstage():  # while no visitor is waiting
            warm_up = Board(field=True)
        warm_up.game.guess("RRBB")
        warm_up.keeper.keep(warm_up.state)
        read_attempts([warm_up.keeper.attempts[0].text]).attempts[0].restored()

    def _hear(self, message: dict[str, Any]) -> None:
        if "address" in message:
            self._arrive(message)
        else:  # another tab has done something
            self._store.take(read_attempts(message["elsewhere"]).attempts)
            self.catch_up()

    # The learner's work

    def _start_afresh(self) -> None:
        self._close_the_pages()
        self.course.close()
        self.work = Work()
        self._store, self.course = Store(self.work, self._keep), Course(self.work)

    def _take_up(self, stored: Stored) -> None:
        """Merge the browser's work with what this kernel has of the same learner's."""
        learners = {stored.learner, self._stored.learner} - {None}
        if stored.afresh or len(learners) > 1:
            self._start_afresh()
        self._stored = replace(stored, attempts=(), earlier={})
        found = [read_attempts(stored.attempts)]
        for link, text in stored.earlier.items():
            if not link.startswith("unread/"):  # copies of what an earlier release could not read
                given = zip(("game", "seed", "clues"), link.split("/", 2), strict=False)
                address = read_address(urlencode([pair for pair in given if pair[1]]), TABS)
                found.append(upgrade.from_a_browser(text, partial(task_of, address)))
        self._store.compare([attempt for each in found for attempt in each.attempts])
        if any(each.unread for each in found):
            self._header.problems.append(UNREAD)
        if not ids_of(self.work):
            note_whose(self.work, "", handed_in=False)
        self.course.follow_edits()
        self._keep({"put": {}, "drop": []}, {each.key: each.text for each in self.work})

    def _keep(self, change: dict[str, Any], to_report: Mapping[str, str] | None = None) -> None:
        if self._stored.reports and (shared := anonymous(to_report or change["put"])):
            change["report"] = {"ids": sorted(ids_of(self.work)), "attempts": shared}
        self._header.send({**change, "learner": self._stored.learner})

    def catch_up(self) -> None:
        """Work from elsewhere goes into the widgets that are there, which keeps the focus."""
        for page in *self._pages.values(), *self.course.panels:
            page.catch_up()
        self._show_the_header(self._header.state)

    def read_file(self, file: bytes) -> Handed:
        """A hand-in. One that does not say which link its work is from counts as this link's."""
        return read_hand_in(file, partial(task_of, self._address))

    def _claim(self) -> None:
        note_whose(self.work, whose(self.work).name, handed_in=False)
        self._header.owner = ""

    # Going from screen to screen

    def _arrive(self, message: dict[str, Any]) -> None:
        """Go to an address. A page that has just loaded also brings what its browser has stored."""
        query, header = message["address"], self._header
        earlier, self._address = self._address, read_address(query, TABS)
        address, last = self._address, header.state.tab
        header.problems = []
        if _link_of(earlier) != _link_of(address):
            self._close_the_pages()
        if "stored" in message:
            header.problems += [
                f"{each} That part of the link was left out." for each in address.problems
            ]
            self.course.close()  # the last page held its outputs, and may have missed some
            self._take_up(read(message["stored"], Stored))
            self.catch_up()
            last = self._stored.tab if self._stored.tab in TABS else "play"
        moves = "tab", "lesson", "section"
        link = urlencode({k: v for k, v in read_choices(query).items() if k not in moves})
        self.course.link = link and f"{link}&"
        self.course.in_a_notebook = message.get("notebook") is True
        self.course.notebooks = str(message.get("notebooks", ""))
        moved = (address.tab, address.section) != (
            last,
            earlier.section,
        ) and "stored" not in message
        if address.tab and (moved or address.tab != last):
            with suppress(MastermindError):  # that work is damaged, so the tab stays where it was
                self._prepare(address.tab, last)
        place = self._open(Visit(address.tab or last))
        header.send({"opened": header.state.tab, "place": urlencode(place), "asked": query})

    def _prepare(self, tab: str, last: str) -> None:
        """Two tabs share the puzzles' widget. Swapped roles follow the board, unless begun."""
        if tab in ("ladder", "puzzles"):
            page = self._page("puzzles")
            state = page.climb(self._address.section) if tab == "ladder" else page.last_puzzle()
        elif (last, tab) == ("play", "reversed"):
            page, rules = self._page("reversed"), self.in_play().rules
            stays = page.value.clues or page.value.rules == rules
            state = page.state if stays else new_game(rules)
        else:
            return
        if state is not page.state:
            page.show(state)
            page.keeper.keep(state)

    def _close_the_pages(self) -> None:
        while self._pages:
            self._pages.popitem()[1].close()

    def _page(self, name: str) -> Any:
        """A tab's widget. A new one takes the board's game."""
        if name not in self._pages:
            make, at = TABS[name].make, self._address
            assert make is not None
            if name != "play" and (rules := self.in_play().rules) != at.rules:
                at = at._replace(rules=rules)
            with backstage():
                self._pages[name] = make(at, self)
            self._pages[name].keep_in(self.work, task_of(self._address, name))
        return self._pages[name]

    def in_play(self) -> Game:
        """The game on the board."""
        game: Game = self._page("play").game
        return game

    def _open(self, visit: Visit) -> dict[str, object]:
        """Show a tab, or a lesson's section. Returns the part of an address that asks for it."""
        header, course, at = self._header, self.course, self._address
        place: dict[str, object] = {"tab": visit.tab}
        if visit.tab == "ladder" and at.section:
            place["section"] = at.section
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
        self._show_the_header(visit)
        try:
            if lesson:
                shown = course.section(lesson, number)
            else:
                shown = [page := self._page(TABS[visit.tab].shares or visit.tab)]
                if visit.tab in ("hand-in", "lessons"):  # they list work that is done elsewhere
                    course.follow_edits()
                    page.show(page.arriving() if has_moved else page.state)
            self.children = [header, *shown]
            shown = course.shown if lesson else shown
            (self.add_class if shown[1:] else self.remove_class)("mm-several")
            if (
                any(getattr(each, "unread", False) for each in shown)
                and UNREAD not in header.problems
            ):
                header.problems.append(UNREAD)
        except MastermindError as error:
            header.problems.append(str(error))
        header.show(visit)
        return place

    def _show_the_header(self, visit: Visit) -> None:
        learner = whose(self.work)
        self._header.owner = learner.name if learner.handed_in and visit.tab != "hand-in" else ""
        self._header.show(visit)

    def first_screen(self, query: str, notebooks: str) -> h.Node:
        """What a newcomer would get at this address, for a page to show until Python starts."""
        self._arrive({"address": query, "notebooks": notebooks})
        top, shown, *foot = self.children
        if not foot:
            return h.div[top.markup], h.div[shown.markup]
        *prose, last = (h.div(".mm-prose")[Markup(getattr(w, "value", ""))] for w in shown.children)
        panels = [each.markup for each in self.course.shown]
        lesson = h.div(".mm-lesson.widget-box")[prose, panels, last]
        return h.div[top.markup], lesson, h.div(".mm-onward.widget-html")[Markup(foot[0].value)]

    def still(self) -> list[str]:
        return [str(html.game(Game()))]


def _link_of(address: Address) -> tuple[object, ...]:
    return address.rules, address.seed, address.puzzle, address.field, address.secret
