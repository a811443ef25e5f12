import itertools
import random
import re
from dataclasses import replace

import pytest
import reference
from widget_tools import carried, choose, click, markup, send, text, words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.puzzles.solving import PuzzleWork
from mastermind_kit.coach.notes import at, not_at, said
from mastermind_kit.teach import class_report
from mastermind_kit.teach.report import report_of


@pytest.mark.parametrize(
    "rules", [mm.EASY, mm.CODE_BREAKER, mm.BULLS_AND_COWS], ids=lambda r: r.name
)
@pytest.mark.parametrize("level", range(4))
def test_hints_alone_lead_to_the_solution(rules, level):
    attempt = PuzzleWork(mm.puzzle(rules, seed=5, level=level))
    for _ in range(100):
        attempt = attempt.with_a_hint()
        step = attempt.hinted
        assert attempt.wrong_mark() is None
        assert step is None or step.kind != "search"
    assert step is None
    assert (
        "".join(color for _, color in sorted(attempt.notes.placed.items()))
        == attempt.puzzle.solution
    )


def test_a_hint_comes_in_stages_and_starts_from_the_notes():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    first, second, *_ = mm.puzzle(mm.EASY, seed=7, level=0).hints
    assert first.conclusion == "blue and red are out"
    click(widget, "Hint")
    assert "Look at row 1." in text(widget)
    click(widget, "Tell me more")
    assert "The technique is “no markers”" in text(widget)
    assert first.conclusion not in text(widget)
    click(widget, "red, anywhere")
    click(widget, "blue, anywhere")
    assert "Yes, that is the step." in text(widget)
    for label in "Hint", "Tell me more", "Tell me more":
        click(widget, label)
    assert second.conclusion in text(widget)


def test_a_wrong_mark_is_found_and_refuted():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    click(widget, "red, first")
    click(widget, "Check my notes")
    assert "Every mark agrees" in text(widget)
    click(widget, "red, first: red is not first")
    for label in "Check my notes", "Hint":
        click(widget, label)
        assert "Your notes say that red is first. The clues do not allow that." in text(widget)
        assert "Suppose red is first." in text(widget)
        assert "But now red is in, so row 1 would have one" in text(widget)


def test_puzzles_are_numbered_for_each_level_and_keep_their_notes():
    widget = widgets.Puzzles(mm.EASY, seed=3, level=1)
    click(widget, "red, first")
    click(widget, "Next puzzle")
    assert widget.state.now.puzzle == mm.puzzle(mm.EASY, seed=4, level=1)
    choose(widget, "Level", "Level 3")
    assert widget.state.now.puzzle == mm.puzzle(mm.EASY, seed=3, level=3)
    click(widget, "Check answer", widget.state.now.puzzle.clues[0].guess)
    assert "cannot be the secret" in text(widget)
    click(widget, "Check answer", widget.state.now.puzzle.solution)
    assert "Solved!" in text(widget)
    choose(widget, "Game", "Mastermind, really easy")
    assert widget.state.now.puzzle == mm.puzzle(mm.REALLY_EASY, seed=3, level=2)
    choose(widget, "Game", "Mastermind, easy")
    choose(widget, "Level", "Level 1")
    click(widget, "Previous puzzle")
    click(widget, "red, first: red is not first")


def mark(widget, claim):
    """Tap a cell until it says this."""
    key = f"note {claim.color} {claim.position}"
    for _ in range(9):
        send(widget, {"action": key, "value": ""})
        if f"Your mark: {said([claim], mm.MEDIUM.palette)} ." in text(widget):
            return True
    return False


def press(widget, key, rows=()):
    work = getattr(widget.state, "now", None) or widget.state.drill
    pointed = work.rows if work else ()
    for each in (*(f"point {row}" for row in (*pointed, *rows)), key):
        send(widget, {"action": each, "value": ""})


def take(widget, step):
    """One of the kit's steps, as a learner would make it."""
    if step.kind == "suppose":
        assert mark(widget, step.claims[0].opposite())
        click(widget, "Suppose it")
        for inner in step.steps:
            take(widget, inner)
        press(widget, "break", [f.row.number for f in step.focus or step.steps[-1].focus])
        assert "It follows, by “suppose”" in text(widget)
    elif [claim for claim in step.claims if mark(widget, claim)]:
        press(widget, "prove", step.rows)
        assert "does not prove" not in text(widget)


@pytest.mark.parametrize("rules", [mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
@pytest.mark.parametrize("seed", range(4))
def test_a_level_2_puzzle_is_proved_by_taps_and_the_proof_is_handed_in(rules, seed):
    puzzle = mm.puzzle(rules, seed=seed, level=2)
    widget = widgets.Puzzles(puzzle)
    for step in puzzle.hints:
        take(widget, step)
    assert ("Proved!" in text(widget), widget.value) == (True, puzzle.solution)
    handed = words(carried(widget, widgets.Puzzles(puzzle)).still_html())
    assert "Proved!" in handed
    assert all(step.conclusion in handed for step in widget.state.now.argument())


def test_the_judge_takes_any_valid_step_and_tells_nothing_of_the_others():
    puzzle, rng = mm.puzzle(mm.EASY, seed=3, level=2), random.Random(0)
    attempt, verdicts = PuzzleWork(puzzle), set()
    for _ in range(300):
        cell = rng.choice(mm.EASY.colors), rng.choice([None, 0, 1, 2, 3])
        tried = attempt.tapped(cell) if rng.random() < 0.7 else attempt.tapped(cell).tapped(cell)
        if not tried.marks:
            continue
        rows = rng.sample(range(1, len(puzzle.clues) + 1), rng.randrange(3))
        judged = replace(tried, rows=tuple(rows)).proving()
        allowed = reference.candidates(mm.EASY, [puzzle.clues[row - 1] for row in rows])
        fitting = [c for c in allowed if all(claim.holds(c) for claim in attempt.known)]
        against = {code for code in fitting if not tried.marks[-1].holds(code)}
        assert judged.verdict == ("unproved" if against else "follows")
        assert not against or judged.against in (against - {puzzle.solution} or against)
        attempt = attempt if against else judged
        verdicts.add(judged.verdict)
    assert len(verdicts) == 2
    assert "own" in [step.kind for step in attempt.argument()]


def test_a_quick_mark_is_no_proof_and_a_supposition_leaves_nothing_behind():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    click(widget, "red, anywhere")
    assert re.search('red, anywhere: red is out" data-ink="pencil"', markup(widget))
    click(widget, "green, first")
    click(widget, "Suppose it")
    click(widget, "It breaks the notes")
    assert "Nothing breaks there yet" in text(widget)
    click(widget, "Stop supposing")
    assert (widget.state.now.marks, widget.state.now.known) == ((("R", None, 0, 0),), ())
    click(widget, "Check answer", widget.state.now.puzzle.solution)
    assert "Solved!" in text(widget)
    press(widget, "prove", [1])
    assert "It follows, by “no markers”" in text(widget)
    click(widget, "red, anywhere: red is out, proved")
    assert "a tap cannot change it" in text(widget)


def test_the_ladder_is_climbed_by_the_seeds_drills_and_the_teacher_sees_the_slips():
    widget = widgets.Puzzles(mm.EASY, seed=5, level=0)
    for label in "Hint", "Tell me more", "Practice “no markers”", "Try one myself", "Hint":
        click(widget, label)
    for technique in mm.TECHNIQUES:
        count = 4 if technique == "no markers" else 3
        for number in range(count):
            assert "Learned." not in text(widget)
            take(widget, mm.drill(technique, mm.EASY, seed=5 + number).step)
            click(widget, "Another drill" if number < count - 1 else "On up the ladder")
        following = mm.TECHNIQUES.index(technique) + 1
        if following < len(mm.TECHNIQUES):
            press(widget, mm.TECHNIQUES[following].capitalize())
            click(widget, "Try one myself")
    assert "Prove a starter puzzle Next" in text(widget)
    report = report_of(widget.keeper.work)
    assert "Hardest so far: “no markers”" in words(class_report.as_html([report]))
    click(widget, "Prove a level 2 puzzle")
    assert widget.state.now.puzzle == mm.puzzle(mm.EASY, seed=5, level=2)
    assert "Techniques: 8 of 8" in text(widget)


def test_what_was_said_of_the_marks_goes_when_they_change_and_solved_stays():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    for label in "red, first", "Check my notes", "red, second":
        click(widget, label)
    assert "Every mark agrees" not in text(widget)
    click(widget, "Check answer", widget.state.now.puzzle.solution)
    click(widget, "Hint")
    assert "Solved!" in text(widget)


def test_the_lock_is_opened_as_lesson_7_tells_and_each_step_gets_its_reason():
    rows = {"682": (1, 0), "614": (0, 1), "206": (0, 2)}
    widget = widgets.Puzzles(mm.Candidates(mm.Rules(3, "0123456789"), rows.items()))
    for key in "note 6 None", "note 6 None", "Suppose it", "note 6 0", "note 6 0":
        press(widget, key)
    press(widget, "prove", [1])
    assert "but 8 and 2 are out. So 6 is first" in text(widget)
    press(widget, "break", [2])
    assert "row 2 would have one exact marker, not none." in text(widget)
    assert "That cannot be, so 6 is out" in text(widget)


def test_a_proof_that_hints_wrote_does_not_pass_its_rung():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=2)
    attempt = widget.state.now
    while not attempt.proved:
        attempt = attempt.with_a_hint()
    widget.show(replace(widget.state, now=attempt))
    press(widget, "ladder")
    assert "Proved with steps from hints" in text(widget)
    assert "✓" not in text(widget)
    press(widget, "Prove a level 2 puzzle")
    for step in mm.puzzle(mm.EASY, seed=8, level=2).hints:
        take(widget, step)
    press(widget, "ladder")
    assert "✓ Proved." in text(widget)


def test_a_drills_hint_follows_the_learners_own_supposition():
    drill, outcomes = mm.drill("suppose", mm.EASY, seed=5), set()
    fitting = reference.candidates(mm.EASY, drill.clues)
    for color, position in itertools.product(mm.EASY.colors, range(4)):
        if drill.step.notes.news([at(color, position), not_at(color, position)])[1:]:
            widget = widgets.Puzzles(mm.EASY, seed=5, level=0)
            for label in "ladder", "Suppose":
                press(widget, label)
            click(widget, "Try one myself")
            mark(widget, at(color, position))
            for label in "Suppose it", "Hint":
                click(widget, label)
            is_possible = any(code[position] == color for code in fitting)
            assert ("This will never break" in text(widget)) == is_possible
            outcomes.add(is_possible)
            click(widget, "Show the step")
            assert re.search("<summary[^>]*>A supposition that breaks", markup(widget))
    assert len(outcomes) == 2


def test_a_drills_plain_step_is_not_called_a_supposition():
    widget = widgets.Puzzles(mm.EASY, seed=5, level=0)
    for key in "ladder", "No markers":
        press(widget, key)
    for label in "Try one myself", "red, first", "Suppose it", "Hint", "Show the step":
        click(widget, label)
    assert re.findall("<summary[^>]*>(.*?)<", markup(widget)) == ["The step"]
