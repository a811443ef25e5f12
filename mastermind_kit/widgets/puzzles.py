"""Puzzles to solve, with hints one fact at a time."""

import ipywidgets

from mastermind_kit.pictures import coach_html, html
from mastermind_kit.questions.puzzle import LEVELS, levels_of, puzzle
from mastermind_kit.rules.presets import EASY, Rules
from mastermind_kit.widgets.base import Still
from mastermind_kit.widgets.controls import button, game_menu, menu, on_change, row
from mastermind_kit.widgets.entry import CodeEntry
from mastermind_kit.widgets.panel import Panel


class Puzzles(Still, ipywidgets.VBox):
    """Shows `mm.puzzle(rules, seed=seed, level=level)`. The next puzzle takes the next seed."""

    def __init__(self, rules: Rules = EASY, *, seed: int | None = None, level: int = 1) -> None:
        self._puzzle = puzzle(rules, seed=seed, level=level)
        self._seed = seed
        self._game = game_menu(rules)
        self._level = menu(
            "Level", [(f"{n}: {text}", n) for n, text in LEVELS.items()], value=level
        )
        self._entry = CodeEntry("Answer", rules, self._check)
        self._clues, self._reply = Panel(), Panel()
        buttons = row(
            button("Check answer", self._check, primary=True),
            button("Hint", self._hint),
            button("Next puzzle", self._next),
        )
        solving = ipywidgets.VBox([self._entry, buttons, self._reply])
        columns = ipywidgets.Box([self._clues, solving]).add_class("mm-columns")
        super().__init__([row(self._game, self._level), columns])
        self.add_class("mm-kit")
        on_change(self._game, self._make)
        on_change(self._level, self._make)
        self._begin()

    def _next(self) -> None:
        self._seed = None if self._seed is None else self._seed + 1
        self._make()

    def _make(self) -> None:
        rules = self._game.value
        if self._level.value not in levels_of(rules):
            self._level.value = levels_of(rules)[-1]  # which calls this again
            self._reply.put(status=html.paragraph("This game is too small for level 3."))
            return
        with self._reply.reporting():
            self._puzzle = puzzle(rules, seed=self._seed, level=self._level.value)
            self._begin()

    def _begin(self) -> None:
        self._hints = 0
        self._entry.reset(self._puzzle.rules)
        self._clues.put(coach_html.puzzle(self._puzzle), footer=html.paragraph(html.MARKER_KEY))
        self._reply.put()

    def _check(self) -> None:
        with self._reply.reporting():
            result = self._puzzle.check(self._entry.text())
            praise = html.paragraph("Solved!", bold=True) if result.fits else ""
            self._tell(praise + coach_html.explanation(result))

    def _hint(self) -> None:
        with self._reply.reporting():
            hints = self._puzzle.hints
            self._hints = min(self._hints + 1, len(hints))
            words = f"Hint {self._hints}: {hints[self._hints - 1]}"
            if self._hints == 2:
                words += " Each hint builds on those before it."
            if self._hints == len(hints):
                words += " That is the last one."
            self._tell(html.paragraph(words, bold=True))

    def _tell(self, status: str) -> None:
        known = coach_html.facts(self._puzzle.hints[: self._hints]) if self._hints else ""
        self._reply.put("", status, known)

    def still(self) -> str:
        return coach_html.puzzle(self._puzzle)
