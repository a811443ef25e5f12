"""A place is the part of an address that changes as a learner moves about."""

from typing import NamedTuple
from urllib.parse import urlencode

from mastermind_kit.app.tabs import PLACES, TABS


class Place(NamedTuple):
    """A tab, or a lesson's section, and perhaps one of its widget's other screens."""

    tab: str = "play"
    lesson: str = ""
    section: str = ""  # of a lesson, or a rung of the ladder
    view: str = ""
    board: str = ""  # the game on the board, which stays in the address on other tabs

    @property
    def query(self) -> str:
        """The place as an address spells it."""
        parts = self._replace(tab="") if self.lesson else self
        return urlencode({name: value for name, value in parts._asdict().items() if value})

    @property
    def above(self) -> "Place | None":
        """Where ‹ leads. Play, Learn and Practice have nothing above them.

        >>> Place("ladder", section="Suppose").above.query, Place("ladder").above.query
        ('tab=ladder', 'tab=practice')
        """
        if self.view:
            return self._replace(view=self.view.rpartition("-")[0])
        if self.section:
            return self._replace(lesson="", section="")
        return None if self.tab in PLACES else self._replace(tab=TABS[self.tab].under)
