"""How the kit's values show themselves in a notebook or a widget: pegs, with words beside them.

HTML is built with htpy, which escapes every string that it is given.
"""

import re
from collections.abc import Container, Iterable, Sequence

import htpy as h

from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.responses import Clue, Code, Response, in_words

SAMPLE = 24
MARKER_KEY = "Filled is exact, hollow is misplaced, and a dot is no marker."


def paragraph(text: h.Node, bold: bool = False) -> h.Renderable:
    """A paragraph, spaced alike in every viewer."""
    return h.p(style="margin:6px 0")[h.b[text] if bold else text]


def bullets(sentences: Sequence[h.Node]) -> h.Node:
    """A list, or nothing if there are no sentences."""
    return h.ul(style="margin:6px 0")[[h.li[each] for each in sentences]] if sentences else None


def alert(text: h.Node) -> h.Renderable:
    """A message about bad input."""
    return h.div(".mm-alert")[paragraph(text)]


def folded(summary: str, inside: h.Node) -> h.Renderable:
    """Something that stays hidden until its summary is clicked."""
    return h.details(data_key=summary)[h.summary[summary], inside]


def table(headings: Sequence[str], rows: Iterable[Sequence[h.Node]]) -> h.Renderable:
    """A table with one line of headings."""
    style = "text-align:left;vertical-align:middle;padding:1px 6px"
    return h.table(style="margin:4px 0")[
        h.thead[h.tr[[h.th(style=style)[heading] for heading in headings]]],
        h.tbody[[h.tr[[h.td(style=style)[cell] for cell in row]] for row in rows]],
    ]


def code(shown: str, scale: float = 1) -> h.Renderable:
    """A row of pegs."""
    return img(pegs.code(shown), scale)


def markers(response: Response, count: int, red_and_white: bool = False) -> h.Renderable:
    """A response as markers."""
    return img(pegs.markers(response, count, red_and_white), 1.25 if count <= 4 else 1)


def clue(shown: Clue) -> h.Renderable:
    """A guess, its markers, and the response in words."""
    words = re.sub(r"(\d) ", "\\1\N{NO-BREAK SPACE}", in_words(shown.response))
    beside = h.div(style="display:flex;align-items:center;gap:8px;font-size:14px")
    return beside[img(pegs.clue(shown), 1.3), " ", words]


def clue_picture(shown: Clue) -> h.Renderable:
    """A guess and its markers."""
    return img(pegs.clue(shown))


def numbered_clues(clues: Sequence[Clue], lit: Container[int] = ()) -> h.Node:
    """Clues under their row numbers. Those in `lit` stand out on a panel."""
    return [
        h.div(class_=["mm-numbered", {"mm-lit": row in lit}])[h.b[row], " ", clue_picture(each)]
        for row, each in enumerate(clues, start=1)
    ]


def secret_over(secret: str, clues: Sequence[Clue]) -> h.Node:
    """A secret above numbered clues, with its pegs in line with theirs."""
    no_number = h.b(style="visibility:hidden")[0]
    return h.div(".mm-numbered")[no_number, " ", code(secret), " secret"], numbered_clues(clues)


def game(shown: Game) -> h.Renderable:
    """A still picture of the board."""
    return img(pegs.game(shown))


def pairing(pairs: Pairing) -> h.Renderable:
    """The pairs, and the response that they add up to. A sentence for each peg is folded away."""
    total = markers(pairs.response, len(pairs.guess)), " ", h.b[in_words(pairs.response)]
    return h.div[img(pegs.pairing(pairs)), h.div[total], folded("Peg by peg", bullets(pairs.steps))]


def candidates(left: Candidates) -> h.Renderable:
    """The count, and all the codes or an evenly spaced sample of them."""
    if not left:
        return paragraph("No candidate is left: no secret would have given all these clues.", True)
    sample = spread(left, len(left) if len(left) <= SAMPLE else SAMPLE // 2)
    heading = counted(len(left), "candidate")
    if len(sample) < len(left):
        heading += f", such as these {len(sample)}"
    return h.fragment[paragraph(heading, bold=True), codes(sample)]


def spread(left: Sequence[Code], count: int) -> list[Code]:
    """So many of the codes, evenly spaced from the first to the last."""
    return [left[i * (len(left) - 1) // max(1, count - 1)] for i in range(count)]


def codes(shown: Iterable[str]) -> h.Renderable:
    """Codes side by side, wrapping as they must."""
    cell = h.span(style="display:inline-block;margin:0 14px 4px 0")
    return h.div(style="max-width:700px")[[cell[code(each)] for each in shown]]


def clue_table(stages: Sequence[Candidates]) -> h.Renderable:
    """Each clue in turn, with how many candidates it leaves. `stages` is from `history`."""
    rows: list[list[h.Node]] = [["", "before any clue", f"{len(stages[0]):,}"]]
    for number, left in enumerate(stages[1:], start=1):
        rows.append([number, clue_picture(left.clues[-1]), f"{len(left):,}"])
    return table(["Row", "Clue", "Left"], rows)
