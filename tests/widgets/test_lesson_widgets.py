from widget_tools import click, control, enter, markup, send, text, walk

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.questions.quiz import questions
from mastermind_kit.rules.responses import in_words
from mastermind_kit.widgets.paste import PasteBox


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
    assert "With the secret RBYG, row 2 should have had" in text(explorer)
    add(explorer, "RBYG")
    assert "none can answer" in text(explorer)
    click(explorer, "Take one back")
    add(explorer, "RBYX")
    assert "no color 'X'" in text(explorer)
    add(explorer, "RGBW")
    assert 1 <= len(explorer.candidates) < 8
    control(explorer, "Game").value = mm.HARD
    assert explorer.candidates == mm.Candidates(mm.HARD)


def test_the_explorer_gives_reasons_and_reads_games():
    explorer = widgets.Explorer(mm.CODE_BREAKER)
    (box,) = [each for each in walk(explorer) if isinstance(each, PasteBox)]
    send(box, {"text": "rules: easy\nYBOW 1 1\nWBOR 0 3"})
    send(box, {"text": "RBYG <img src=x onerror=alert(1)>"})
    assert "Line 1" in text(explorer)
    assert "<img src=x" not in markup(explorer)
    assert len(explorer.candidates) == 8
    click(explorer, "What do we know?")
    assert "From rows 1 and 2: W White is in position 4." in text(explorer)
    enter(explorer, "Guess", "BROW")
    click(explorer, "Why not this code?")
    assert "row 1 would have had 2 exact" in text(explorer)
    for colors in "123", "1234":
        send(box, {"text": f"rules: 2 pegs, colors {colors}\n12 0 2"})
        assert (list(explorer.candidates), explorer.candidates.rules.colors) == (["21"], colors)


def test_puzzles():
    puzzle, widget = mm.puzzle(mm.EASY, seed=3, level=3), widgets.Puzzles(mm.EASY, seed=3, level=3)
    for hint in [*puzzle.hints, puzzle.hints[-1]]:
        click(widget, "Hint")
        assert str(hint) in text(widget)
    enter(widget, "Answer", puzzle.clues[0].guess)
    click(widget, "Check answer")
    assert "cannot be the secret" in text(widget)
    control(widget, "Game").value = mm.REALLY_EASY
    click(widget, "Next puzzle")
    assert widget._puzzle == mm.puzzle(mm.REALLY_EASY, seed=4, level=2)
