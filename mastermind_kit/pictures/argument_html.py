"""An argument as HTML: each step's words, over a picture of the pegs and notes that it uses."""

from collections.abc import Sequence

import htpy as h

from mastermind_kit.coach.notes import Claim, Notes, at, badge, joined, not_at, said
from mastermind_kit.coach.steps.step import Focus, Step
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.colors import CARD, INK, LIGHT, MUTED, PALE, TRIAL
from mastermind_kit.pictures.pegs import PITCH
from mastermind_kit.pictures.shapes import Disc, Label, Picture, Plate, Shape, img, moved
from mastermind_kit.rules.messages import listed, short_ordinal
from mastermind_kit.rules.palette import Palette

INSIDE = "margin:4px 0;padding-left:10px;border-left:3px solid #8a949e"


def argument(steps: Sequence[Step], count: int | None = None) -> h.Renderable:
    """The steps, numbered, or only so many of them."""
    is_whole = count is None or count >= len(steps)
    ending = getattr(steps, "ending", "") if is_whole else ""
    items = [h.li(style="margin-bottom:12px")[step(each)] for each in steps[:count]]
    shown = h.ol(style="margin:6px 0;padding-left:1.6em;max-width:42em")[items]
    nothing = html.paragraph("The clues prove nothing about any one color yet.")
    return h.fragment[shown if steps else nothing, ending and html.paragraph(ending, bold=True)]


def step(shown: Step, real: Notes | None = None) -> h.Renderable:
    """One step. A supposition shows its inner steps, and then the row that breaks.

    An inner step is given the `real` notes, from before anything was supposed.
    """
    line, conclusion = h.p(style="margin:2px 0"), (h.b[shown.conclusion], ".")
    pictures = [h.div[img(picture)] for picture in pictures_of(shown, real)]
    if shown.kind != "suppose":
        return h.fragment[line[shown.reason, " ", conclusion], pictures]
    inside: list[h.Node] = [
        h.p(style="margin:2px 0;font-size:90%")[_rings(shown.notes.rules.repeats)],
        *(step(inner, shown.notes) for inner in shown.steps),
        html.paragraph(f"But now {shown.broken}."),
        pictures,
    ]
    return h.fragment[
        line[shown.reason], h.div(style=INSIDE)[inside], line["That cannot be, so ", conclusion]
    ]


def noted(shown: Step) -> h.Node:
    """A step's rows and its words, and then the notes with what it proves lit."""
    after = shown.notes.after(shown.claims)
    rows = [h.div[img(_row(focus, after.rules.palette))] for focus in shown.focus]
    words = html.paragraph(
        shown.text if shown.broken else [shown.reason, " ", h.b[shown.conclusion], "."]
    )
    return rows, words, img(_notes(after, shown.claims, after), 1.25)


def _rings(repeats: bool) -> str:
    elsewhere = "its own elsewhere if it has no more copies" if repeats else "its own elsewhere"
    return (
        "Ringed signs hold only while we suppose. "
        f"A ✓ rules out other colors in its place, and {elsewhere}."
    )


LEFT = 56  # room for the row's name
HEIGHT = PITCH + 6


def pictures_of(step: Step, real: Notes | None = None) -> list[Picture]:
    """The rows that a step reads, and the part of the notes that it reads."""
    if step.kind == "search":
        return []
    rows = [_row(focus, step.notes.rules.palette) for focus in step.focus]
    return [*rows, _notes(step.read_in, step.uses, real or step.notes)] if step.uses else rows


def _notes(notes: Notes, uses: Sequence[Claim], real: Notes) -> Picture:
    """A line of the grid for each color that is used, with those facts lit.

    A sign that the `real` notes lack is ringed. Each such ✓ is shown, as it explains some crosses.
    """
    rules, pitch, left = notes.rules, 24, LEFT + 56
    supposed = [color for i, color in notes.placed.items() if i not in real.placed]
    colors = [c for c in rules.colors if c in supposed or any(fact.color == c for fact in uses)]
    width, height = left + pitch * rules.pegs + 6, 18 + pitch * len(colors)
    shapes: list[Shape] = [Label(8, 28, "Notes", anchor="start")]
    keys: list[Claim] = []  # the badges that need explaining
    shapes += [
        Label(left + pitch * (i + 0.5), 9, short_ordinal(i + 1), 9) for i in range(rules.pegs)
    ]
    for line, color in enumerate(colors):
        y, facts = 28 + pitch * line, [fact for fact in uses if fact.color == color]
        shapes += pegs.peg(color, rules.palette, LEFT + 10, y, 9.5)
        lit = {fact.position for fact in facts}
        counts = [fact for fact in facts if fact.position is None]
        if color in notes.crowded and any(not fact.least for fact in counts):
            lit |= set(range(rules.pegs)) - notes.places[color]  # the lack of places tells
            counts = [fact for fact in counts if fact.least]
        fill = LIGHT if counts else CARD
        if not counts and notes.most[color] and color not in notes.crowded:
            counts = notes.limits(color)  # why a placed color is crossed out everywhere else
        if counts:
            count, *others = counts
            if notes.least[color] <= count.most:
                count = count._replace(least=notes.least[color])
            shapes += _badge(count, y, fill, ringed=not real.show(count))
            keys += others if badge(count).isalpha() else [count, *others]
        for i in range(rules.pegs):
            mark = next(filter(notes.show, [at(color, i), not_at(color, i)]), None)
            shapes += _square(mark, left + pitch * (i + 0.5), y, i in lit, real)
    for count in keys:
        key = f"{badge(count)}: {said([count], rules.palette)}"
        shapes.append(Label(8, height + 5, key, 10, MUTED, "start"))
        height += 14
    shapes.insert(0, Plate(0, 0, width, height, CARD))
    return Picture(width, height, shapes, f"Notes: {joined(notes.cite(uses))}")


def _badge(count: Claim, y: float, fill: str, ringed: bool) -> list[Shape]:
    return [
        Plate(LEFT + 22, y - 11, 33, 22, TRIAL if ringed else fill),
        Plate(LEFT + 24, y - 9, 29, 18, fill),
        Label(LEFT + 38, y, badge(count), 12),
    ]


def _square(mark: Claim | None, x: float, y: float, is_lit: bool, real: Notes) -> list[Shape]:
    fill, ink = (LIGHT, INK) if is_lit else (PALE, MUTED)
    sign = "" if not mark else "✓" if mark.least else "×"
    ring = [Disc(x, y, 9, fill, TRIAL, 2)] if mark and not real.show(mark) else []
    return [Plate(x - 10, y - 10, 20, 20, fill), *ring, Label(x, y, sign, 14, ink)]


def _row(focus: Focus, palette: Palette) -> Picture:
    row = focus.row
    strip = _strip(f"Row {row.number}", row.guess, focus.pegs, palette)
    markers = pegs.markers(row.clue.response, len(row.guess))
    width = strip.width + markers.width + 4
    shapes = [Plate(0, 0, width, HEIGHT, CARD), *strip.shapes[1:]]
    shapes += moved(markers.shapes, strip.width, 3)
    return Picture(width, HEIGHT, shapes, f"{strip.alt}: {markers.alt}")


def _strip(name: str, code: str, lit: Sequence[int], palette: Palette) -> Picture:
    width = LEFT + (PITCH + 2) * len(code) + 4
    shapes: list[Shape] = [
        Plate(0, 0, width, HEIGHT, CARD),
        Label(8, HEIGHT / 2, name, anchor="start"),
    ]
    for i, color in enumerate(code):
        x = LEFT + (PITCH + 2) * (i + 0.5)
        if i in lit:
            shapes.append(Plate(x - 15.5, 2, 31, HEIGHT - 4, LIGHT))
        shapes += pegs.peg(color, palette, x, HEIGHT / 2, 13 if i in lit else 9.5)
    which = f", with peg {listed(i + 1 for i in sorted(lit))} lit" if lit else ""
    return Picture(width, HEIGHT, shapes, f"{name}, {code}{which}")
