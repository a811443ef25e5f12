"""The Hand in screen: it gives the learner their work as a file, and opens such a file."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

import htpy as h

from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, row
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.hand_in_file import MAX_BYTES, Handed, write_hand_in
from mastermind_kit.work.keeper import bring_in
from mastermind_kit.work.learner import by_title, lessons_in, note_whose, whose
from mastermind_kit.work.record import Work
from mastermind_kit.work.state import State

LONGEST_NAME = 60


@dataclass(frozen=True)
class Handing(State):
    """What the last press did. A `doubted` name is not the one that the work last had."""

    news: str = ""
    doubted: str = ""


class HandIn(Panel[Handing]):
    """`read` is given a file's bytes, and `changed` is called once its work has been merged."""

    def __init__(
        self, work: Work, read: Callable[[bytes], Handed], changed: Callable[[], None]
    ) -> None:
        self._work, self._read, self._changed = work, read, changed
        super().__init__(Handing(drafts={"name": whose(work).name}), "Hand in", {})

    def arriving(self) -> Handing:
        return replace(self.state, news="", doubted="")

    def _ask(self, state: Handing, typed: str) -> Handing:
        if not (name := " ".join(typed.split())[:LONGEST_NAME]):
            raise MastermindError("Type your name first.")
        if _is_another(name, whose(self._work).name):
            return replace(state, news="", doubted=name)
        return self._give(state, name)

    def _give(self, state: Handing, name: str) -> Handing:
        note_whose(
            self._work, name, handed_in=False
        )  # or the file would ask, wherever it is opened
        text = write_hand_in(name, datetime.now(UTC).isoformat(timespec="seconds"), self._work)
        file = "-".join(["mastermind", *re.findall(r"\w+", name)]) + ".html"
        self.send({"file": text, "name": file, "type": "text/html"})
        note_whose(self._work, name, handed_in=True)
        news = f"Look for {file} in your downloads. Nothing has been sent: give it to your teacher."
        return replace(state, news=news, doubted="")

    def _open(self, file: bytes) -> Handing:
        try:
            name, _, found = self._read(file)
        except MastermindError as error:
            raise MastermindError(f"That file could not be opened. {error}") from None
        if _is_another(name, (here := whose(self._work)).name):
            raise MastermindError(
                f"That file is {name}'s, and the work here is {here.name}'s. "
                "Press Start afresh first."
            )
        bring_in(self._work, found.attempts)
        note_whose(self._work, name, handed_in=False)
        self._changed()
        lost = " Some of the file is damaged, and was left out." if found.unread else ""
        news = f"The work of {name} is here now, with all that was here before.{lost}"
        return Handing(news, drafts={"name": name})

    def draw(self, state: Handing) -> h.Node:
        typing = {"maxlength": str(LONGEST_NAME), "autocomplete": "name", "id": "mm-name"}
        give = controls.submit("Get my file", "name", partial(self._ask, state), PRIMARY, False)
        contents = html.bullets(_contents(self._work))
        body = [
            h.label(for_="mm-name")[h.h2["Your name"]],
            h.div(".mm-controls.mm-field")[h.input(controls.draft("name"), typing)],
            html.folded("What is in it", contents)
            if contents
            else h.p["You have done nothing here yet."],
            h.div(".mm-card")[
                h.p["Only this browser keeps your work. Your file takes it to any device."],
                row(
                    h.button(data_opens=True)["Open my file"],
                    controls.upload(self._open, MAX_BYTES, hidden=True, aria_label="Your file"),
                ),
            ],
        ]
        news: h.Node = state.news and not state.problem and h.p[h.b[state.news]]
        if state.doubted:
            mine = button("It is all mine", partial(self._give, state, state.doubted))
            question = f"This is {whose(self._work).name}'s work so far. Is it all yours?"
            news = h.p[h.b[question]], row(mine, h.button(data_afresh=True)["No, start afresh"])
        return frame(body, says=news, dock=row(give), options=[])


def _is_another(name: str, known: str) -> bool:
    return bool(known) and name.casefold() != known.casefold()


def _contents(work: Work) -> list[str]:
    standings = {each.title: each.standing for each in lessons_in(work).values()}
    return [
        f"{title}. {standings[title]}." if title in standings else f"Your work in {title}."
        for title in by_title(work)
    ]
