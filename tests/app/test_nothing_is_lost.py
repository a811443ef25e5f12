"""Two devices, two tabs, two students, and a teacher who edits a lesson."""

import json
import re
import sys
from dataclasses import dataclass, replace

import pytest
from dashboard_tools import (
    Device,
    arrive,
    catch_up,
    hand_in,
    header_click,
    listing,
    open_file,
    page_text,
    readable,
    reload,
    section,
    tab,
)
from widget_tools import choose, click, guess, pick, text, words

from mastermind_kit.app.lesson_check import check
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.app.tabs import TABS, Tab
from mastermind_kit.cli import main
from mastermind_kit.hosts.classroom.class_work import ClassWork
from mastermind_kit.rules.responses import in_words
from mastermind_kit.teach.report import report_of
from mastermind_kit.ui.controls import button, frame
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.record import read_attempts
from mastermind_kit.work.state import KINDS, State, Summary

FITS = "widgets.Predict('Does it fit?', False, about=mm.Code('RBYG'), id='fits')"


def carry(source, target):
    open_file(target, hand_in(source, "A"))
    return arrive(target.device, target.query)


def answer_rightly(quiz):
    click(quiz, in_words(quiz.state.now.questions[quiz.tally[1]].answer))


def live_page(folder, *devices):
    work = ClassWork(check(folder))
    for report in (each for device in devices for each in device.reports):
        work.take(report["ids"], read_attempts(report["attempts"].values()).attempts)
    return work.reports()


@pytest.mark.parametrize("way", [1, -1])
def test_a_right_answer_is_ahead_of_a_wrong_one_and_both_stay(own, way):
    own(FITS)
    wrong, right = arrive(), arrive()
    for dashboard, answer in [(wrong, "yes"), (right, "no")][::way]:
        click(section(dashboard, "mine")[0], answer)
    for merged in carry(wrong, right), carry(right, wrong):
        assert section(merged, "mine")[0].value is False
        assert "yes (not right), then no (right)" in readable(hand_in(merged, "A"))


def test_a_won_game_is_ahead_of_a_longer_one():
    won, longer = arrive(), arrive()
    for code in *["RRBB"] * 4, "YBOG":
        guess(tab(won, "play"), code)
    for _ in range(7):
        guess(tab(longer, "play"), "WWWW")
    board = tab(carry(won, longer), "play")
    assert board.game.won
    pick(board, "Easy 7 guesses so far")
    assert len(board.game.clues) == 7


def test_three_starter_puzzles_do_not_replace_a_proof():
    starters, prover = arrive(), arrive()
    puzzles = tab(starters, "puzzles")
    for _ in range(3):
        click(puzzles, "Answer")
        click(puzzles, "Check answer", puzzles.state.now.puzzle.solution)
        click(puzzles, "Next puzzle")
    choose(puzzles := tab(prover, "puzzles"), "Level", "Level 2")
    while not puzzles.state.now.proved:
        puzzles.receive({"action": "hint", "value": ""})
    merged = carry(starters, prover)
    assert tab(merged, "puzzles").state.now.proved
    assert readable(hand_in(merged, "A")).count("Solved!") == 3


@pytest.mark.parametrize("query", ["?game=easy&seed=8", "?"])
def test_work_belongs_to_its_link_wherever_the_file_is_opened(query):
    there, here = arrive(), arrive(query=query)
    answer_rightly(tab(there, "quiz"))
    for _ in range(2):
        answer_rightly(quiz := tab(here, "quiz"))
        click(quiz, "Next")
    assert tab(carry(there, here), "quiz").tally == (2, 2)
    assert tab(arrive(here.device), "quiz").tally == (1, 1)


def test_a_student_on_two_devices_counts_once(own):
    folder = own(FITS)
    first, second = arrive(), arrive()
    for dashboard in first, second:
        click(section(dashboard, "mine")[0], "yes")
    assert len(live_page(folder, first.device, second.device)) == 2
    carry(first, second)
    assert len(live_page(folder, first.device, second.device)) == 1


def edited(own, before, after, answers=("no",)):
    own(*before)
    first = arrive()
    for question, answer in zip(section(first, "mine"), answers, strict=False):
        click(question, answer)
    own(*after)
    return arrive(first.device)


def test_with_an_id_the_words_can_change(own):
    dashboard = edited(own, [FITS], [FITS.replace("Does it", "Would it")])
    assert section(dashboard, "mine")[0].value is False


def test_with_no_id_the_answer_stays_under_the_old_words(own):
    unnamed = FITS.replace(", id='fits'", "")
    dashboard = edited(own, [unnamed], [unnamed.replace("Does it", "Would it")])
    assert section(dashboard, "mine")[0].value is None
    assert "Does it fit? RBYG Your answer: no (right)" in readable(hand_in(dashboard, "A"))


@pytest.mark.parametrize("change", [("False", "True"), ("RBYG", "GGGG")])
def test_a_question_with_another_answer_or_code_is_asked_again(own, change):
    dashboard = edited(own, [FITS], [FITS.replace(*change)])
    assert section(dashboard, "mine")[0].value is None
    assert "Finished" in listing(dashboard)
    assert "Does it fit? RBYG Your answer: no (right)" in readable(hand_in(dashboard, "A"))


def test_a_finished_lesson_says_how_many_questions_are_new_and_the_place_stays(own):
    own(FITS, "## Last", "'The end'")
    first = arrive()
    click(section(first, "mine")[0], "no")
    section(first, "mine", "Last")
    assert "Finished" in listing(first)
    own(FITS, "## New", "widgets.Predict('New?', True)", "## Last", "'The end'")
    second = arrive(first.device)
    assert "Finished. It has 1 new question." in listing(second)
    section(second, "mine")
    assert re.search("Last.*Lesson done!.*gained 1 question. Take me there", page_text(second))
    click(section(second, "mine", "New")[0], "yes")
    assert "new question" not in listing(second)


def test_rewording_leaves_a_lesson_finished_and_a_section_done(own):
    own(FITS, "## Second", FITS.replace("'fits'", "'again'"))
    first = arrive()
    click(section(first, "mine", 2)[0], "no")
    own(FITS, "## Renamed", FITS.replace("'fits'", "'again'"))
    second = arrive(first.device)
    assert "Partly done: 1 of 2" in listing(second)
    click(section(second, "mine", 1)[0], "no")
    own(FITS.replace("Does", "Would"), "## Other", "'No question'", prose="# Ours")
    assert "Ours. Finished. Begin" in listing(arrive(first.device))


def test_a_lesson_that_ends_on_a_question_is_done_as_soon_as_that_is_answered(own):
    own(FITS)
    (question,) = section(dashboard := arrive(), "mine")
    assert "Lesson done!" not in page_text(dashboard)
    click(question, "no")
    assert "Lesson done!" in page_text(dashboard)


def test_a_lesson_that_needs_python_is_not_finished_by_looking_at_it():
    section(dashboard := arrive(), "08-build-a-solver")
    assert re.findall("Lesson done|cannot open a notebook", page_text(dashboard)) == [
        "cannot open a notebook"
    ]
    assert "Finished" not in listing(dashboard) + readable(hand_in(dashboard, "A"))


def test_each_answer_stays_with_its_code(own):
    asked = [f"widgets.Predict('Could it be?', True, about=mm.Code('{c * 4}'))" for c in "RBG"]
    dashboard = edited(own, asked[1:], asked, ["yes", "no"])
    assert [each.value for each in section(dashboard, "mine")] == [None, True, False]


def test_a_sentence_that_becomes_a_number_is_asked_again_and_its_student_still_counts(own):
    own(FITS, "widgets.Predict('How many?', id='count')")
    first = arrive()
    fits, count = section(first, "mine")
    click(fits, "no")
    click(count, "Keep my answer", "Lots")
    folder = own(FITS, "widgets.Predict('How many?', 12, id='count')")
    assert [each.value for each in section(arrive(first.device), "mine")] == [False, None]
    (report,) = live_page(folder, first.device)
    assert [each.mark.last.said for each in report.answers.values()] == ["no"]
    assert "Lots" not in json.dumps(first.device.reports)


def test_a_lesson_keeps_its_work_under_another_file_name_and_then_another_title(own):
    dashboard = edited(own, [FITS], [FITS])
    (own(FITS, name="ours") / "mine.ipynb").unlink()
    assert "Mine. Finished" in listing(arrive(dashboard.device))
    own(FITS, name="ours", prose="# Ours")
    assert section(arrive(dashboard.device), "ours")[0].value is False


@pytest.mark.parametrize("spoil", [lambda p: p.write_text("{"), lambda p: p.unlink()])
def test_a_spoiled_notebook_costs_no_other_and_its_work_is_handed_in(own, spoil):
    folder = own(FITS, name="other", prose="# Other")
    dashboard = edited(own, [FITS], [FITS])
    spoil(folder / "mine.ipynb")
    read_lesson.cache_clear()
    assert "Other. Not begun" in listing(dashboard)
    assert "Your answer: no (right)" in readable(hand_in(dashboard, "A"))


def test_200_games_and_500_questions_are_all_kept():
    dashboard = arrive(query="?game=really-easy&field=off")
    board = tab(dashboard, "play")
    for _ in range(200):
        guess(board, board.game._secret)
        click(board, "New game")
    quiz = tab(dashboard, "quiz")
    for number in range(1, 501):
        answer_rightly(quiz)
        click(quiz, "Next")
        if not number % 10:
            click(quiz, "New quiz")
    shown = readable(hand_in(arrive(dashboard.device), "A"))
    assert (shown.count(". Won"), shown.count("10 right of 10")) == (200, 50)


def test_two_tabs_that_answer_at_the_same_moment_keep_both_answers():
    one = arrive()
    guess(tab(one, "play"), "RRRR")
    two = arrive(one.device)
    for dashboard, code in (one, "GGGG"), (two, "BBBB"):
        guess(tab(dashboard, "play"), code)
    for dashboard in one, two:
        catch_up(dashboard)
    assert one.router.in_play().clues == two.router.in_play().clues
    shown = readable(hand_in(arrive(one.device), "A"))
    assert ("GGGG" in shown, "BBBB" in shown) == (True, True)


def test_whoever_goes_on_after_a_hand_in_is_asked_whose_work_it_is():
    dashboard = arrive()
    guess(tab(dashboard, "play"), "RRBB")
    hand_in(dashboard, "Cy")
    later = arrive(dashboard.device)
    assert "Cy handed in the work on this device. Is it yours?" in page_text(later)
    assert not any("file" in each for each in click(tab(later, "hand-in"), "Get my file", "Dee"))
    assert "This is Cy's work so far" in page_text(later)
    tab(later, "play")
    header_click(later, "Yes, I am Cy")
    assert "Is it yours?" not in page_text(arrive(dashboard.device))
    later.device = Device()
    assert "RRBB" not in readable(hand_in(reload(later, afresh=True), "Dee"))


def test_a_tap_reads_and_stores_no_more_after_100_puzzles_than_after_one():
    def cost(dashboard):
        """The calls of Python functions, and the bytes that go to the browser's storage."""
        before, calls = set(dashboard.device.attempts.values()), []
        sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code))
        puzzles.receive({"action": "note R 0", "value": ""})
        sys.setprofile(None)
        return len(calls), sum(map(len, set(dashboard.device.attempts.values()) - before))

    dashboard = arrive()
    puzzles = tab(dashboard, "puzzles")
    first = [cost(dashboard) for _ in range(6)][-3:]
    start = puzzles.state
    for number in range(100):
        work = replace(start.now, number=number % 98 + 2).answered(start.now.puzzle.solution)
        puzzles.recorder.keep(replace(start.anew(), now=work))
    later = [cost(dashboard) for _ in range(6)][-3:]
    for (calls, size), (more_calls, larger) in zip(first, later, strict=True):
        assert (more_calls <= 1.05 * calls, larger <= size + 5) == (True, True)


def test_a_new_activity_is_one_class_of_each_kind_and_one_line(monkeypatch, tmp_path):
    monkeypatch.setitem(KINDS, "claps", State)  # so that it is taken out again

    @dataclass(frozen=True)
    class Claps(State, kind="claps"):
        count: int = 0

        def summary(self):
            return Summary(begun=self.count > 0, finished=self.count >= 2)

        def picture(self):
            return f"Clapped {self.count} times"

    class Clapping(Panel):
        def draw(self, state):
            return frame([state.picture(), button("Clap", lambda: replace(state, count=2))])

    line = Tab("practice", "Claps", "", lambda *_: Clapping(Claps(), "Claps", {}))
    monkeypatch.setitem(TABS, "claps", line)
    first = arrive()
    click(tab(first, "claps"), "Clap")
    second = arrive(first.device)
    assert "Clapped 2 times" in text(tab(second, "claps"))
    (tmp_path / "a.html").write_text(file := hand_in(second, "A"))
    assert "Clapped 2 times" in readable(file)
    assert main(["collect", str(tmp_path), "--out", str(tmp_path / "out")]) == 0
    assert "Claps 1 1" in words((tmp_path / "out/report.html").read_text("utf-8"))


def test_another_students_file_is_refused_wherever_the_work_has_a_name():
    dashboard = arrive()
    hand_in(dashboard, "Cy")
    tab(dashboard, "play")
    header_click(dashboard, "Yes, I am Cy")
    open_file(dashboard, hand_in(arrive(), "Dee"))
    assert "That file is Dee's, and the work here is Cy's" in page_text(dashboard)


def test_each_different_quiz_is_counted():
    one, two = arrive(query="?"), arrive(query="?")
    for dashboard in one, two:
        answer_rightly(tab(dashboard, "quiz"))
    assert len(report_of(carry(one, two).storage.work).answers) == 2
