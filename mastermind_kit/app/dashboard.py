"""The dashboard that notebooks/app.ipynb shows: a header, and one tab or section at a time.

storage.py keeps the work, and router.py finds the screen. This file puts the two on the page.
"""

import sys
from typing import Any
from urllib.parse import urlencode

import htpy as h
import ipywidgets

from mastermind_kit.app.address import read_address, read_choices
from mastermind_kit.app.header import Header, Visit
from mastermind_kit.app.place import Place
from mastermind_kit.app.router import Router
from mastermind_kit.app.storage import Storage, Stored
from mastermind_kit.app.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.notebook import Snapshot
from mastermind_kit.ui.wire import held_back
from mastermind_kit.widgets import Board
from mastermind_kit.work.learner import note_whose, whose
from mastermind_kit.work.record import read_attempts
from mastermind_kit.work.state import read
from mastermind_kit.work.store import UNREAD


class Dashboard(Snapshot, ipywidgets.VBox):
    """The whole page. The browser keeps the learner's work, and any kernel can go on from it."""

    def __init__(self, **options: Any) -> None:
        self._header = Header(self._hear, self._claim)
        self._asked: object = None  # the number of the page's latest request for an address
        self._start_afresh()
        super().__init__([self._header], **options)
        self.add_class("mm-kit").add_class("mm-page")
        if sys.platform != "emscripten":  # in a browser, the visitor is already waiting
            _warm_up()

    def _start_afresh(self) -> None:
        self.storage = Storage(lambda message: self._header.send(message))
        self.router = Router(self.storage.work, self._moved)

    def _hear(self, message: dict[str, Any]) -> None:
        if "address" in message:
            self._arrive(message)
        else:  # another tab has done something
            self.storage.take(message["elsewhere"])
            self.router.catch_up()
            self._show_the_header(self.router.place)

    def _claim(self) -> None:
        note_whose(self.storage.work, whose(self.storage.work).name, handed_in=False)
        self._header.owner = ""

    def _arrive(self, message: dict[str, Any]) -> None:
        """Go to an address. A page that has just loaded also brings what its browser has stored."""
        query, header, self._asked = message["address"], self._header, message.get("number")
        address, header.problems = read_address(query, TABS), []
        stored = read(message["stored"], Stored) if "stored" in message else None
        if stored and not self.storage.is_for(stored):
            self.router.close()
            self._start_afresh()
        self.router.follow(address)
        if stored:
            left_out = " That part of the link was left out."
            header.problems += [each + left_out for each in address.problems]
            header.problems += [] if self.storage.take_up(stored) else [UNREAD]
            self.router.reloaded(stored.tab if stored.tab in TABS else "play")
        course = self.router.course
        link = urlencode({k: v for k, v in read_choices(query).items() if k not in Place._fields})
        course.link, course.notebooks = link and f"{link}&", str(message.get("notebooks", ""))
        course.in_a_notebook = message.get("notebook") is True
        self._open()
        place = self.router.place
        header.send({"opened": place.tab, "place": place.query, "number": self._asked})

    def _open(self) -> None:
        router, problems = self.router, self._header.problems
        try:
            place = router.find()
        except MastermindError as error:
            place = Place("lessons")
            problems.append(str(error))
        if place[:3] != router.place[:3]:  # making what comes next may take a while
            self.children = [self._header]
        try:
            self.children = [self._header, *router.open(place)]
        except MastermindError as error:
            problems.append(str(error))
        (self.add_class if router.panels[1:] else self.remove_class)("mm-several")
        if any(each.unread for each in router.panels) and UNREAD not in problems:
            problems.append(UNREAD)
        self._show_the_header(router.place)

    def _moved(self) -> None:
        self._header.send({"place": self.router.place.query, "number": self._asked})
        self._show_the_header(self.router.place)

    def _show_the_header(self, place: Place) -> None:
        learner, header = whose(self.storage.work), self._header
        header.owner = learner.name if learner.handed_in and place.tab != "hand-in" else ""
        header.lesson = self.router.course.heading() if place.lesson and not place.view else None
        header.show(Visit(place, self.router.title))

    def first_screen(self, query: str, notebooks: str) -> h.Node:
        """What a newcomer would get at this address, for a page to show until Python starts."""
        self._arrive({"address": query, "notebooks": notebooks})
        router = self.router
        screen = router.course.as_html() if router.place.lesson else h.div[router.panels[0].markup]
        return h.div[self._header.markup], screen

    def snapshot(self) -> list[str]:
        return [str(html.game(Game()))]


def _warm_up() -> None:
    """Play a guess unseen, since a server starts its kernels before their visitors come."""
    with held_back():
        board = Board(field=True)
    board.game.guess("RRBB")
    board.recorder.keep(board.state)
    read_attempts([board.recorder.attempts[0].text]).attempts[0].restored()
