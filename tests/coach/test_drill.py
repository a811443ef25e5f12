import pytest
import reference
from widget_tools import words

import mastermind_kit as mm
from mastermind_kit.coach.techniques import technique_of


@pytest.mark.parametrize("rules", [mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
@pytest.mark.parametrize("technique", mm.TECHNIQUES)
def test_a_drill_has_one_new_step_of_its_technique_after_easier_ones(technique, rules):
    for seed in range(6):
        drill = mm.drill(technique, rules, seed=seed)
        assert drill == mm.drill(technique, rules, seed=seed)
        assert technique_of(drill.step) == technique
        easier = mm.TECHNIQUES[: mm.TECHNIQUES.index(technique)]
        assert {technique_of(step) for step in drill.known} <= set(easier)
        possible = reference.codes(rules, rules.repeats)
        for step in *drill.known, drill.step:
            fitting = reference.candidates(rules, [drill.clues[row - 1] for row in step.rows])
            assert all(step.holds(code) for code in set(fitting) & set(possible))
            before, possible = possible, list(filter(step.holds, possible))
        assert drill.step.notes.news(drill.step.claims)
        assert 0 < len(possible) <= len(before)
        assert mm.counterexample(drill, drill.step.holds, drill.step.rows, drill.known) is None
    assert drill.step.conclusion in words(drill._repr_html_())


def test_a_drill_that_cannot_be_had():
    with pytest.raises(mm.MastermindError, match="Choose 'no markers'"):
        mm.drill("guessing")
    with pytest.raises(mm.MastermindError, match="No drill for 'no markers'"):
        mm.drill("no markers", mm.REALLY_EASY)


def test_a_counterexample_fits_just_the_rows_given():
    left = mm.Candidates(mm.EASY, [("YBOW", (1, 1)), ("WBOR", (0, 3))])
    found = mm.counterexample(left, lambda code: "Y" not in code, rows=[2])
    assert ("Y" in found, reference.respond("WBOR", found)) == (True, (0, 3))
    assert mm.counterexample(left, lambda code: "Y" not in code, rows=[1, 2]) is None
    assert mm.counterexample(left, lambda code: "R" in code, rows=[]) == "BYGW"
    for rows in [0], [3], 2, ["1"]:
        with pytest.raises(mm.MastermindError, match="has 2 rows"):
            mm.counterexample(left, len, rows)
    with pytest.raises(mm.MastermindError, match="not a claim"):
        mm.counterexample(left, "no yellow")
