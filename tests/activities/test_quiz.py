import re

import pytest
import reference
from widget_tools import click, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.quiz import questions
from mastermind_kit.coach import mistakes
from mastermind_kit.rules.responses import all_responses, in_words


@pytest.mark.parametrize(
    ("mistake", "percent"),
    [
        (mistakes.exact_counted_twice, 51.8),
        (mistakes.every_peg_earns, 30.6),
        (mistakes.one_marker_a_color, 8.3),
    ],
)
def test_how_often_each_mistake_shows(mistake, percent):
    kinds = {"RRRR": 6, "RRRB": 120, "RRBB": 90, "RRBG": 720, "RBGY": 360}
    secrets = reference.codes(mm.CODE_BREAKER, True)
    wrong = sum(n * (mistake(g, s) != mm.respond(g, s)) for g, n in kinds.items() for s in secrets)
    assert round(100 * wrong / 1296**2, 1) == percent


def test_one_pass_spends_an_exact_peg():
    assert mistakes.one_pass("BBYY", "RBGY") == (0, 2)


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda rules: rules.name)
@pytest.mark.parametrize("seed", range(3))
def test_questions(rules, seed):
    asked = questions.questions(rules, seed)
    assert asked == questions.questions(rules, seed) != questions.questions(rules, seed + 1)
    assert len({question[:2] for question in asked}) == 10
    stages = [questions.stage_of(q.guess, q.secret) for q in asked]
    assert stages == sorted(stages)
    assert stages[0] < stages[-1]
    for question in asked:
        secret, guess, options = question
        assert secret in mm.Candidates(rules)
        assert question.answer == reference.respond(guess, secret)
        assert question.answer in options
        assert len(set(options) & set(all_responses(rules.pegs))) == 4
        slips = {m.respond(guess, secret) for m in mistakes.MISTAKES} - {question.answer}
        slips &= set(all_responses(rules.pegs))
        assert len(slips & set(options)) == min(3, len(slips))
        for slip in slips:
            assert any(m.name in question.feedback(slip) for m in mistakes.MISTAKES)


def test_tiny_rules_still_get_a_quiz():
    assert len(questions.questions(mm.Rules(1, "R"), 1)) == 10


@pytest.mark.parametrize("rules", [mm.REALLY_EASY, mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
@pytest.mark.parametrize("mistake", mistakes.MISTAKES, ids=lambda m: m.respond.__name__)
def test_a_learner_who_always_makes_one_mistake_is_told_of_that_one(rules, mistake):
    for seed in range(20):
        asked, picks = questions.questions(rules, seed), []
        for question in asked:
            own = mistake.respond(question.guess, question.secret)
            picks.append(own if own in question.options else question.answer)
            assert picks[-1] == question.answer or mistake.name in question.feedback(own)
        advice = " ".join(questions.what_to_work_on(asked, picks))
        assert [m for m in mistakes.MISTAKES if m.name in advice] in ([], [mistake])


def test_a_pick_that_two_mistakes_give_names_both():
    said = questions.QuizItem("RBGY", "BBYY", ()).feedback(mm.Response(0, 2))
    assert "left to right" in said
    assert "or from swapping" in said


def test_the_ending_draws_just_the_questions_that_were_missed():
    quiz = widgets.Quiz(seed=1, count=3)
    for number, question in enumerate(quiz.state.now.questions):
        pick = next(each for each in question.options if (each == question.answer) == (number != 1))
        click(quiz, in_words(pick))
        click(quiz, "Next")
    missed = quiz.state.now.questions[1]
    assert re.findall(r"\b[RBGYPO]{4}\b", text(quiz)) == [missed.secret, missed.guess]
