import pytest
import reference
from widget_tools import choose, click, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.cross_out import walls


def test_a_wall_from_start_to_finish():
    widget = widgets.CrossOut(mm.REALLY_EASY, clues=[("RBYG", (1, 3))])
    assert "24 of 24 left" in text(widget)
    click(widget, "BYRG")
    assert "That one could be it Secret BYRG" in text(widget)
    assert "it can belong to any peg" in text(widget)
    click(widget, "I have found them all")
    assert "RBYG cannot be the secret" in text(widget)
    assert "must be just the same" in text(widget)
    for code in reference.codes(mm.REALLY_EASY, False):
        if reference.respond("RBYG", code) != (1, 3):
            click(widget, code)
    assert "8 of 24 left" in text(widget)
    click(widget, "I have found them all")
    assert "Done, with 2 slips" in text(widget)
    click(widget, "Next wall")
    click(widget, "Previous wall")
    assert "Done, with 2 slips" in text(widget)


def test_a_seed_gives_the_worksheets_wall_and_none_gives_the_smallest():
    work = widgets.CrossOut(mm.EASY, seed=7).state.now
    (left, codes) = walls.crossing_out(mm.EASY, 7)
    assert (work.clues.clues, list(work.codes)) == (left.clues, codes)
    easiest = widgets.CrossOut()
    left, codes = easiest.state.now.clues, easiest.value
    assert (left.rules, len(left.clues), len(codes)) == (mm.REALLY_EASY, 1, 24)


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda rules: rules.name)
def test_walls_grow_and_have_codes_to_keep_and_codes_to_cross(rules):
    for seed in range(3):
        made = [walls.wall(rules, seed, number) for number in (1, 2, 3, 4)]
        assert [len(left.clues) for left, _ in made[:3]] == [1, 2, 2]
        assert len(made[2].codes) == 12
        for left, codes in made:
            assert {code in left for code in codes} == {True, False}
            assert len(set(codes)) == len(codes)


def test_the_mistakes_that_would_keep_a_code():
    left = mm.Candidates(mm.EASY).after("RRBB", (1, 1))
    assert "the secret may not" in walls.why_kept("RBGG", left)[0]
    left = mm.Candidates(mm.CODE_BREAKER).after("RRBB", (1, 3))
    assert ["every peg whose color" in each for each in walls.why_kept("RBGY", left)] == [True]
    assert walls.why_kept("GGGG", left) == []


def test_each_game_keeps_its_own_walls():
    widget = widgets.CrossOut(mm.EASY, seed=7)
    click(widget, "I have found them all")
    before = widget.state.now
    choose(widget, "Game", "Code Breaker")
    assert (widget.state.now.clues.rules, widget.state.now.slips) == (mm.CODE_BREAKER, ())
    choose(widget, "Game", "Mastermind, easy")
    assert widget.state.now == before
