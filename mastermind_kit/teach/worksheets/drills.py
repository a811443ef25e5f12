"""Printed drills, two for each technique of deduction, and their answer key."""

from collections.abc import Iterator

from mastermind_kit.activities.puzzles.ladder import drill_for
from mastermind_kit.coach.drill import Drill
from mastermind_kit.coach.notes import blank_notes
from mastermind_kit.coach.techniques import ADVICE, TECHNIQUES
from mastermind_kit.pictures import paper
from mastermind_kit.pictures.html import MARKER_KEY
from mastermind_kit.pictures.paper import WIDTH, beside, in_columns, stacked, text
from mastermind_kit.pictures.shapes import Line, Picture
from mastermind_kit.rules.presets import Rules, describe, title
from mastermind_kit.teach.worksheets.sheet import heading, notes_grid, rows

EACH = 2
HOW = (
    f"{MARKER_KEY} The notes show what is known: ✗ is no, and ✓ is yes. Beside them, “in” is a ✓ "
    "for a whole color. For each drill, add one mark, and write the rows that prove it."
)


def drill_pages(rules: Rules, seed: int) -> tuple[list[Picture], list[Picture]]:
    """The drills' pages, and those of their key."""
    every = {name: [drill_for(name, rules, seed + i) for i in range(EACH)] for name in TECHNIQUES}
    name = f"{title(rules)}: drills, seed {seed}"
    top = [text(name, 14, bold=True), text(f"{describe(rules)} {HOW}", 9.5)]
    tasks = [
        stacked(
            [
                heading(each.capitalize(), ADVICE[each]),
                *in_columns([_task(d, rules) for d in drills], EACH),
            ]
        )
        for each, drills in every.items()
    ]
    return paper.pages([*top, *tasks], name, named=True), paper.pages(
        _key(every), f"Key for {name}"
    )


def _task(drill: Drill, rules: Rules) -> Picture:
    width = WIDTH / EACH - 12
    words = f"This one is another game. {describe(drill.rules)}" if drill.rules != rules else ""
    blank = Picture(width, 24, [Line(0, 20, width, 0)], "")
    known = blank_notes(drill.rules).after(claim for step in drill.known for claim in step.claims)
    clues = rows(drill.clues)._replace(width=135)
    return stacked([beside([clues, notes_grid(known)], 0), text(words, 8.5, width), blank])


def _key(every: dict[str, list[Drill]]) -> Iterator[Picture]:
    yield text("Key to the drills. Accept any other step that follows.", 14, bold=True)
    for name, drills in every.items():
        steps = [text(f"{n}. {each.step.text}", 9) for n, each in enumerate(drills, start=1)]
        yield stacked([text(name.capitalize(), 11, bold=True), *steps])
