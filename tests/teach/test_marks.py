"""What a teacher is told of each answer and skill, across devices and clocks."""

import json
import random
import time
from pathlib import Path

import htpy as h
import pytest
from dashboard_tools import arrive, hand_in, open_file, readable, section, tab
from homework import REDS, blank, student
from widget_tools import click, send, text, words

import mastermind_kit as mm
from mastermind_kit.app.lesson_check import check
from mastermind_kit.app.lesson_files import lessons, notebooks_folder
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.hosts.classroom.class_work import ClassWork
from mastermind_kit.rules.responses import in_words
from mastermind_kit.teach import class_report
from mastermind_kit.teach.report import report_of
from mastermind_kit.ui.notebook import KIT
from mastermind_kit.work.record import read_attempts

ROW_4 = "03-deduction", "Row 4"  # which allows a second try. Its answer is GOGB.
DAY = 86_400 * 10**9


@pytest.fixture
def clock(monkeypatch):
    """Sets how many days fast the device is that acts next."""
    true = time.time_ns
    return lambda days: monkeypatch.setattr(time, "time_ns", lambda: true() + days * DAY)


def marks(dashboard):
    report = report_of(dashboard.storage.work)
    return [(each.mark.right_at_first, each.mark.got_there) for each in report.answers.values()]


def carry(source, target):
    open_file(target, hand_in(source, "A"))
    return target


def live(*dashboards):
    work = ClassWork(check(notebooks_folder()))
    for report in (each for dashboard in dashboards for each in dashboard.device.reports):
        work.take(report["ids"], read_attempts(report["attempts"].values()).attempts)
    return work


def answer(quiz, rightly):
    asked = quiz.state.now.questions[quiz.tally[1]]
    click(quiz, in_words(next(each for each in asked.options if (each == asked.answer) == rightly)))
    click(quiz, "Next")


def test_right_on_one_device_and_wrong_on_another_is_got_there_everywhere(collect):
    first = student("no")
    merged = carry(first, student("yes"))
    assert "Right!" in text(section(merged, "03-deduction", "Pretend again")[0])
    collect({"a.html": hand_in(merged, "A")})
    assert [(a["right at first"], a["right in the end"]) for a in collect.answers] == [
        ("no", "yes")
    ]
    (report,) = live(first, merged).reports()
    assert [each.mark.got_there for each in report.answers.values()] == [True]


def test_a_look_at_another_choice_changes_nothing():
    right, wrong = student("no", "yes"), student("yes", "no")
    assert (marks(right), marks(wrong)) == ([(True, True)], [(False, False)])
    assert "no (right), then yes (after the answer was shown)" in readable(hand_in(right, "A"))
    assert "yes (not right), then no (after the answer was shown)" in readable(hand_in(wrong, "A"))
    assert "That is the answer" in text(section(wrong, "03-deduction", "Pretend again")[0])
    assert marks(student("YPOB", "Try again", "GOGB", at=ROW_4)) == [(False, True)]
    assert marks(student("YPOB", "Show me", "GOGB", at=ROW_4)) == [(False, False)]


@pytest.mark.parametrize(("a", "b"), [(0, 0), (1, 0), (0, 1), (365, 0), (0, 365)])
def test_a_quiz_that_went_on_in_two_places_whatever_their_clocks(clock, a, b):
    one, other = arrive(), arrive()
    clock(a)
    answer(tab(one, "quiz"), True)
    file = hand_in(one, "A")
    answer(tab(one, "quiz"), False)
    clock(b)
    open_file(other, file)
    for _ in range(2):
        answer(tab(other, "quiz"), True)
    assert marks(carry(one, other)) == [(True, True), (False, True), (True, True)]


def test_any_history_of_answers_and_carried_files_is_marked_by_the_rules(clock):
    for seed in range(12):
        rng, devices = random.Random(seed), [arrive() for _ in range(3)]
        fast, known, given = [rng.choice([0, 1, -365]) for _ in devices], [set(), set(), set()], []
        for _ in range(7):
            here, there = rng.sample(range(3), 2)
            clock(fast[here])
            if rng.random() < 0.3:
                carry(devices[there], devices[here])
                known[here] |= known[there]
                continue
            (question,), choice = (
                section(devices[here], *ROW_4),
                rng.choice(["GOGB", "YPOB", "GOOB"]),
            )
            was_told = any(given[each]["tells"] for each in known[here])
            tells = choice == "GOGB" or bool(question.state.solution)
            click(question, choice)
            given.append(
                {
                    "first": not known[here],
                    "right": choice == "GOGB",
                    "told": was_told,
                    "tells": tells,
                }
            )
            known[here].add(len(given) - 1)
        at_first = all(each["right"] for each in given if each["first"])
        got_there = any(each["right"] and not each["told"] for each in given)
        for order in devices, devices[::-1]:
            merged = arrive()
            for device in order:
                carry(device, merged)
            assert marks(merged) == [(at_first, got_there)], seed


def answer_lesson_3(dashboard, rightly):
    """Every question, with so many right."""
    for number in range(1, len(read_lesson(lessons()[2]).sections) + 1):
        for question in section(dashboard, "03-deduction", number):
            asked, wanted = question.asked, rightly > 0
            fitting = (i for i, each in enumerate(asked.choices) if asked.is_right(each) == wanted)
            key = str(next(fitting, "send number"))
            send(question, {"action": key, "value": "1296" if wanted else "24"})
            rightly -= 1
    return dashboard


def test_the_weakest_student_is_the_first_to_help(collect):
    files = {
        name: hand_in(answer_lesson_3(arrive(), n), name) for name, n in [("Ana", 8), ("Zed", 1)]
    }
    rows = collect(files)
    assert [(r["answered"], r["overall percent"], bool(r["needs"])) for r in rows] == [
        ("8", "100", False),
        ("8", "12", True),
    ]
    grid = words(collect.page.split("The class")[1])
    assert grid.index("Zed 12% ! 1/8") < grid.index("Ana 100% 8/8")


@pytest.mark.parametrize("days", [0, 365])
def test_practice_clears_a_need_and_shows_as_improvement(collect, clock, days):
    clock(days)
    first = student("1 exact, 3 misplaced", at=REDS)
    assert collect({"a.html": hand_in(first, "A")})[0]["needs"] == "repeats"
    assert "1 student: giving a marker to every peg" in collect.page
    clock(0)
    later = carry(first, arrive(query="?game=code-breaker&seed=7"))
    for number in range(10):
        answer(tab(later, "quiz"), rightly=number not in (4, 5))
    (row,) = collect({"b.html": hand_in(later, "A")})
    assert (row["needs"], row["improved"]) == ("", "repeats")
    assert ("0/3 → 4/4 ▲" in collect.page, "1 student:" in collect.page) == (True, False)


def test_a_notebook_counts_as_handed_in_and_as_begun(collect):
    (row,) = collect({"Ana 03-deduction.ipynb": json.dumps(blank(3))}, "Ana")
    assert (row["handed in"], "nothing for the kit to mark" in collect.said) == ("yes", True)
    lesson = json.loads(lessons()[2].read_bytes())
    for dashboard, finished in (student("no"), "0"), (answer_lesson_3(arrive(), 8), "1"):
        attempts = {a.key: a.text for a in dashboard.storage.work if a.kind == "question"}
        file = json.dumps(lesson | {"metadata": {KIT: {"attempts": attempts}}})
        assert collect({"Ana 03-deduction.ipynb": file})[0]["lessons finished"] == finished
        assert f"Progress 3. Deduction 1 {finished}" in words(collect.page)


def test_a_format_1_file_keeps_its_own_link():
    file = (Path(__file__).parents[1] / "samples" / "hand-in-1.html").read_text()
    open_file(dashboard := arrive(query="?game=hard&seed=9"), file)
    assert tab(dashboard, "play").game._secret == mm.Game(mm.HARD, seed=9)._secret
    assert len(arrive(dashboard.device, "?game=easy&seed=7").router.in_play().clues) == 1


def test_the_live_page_counts_the_students_on_each_screen():
    places = [f"lesson=03-deduction&section={n}" for n in (2, 2, 3)] + ["tab=play"]
    shown = class_report.on_each_screen(places, list(map(read_lesson, lessons())))
    assert "2. Pretend 2 3. Pretend again 1 4. Cross them out 5." in words(h.fragment[shown])
