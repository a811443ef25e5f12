"""Pictures of codes, markers, pairings and boards, built from the shapes in `shapes.py`."""

from collections.abc import Mapping

from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.pictures.colors import (
    ACCENT,
    HOLE,
    INK,
    MUTED,
    PLATE,
    RED,
    SLATE,
    TRAY,
    WHITE,
    look,
)
from mastermind_kit.pictures.shapes import Disc, Label, Line, Picture, Plate, Shape, moved
from mastermind_kit.rules.game import Game, standing
from mastermind_kit.rules.palette import Palette
from mastermind_kit.rules.presets import title
from mastermind_kit.rules.responses import Clue, Response, in_words, palette_of

PITCH = 30  # from one peg's center to the next
MARKER_PITCH = 16


def peg(color: str, palette: Palette, x: float, y: float, size: float = 13) -> list[Shape]:
    """One peg with its letter."""
    fill, ink = look(color, palette)
    disc = Disc(x, y, size, fill, MUTED, dashed=palette.name_of(color) == "empty")
    return [disc, Label(x, y, color, size + 1, ink, bold=True)]


def code(pegs: str) -> Picture:
    """A row of pegs."""
    shapes, palette = list[Shape](), palette_of(pegs)
    for i, color in enumerate(pegs):
        shapes += peg(color, palette, PITCH * (i + 0.5), PITCH / 2)
    return Picture(PITCH * len(pegs), PITCH, shapes, str(pegs))


def markers(response: Response, pegs: int, red_and_white: bool = False) -> Picture:
    """Filled for exact, hollow for misplaced, a dot for the rest; or Mastermind's small pegs."""
    exact, misplaced = response
    across, pitch = ((pegs + 1) // 2, 14) if red_and_white else (pegs, MARKER_PITCH)
    width = pitch * across + 10
    plate = Plate(0, 0, width, PITCH, SLATE) if red_and_white else Plate(0, 2, width, 26, PLATE)
    shapes: list[Shape] = [plate]
    for i in range(pegs):
        x, y = 5 + pitch * (i % across + 0.5), 8.5 + 13 * (i // across) if red_and_white else 15
        if i < exact:
            shapes.append(Disc(x, y, 5.5, RED if red_and_white else INK, line=1.5))
        elif i < exact + misplaced:
            shapes.append(Disc(x, y, 5.5, WHITE, line=1.5))
        elif not red_and_white:
            shapes.append(Disc(x, y, 1.2, MUTED, MUTED))
    return Picture(width, PITCH, shapes, in_words(response))


def clue(shown: Clue, red_and_white: bool = False) -> Picture:
    """A guess with its markers on the right."""
    left, right = code(shown.guess), markers(shown.response, len(shown.guess), red_and_white)
    shapes = left.shapes + moved(right.shapes, left.width + 8, 0)
    return Picture(left.width + 8 + right.width, PITCH, shapes, f"{left.alt}: {right.alt}")


def pairing(pairs: Pairing, lines: bool = True, top: str = "secret") -> Picture:
    """The secret above the guess. A solid line joins an exact pair, a dashed one a misplaced."""
    upper, bottom, count = 42, 112, len(pairs.guess)
    palette = palette_of(pairs.guess, pairs.secret)
    xs = [82 + 40 * i for i in range(count)]
    width, height = xs[-1] + 28, bottom + 26
    shapes: list[Shape] = [
        Plate(0, 0, width, height, PLATE),
        Label(12, upper, top, anchor="start"),
        Label(12, bottom, "guess", anchor="start"),
    ]
    for i, partner in enumerate(pairs.partners):
        if lines and partner is not None:
            shapes.append(Line(xs[i], bottom, xs[partner] - xs[i], upper - bottom, partner != i))
    for i, x in enumerate(xs):
        shapes += [Label(x, 16, str(i + 1), 11, MUTED)]
        shapes += peg(pairs.secret[i], palette, x, upper) + peg(pairs.guess[i], palette, x, bottom)
    alt = f"Secret {pairs.secret}, guess {pairs.guess}"
    return Picture(width, height, shapes, f"{alt}: {in_words(pairs.response)}" if lines else alt)


def piles(sizes: Mapping[Response, int], count: int, heard: Response) -> Picture:
    """A bar for each response, beside its markers. The one that was heard stands out."""
    shapes, y, left = list[Shape](), 4, MARKER_PITCH * count + 16
    for response, size in sizes.items():
        length = max(2, 140 * size / max(sizes.values()))
        shapes += moved(markers(response, count).shapes[1:], 2, y - 5)
        shapes.append(Plate(left, y + 3, length, 14, ACCENT if response == heard else SLATE))
        words = f"{size:,} stay" if response == heard else f"{size:,}"
        shapes.append(Label(left + length + 5, y + 10, words, 12, INK, "start", response == heard))
        y += 20
    alt = "; ".join(f"{in_words(response)}: {size:,}" for response, size in sizes.items())
    return Picture(left + 230, y + 4, [Plate(0, 0, left + 230, y + 4, PLATE), *shapes], alt)


def game(shown: Game) -> Picture:
    """The rows played so far, the row in play, and the secret or the box that hides it."""
    rules, step = shown.rules, PITCH + 4
    rows = [clue(played, rules.board == "mastermind") for played in shown.clues]
    holes: list[Shape] = [
        Disc(PITCH * (i + 0.5), PITCH / 2, 9, HOLE, HOLE) for i in range(rules.pegs)
    ]
    shapes: list[Shape] = [Label(14, 20, title(rules), 14, WHITE, "start", bold=True)]
    y = 38
    lines = [row.shapes for row in rows]
    for number, row in enumerate(lines if shown.over else [*lines, holes], start=1):
        shapes += [Label(20, y + PITCH / 2, str(number), 12, WHITE), *moved(row, 36, y)]
        y += step
    shapes.append(Plate(32, y + 2, PITCH * rules.pegs + 8, step + 2, "#000000"))
    if shown.secret:
        shapes += moved(code(shown.secret).shapes, 36, y + 5)
    else:
        shapes += [Label(36 + PITCH * (i + 0.5), y + 20, "?", 15, WHITE) for i in range(rules.pegs)]
    result = standing(shown, "Won")  # perhaps by a strategy, and not by the reader
    shapes.append(Label(14, y + 58, result, 13, WHITE, "start"))
    width, height = max(250, (PITCH + MARKER_PITCH) * rules.pegs + 68), y + 76
    secret = f"The secret was {shown.secret}" if shown.over else "The secret is hidden"
    alt = ". ".join([title(rules), *(row.alt for row in rows), secret, result])
    return Picture(width, height, [Plate(0, 0, width, height, TRAY), *shapes], alt)
