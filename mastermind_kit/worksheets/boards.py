"""A page of blank boards, for playing in pairs."""

from mastermind_kit.pictures import paper
from mastermind_kit.pictures.paints import WHITE
from mastermind_kit.pictures.paper import HEIGHT, WIDTH, in_columns, text
from mastermind_kit.pictures.shapes import Disc, Label, Line, Picture, Shape
from mastermind_kit.rules.presets import Rules, describe, title

MAX_ROWS = 24
HOW = (
    "One of you writes a secret on a scrap of paper, and hides it. The other writes a guess in "
    "the circles. On the line beside it, the keeper draws a filled marker for each exact peg, and "
    "a hollow one for each misplaced peg. At the end, check every row, and swap."
)


def boards(rules: Rules) -> list[Picture]:
    """As many boards as fit on one page."""
    board = _board(rules)
    across, down = int(WIDTH // board.width), int((HEIGHT - 110) // (board.height + 5))
    top = [text(title(rules), 16, bold=True), text(f"{describe(rules)} {HOW}", 9)]
    return paper.pages([*top, *in_columns([board] * across * down, across)], "Blank boards")


def _board(rules: Rules) -> Picture:
    rows = min(rules.guesses, MAX_ROWS)
    step = 22 if rows <= 12 else 17
    markers = 22 + step * rules.pegs
    shapes: list[Shape] = []
    for row in range(rows):
        y = 12 + step * (row + 0.5)
        shapes.append(Label(6, y, str(row + 1), 8))
        shapes += [Disc(16 + step * (i + 0.5), y, step / 2 - 1.5, WHITE) for i in range(rules.pegs)]
        shapes.append(Line(markers, y + 6, 11 * rules.pegs, 0))
    return Picture(markers + 11 * rules.pegs + 14, 12 + step * rows, shapes, "")
