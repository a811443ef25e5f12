import re

import htpy as h
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import pyplot
from widget_tools import click, markup, send, text, words

import mastermind_kit as mm
from mastermind_kit import plots
from mastermind_kit.teach import class_report
from mastermind_kit.teach.report import report_of
from mastermind_kit.widgets import Predict
from mastermind_kit.work import pictures

LEFT = mm.Candidates(mm.EASY).after("YBOW", (1, 1))


def test_a_rough_number_keeps_its_answer_and_its_plot_back():
    pyplot.switch_backend("agg")
    asked = Predict(
        "How many <b>left?", len(LEFT), choices=[200, 50, 5], show=plots.shrinking(LEFT)
    )
    assert pyplot.get_fignums() == []
    assert text(asked) == "How many <b>left? about 200 about 50 about 5"
    assert "48" not in words(re.sub("<details.*</details>", "", asked.snapshot_html(), flags=re.S))
    assert "The answer: 48" in words(asked.snapshot_html())
    click(asked, "about 200")
    assert "You said about 200, which is too high. It is 48." in text(asked)
    assert "360 candidates shrink to 48" in text(asked)
    click(asked, "about 50")
    assert "That is the nearest. The answer is 48." in text(asked)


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
    assert "in the same place" not in text(asked)
    click(asked, "1 exact, 3 misplaced")
    assert "however often it repeats" in text(asked)
    assert "1 exact: red, in the same place in both. 1 misplaced: blue" in text(asked)


def test_a_code_can_be_tried_again_and_the_reply_is_about_that_code():
    asked = Predict("Find one.", LEFT, show=lambda code: f"You tried {code}.")
    click(asked, "Try it", "YBOW")
    assert "The guess would get 4 exact" in text(asked)
    assert "You tried YBOW." in text(asked)
    assert LEFT[0] not in text(asked)
    click(asked, "Try it", "RGBW")
    assert "Yes, RGBW does it" in text(asked)


def test_a_hunt_may_have_nothing_to_find():
    asked = Predict("Find one.", [])
    click(asked, "Try it", "RRRR")
    click(asked, "Show me")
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
        (True, {"skill": 7}, "Give a short name"),
        (True, {"must": len, "about": LEFT}, "just one of"),
        (..., {"must": "B", "about": LEFT}, "no test of a code"),
        (..., {"could": len}, "give the candidates too"),
        (mm.diagnose(LEFT), {}, "no wrong row"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(answer, more, cause):
    with pytest.raises(mm.MastermindError, match=cause):
        Predict("?", answer, **more)


def test_a_sentence_left_in_its_box_reaches_the_teacher():
    why = Predict("Why?")
    send(why, {"action": "sentence", "value": " It splits evenly "})
    assert why.state.summary().finished
    assert "Your answer: It splits evenly." in words(why.snapshot_html())
    (answers,) = report_of(why.recorder.work).answers.values()
    assert answers.mark.last.said == "It splits evenly"
    click(why, "Keep my answer", "It splits evenly")
    click(why, "Change it")
    assert "then" not in words(why.snapshot_html())


@pytest.mark.parametrize("ending", [("Try it", LEFT[0]), ("Show me",)])
def test_a_hunt_is_not_done_while_it_says_to_keep_looking(ending):
    hunt = Predict("Find one.", LEFT)
    click(hunt, "Try it", "YBOW")
    assert not hunt.state.summary().finished
    click(hunt, *ending)
    assert hunt.state.summary().finished


def test_a_hunt_shows_how_a_try_splits_and_keeps_its_reason_until_it_is_found():
    asked = Predict("Split them.", ["RGBW"], splits=LEFT, show="The reason.", rules=mm.EASY)
    click(asked, "Try it", "RRRR")
    assert f"largest pile has {max(LEFT.split('RRRR').values())}." in text(asked)
    assert "The reason" not in text(asked)
    click(asked, "Try it", "RGBW")
    assert "The reason" in text(asked)


def test_a_few_responses_as_choices_and_math_in_the_words():
    asked = Predict("Is it $6^4$?", mm.pair_up("RRBB", "RBGY"), choices=[(1, 1), (2, 0)])
    assert (markup(asked).count("<button"), "<math" in markup(asked)) == (2, True)
    click(asked, "1 exact, 1 misplaced")
    assert "Right!" in text(asked)


@pytest.mark.parametrize(
    ("typed", "is_right"),
    [("0", False), ("0.001", False), ("0.00077", True), ("0,00077", True), ("1/1296", True)],
)
def test_a_small_number_needs_its_digits_and_the_reply_shows_what_was_typed(typed, is_right):
    asked = Predict("The chance of a win at once?", 1 / 1296)
    click(asked, "Check", typed)
    assert asked.state.answer.right == is_right
    assert f"You said {typed.replace(',', '.')}" in text(asked)
    assert is_right or "It is 0.00077." in text(asked)


def test_math_is_typeset_in_choices_and_in_what_the_teacher_sees():
    asked = Predict("Is it $6^4$?", r"$\frac{5}{18}$", choices=[r"$\frac{5}{18}$", "$1$"])
    send(asked, {"action": "0", "value": ""})
    report = class_report.as_html([class_report.Student(report_of(asked.recorder.work))], "")
    for shown in (
        markup(asked),
        h.fragment[pictures.whole(asked.recorder.work, 10**6)],
        h.fragment[report],
    ):
        assert ("<mfrac>" in str(shown), "$" in words(shown)) == (True, False)


THREE = mm.Candidates(mm.CODE_BREAKER, [("RRBB", (1, 0)), ("RGYY", (0, 1)), ("GPBO", (1, 2))])
FOUR = THREE.after("RYOB", (1, 1))


@pytest.mark.parametrize(
    ("answer", "more"),
    [(FOUR, {}), (FOUR[0], {"about": FOUR.clues[-1]}), ("GOGB", {"about": FOUR.clues})],
)
def test_a_teachers_choice_of_codes_gets_its_reason_and_a_second_try(answer, more):
    asked = Predict("Which one fits?", answer, choices=list(map(str, THREE)), **more)
    click(asked, "YPOB")
    assert "would get 2 exact, 1 misplaced, but it got 1 exact, 1 misplaced" in text(asked)
    assert ("answer is" in text(asked), asked.state.summary().finished) == (False, False)
    click(asked, "Try again")
    assert (asked.value, markup(asked).count("mm-missed")) == (None, 1)
    for label in "GOOB", "Show me":
        click(asked, label)
    assert ("The answer: GOGB." in text(asked), asked.state.summary().finished) == (True, True)
    (answers,) = report_of(asked.recorder.work).answers.values()
    assert (answers.mark.first.said, answers.mark.got_there) == ("YPOB", False)
    click(asked, "YPOB")  # only a look, now
    assert "Try again" not in text(asked)


@pytest.mark.parametrize(
    ("answer", "more", "built"),
    [
        (len(LEFT), {"about": LEFT.clues}, "We sort the 360 codes"),
        (len(THREE), {"about": THREE.clues}, "Only these codes fit: GOGB GOOB"),
        (360, {"rules": mm.EASY}, "6 × 5 × 4 × 3 = ?"),
        (17, {}, "you said: 5; the answer: 17"),
    ],
)
def test_a_teachers_count_is_built_for_the_learner(answer, more, built):
    asked = Predict("How many?", answer, **more)
    click(asked, "Check", "5")
    assert built in text(asked)


@given(reference.small_positions, st.data())
def test_must_and_could_are_judged_as_brute_force_does(left, data):
    color, place = data.draw(st.sampled_from(left.rules.colors)), data.draw(st.integers(0, 4))
    codes = reference.candidates(left.rules, left.clues)

    def test(code):
        return color in (code[place] if place < len(code) else code)

    for word, judge in ("must", all), ("could", any):
        asked = Predict("Is it?", about=left, **{word: test})
        click(asked, "yes")
        assert asked.state.answer.right == judge(map(test, codes))
        for shown in re.findall(r"Secret (\w+), guess", text(asked)):
            (code,) = (each for each in codes if each.upper() == shown.upper())
            assert test(code) == (word == "could")


def test_a_claim_with_choices_is_refuted_by_a_code_and_proved_on_the_notes():
    colors = mm.Code(mm.EASY.colors)
    asked = Predict("Which is in?", must=str.__contains__, choices=colors, about=LEFT)
    click(asked, "B")
    assert "This code fits, and it has no blue" in text(asked)
    click(asked, "G")
    assert "so green is in. Notes: green is in" in text(asked)


def test_an_id_follows_the_values_and_not_the_words():
    def id_of(words, answer, **more):
        return Predict(words, answer, id="q", **more).task.id

    assert id_of("One?", 0.001, about="Old") == id_of("Other?", 0.001, about="New", skill="sums")
    assert id_of("One?", 0.001) != id_of("One?", 0.002)  # which were both shown as 0


def test_a_skill_reaches_the_report_even_if_it_is_the_teachers_own():
    asked = Predict("Is it?", True, skill="Long  Division")
    click(asked, "no")
    report = report_of(asked.recorder.work)
    assert (report.overall, report.needs) == (0, ["long division"])
    page = words(h.fragment[class_report.as_html([class_report.Student(report, "A")], "")])
    assert "1 student: long division" in page
