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
    assert (quiz.tally, "Question 1" in text(quiz)) == ((0, 0), True)
    choose(quiz, "Game", "Code Breaker")
    click(quiz, "Next question")
    wrong = next(option for option in second.options if option != second.answer)
    click(quiz, in_words(wrong))
    assert second.feedback(wrong) in text(quiz)
    assert "Done: 1 of 2 right" in text(quiz)
    assert "Work on" in text(quiz)
    click(quiz, "New quiz")
    assert quiz.tally == (0, 0)


def test_the_examples_go_step_by_step():
    examples = widgets.Examples()
    assert "1 exact" not in text(examples)
    click(examples, "Pair the exact pegs")
    assert "White in position 4 is exact" in text(examples)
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
