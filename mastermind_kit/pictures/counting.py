"""Pictures of how a number comes about: slots to multiply, bars to compare, and piles to add up."""

from collections.abc import Mapping, Sequence

from mastermind_kit.pictures import pegs
from mastermind_kit.pictures.colors import ACCENT, CARD, MUTED, PALE
from mastermind_kit.pictures.shapes import Disc, Label, Picture, Plate, Shape, moved
from mastermind_kit.rules.responses import Response, in_words, palette_of

WIDTH = 340  # what a phone has room for


def _on_a_card(width: float, height: float, shapes: list[Shape], alt: str) -> Picture:
    return Picture(width, height, [Plate(0, 0, width, height, CARD), *shapes], alt)


def slots(colors: Sequence[str], sizes: Sequence[int], products: Sequence[str]) -> Picture:
    """Each slot with the colors that it can take, how many those are, and the codes so far."""
    shapes: list[Shape] = []
    rows = -(-max(map(len, colors)) // 3)
    left, pitch, foot = 52, 72, 12 + 18 * rows
    for i, (size, product) in enumerate(zip(sizes, products, strict=True)):
        x = left + pitch * i
        shapes.append(Plate(x, 6, 58, foot - 2, PALE))
        for n, color in enumerate(colors[i] if i < len(colors) else ""):
            at = x + 11 + 18 * (n % 3), 20 + 18 * (n // 3)
            shapes += pegs.peg(color, palette_of(colors[i]), *at, 8.5)
        if i >= len(colors):
            shapes.append(Label(x + 29, foot / 2 + 5, f"{i} used", 12))
        shapes.append(Label(x + 29, foot + 20, str(size), 20, bold=True))
        shapes += [Label(x - 7, foot + 20, "×", 18)] if i else []
        shapes.append(Label(x + 29, foot + 44, product, 15, bold=i == len(sizes) - 1))
    for y, name in (foot + 20, "colors"), (foot + 44, "codes"):
        shapes.append(Label(6, y, name, 12, MUTED, "start"))
    alt = f"{' × '.join(map(str, sizes))} = {products[-1]}"
    return _on_a_card(left + pitch * len(sizes) - 8, foot + 58, shapes, alt)


def bars(numbers: Sequence[tuple[str, float, str]]) -> Picture:
    """A bar to scale for each name, its number, and that number in words."""
    shapes, most = list[Shape](), max(number for _, number, _ in numbers) or 1
    for row, (name, number, words) in enumerate(numbers):
        y, length = 16 + 24 * row, max(2, 180 * number / most)
        shapes += [Label(8, y, name, 13, MUTED, "start"), Plate(90, y - 8, length, 16, ACCENT)]
        shapes.append(Label(96 + length, y, words, 14, anchor="start", bold=True))
    alt = "; ".join(f"{name}: {words}" for name, _, words in numbers)
    return _on_a_card(WIDTH, 8 + 24 * len(numbers), shapes, alt)


def dots(sizes: Sequence[int]) -> Picture:
    """A dot for each secret, in its pile, with that pile's size on it."""
    shapes, x = list[Shape](), 2.0
    for size in sizes:
        shapes.append(Plate(x, 2, 22 * size + 4, 28, PALE))
        for n in range(size):
            shapes.append(Disc(x + 13 + 22 * n, 16, 10, ACCENT, ACCENT))
            shapes.append(Label(x + 13 + 22 * n, 16, str(size), 13, CARD, bold=True))
        x += 22 * size + 8
    return _on_a_card(x, 32, shapes, " + ".join(str(n) for n in sizes for _ in range(n)))


def sorted_codes(piles: Mapping[Response, Sequence[str]]) -> Picture:
    """A line for each response, with the codes that would give it."""
    shapes, width, y = list[Shape](), 0.0, 2.0
    for response, codes in piles.items():
        markers = pegs.markers(response, len(codes[0]))
        shapes += moved(markers.shapes, 2, y)
        x = start = markers.width + 14
        for picture in map(pegs.code, codes):
            if x > start and x + picture.width > WIDTH:
                x, y = start, y + pegs.PITCH
            shapes += moved(picture.shapes, x, y)
            x += picture.width + 14
            width = max(width, x - 10)
        y += pegs.PITCH + 3
    alt = "; ".join(f"{in_words(each)}: {' '.join(codes)}" for each, codes in piles.items())
    return _on_a_card(width, y, shapes, alt)
