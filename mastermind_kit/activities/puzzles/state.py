"""One puzzle as the record holds it: the work on it, how that went, and its picture."""

from dataclasses import dataclass
from typing import Literal

import htpy as h

from mastermind_kit.activities.puzzles import notes_grid
from mastermind_kit.activities.puzzles.solving import PuzzleWork
from mastermind_kit.coach.notes import said
from mastermind_kit.coach.puzzle import level_name
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html
from mastermind_kit.rules.presets import Rules, describe
from mastermind_kit.work.state import State, Summary, rows_in_short

GIVEN, LAST_PUZZLE = 0, 99  # a puzzle that the widget was given stands alone, and has no number


def topic_of(rules: Rules, level: int, number: int | str = "") -> str:
    """With no number, what the topics of all that level's puzzles begin with."""
    return f"{spell_rules(rules)}, level {level}, puzzle {number}"


@dataclass(frozen=True)
class Solving(State, kind="puzzle"):
    """`showing` is what the last press asked for, or found."""

    seed: int
    now: PuzzleWork
    showing: Literal["", "notes", "hint", "found", "answer", "entry"] = ""

    def summary(self) -> Summary:
        work, puzzle = self.now, self.now.puzzle
        return Summary(
            begun=work.begun,
            finished=work.solved,
            reach=10_000 * puzzle.level + 1000 * work.proved + len(work.lines),
            hints=work.hints,
            slips=work.slips,
            level=puzzle.level,
            proved=work.proved,
            topic=topic_of(puzzle.rules, puzzle.level, work.number),
        )

    def picture(self) -> h.Node:
        work, puzzle = self.now, self.now.puzzle
        name = "A puzzle" if work.number == GIVEN else level_name(puzzle.level)
        return (
            html.paragraph(f"{name}. {describe(puzzle.rules)}"),
            html.numbered_clues(puzzle.clues),
            notes_grid.written(work),
            work.marks and html.paragraph(f"In pencil: {said(work.marks, puzzle.rules.palette)}."),
            work.answers and html.paragraph(f"Your answer: {', then '.join(work.answers)}.", True),
            h.p[h.b[work.verdict_on_the_whole], work.begun and f" {work.tally}"],
        )

    def in_words(self) -> str:
        work, rows = self.now, ", ".join(rows_in_short(self.now.puzzle))
        verdict = work.verdict_on_the_whole.rstrip("!") or "Not finished"
        return f"{level_name(work.puzzle.level)}: {rows}. {verdict}. {work.tally}."
