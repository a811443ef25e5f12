"""Learn and Practice: each is a path of places to go, with one of them next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h

from mastermind_kit.ui import controls
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import State


class Stop(NamedTuple):
    """Where it leads, and its words. A phone leaves the `aside` to a screen reader."""

    place: str
    label: str
    about: str = ""
    aside: str = ""
    done: bool = False


class Listing(Panel[State]):
    """`stops` gives them, with the number of the next one, and the words of the way there."""

    def __init__(self, stops: Callable[[], tuple[Sequence[Stop], int, str]]) -> None:
        self._stops = stops
        super().__init__(State(), "Listing", {})

    def draw(self, state: State) -> h.Node:
        stops, following, verb = self._stops()
        items = [
            (
                h.a(href=f"?{stop.place}", data_go=stop.place),
                [h.b[stop.label], h.small[stop.about], h.small(".mm-unseen")[stop.aside]],
                stop.done,
            )
            for stop in stops
        ]
        onward = stops and controls.go(verb, stops[following].place, controls.PRIMARY)
        return controls.frame(
            controls.path(items, following), dock=controls.bar(onward or None), options=[]
        )
