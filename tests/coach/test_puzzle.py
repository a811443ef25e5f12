import itertools

import pytest
import reference
from widget_tools import words

import mastermind_kit as mm


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda rules: rules.name)
@pytest.mark.parametrize("level", [None, 0, 1, 2, 3])
def test_puzzles(rules, level):
    if (rules, level) == (mm.REALLY_EASY, 3):
        with pytest.raises(ValueError, match="too small"):
            mm.puzzle(rules, level=level)
        return
    puzzle = mm.puzzle(rules, seed=3, level=level)
    assert puzzle == mm.puzzle(rules, seed=3, level=level)
    assert list(mm.Candidates(rules, puzzle.clues)) == [puzzle.solution]
    for others in itertools.combinations(puzzle.clues, len(puzzle.clues) - 1):
        wrong = next(code for code in mm.Candidates(rules, others) if code != puzzle.solution)
        assert {puzzle.check(wrong).broken} == set(puzzle.clues) - set(others)
    assert puzzle.check(puzzle.solution).fits
    assert puzzle.solution not in repr(puzzle).replace(repr(rules), "") + words(
        puzzle._repr_html_()
    )
    assert level in (None, puzzle.level)
    kinds = [step.kind for step in puzzle.hints]
    supposed, compared = kinds.count("suppose"), any(k.startswith("compare") for k in kinds)
    short = len(kinds) <= (5 if rules.pegs == 4 else 8)
    assert {
        0: not supposed and not compared and short,
        1: not supposed and not compared and not short,
        2: supposed == 1 or (compared and not supposed),
        3: supposed in (2, 3),
    }[puzzle.level]
    assert "search" not in kinds
    assert len(kinds) <= 5 * rules.pegs


@pytest.mark.parametrize("rules", [mm.Rules(1, "RB"), mm.Rules(2, "RB"), mm.Rules(7, "RBG")])
def test_odd_rules_have_puzzles(rules):
    for level in None, 0, 1:
        assert len(mm.Candidates(rules, mm.puzzle(rules, seed=1, level=level).clues)) == 1


@pytest.mark.parametrize("level", [-1, 4, True, "1"])
def test_bad_levels(level):
    with pytest.raises(ValueError, match="from 0 to 3"):
        mm.puzzle(level=level)
