"""How the kit's values show themselves in a notebook or a widget: pegs, with words beside them."""

from collections.abc import Container, Iterable, Sequence
from html import escape

from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.game import Game
from mastermind_kit.rules.responses import Clue, Code, Response, in_words
from mastermind_kit.rules.words import counted

SAMPLE = 24
MARKER_KEY = "Filled is exact, hollow is misplaced, and a dot is no marker."
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"  # a live widget, among a cell's outputs
LIVE_VIEW = "mastermind-kit"  # in an output's metadata: where its live widget is


def paragraph(text: str, bold: bool = False) -> str:
    """Plain text as a paragraph. Whatever it holds stays text."""
    inner = f"<b>{escape(text)}</b>" if bold else escape(text)
    return f'<p style="margin:6px 0">{inner}</p>'


def bullets(sentences: Iterable[str]) -> str:
    """Plain sentences as a list."""
    items = "".join(f"<li>{escape(sentence)}</li>" for sentence in sentences)
    return f'<ul style="margin:6px 0">{items}</ul>'


def alert(text: str) -> str:
    """A message about bad input."""
    return f'<div class="mm-alert">{paragraph(text)}</div>'


def folded(summary: str, inside: str) -> str:
    """HTML that stays hidden until its summary is clicked."""
    return f"<details><summary>{escape(summary)}</summary>{inside}</details>"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table of cells that are already HTML."""
    style = 'style="text-align:left;vertical-align:middle;padding:1px 6px"'
    head = "".join(f"<th {style}>{escape(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td {style}>{c}</td>' for c in row)}</tr>" for row in rows)
    return (
        f'<table style="margin:4px 0"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def code(shown: str) -> str:
    """A row of pegs."""
    return img(pegs.code(shown))


def markers(response: Response, count: int) -> str:
    """A response as markers."""
    return img(pegs.markers(response, count))


def clue(shown: Clue) -> str:
    """A guess, its markers, and the response in words."""
    return f"<div>{clue_picture(shown)} {in_words(shown.response)}</div>"


def clue_picture(shown: Clue, red_and_white: bool = False) -> str:
    """A guess and its markers."""
    return img(pegs.clue(shown, red_and_white))


def numbered_clues(clues: Sequence[Clue], lit: Container[int] = ()) -> str:
    """Clues under their row numbers. Those in `lit` stand out on a panel."""
    lines = []
    for row, each in enumerate(clues, start=1):
        kind = "mm-numbered mm-lit" if row in lit else "mm-numbered"
        lines.append(f'<div class="{kind}"><b>{row}</b> {clue_picture(each)}</div>')
    return "".join(lines)


def game(shown: Game) -> str:
    """A still picture of the board."""
    return img(pegs.game(shown))


def pairing(pairs: Pairing) -> str:
    """The pairs, a sentence for each peg, and the response that they add up to."""
    total = f"{markers(pairs.response, len(pairs.guess))} <b>{in_words(pairs.response)}</b>"
    return f"<div>{img(pegs.pairing(pairs))}{bullets(pairs.steps)}<div>{total}</div></div>"


def candidates(left: Candidates) -> str:
    """The count, and all the codes or an evenly spaced sample of them."""
    if not left:
        return paragraph("No candidate is left: no secret would have given all these clues.", True)
    sample = spread(left, len(left) if len(left) <= SAMPLE else SAMPLE // 2)
    heading = counted(len(left), "candidate")
    if len(sample) < len(left):
        heading += f", such as these {len(sample)}"
    return paragraph(heading, bold=True) + codes(sample)


def spread(left: Sequence[Code], count: int) -> list[Code]:
    """So many of the codes, evenly spaced from the first to the last."""
    return [left[i * (len(left) - 1) // max(1, count - 1)] for i in range(count)]


def codes(shown: Iterable[str]) -> str:
    """Codes side by side, wrapping as they must."""
    style = "display:inline-block;margin:0 14px 4px 0"
    cells = "".join(f'<span style="{style}">{code(each)}</span>' for each in shown)
    return f'<div style="max-width:700px">{cells}</div>'


def clue_table(stages: Sequence[Candidates]) -> str:
    """Each clue in turn, with how many candidates it leaves. `stages` is from `history`."""
    rows = [["", "before any clue", f"{len(stages[0]):,}"]]
    for number, left in enumerate(stages[1:], start=1):
        rows.append([str(number), clue_picture(left.clues[-1]), f"{len(left):,}"])
    return table(["Row", "Clue", "Left"], rows)
