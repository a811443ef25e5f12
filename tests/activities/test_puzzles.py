import itertools
import random
import re
from dataclasses import replace

import pytest
import reference
from proving_tools import mark, press, take
from widget_tools import carried, choose, click, markup, text, words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.puzzles.ladder import example_of
from mastermind_kit.activities.puzzles.ladder_screen import standings
from mastermind_kit.activities.puzzles.solving import PuzzleWork, is_earned
from mastermind_kit.coach.notes import at, not_at
from mastermind_kit.coach.techniques import ADVICE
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
    click(widget, "More")
    assert "The technique is “no markers”" in text(widget)
    assert first.conclusion not in text(widget)
    click(widget, "red, anywhere")
    press(widget, "point 1", "prove")
    assert "Yes, by “no markers”: blue and red are out" in text(widget)
    for label in "Hint", "More", "More":
        click(widget, label)
    assert second.conclusion in text(widget)


def test_a_wrong_mark_is_found_and_refuted():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    click(widget, "red, first")
    click(widget, "red, first: red is not first")
    click(widget, "Hint")
    assert "You marked that red is first. The clues do not allow that." in text(widget)
    assert "But now red is in, so row 1 would have one" in text(widget)
    click(widget, "Erase")
    assert widget.state.now.marks == ()


def test_puzzles_are_numbered_for_each_level_and_keep_their_notes():
    widget = widgets.Puzzles(mm.EASY, seed=3, level=1)
    click(widget, "red, first")
    click(widget, "Next puzzle")
    assert widget.state.now.puzzle == mm.puzzle(mm.EASY, seed=4, level=1)
    choose(widget, "Level", "Level 3")
    assert widget.state.now.puzzle == mm.puzzle(mm.EASY, seed=3, level=3)
    click(widget, "Answer")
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


@pytest.mark.parametrize("rules", [mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
@pytest.mark.parametrize("seed", range(8))
def test_a_level_2_puzzle_is_proved_in_35_taps_and_the_proof_is_handed_in(rules, seed):
    puzzle = mm.puzzle(rules, seed=seed, level=2)
    widget = widgets.Puzzles(puzzle)
    assert sum(take(widget, step) for step in puzzle.hints) <= 35
    assert ("Proved!" in text(widget), widget.value) == (True, puzzle.solution)
    handed = words(carried(widget, widgets.Puzzles(puzzle)).snapshot_html())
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
        refusal = "unproved" if rows else "which row"
        may_leap = len(rows) == len(puzzle.clues)  # all of them prove anything that is true
        assert judged.verdict in ([refusal] if against else ["follows", may_leap and "leap"])
        assert not (against and rows) or judged.against in (against - {puzzle.solution} or against)
        assert not judged.against or tried.marks[-1].opposite().holds(judged.against)
        attempt = judged if judged.verdict == "follows" else attempt
        verdicts.add(judged.verdict)
    assert len(verdicts) == 4
    assert "own" in [step.kind for step in attempt.argument()]


def test_a_quick_mark_is_no_proof_and_a_supposition_leaves_nothing_behind():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=2)
    click(widget, "red, anywhere")
    assert re.search('red, anywhere: red is out" data-ink="pencil"', markup(widget))
    for label in "green, first", "Suppose", "It breaks":
        click(widget, label)
    assert "Nothing breaks yet" in text(widget)
    click(widget, "Stop supposing")
    assert (widget.state.now.marks, widget.state.now.known) == ((("R", None, 0, 0),), ())


def test_a_refused_step_lets_go_of_its_row_and_a_proved_mark_is_fixed():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    press(widget, "note R None", "point 2", "prove")
    assert ("But in it, red is in" in text(widget), widget.state.now.rows) == (True, ())
    press(widget, "point 1", "prove")
    click(widget, "red, anywhere: red is out, proved")
    assert "0 hints · 1 slip That is proved already." in text(widget)


def follow_the_lead(widget):
    """Do just what each screen says, and see that a tap on anything else is turned away."""
    while how := re.search(r'class="mm-how">(.*?)<', markup(widget)):
        lit = re.findall(r'data-action="([^"]*)" class="[^"]*mm-lit', markup(widget))
        other = next(key for key in widget._actions if key.startswith("note") and key not in lit)
        press(widget, other)
        assert re.search("Not that one|one mark is enough|marked already", text(widget))
        if button := re.fullmatch(r"Now press (.*)\.", how[1]):
            click(widget, button[1])
        else:
            press(widget, *lit * (2 if "twice" in how[1] else 1))
            assert how[1] not in text(widget) or "only one open" in how[1]


@pytest.mark.parametrize("technique", mm.TECHNIQUES)
def test_each_example_leads_through_its_step_and_then_gives_the_rule(technique):
    widget = widgets.Puzzles(mm.EASY, seed=1, level=0)
    widget.show(widget.climb(technique))
    assert ADVICE[technique] not in text(widget)
    follow_the_lead(widget)
    example = example_of(technique)
    assert f"Proved: {example.step.conclusion}. {ADVICE[technique]}" in text(widget)
    assert all(map(example.step.holds, reference.candidates(mm.EASY, example.clues)))
    assert not widget.state.summary().begun


@pytest.mark.parametrize("rules", [mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
@pytest.mark.parametrize("level", range(4))
def test_any_puzzle_can_be_guided_and_that_is_not_the_learners_own_proof(rules, level):
    puzzle = mm.puzzle(rules, seed=2, level=level)
    follow_the_lead(widget := widgets.Puzzles(puzzle, guided=True))
    assert ("Proved!" in text(widget), widget.value) == (True, puzzle.solution)
    assert report_of(widget.recorder.work).proofs == 0


def test_ticking_a_known_answer_with_every_row_is_no_proof():
    starters = (mm.puzzle(mm.EASY, seed=seed, level=0) for seed in range(40))
    tried = [each for each in starters if len(each.clues) == 2]
    assert tried
    for puzzle in tried:
        ticks = tuple(at(color, place) for place, color in enumerate(puzzle.solution))
        work = PuzzleWork(puzzle, marks=ticks, rows=(1, 2)).proving()
        assert not work.proved
        assert work.verdict == "leap" or work.argument()[-1].kind != "own"
        guessed = PuzzleWork(puzzle).answered(puzzle.clues[0].guess).answered(puzzle.clues[1].guess)
        assert not is_earned(guessed.hints, guessed.slips)


def test_a_drills_hint_says_to_erase_a_wrong_mark_and_why():
    widget = widgets.Puzzles(mm.EASY, seed=5, level=0)
    widget.show(widget.climb("No markers"))
    click(widget, "Skip")
    mark(widget, wrong := widget.state.drill.goal[0].opposite())
    click(widget, "Hint")
    code = re.search(r"Erase this one.* (\w+) fits both rows", text(widget))[1]
    assert code in reference.candidates(mm.EASY, widget.state.drill.game.clues)
    assert not wrong.holds(code)
    click(widget, "Erase")
    assert widget.state.drill.marks == ()


def passed(widget):
    return [name for name, done, _ in standings(widget._summaries(widget.state)) if done]


def test_the_ladder_is_climbed_by_the_seeds_drills_and_a_hinted_one_does_not_count():
    widget = widgets.Puzzles(mm.EASY, seed=5, level=0)
    for label in "Hint", "More", "Practice it", "Skip", "Hint":
        click(widget, label)
    for place, technique in enumerate(mm.TECHNIQUES):
        if place:
            press(widget, technique.capitalize())
            click(widget, "Skip")
        count = 3 if place else 4
        for number in range(count):
            assert len(passed(widget)) == place
            take(widget, mm.drill(technique, mm.EASY, seed=5 + number).step, marks=2)
            click(widget, "Next drill" if number < count - 1 else "On up the ladder")
    assert passed(widget) == [each.capitalize() for each in mm.TECHNIQUES]
    press(widget, "Level 2 puzzle")
    assert widget.state.now.puzzle == mm.puzzle(mm.EASY, seed=5, level=2)


@pytest.mark.parametrize("rung", [name for name, *_ in standings([])])
def test_random_taps_pass_no_rung(rung):
    rng, widget = random.Random(rung), widgets.Puzzles(mm.EASY, seed=1, level=0)
    widget.show(widget.climb(rung))
    if "Skip" in widget._actions:
        press(widget, "Skip")
    for _ in range(500):
        kinds = {}
        for key in widget._actions:
            kinds.setdefault(key.split()[0], []).append(key)
        stays = sorted(kinds.keys() - {"menu", "Ladder", "ladder", "‹", "›", "practice", "See"})
        widget.receive({"action": rng.choice(kinds[rng.choice(stays)]), "value": ""})
    assert any(each.summary.slips for each in widget.recorder.attempts)
    assert passed(widget) == []


def test_a_hint_still_helps_with_the_proof_once_the_answer_is_in():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=0)
    click(widget, "Answer")
    click(widget, "Check answer", widget.state.now.puzzle.solution)
    for label in "Prove it too", "Hint":
        click(widget, label)
    assert ("Look at row 1." in text(widget), widget.state.now.solved) == (True, True)


def test_the_lock_is_opened_by_supposing():
    rows = {"682": (1, 0), "614": (0, 1), "206": (0, 2), "738": (0, 0), "780": (0, 1)}
    widget = widgets.Puzzles(mm.Candidates(mm.Rules(3, "0123456789"), rows.items()))
    press(widget, "note 6 None", "note 6 None", "Suppose", "point 1", "point 2", "break")
    assert "So 6 is out" in text(widget)


def test_a_proof_that_hints_wrote_does_not_pass_its_rung():
    widget = widgets.Puzzles(mm.EASY, seed=7, level=2)
    attempt = widget.state.now
    while not attempt.proved:
        attempt = attempt.with_a_hint()
    widget.show(replace(widget.state, now=attempt))
    assert "Proved!" not in text(widget)
    press(widget, "ladder")
    assert ("Now without help" in text(widget), passed(widget)) == (True, [])
    press(widget, "Level 2 puzzle")
    for step in mm.puzzle(mm.EASY, seed=8, level=2).hints:
        take(widget, step)
    press(widget, "ladder")
    assert passed(widget) == ["Level 2 puzzle"]


def test_a_drills_hint_follows_the_learners_own_supposition():
    drill, outcomes = mm.drill("suppose", mm.EASY, seed=5), set()
    fitting = reference.candidates(mm.EASY, drill.clues)
    for color, position in itertools.product(mm.EASY.colors, range(4)):
        if drill.step.notes.news([at(color, position), not_at(color, position)])[1:]:
            widget = widgets.Puzzles(mm.EASY, seed=5, level=0)
            for label in "ladder", "Suppose":
                press(widget, label)
            click(widget, "Skip")
            mark(widget, at(color, position))
            for label in "Suppose", "Hint":
                click(widget, label)
            is_possible = any(code[position] == color for code in fitting)
            assert ("This will never break" in text(widget)) == is_possible
            outcomes.add(is_possible)
            click(widget, "Hint")
            assert "Show me the steps" in text(widget)
    assert len(outcomes) == 2
