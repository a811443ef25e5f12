import random

import pytest
import reference
from widget_tools import choose, click, key_of, markup, send, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.rules.responses import in_words


def test_the_quiz_explains_keeps_a_tally_and_ends_with_advice():
    quiz = widgets.Quiz(seed=1, count=2)
    first, second = questions(mm.CODE_BREAKER, 1, 2)
    late = key_of(markup(quiz), in_words(first.answer))
    click(quiz, in_words(first.answer))
    send(quiz, {"action": late, "value": ""})  # a click on an option that is gone
    assert quiz.tally == (1, 1)
    choose(quiz, "Game", "Bulls and Cows")
    assert (quiz.tally, "Question 1" in markup(quiz)) == ((0, 0), True)
    choose(quiz, "Game", "Code Breaker")
    click(quiz, "Next")
    wrong = next(option for option in second.options if option != second.answer)
    click(quiz, in_words(wrong))
    assert second.feedback(wrong) in text(quiz)
    click(quiz, "Next")
    assert "1 of 2 right" in text(quiz)
    assert "Work on" in text(quiz)
    click(quiz, "New quiz")
    assert quiz.tally == (0, 0)


def test_the_examples_go_step_by_step():
    examples = widgets.Examples()
    assert "1 exact" not in text(examples)
    click(examples, "Pair the exact pegs")
    assert "1 exact, 0 misplaced" in text(examples)
    click(examples, "Pair the rest")
    assert "1 exact, 1 misplaced" in text(examples)
    click(examples, "Next example")
    assert "guess WBOR" in text(examples)


def test_a_malformed_message_changes_no_panel():
    quiz = widgets.Quiz(seed=1)
    before = text(quiz)
    for message in (
        None,
        {"action": []},
        {"action": "x", "value": ""},
        {"action": "menu Game", "value": "99"},
    ):
        assert send(quiz, message) == [{"done": None}]
    assert text(quiz) == before


def test_colab_gets_the_metadata_that_anywidget_gives_it(monkeypatch):
    colab = {"application/vnd.jupyter.widget-view+json": {"colab": {"custom_widget_manager": {}}}}
    monkeypatch.setattr("anywidget._util.get_repr_metadata", lambda: colab)
    for widget in widgets.Board(), widgets.Quiz():
        data, metadata = widget._repr_mimebundle_()
        assert "text/html" in data
        assert colab.items() <= metadata.items()


@pytest.mark.parametrize("seed", range(20))
def test_pairs_are_called_right_just_when_they_give_the_response(seed):
    rng = random.Random(seed)
    code, secret = ("".join(rng.choices("RBG", k=4)) for _ in range(2))
    pairs = widgets.Pairs(code, secret)
    for _ in range(12):
        for side in "Guess", "Secret":
            send(pairs, {"action": f"{side} {rng.randrange(4)}", "value": ""})
        if "That is all" in text(pairs):
            click(pairs, "That is all")
        lines = [(i, j) for i, j in enumerate(pairs.value.partners) if j is not None]
        assert all(code[i] == secret[j] for i, j in lines)
        assert len({j for _, j in lines}) == len(lines)
        exact = sum(i == j for i, j in lines)
        is_right = (exact, len(lines) - exact) == reference.respond(code, secret)
        assert ("Right!" in text(pairs)) == is_right


def test_a_plot_follows_its_board_once_it_is_on_a_screen():
    board = widgets.Board(mm.Game(secret="GOGB"))
    plot = widgets.Plot(mm.plots.shrinking, board)
    assert "Play a row" in text(plot)
    for row, (code, left) in enumerate([("RRBB", 256), ("RGYY", 44)], start=1):
        board.game.guess(code)
        assert "Drawing" in text(plot)
        send(plot, {"action": f"plot {row}", "value": ""})
        assert f"1,296 candidates shrink to {left}" in text(plot)
    with pytest.raises(mm.MastermindError, match="Try Plot"):
        widgets.Plot(board, mm.plots.shrinking)


def test_two_unlike_pegs_leave_neither_held():
    pairs = widgets.Pairs("GYBO", "GBPY")
    for label in "Guess 1: green", "Secret 2: blue", "Guess 1: green", "Secret 1: green":
        click(pairs, label)
    assert pairs.value.response == (1, 0)
