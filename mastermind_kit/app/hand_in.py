"""The Hand in screen: it sends a learner's work, or gives it as a file, and opens such a file."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

import htpy as h

from mastermind_kit.app import inbox
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, row, to
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.hand_in_file import MAX_BYTES, Handed, write_hand_in
from mastermind_kit.work.learner import by_title, lessons_in, note_whose, whose
from mastermind_kit.work.record import Work
from mastermind_kit.work.recorder import bring_in
from mastermind_kit.work.state import State

LONGEST_NAME = 60
GIVEN = {
    "downloaded": "Look for {} in your downloads.",
    "shared": "{} went to the app that you chose. Check that it is there.",
    "canceled": "{} was not saved or sent.",
}
SENT, NOT_SENT = "Your teacher has all of this work.", "Your latest work has not been sent."
UNSENT = " It is not sent yet: give it to your teacher."
LEFT = "It was left out. To use it, hand in the work here, start afresh, and open it again."
NO_DOWNLOAD = "Not there? The browser inside an app may not save files. Tell your teacher."


@dataclass(frozen=True)
class Handing(State):
    """What the last press did. A `doubted` name is not the one that the work last had."""

    news: str = ""
    doubted: str = ""
    sending: bool = False  # that press was to send the work, and not for a file
    given: str = ""  # what the browser did with the file: a key of GIVEN
    opening: bool = False  # a file with another name is waiting to be opened


class HandIn(Panel[Handing]):
    """`read` is given a file's bytes, and `changed` is called once its work has been merged."""

    def __init__(
        self, work: Work, read: Callable[[bytes], Handed], changed: Callable[[], None]
    ) -> None:
        self._work, self._read, self._changed = work, read, changed
        self._sent = [-math.inf]  # when
        self._doubted_file: Handed | None = None
        super().__init__(Handing(drafts={"name": whose(work).name}), "Hand in", {})

    def arriving(self) -> Handing:
        return replace(self.state, news="", doubted="", given="", opening=False)

    def _ask(self, state: Handing, sending: bool, typed: str) -> Handing:
        state = replace(state, opening=False)
        if not inbox.spelled(name := " ".join(typed.split())[:LONGEST_NAME]):
            raise MastermindError("Type your name first.")
        if _is_another(name, whose(self._work).name):
            return replace(state, news="", doubted=name, sending=sending, given="")
        return self._give(replace(state, sending=sending), name)

    def _give(self, state: Handing, name: str, may_share: bool = True) -> Handing:
        folder = state.sending and inbox.folder()
        if folder and len(self._sent) > inbox.MOST_EACH:
            raise MastermindError(f"That is too many times. {inbox.INSTEAD}")
        if folder and time.monotonic() < self._sent[-1] + inbox.SECONDS_BETWEEN:
            raise MastermindError("You have just handed in. Wait a moment to send it again.")
        # Until the file is written, it is not handed in. Or it would ask, wherever it is opened.
        note_whose(self._work, name, handed_in=False)
        text = write_hand_in(name, datetime.now(UTC).isoformat(timespec="seconds"), self._work)
        if folder:
            inbox.deliver(folder, name, self._work, text)
            self._sent.append(time.monotonic())
            news = f"It has arrived! Your teacher has the work of {name}."
        else:
            file = {"file": text, "name": f"{_file_name(name)}.html", "type": "text/html"}
            self.send({**file, "mayShare": may_share})
            news = ""  # until the browser says what it did
        note_whose(self._work, name, handed_in=True)
        return replace(state, news=news, doubted="", given="")

    def _note_how(self, given: str) -> Handing:
        file = _file_name(whose(self._work).name)
        unsent = UNSENT if given == "downloaded" and not self._is_sent else ""
        return replace(self.state, news=GIVEN.get(given, "").format(file) + unsent, given=given)

    def _open(self, file: bytes) -> Handing:
        try:
            handed = self._read(file)
        except MastermindError as error:
            raise MastermindError(f"That file could not be opened. {error}") from None
        if _is_another(handed.name, whose(self._work).name):
            self._doubted_file = handed
            return Handing(drafts=self.state.drafts, opening=True)
        return self._take_up(handed)

    def _take_up(self, handed: Handed) -> Handing:
        name, _, found, _ = handed
        bring_in(self._work, found.attempts)
        note_whose(self._work, name, handed_in=False)
        self._changed()
        lost = " Some of the file is damaged, and was left out." if found.unread else ""
        news = f"The work of {name} is here now, with all that was here before.{lost}"
        return Handing(news, drafts={"name": name})

    @property
    def _is_sent(self) -> bool:
        """This is looked up, so that it is true even if the server stopped during a Send."""
        folder, name = inbox.folder(), whose(self._work).name
        return folder is not None and inbox.path_for(folder, name, self._work).exists()

    def draw(self, state: Handing) -> h.Node:
        typing = {"maxlength": str(LONGEST_NAME), "autocomplete": "name", "id": "mm-name"}
        sends, ask = bool(inbox.folder()), partial(self._ask, state)
        get = controls.submit("Get my file", "name", partial(ask, False), PRIMARY, False)
        if sends:
            send = controls.action("send", partial(ask, True))
            get = (
                h.button(send, class_=PRIMARY, data_sends="name")["Send to my teacher"],
                controls.submit("Get my file", "name", partial(ask, False), clears=False),
            )
        contents = html.bullets(_contents(self._work))
        body = [
            h.label(for_="mm-name")[h.h2["Your name"]],
            h.div(".mm-controls.mm-field")[h.input(controls.draft("name"), typing)],
            sends and not state.doubted and h.p[h.b[SENT if self._is_sent else NOT_SENT]],
            sends and h.p(".mm-small")["Your name is sent only when you press Send."],
            html.folded("What is in it", contents)
            if contents
            else h.p["You have done nothing here yet."],
            h.div(".mm-card")[
                h.p["Your file takes your work to any device."],
                row(
                    h.button(data_opens=True)["Open my file"],
                    controls.upload(self._open, MAX_BYTES, hidden=True, aria_label="Your file"),
                ),
            ],
        ]
        news: h.Node = state.news and not state.problem and h.p[h.b[state.news]]
        controls.action("given", self._note_how)
        if state.given == "downloaded":
            news = news, h.p(".mm-small")[NO_DOWNLOAD]
        elif state.given:
            download = partial(self._give, state, whose(self._work).name, may_share=False)
            news = news, row(button("Download it", download))
        if state.doubted:
            mine = button("It is all mine", partial(self._give, state, state.doubted))
            question = f"This is {whose(self._work).name}'s work so far. Is it all yours?"
            news = h.p[h.b[question]], row(mine, h.button(data_afresh=True)["No, start afresh"])
        if state.opening and (handed := self._doubted_file):
            here = whose(self._work).name
            question = (
                f"That file is {handed.name}'s, and the work here is {here}'s. Are both yours?"
            )
            both = button("Yes, open it", partial(self._take_up, handed))
            news = (
                h.p[h.b[question]],
                row(both, button("No, leave it", to(opening=False, news=LEFT))),
            )
        went_well = state.news not in ("", LEFT) and not state.problem and state.given != "canceled"
        return frame(body, says=news, right=went_well or None, dock=controls.bar(get), options=[])


def _file_name(name: str) -> str:
    return f"mastermind-{inbox.spelled(name)}"


def _is_another(name: str, known: str) -> bool:
    return bool(known) and name.casefold() != known.casefold()


def _contents(work: Work) -> list[str]:
    standings = {each.title: each.standing for each in lessons_in(work).values()}
    return [
        f"{title}. {standings[title]}." if title in standings else f"Your work in {title}."
        for title in by_title(work)
    ]
