import copy
import pickle
import re
from dataclasses import replace

import pytest
from widget_tools import markup, words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.pictures import pegs
from mastermind_kit.rules.palette import NAMES

BOX = mm.Rules(4, "red green blue yellow black pink")


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        ("red green blue yellow black pink", "RGBYKP"),
        ("pink, purple, teal, Silver", "IPTS"),
        (["grey", "gold", "light blue", "empty"], "GOLE"),
        (NAMES, "RBYGWOPNKTSIALCMEVDFUHJQXZ"),
    ],
)
def test_the_letters_of_named_colors_never_change(names, letters):
    """Saved games hold these letters, and seeds' secrets depend on them."""
    assert mm.Rules(2, names).colors == letters


def test_named_colors_are_typed_spoken_and_drawn():
    game = mm.Game(BOX, secret="pink pink black red")
    assert game.guess("PINK, k, black, r") == (3, 0)
    guess, left = game.clues[0].guess, mm.Candidates(BOX, game.clues)
    assert mm.pair_up(guess, "PPKR").steps[0] == "Pink in the first place is exact."
    assert "Pink appears exactly twice." in words(
        mm.facts(left.after("PPPP", (2, 0)))._repr_html_()
    )
    pink = re.search(r'data-color="pink"[^>]*-color:(#\w+)', markup(widgets.Board(game)))[1]
    for code in guess, left[-1], pickle.loads(pickle.dumps(guess)):
        assert pegs.code(code).shapes[0].fill == pink != pegs.code("P").shapes[0].fill
    with pytest.raises(ValueError, match=r"no color 'purple'.*P \(pink\)"):
        game.guess("purple red red red")


def test_names_are_part_of_the_rules():
    assert BOX != mm.Rules(4, "RGBYKP") == mm.Rules(4, "red green blue yellow black purple")
    assert mm.Rules(4, "red blue green yellow purple orange") == mm.CODE_BREAKER
    assert BOX == replace(BOX) == mm.Rules(4, BOX.colors) == copy.deepcopy(BOX)
    assert eval(repr(BOX), {"Rules": mm.Rules}) == BOX
    assert mm.Game(mm.Rules(4, "RGPKT"), secret="red black teal g").guess("RKTG") == (4, 0)
    assert mm.Game(mm.Rules(5, "RBYGWOPN"), secret="brown").guess("BROWN") == (5, 0)


def test_a_board_and_a_score_can_be_asked_for():
    for rules, style in (
        (replace(mm.EASY, guesses=10), "mastermind"),
        (replace(BOX, board="mastermind"), "mastermind"),
        (BOX, "code-breaker"),
    ):
        assert f'data-style="{style}"' in markup(widgets.Board(mm.Game(rules)))
    for rules in replace(mm.CODE_BREAKER, guesses=12), mm.Rules(4, "RB", 12, scored=True):
        game = mm.Game(rules, secret="RRBB")
        game.guess("RRBB")
        assert game.score == 1200


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"colors": "red bleu"}, "no color 'bleu'. Use red"),
        ({"colors": "gray grey"}, "gray twice"),
        ({"colors": ""}, "letter or digit"),
        ({"board": "wood"}, "'mastermind' or 'code-breaker'"),
        ({"scored": 1}, "True or False"),
    ],
)
def test_bad_choices(change, cause):
    with pytest.raises(ValueError, match=cause):
        replace(BOX, **change)
