"""An argument as HTML: each step's words, over a picture in which what it uses is lit."""

from collections.abc import Sequence

import htpy as h

from mastermind_kit.coach.steps.step import Focus, Step
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.paints import LIGHT, MUTED, PLATE
from mastermind_kit.pictures.pegs import MARKER_PITCH, PITCH
from mastermind_kit.pictures.shapes import Label, Picture, Plate, Shape, img, moved
from mastermind_kit.rules.messages import listed
from mastermind_kit.rules.palette import Palette

INSIDE = "margin:4px 0;padding-left:10px;border-left:3px solid #8a949e"


def argument(steps: Sequence[Step], count: int | None = None) -> h.Renderable:
    """The steps, numbered, or only so many of them."""
    if not steps:
        return html.paragraph("The clues prove nothing about any one color yet.")
    items = [h.li(style="margin-bottom:12px")[step(each)] for each in steps[:count]]
    return h.ol(style="margin:6px 0;padding-left:1.6em;max-width:42em")[items]


def step(shown: Step) -> h.Renderable:
    """One step. A supposition shows its inner steps, and then the row that breaks."""
    line, conclusion = h.p(style="margin:2px 0"), (h.b[shown.conclusion], ".")
    pictures = [h.div[img(picture)] for picture in pictures_of(shown)]
    if shown.kind != "suppose":
        return h.fragment[line[shown.reason, " ", conclusion], pictures]
    inside: list[h.Node] = [
        *map(step, shown.steps),
        html.paragraph(f"But then {shown.broken}."),
        pictures,
    ]
    return h.fragment[
        line[shown.reason], h.div(style=INSIDE)[inside], line["That cannot be, so ", conclusion]
    ]


LEFT = 56  # room for the row's name
HEIGHT = PITCH + 6


def pictures_of(step: Step) -> list[Picture]:
    """The rows that a step reads, or else the part of the notes that it reads."""
    palette, notes = step.notes.rules.palette, step.notes
    if step.kind == "search":
        return []
    if step.focus or step.kind == "suppose":
        return [_row(focus, palette) for focus in step.focus]
    after = notes.after(step.claims)
    if step.claims[0].position is None:
        colors = "".join(color * count for color, count in after.least.items())
        return [_strip("Colors", colors, range(len(colors)), palette)]
    secret = "".join(after.placed.get(i, "?") for i in range(notes.rules.pegs))
    return [_strip("Secret", secret, [i for i in after.placed if i not in notes.placed], palette)]


def _row(focus: Focus, palette: Palette) -> Picture:
    row = focus.row
    strip = _strip(f"Row {row.number}", row.guess, focus.pegs, palette)
    markers = pegs.markers(row.clue.response, len(row.guess))
    discs = moved(markers.shapes[1:], strip.width, 3)  # without their own plate
    light = Plate(strip.width + 4, 7, MARKER_PITCH * focus.markers + 2, HEIGHT - 14, LIGHT)
    width = strip.width + markers.width
    shapes = [Plate(0, 0, width, HEIGHT, PLATE), *strip.shapes[1:]]
    shapes += [light, *discs] if focus.markers else discs
    return Picture(width, HEIGHT, shapes, f"{strip.alt}: {markers.alt}")


def _strip(name: str, code: str, lit: Sequence[int], palette: Palette) -> Picture:
    width = LEFT + (PITCH + 2) * len(code) + 4
    shapes: list[Shape] = [
        Plate(0, 0, width, HEIGHT, PLATE),
        Label(8, HEIGHT / 2, name, anchor="start"),
    ]
    for i, color in enumerate(code):
        x = LEFT + (PITCH + 2) * (i + 0.5)
        if i in lit:
            shapes.append(Plate(x - 15.5, 2, 31, HEIGHT - 4, LIGHT))
        if color == "?":
            shapes.append(Label(x, HEIGHT / 2, "?", 14, MUTED))
        else:
            shapes += pegs.peg(color, palette, x, HEIGHT / 2, 13 if i in lit else 9.5)
    which = f", with peg {listed(i + 1 for i in sorted(lit))} lit" if lit else ""
    return Picture(width, HEIGHT, shapes, f"{name}, {code}{which}")
