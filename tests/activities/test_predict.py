import re

import pytest
from matplotlib import pyplot
from widget_tools import click, markup, send, text, words

import mastermind_kit as mm
from mastermind_kit import plots
from mastermind_kit.teach.report import report_of
from mastermind_kit.widgets import Predict

LEFT = mm.Candidates(mm.EASY).after("YBOW", (1, 1))


def test_a_rough_number_keeps_its_answer_and_its_plot_back():
    pyplot.switch_backend("agg")
    asked = Predict(
        "How many <b>left?", len(LEFT), choices=[200, 50, 5], show=plots.shrinking(LEFT)
    )
    assert pyplot.get_fignums() == []
    assert text(asked) == "How many <b>left? about 200 about 50 about 5"
    assert "48" not in words(re.sub("<details.*</details>", "", asked.still_html(), flags=re.S))
    assert "The answer: 48" in words(asked.still_html())
    click(asked, "about 200")
    assert "You said about 200, which is too high. It is 48." in text(asked)
    assert "360 candidates shrink to 48" in text(asked)
    click(asked, "about 50")
    assert "Right, the answer is 48." in text(asked)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1,296", "Right"),
        ("1296.0", "Right"),
        ("1200", "close, but a little low"),
        ("", "Type a number"),
        ("nan", "Type a number"),
    ],
)
def test_a_typed_number(typed, said):
    asked = Predict("How many?", 6**4)
    click(asked, "Check", typed)
    assert said in text(asked)


def test_a_response_names_the_mistake():
    asked = Predict("Which?", mm.pair_up("RRBB", "RBGY"))
    assert "earns nothing" not in text(asked)
    click(asked, "1 exact, 3 misplaced")
    assert "however often it repeats" in text(asked)
    assert "earns nothing" in text(asked)


def test_a_code_can_be_tried_again_and_the_reply_is_about_that_code():
    asked = Predict("Find one.", LEFT, show=lambda code: f"You tried {code}.")
    click(asked, "Try it", "YBOW")
    assert "row 1 would have had 4 exact" in text(asked)
    assert "You tried YBOW." in text(asked)
    assert LEFT[0] not in text(asked)
    click(asked, "Try it", "RGBW")
    assert "Yes, RGBW does it" in text(asked)


def test_a_hunt_may_have_nothing_to_find():
    asked = Predict("Find one.", [])
    click(asked, "Try it", "RRRR")
    click(asked, "I give up")
    assert "there is no such code" in text(asked)
    for answer, said in ([], "Right! There is none"), (["RRBB"], "Keep looking"):
        asked = Predict("Find one.", answer)
        click(asked, "There is none")
        assert said in text(asked)


def test_yes_or_no_and_several_right_choices():
    asked = Predict("Is it?", "RGBW" in LEFT)
    click(asked, "no")
    assert "You said no, but the answer is yes." in text(asked)
    asked = Predict("Which?", {"b", "c"}, choices="abc")
    click(asked, "a")
    assert "the answer is b or c" in text(asked)
    click(asked, "c")
    assert "Right, the answer is b or c." in text(asked)


@pytest.mark.parametrize(
    ("answer", "more", "cause"),
    [
        ("x", {"choices": ["a"]}, "not among"),
        (None, {}, "not an answer"),
        ("RGBW", {}, "no color 'W'"),
        (True, {"id": 7}, "Give a short name"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(answer, more, cause):
    with pytest.raises(mm.MastermindError, match=cause):
        Predict("?", answer, **more)


def test_a_sentence_left_in_its_box_reaches_the_teacher():
    why = Predict("Why?")
    send(why, {"action": "sentence", "value": " It splits evenly "})
    assert why.state.summary().finished
    assert "Your answer: It splits evenly." in words(why.still_html())
    (answers,) = report_of(why.keeper.work).answers.values()
    assert answers.last.said == "It splits evenly"
    click(why, "Keep my answer", "It splits evenly")
    click(why, "Change it")
    assert "then" not in words(why.still_html())


@pytest.mark.parametrize("ending", [("Try it", LEFT[0]), ("I give up",)])
def test_a_hunt_is_not_done_while_it_says_to_keep_looking(ending):
    hunt = Predict("Find one.", LEFT)
    click(hunt, "Try it", "YBOW")
    assert not hunt.state.summary().finished
    click(hunt, *ending)
    assert hunt.state.summary().finished


def test_a_hunt_shows_how_a_try_splits_and_keeps_its_reason_until_it_is_found():
    asked = Predict("Split them.", ["RGBW"], splits=LEFT, show="The reason.", rules=mm.EASY)
    click(asked, "Try it", "RRRR")
    assert f"largest pile has {max(LEFT.split('RRRR').values())} of the 48" in text(asked)
    assert "The reason" not in text(asked)
    click(asked, "Try it", "RGBW")
    assert "The reason" in text(asked)


def test_a_few_responses_as_choices_and_math_in_the_words():
    asked = Predict("Is it $6^4$?", mm.pair_up("RRBB", "RBGY"), choices=[(1, 1), (2, 0)])
    assert (markup(asked).count("<button"), "<math" in markup(asked)) == (2, True)
    click(asked, "1 exact, 1 misplaced")
    assert "Right!" in text(asked)
