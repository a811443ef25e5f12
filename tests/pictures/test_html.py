import base64
import re
from xml.etree import ElementTree

from widget_tools import words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.pictures.colors import look
from mastermind_kit.rules.palette import NAMES, read_palette


def letters(value):
    """The text inside each SVG picture that a value shows."""
    documents = re.findall(r"base64,([^\"]+)", value._repr_html_())
    return ["".join(ElementTree.fromstring(base64.b64decode(d)).itertext()) for d in documents]


def test_values_draw_their_pegs():
    assert letters(mm.Code("RGBW")) == ["RGBW"]
    assert letters(mm.Clue("YBOW", (1, 1))) == ["YBOW"]
    assert letters(mm.Candidates(mm.REALLY_EASY)) == list(mm.Candidates(mm.REALLY_EASY))
    assert letters(mm.Code("<b>")) == ["<b>"]


def test_a_large_set_shows_its_count_and_a_sample():
    left = mm.Candidates(mm.REALLY_HARD)
    assert "262,144 candidates" in words(left._repr_html_())
    assert len(letters(left)) == 12
    assert len(repr(left)) < 100


def test_nothing_shown_depends_on_the_secret_until_the_end():
    def shown(secret):
        game = mm.Game(mm.CODE_BREAKER, secret=secret)
        game.guess("RRBB")
        board = widgets.Board(game, counts=True)
        return (
            repr(game),
            game._repr_html_(),
            board.snapshot_html(),
            board._screen,
            board.state,
            repr(board),
        )

    assert shown("GYPO") == shown("OOYY")


def test_a_finished_game_shows_its_secret():
    game = mm.Game(mm.Rules(4, "RBGY", guesses=1), secret="GYYG")
    game.guess("RRBB")
    assert "GYYG" in letters(game)[0]


def test_every_letter_is_legible_on_its_peg():
    def luminance(color):
        parts = [int(color[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    for palette in read_palette(NAMES), read_palette("0123456789"):
        assert len({look(peg, palette).fill for peg in palette}) == len(palette)
        for peg in palette:
            dark, light = sorted(map(luminance, look(peg, palette)))
            assert light / dark >= 4.5
