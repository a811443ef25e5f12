"""Every step is checked against the reference rules, by trying every code."""

import re

import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from widget_tools import words

import mastermind_kit as mm
from mastermind_kit.coach.argue import argue_against
from mastermind_kit.coach.notes import joined
from mastermind_kit.coach.techniques import technique_of
from mastermind_kit.pictures.argument_html import pictures_of
from mastermind_kit.pictures.colors import LIGHT, TRIAL

LOCK = mm.Rules(3, "0123456789")
RULES = [
    mm.EASY,
    mm.CODE_BREAKER,
    LOCK,
    mm.Rules(5, "RBG"),
    mm.Rules(3, "012345", 10, False, False),
]
positions = reference.small_positions | st.builds(
    reference.position, st.sampled_from(RULES), st.integers(0, 10**6), st.integers(1, 5)
)


def check_its_facts(step, position):
    """It follows from the rows and the facts that it names, with no help from any other note."""
    rules, rows = position.rules, [focus.row.clue for focus in step.focus]
    allowed = reference.candidates(rules, rows)
    fitting = [code for code in allowed if all(fact.holds(code) for fact in step.uses)]
    assert not fitting if step.kind == "suppose" else all(map(step.holds, fitting)), step
    if step.uses:
        assert not step.read_in.news(step.uses)
        assert pictures_of(step)[-1].alt == f"Notes: {joined(step.read_in.cite(step.uses))}"
    words = step.broken or step.reason
    if not re.search("(?i)nothing (else )?can be|can fill", words):  # which speak of every color
        assert all(rules.palette.name_of(fact.color) in words for fact in step.uses), step


def check(steps, position, possible):
    """Each step holds of every code that fits its own rows and the steps before it."""
    for step in steps:
        clues = [position.clues[row - 1] for row in step.rows]
        fitting = [c for c in possible if all(reference.respond(g, c) == r for g, r in clues)]
        assert all(map(step.holds, fitting)), step
        assert technique_of(step) in mm.TECHNIQUES or step.kind == "search"
        assert step.steps or len(re.findall(r"\.(?: |$)", step.text)) <= 3, step.text
        check_its_facts(step, position)
        if step.kind == "suppose":
            assert len(step.steps) <= 4
            assert all(not inner.steps and len(inner.rows) <= 1 for inner in step.steps)
            check(step.steps, position, [code for code in possible if not step.holds(code)])
        elif step.kind != "search":
            assert (len(step.rows) <= 2, step.steps) == (True, ())
        possible = list(filter(step.holds, possible))
    return possible


@settings(max_examples=250)
@given(positions)
def test_each_step_follows_and_together_they_give_every_fact(left):
    steps = mm.argue(left)
    possible = check(steps, left, reference.codes(left.rules, left.rules.repeats))
    assert all(fact.holds(code) for fact in mm.facts(left) for code in possible)
    assert "search" not in [step.kind for step in steps[:-1]]
    assert all(step.conclusion in words(steps._repr_html_()) for step in steps)


@pytest.mark.parametrize("rules", [mm.REALLY_EASY, mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
def test_the_steps_of_puzzles_follow_too(rules):
    """These have the comparisons and suppositions that arbitrary guesses seldom call for."""
    kinds = set()
    for seed in range(25):
        puzzle = mm.puzzle(rules, seed=seed, level=2)
        assert check(puzzle.hints, puzzle, reference.codes(rules, rules.repeats)) == [
            puzzle.solution
        ]
        kinds |= {step.kind for step in puzzle.hints}
    assert {"suppose", "compare exacts"} <= kinds


def test_what_a_step_says_could_earn_a_marker_is_true_of_every_code():
    rules, seen = mm.CODE_BREAKER, set()
    every, numbers = reference.candidates(rules, []), {"one": 1, "two": 2, "three": 3}
    for step in (s for seed in range(25) for s in mm.puzzle(rules, seed=seed, level=2).hints):
        found = re.search("(Any more|Without|Only) [^.]* earn[^.]*", step.reason)
        if not found or step.kind not in ("markers used up", "markers needed"):
            continue
        seen.add(found[1])
        row, allowed = step.focus[0].row, [c for c in every if all(f.holds(c) for f in step.uses)]
        if pegs := re.match(r"Only (\w+) pegs? can", found[0]):
            assert max(sum(reference.respond(row.guess, c)) for c in allowed) == numbers[pegs[1]]
            continue
        earners = re.findall(r"(one|two|three) (\w)", found[0].split(" earn")[0])
        most = {letter.upper(): numbers[number] for number, letter in earners}
        for code in (c for c in allowed if found[1] == "Only" or not step.holds(c)):
            earned = {color: min(n, code.count(color)) for color, n in row.counts.items()}
            if found[1] == "Any more":
                assert sum(earned.values()) > row.markers, step
            else:
                assert all(n <= most.get(color, 0) for color, n in earned.items()), step
    assert len(seen) == 3


def test_the_worked_example():
    steps = mm.argue(mm.Candidates(mm.EASY, [("YBOW", (1, 1)), ("WBOR", (0, 3))]))
    assert [(step.kind, step.rows) for step in steps] == [
        ("exacts used up", (2,)),
        ("the rest is needed", (1,)),
        ("the rest is known", (2,)),
        ("exacts needed", (1,)),
    ]
    assert [step.conclusion for step in steps[1:]] == [
        "red and green are in",
        "yellow is out",
        "white is fourth",
    ]
    assert steps.ending == "That leaves 8 codes."
    picture, notes = pictures_of(steps[3])
    assert notes.alt == "Notes: yellow is out, blue is not second, and orange is not third"
    assert picture.alt == "Row 1, YBOW, with peg 4 lit: 1 exact, 1 misplaced"
    assert sum(getattr(shape, "fill", "") == LIGHT for shape in picture.shapes) == 1


def test_the_locks_first_two_rows_rule_out_6():
    steps = mm.argue(mm.Candidates(LOCK, [("682", (1, 0)), ("614", (0, 1))]))
    assert [step.kind for step in steps] == ["exacts used up", "none misplaced"]
    assert not any(all(s.holds(code) for s in steps) for code in ("600", "060", "006"))


def test_a_supposition_shows_its_inner_steps_and_the_row_that_breaks():
    last = mm.argue(mm.Candidates(mm.CODE_BREAKER, [("BOBO", (1, 1)), ("PGBB", (0, 1))]))[-1]
    assert (last.kind, last.conclusion, last.rows) == ("suppose", "orange is in", (1, 2))
    assert last.steps[0].text in words(last._repr_html_()).replace(" .", ".")
    assert "blue appears at least twice, so row 2 would have two markers, not one" in words(
        last._repr_html_()
    )


def test_a_supposition_rings_just_the_signs_that_it_adds():
    step = next(s for s in mm.puzzle(mm.EASY, seed=0, level=2).hints if s.kind == "suppose")
    assert step.reason == "Suppose red is third."
    rings = [s for s in pictures_of(step)[-1].shapes if getattr(s, "edge", "") == TRIAL]
    assert len(rings) == 4  # red's tick, its two open places, and green's third
    assert not any(getattr(s, "edge", "") == TRIAL for s in pictures_of(step, step.read_in)[-1][2])


def test_a_search_says_that_it_is_one():
    searches = [
        s
        for n in range(30)
        for s in mm.argue(reference.position(mm.REALLY_HARD, n, 5))
        if s.kind == "search"
    ]
    assert searches
    assert all("Trying every code shows" in step.text for step in searches)


def test_only_the_steps_that_rule_a_code_out_are_given_against_it():
    left = mm.Candidates(mm.EASY, [("YBOW", (1, 1)), ("WBOR", (0, 3))])
    assert [step.kind for step in argue_against("BROW", left)] == ["exacts used up"]
    assert argue_against("RGBW", left) == []


def test_no_clues_and_contradictory_ones():
    assert mm.argue(mm.Game(mm.REALLY_EASY)) == []
    with pytest.raises(ValueError, match="contradict"):
        mm.argue(mm.Candidates(mm.CODE_BREAKER).after("RRRR", (0, 4)))


def test_an_argument_ends_by_naming_the_few_codes_that_are_left():
    clues = [("RRBB", (1, 1)), ("RBGY", (0, 2)), ("BRPO", (2, 0)), ("GRPR", (1, 1))]
    steps = mm.argue(mm.Candidates(mm.CODE_BREAKER, clues))
    assert repr(steps).endswith("Two codes are left: BGPB and YRRO.")
    assert [step.kind for step in steps].count("suppose") <= 3


def test_the_lock_takes_a_few_short_steps():
    rows = {"682": (1, 0), "614": (0, 1), "206": (0, 2), "738": (0, 0), "780": (0, 1)}
    steps = mm.argue(mm.Candidates(LOCK, rows.items()))
    assert (len(steps) <= 9, max(len(step.text.split()) for step in steps) <= 25) == (True, True)
    assert len(set(steps)) == len(steps)
