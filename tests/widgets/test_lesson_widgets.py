from widget_tools import click, control, enter, send, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.rules.responses import in_words
from mastermind_kit.teaching.quiz import questions


def test_the_quiz_explains_and_keeps_a_tally():
    quiz = widgets.Quiz(seed=1, count=2)
    first, second = questions(mm.CODE_BREAKER, 1, 2)
    click(quiz, in_words(first.answer))
    send(quiz, {"action": "1"})  # a late click on an option that is gone
    assert quiz.tally == (1, 1)
    click(quiz, "Next question")
    wrong = next(option for option in second.options if option != second.answer)
    click(quiz, in_words(wrong))
    assert second.feedback(wrong) in text(quiz)
    assert "Done: 1 of 2 right" in text(quiz)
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


def add(explorer, guess, response="ask"):
    enter(explorer, "Guess", guess)
    control(explorer, "Response").value = response
    click(explorer, "Add clue")


def test_the_explorer_follows_clues_and_survives_a_contradiction():
    explorer = widgets.Explorer(mm.Candidates(mm.EASY).after("YBOW", (1, 1)))
    add(explorer, "wbor", (0, 3))
    assert "360 candidates shrink to 8" in text(explorer)
    add(explorer, "RBYG", (4, 0))
    assert "contradict" in text(explorer)
    add(explorer, "RBYG")
    assert "none can answer" in text(explorer)
    click(explorer, "Take one back")
    add(explorer, "RBYX")
    assert "no color 'X'" in text(explorer)
    add(explorer, "RGBW")
    assert 1 <= len(explorer.candidates) < 8
    control(explorer, "Game").value = mm.HARD
    assert explorer.candidates == mm.Candidates(mm.HARD)
