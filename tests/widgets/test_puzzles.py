import pytest
from widget_tools import choose, click, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.questions.attempt import Attempt


@pytest.mark.parametrize(
    "rules", [mm.EASY, mm.CODE_BREAKER, mm.BULLS_AND_COWS], ids=lambda r: r.name
)
@pytest.mark.parametrize("level", range(4))
def test_hints_alone_lead_to_the_solution(rules, level):
    attempt = Attempt(mm.puzzle(rules, seed=5, level=level))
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
    assert first.conclusion == "blue and red are not in the secret"
    click(widget, "Hint")
    assert "Look at row 1." in text(widget)
    click(widget, "Tell me more")
    assert "Count the markers" in text(widget)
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
        assert "Suppose that red is first. But then row 1 would earn one marker" in text(widget)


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
