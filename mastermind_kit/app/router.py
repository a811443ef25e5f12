"""From an address to the widgets that it asks for, and from what they show back to an address."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets

from mastermind_kit.activities.play.reversed_game import new_game
from mastermind_kit.app.address import Address
from mastermind_kit.app.course import Course
from mastermind_kit.app.place import Place
from mastermind_kit.app.tabs import TABS, task_by_link, task_of
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.panel import Panel
from mastermind_kit.ui.wire import held_back
from mastermind_kit.work.hand_in_file import Handed, read_hand_in
from mastermind_kit.work.record import Work


class Router:
    """Has a widget for each tab that was opened. `moved` is called when a press changes `place`."""

    work: Work
    course: Course

    def __init__(self, work: Work, moved: Callable[[], None]) -> None:
        self.work, self.course = work, Course(work)
        self.place = Place()
        self.panels: list[Panel[Any]] = []  # the kit's widgets on the screen
        self._address, self._moved = Address(), moved
        self._pages: dict[str, Panel[Any]] = {}
        self._opened: set[str] = set()  # the tabs, since the page was loaded

    def close(self) -> None:
        """Free all the widgets."""
        self._close_the_pages()
        self.course.close()

    def reloaded(self, tab: str) -> None:
        """A page has loaded, on a link that was last left at this tab."""
        self.course.close()  # the last page held its outputs, and may have missed some
        self.place, self._opened = Place(tab), set()
        self.course.follow_edits()
        self.catch_up()

    def catch_up(self) -> None:
        """Work from elsewhere goes into the widgets that are there, which keeps the focus."""
        for page in *self._pages.values(), *self.course.panels:
            page.catch_up()

    def in_play(self) -> Game:
        """The game on the board."""
        game: Game = self._page("play").game
        return game

    def read_file(self, file: bytes) -> Handed:
        """A hand-in. One that does not say which link its work is from counts as this link's."""
        return read_hand_in(file, partial(task_by_link, self._address))

    @property
    def title(self) -> str:
        """Of the screen that is open."""
        views = self.panels[0].views(self.panels[0].state) if self.panels else {}
        return views.get(self.place.view, TABS[self.place.tab].label)

    def follow(self, address: Address) -> None:
        """Take up an address. Another link has other work, and so other widgets."""
        self._listen_to([])
        if _link_of(address) != _link_of(self._address):
            self._close_the_pages()
        self._address = address

    def find(self) -> Place:
        """The place that the address asks for, in its one standard spelling."""
        at = self._address
        if at.lesson:
            lesson, number = self.course.find(at.lesson, at.section)
            return Place("lessons", lesson.name, str(number), at.view, at.board)
        tab = at.tab or self.place.tab
        return Place(tab, "", at.section if tab == "ladder" else "", at.view, at.board)

    def open(self, place: Place) -> list[ipywidgets.Widget]:
        """The widgets of a place, each in the state that the place asks for."""
        last, self.place = self.place, place
        if place.lesson:
            shown = self.course.section(*self.course.find(place.lesson, place.section))
            panels = self.course.shown
        else:
            panels = [page := self._page(TABS[place.tab].shares or place.tab)]
            with suppress(MastermindError):  # that work is damaged, so the tab stays as it was
                self._prepare(page, place, last)
            shown = [page]
        self._opened.add(place.tab)
        if len(panels) == 1 and panels[0].state.view != place.view:
            panels[0].show(replace(panels[0].state, view=place.view))
        self._listen_to(panels)
        self.place = self._place_of_the_panel()
        return shown

    def _prepare(self, page: Any, place: Place, last: Place) -> None:
        state, has_moved = page.state, bool(self._opened) and place[:3] != last[:3]
        if place.tab == "play":
            state = page.named(place.board, is_first="play" not in self._opened)
        elif place.tab == "ladder" and (has_moved or not page.is_on(place.section)):
            state = page.climb(place.section)
        elif place.tab == "puzzles":
            state = page.last_puzzle()
        elif (last.tab, place.tab) == ("play", "reversed"):
            rules = self.in_play().rules  # swapped roles follow the board, unless they are begun
            state = state if page.value.clues or page.value.rules == rules else new_game(rules)
        elif place.tab in ("hand-in", "lessons"):  # they list work that is done elsewhere
            self.course.follow_edits()
            page.show(page.arriving() if place[:3] != last[:3] else state)
            return
        if state is not page.state:
            page.show(replace(state, view=place.view))
            page.recorder.keep(page.state)

    def _listen_to(self, panels: list[Panel[Any]]) -> None:
        for panel in self.panels:
            panel.unobserve(self._follow_the_panel, "place")
        self.panels = panels
        for panel in panels:
            panel.observe(self._follow_the_panel, "place")

    def _follow_the_panel(self, _: object) -> None:
        if (place := self._place_of_the_panel()) != self.place:
            self.place = place
            self._moved()

    def _place_of_the_panel(self) -> Place:
        """Of several widgets on one screen, none fills it."""
        return self.place._replace(
            **self.panels[0].place if len(self.panels) == 1 else {"view": ""}
        )

    def _close_the_pages(self) -> None:
        while self._pages:
            self._pages.popitem()[1].close()
        self._opened.discard("play")

    def _page(self, name: str) -> Any:
        """A tab's widget, which is made when it is first asked for."""
        if name not in self._pages:
            make, at = TABS[name].make, self._address
            assert make is not None
            with held_back():
                self._pages[name] = make(at, self)
            self._pages[name].keep_in(self.work, task_of(self._address, name))
        return self._pages[name]


def _link_of(address: Address) -> tuple[object, ...]:
    return address.rules, address.seed, address.puzzle, address.field, address.secret
