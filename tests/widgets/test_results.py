"""What the widgets announce, for the site's lessons to write down."""

from widget_tools import click, send

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.questions.cross_out import crossing_out
from mastermind_kit.questions.quiz import questions
from mastermind_kit.rules.responses import in_words


def results(messages):
    return [" ".join(each["result"]) for each in messages if "result" in each]


def test_each_answer_to_a_question():
    asked = widgets.Predict("How many?", 72, choices=[20, 70])
    assert results(click(asked, "about 20")) == ["How many? I said about 20, which is wrong."]
    assert results(click(asked, "about 70")) == ["How many? I said about 70, which is right."]
    pairs = widgets.Predict("Respond.", mm.pair_up("RRBB", "RGGG"))
    said = "Respond. I said 1 exact, 0 misplaced, which is right."
    assert results(click(pairs, "1 exact, 0 misplaced")) == [said]
    hunt = widgets.Predict("Find one.", ["RRRR"])
    assert results(click(hunt, "Try it", "RRRB")) == ["Find one. I said RRRB, which is wrong."]
    said = "Find one. I said that there is none, which is wrong."
    assert results(click(hunt, "There is none")) == [said]
    assert results(click(hunt, "I give up")) == ["Find one. I gave up."]


def test_a_game_only_at_its_end():
    board = widgets.Board(mm.Game(mm.EASY, secret="RBYG"))
    said = [
        results(send(board, {"do": "guess", "code": code, "turn": board._view["turn"]}))
        for code in ("RRRR", "RBYG", "RBYG")
    ]
    assert said == [[], ["Mastermind, easy: You won in 2 guesses!"], []]


def test_a_quiz_only_at_its_end():
    quiz = widgets.Quiz(mm.EASY, seed=7, count=2)
    first, second = questions(mm.EASY, 7, 2)
    assert results(click(quiz, in_words(first.answer))) == []
    click(quiz, "Next question")
    wrong = next(option for option in second.options if option != second.answer)
    assert results(click(quiz, in_words(wrong))) == ["Quiz, easy: 1 of 2 right."]


def test_a_puzzle_only_when_it_is_solved():
    puzzles, secret = widgets.Puzzles(mm.EASY, seed=7), mm.puzzle(mm.EASY, seed=7, level=1).solution
    assert results(click(puzzles, "Check answer", secret[::-1])) == []
    solved = f"Level 1 puzzle 1, easy: Solved, with {secret}."
    assert results(click(puzzles, "Check answer", secret)) == [solved]


def test_a_wall_with_its_slips():
    wall, (left, codes) = widgets.CrossOut(mm.EASY, seed=7), crossing_out(mm.EASY, 7)
    assert results(click(wall, "I have found them all")) == []
    for code in codes:
        if code not in left:
            click(wall, code)
    done = "Cross out, wall 3: Done, with 1 slip."
    assert results(click(wall, "I have found them all")) == [done]
