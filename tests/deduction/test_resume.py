import pytest
import reference
from hypothesis import given

import mastermind_kit as mm
from mastermind_kit import widgets


@given(reference.small_positions)
def test_a_resumed_game_has_the_same_clues_and_a_secret_that_fits(left):
    if not any(clue.response.exact == left.rules.pegs for clue in left.clues[:-1]):
        game = mm.resume(left)
        assert game.clues == left.clues
        assert game._secret in reference.candidates(left.rules, left.clues)


def test_a_saved_game_goes_on_with_its_hints_and_its_secret_or_seed():
    saved = mm.read_game("rules: easy\nhints: 1\nsecret: RGBW\nYBOW 1 1")
    game = widgets.Board(saved).game
    assert (game.hints, game.guess("RGBW")) == (1, (4, 0))
    seeded = mm.Game(mm.EASY, seed=7)
    seeded.guess("RBYG")
    assert mm.resume(seeded, seed=7)._secret == seeded._secret


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("RRRR 0 4", "contradict"),
        ("RRBB 0 0\n" * 11, "11 rows"),
        ("RRBB 4 0\nGGGG 0 0", "after the winning"),
        ("secret: GGGG\nRRBB 1 0", "Row 1 does not fit"),
    ],
)
def test_a_game_that_cannot_go_on(text, cause):
    with pytest.raises(ValueError, match=cause):
        mm.resume(mm.read_game(text, mm.CODE_BREAKER))
