"""Pictures of codes, markers, pairings and boards, built from the shapes in `shapes.py`."""

import textwrap
from collections.abc import Container, Mapping

from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.pictures.colors import (
    ACCENT,
    BLACK,
    CARD,
    INK,
    LINE,
    MUTED,
    PALE,
    PLATE,
    RED,
    RIM,
    SLATE,
    WHITE,
    look,
)
from mastermind_kit.pictures.shapes import Disc, Label, Line, Picture, Plate, Shape, moved
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.palette import Palette
from mastermind_kit.rules.presets import title
from mastermind_kit.rules.responses import Clue, Response, in_words, palette_of

PITCH = 30  # from one peg's center to the next
MARKER_PITCH = 13


def peg(color: str, palette: Palette, x: float, y: float, size: float = 13) -> list[Shape]:
    """One peg with its letter."""
    fill, ink = look(color, palette)
    disc = Disc(x, y, size, fill, RIM, 0.6, dashed=palette.name_of(color) == "empty")
    return [disc, Label(x, y, color, size, ink, bold=True)]


def code(pegs: str) -> Picture:
    """A row of pegs."""
    shapes, palette = list[Shape](), palette_of(pegs)
    for i, color in enumerate(pegs):
        shapes += peg(color, palette, PITCH * (i + 0.5), PITCH / 2)
    return Picture(PITCH * len(pegs), PITCH, shapes, str(pegs))


def markers(response: Response, pegs: int, red_and_white: bool = False) -> Picture:
    """Filled for exact, hollow for misplaced, a dot for the rest; or Mastermind's small pegs.

    They sit in a block, so that nobody reads them as one for each peg.
    """
    (exact, misplaced), across = response, (pegs + 1) // 2
    width = MARKER_PITCH * across + 4
    shapes: list[Shape] = [Plate(0, 0, width, PITCH, SLATE if red_and_white else PLATE)]
    for i in range(pegs):
        x, y = 2 + MARKER_PITCH * (i % across + 0.5), 2 + MARKER_PITCH * (i // across + 0.5)
        if i < exact:
            shapes.append(Disc(x, y, 4.6, RED if red_and_white else BLACK, line=1.5))
        elif i < exact + misplaced:
            shapes.append(Disc(x, y, 4.6, WHITE, line=1.5))
        elif not red_and_white:
            shapes.append(Disc(x, y, 1, RIM, RIM))
    return Picture(width, PITCH, shapes, in_words(response))


def marker(exact: bool, red_and_white: bool = False) -> Picture:
    """One marker, for a legend."""
    disc = markers(Response(int(exact), int(not exact)), 1, red_and_white).shapes[1:2]
    plate = Plate(0, 0, 23, 23, SLATE if red_and_white else PLATE)
    return Picture(23, 23, [plate, *moved(disc, 3, 3)], "●" if exact else "○")


def clue(shown: Clue, red_and_white: bool = False) -> Picture:
    """A guess with its markers on the right."""
    left, right = code(shown.guess), markers(shown.response, len(shown.guess), red_and_white)
    shapes = left.shapes + moved(right.shapes, left.width + 8, 0)
    return Picture(left.width + 8 + right.width, PITCH, shapes, f"{left.alt}: {right.alt}")


def pairing(
    pairs: Pairing, lines: bool = True, top: str = "secret", bottom: str = "guess"
) -> Picture:
    """The secret above the guess. A solid line joins an exact pair, a dashed one a misplaced."""
    upper, lower, palette = 26, 98, palette_of(pairs.guess, pairs.secret)
    xs = [80 + 42 * i for i in range(len(pairs.guess))]
    width, height = xs[-1] + 26, lower + upper
    shapes: list[Shape] = [Plate(0, 0, width, height, CARD)]
    for y, words in (upper, textwrap.wrap(top, 7)), (lower, [bottom]):
        for i, word in enumerate(words):
            shapes.append(Label(6, y + 14 * i - 7 * (len(words) - 1), word, 13, MUTED, "start"))
    for i, partner in enumerate(pairs.partners):
        if lines and partner is not None:
            shapes.append(Line(xs[i], lower, xs[partner] - xs[i], upper - lower, partner != i))
    for x, above, below in zip(xs, pairs.secret, pairs.guess, strict=True):
        shapes += peg(above, palette, x, upper, 17) + peg(below, palette, x, lower, 17)
    alt = f"Secret {pairs.secret}, guess {pairs.guess}"
    return Picture(width, height, shapes, f"{alt}: {in_words(pairs.response)}" if lines else alt)


def piles(sizes: Mapping[Response, int], count: int, marked: Container[Response]) -> Picture:
    """A bar for each response, over its markers. The marked ones stand out."""
    shapes, step = list[Shape](), markers(Response(0, 0), count).width + 4
    for i, (response, size) in enumerate(sizes.items()):
        x, tall = 4 + i * step, max(2, 70 * size / max(sizes.values()))
        shapes += moved(markers(response, count).shapes, x, 94)
        shapes.append(Plate(x, 90 - tall, step - 4, tall, ACCENT if response in marked else LINE))
        shapes.append(Label(x + step / 2 - 2, 81 - tall, f"{size:,}", 13, bold=response in marked))
    alt = "; ".join(f"{in_words(response)}: {size:,}" for response, size in sizes.items())
    width = 4 + step * len(sizes)
    return Picture(width, 128, [Plate(0, 0, width, 128, CARD), *shapes], alt)


def game(shown: Game) -> Picture:
    """The rows played so far, the row in play, and the secret or the box that hides it."""
    rules, step = shown.rules, PITCH + 4
    rows = [clue(played, rules.board == "mastermind") for played in shown.clues]
    holes: list[Shape] = [
        Disc(PITCH * (i + 0.5), PITCH / 2, 12, PALE, PALE) for i in range(rules.pegs)
    ]
    shapes: list[Shape] = [Label(14, 20, title(rules), 14, INK, "start", bold=True)]
    y = 38
    lines = [row.shapes for row in rows]
    for number, row in enumerate(lines if shown.over else [*lines, holes], start=1):
        shapes += [Label(20, y + PITCH / 2, str(number), 12, MUTED), *moved(row, 36, y)]
        y += step
    shapes.append(Plate(32, y + 2, PITCH * rules.pegs + 8, step + 2, "#000000"))
    if shown.secret:
        shapes += moved(code(shown.secret).shapes, 36, y + 5)
    else:
        shapes += [Label(36 + PITCH * (i + 0.5), y + 20, "?", 15, WHITE) for i in range(rules.pegs)]
    result = standing(shown, "Won")  # perhaps by a strategy, and not by the reader
    shapes.append(Label(14, y + 58, result, 13, INK, "start"))
    width, height = max(250, PITCH * rules.pegs + 110), y + 76
    secret = f"The secret was {shown.secret}" if shown.over else "The secret is hidden"
    alt = ". ".join([title(rules), *(row.alt for row in rows), secret, result])
    return Picture(width, height, [Plate(0, 0, width, height, CARD), *shapes], alt)
