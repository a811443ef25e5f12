"""Work that a release stored. The samples are a promise to users: add some, and change none."""

import json
import re
from pathlib import Path

import pytest
from dashboard_tools import (
    Device,
    arrive,
    hand_in,
    listing,
    open_file,
    page_text,
    places,
    readable,
    section,
    tab,
)
from hypothesis import given, settings
from hypothesis import strategies as st
from widget_tools import choose, guess, markup, pick, rows, text

import mastermind_kit as mm
from mastermind_kit.app.lesson_files import OWN_LESSONS, lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.teach.report import report_of
from mastermind_kit.work.learner import whose

SAMPLES = Path(__file__).parents[1] / "samples"
STATES = [(SAMPLES / f"state-{number}.json").read_text() for number in (1, 2)]


def holding(state):
    return arrive(Device(earlier={"easy/7": state}))


def test_browser_state_1():
    dashboard = holding(STATES[0])
    assert "Guess 2. Which markers do I get?" in text(tab(dashboard, "reversed"))
    board = tab(dashboard, "play")
    assert (board.game.hints, board.game.seed, board.game.clues[0].guess) == (1, 7, "RRBB")
    pick(board, "Hard 1 guess so far")
    assert (board.game.rules, len(board.game.clues), board.state.counts) == (mm.HARD, 1, True)
    assert "Those pairs are exact" in text(tab(dashboard, "examples"))
    assert tab(dashboard, "quiz").tally == (1, 1)
    assert "11 of 12 left" in text(tab(dashboard, "cross-out"))
    assert len(tab(dashboard, "deduce").candidates) == 48
    puzzles = tab(dashboard, "puzzles")
    assert puzzles.state.now.marks == (("B", None, 0, 0),)
    choose(puzzles, "Level", "Starter")
    assert puzzles.state.now.marks == (("R", 0, 0, 0),)
    assert dashboard._header.problems == []


def test_browser_state_2():
    dashboard = holding(STATES[1])
    pick(board := tab(dashboard, "play"), "Hard 1 guess so far")
    assert rows(markup(board))[0].startswith("red, red, blue, blue, yellow")
    for name in "reversed", "examples", "quiz", "cross-out", "deduce", "puzzles":
        assert tab(dashboard, name).state != tab(arrive(), name).state
    assert (tab(dashboard, "quiz").tally, len(tab(dashboard, "deduce").value)) == ((1, 1), 48)
    assert dashboard._header.problems == []


def test_going_on_from_old_work_outlasts_reading_it_again():
    dashboard = holding(STATES[1])
    pick(board := tab(dashboard, "play"), "Hard 1 guess so far")
    guess(board, "GGGGGG")
    again = arrive(dashboard.device, f"{dashboard.query}&{dashboard.history[-1]}")
    assert len(again.router.in_play().clues) == 2
    assert set(again.storage.work) == set(dashboard.storage.work)


def from_storage():
    stored = json.loads((SAMPLES / "storage-2.json").read_text())
    return arrive(Device(earlier={k.removeprefix("mastermind-kit/"): v for k, v in stored.items()}))


def from_a_file():
    open_file(dashboard := arrive(), (SAMPLES / "hand-in-1-whole.html").read_text())
    return dashboard


@pytest.mark.parametrize("opened", [from_storage, from_a_file])
def test_every_tab_and_every_lesson_of_format_2(opened):
    dashboard = opened()
    assert dashboard._header.problems == []
    assert [clue.guess for clue in dashboard.router.in_play().clues] == ["GGYY"]
    assert listing(dashboard).count("Not begun") == 0
    shown = readable(hand_in(dashboard, "Student B"))
    assert shown.count("Your answer:") == 42  # each question, and a puzzle
    for words in "Won in 2", "1 right of 1", "Solved!", "No markers: 0 of 1", "It splits evenly":
        assert words in shown
    assert section(dashboard, "02-responses", "Too many reds")[0].value is not None
    assert readable(hand_in(dashboard, "Student B")).count("Your answer:") == 42


def test_hand_in_1():
    open_file(dashboard := arrive(), (SAMPLES / "hand-in-1.html").read_text())
    assert "Does it fit the clue? Your answer: yes" in readable(
        hand_in(dashboard, whose(dashboard.storage.work).name)
    )
    assert (tab(dashboard, "quiz").tally, len(dashboard.router.in_play().clues)) == ((1, 1), 1)


@pytest.mark.parametrize(
    "state", [STATES[0][:-9], "[]", "[" * 9999, '{"format": 3}', '{"format": 1, "play": 7}']
)
def test_damaged_state_gives_a_new_board_and_a_message(state):
    dashboard = holding(state)
    assert "It has been left as it is" in page_text(dashboard)
    assert (dashboard.router.in_play().rules, dashboard.router.in_play().clues) == (mm.EASY, ())


@settings(max_examples=100)
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 10**30, 1.5, "", "<b>", [], {}, [[1]]]),
)
def test_any_one_damaged_value_leaves_a_working_page(rng, junk):
    state = json.loads(rng.choice(STATES))
    name = rng.choice(sorted(state.keys() - {"format", "tab", "strategies", "lessons"}))
    holder, key = rng.choice(list(places(state[name])) or [(state, name)])
    holder[key] = junk
    assert "mm-kit" in markup(tab(holding(json.dumps(state)), name))


def finished_in(dashboard):
    return [int(n) for n in re.findall(r"(\d)\. [\w ]+\. Finished", listing(dashboard))]


@pytest.mark.parametrize("opened", [from_storage, from_a_file])
def test_lessons_that_were_finished_in_format_2_still_are(opened):
    dashboard = opened()
    assert finished_in(dashboard) == [4, 6]
    section(dashboard, "04-tips-on-trial")
    assert finished_in(arrive(dashboard.device)) == [4, 6]
    assert sum(each.finished for each in report_of(dashboard.storage.work).lessons.values()) == 2


def test_they_come_back_where_a_release_took_them_for_undone():
    """The sample has what release 0.3.0 stored, after it had opened storage-2.json."""
    device = from_storage().device
    device.attempts = json.loads((SAMPLES / "storage-3-after-2.json").read_text())
    assert finished_in(arrive(device)) == [4, 6]


def test_edition_4_stays_finished_and_each_answer_is_with_its_question_or_in_the_hand_in():
    dashboard = arrive(Device(json.loads((SAMPLES / "storage-3.json").read_text())))
    answers = readable(hand_in(dashboard, "A")).count("Your answer:")
    assert answers > 35
    for _ in range(2):
        assert finished_in(dashboard) == [1, 2, 3, 4, 5, 6, 7]
        assert "2. Responses. Finished. It has 1 new question." in listing(dashboard)
        for path in lessons():
            section(dashboard, path.stem, len(read_lesson(path).sections))
        assert section(dashboard, "02-responses", "Too many reds")[0].value is not None
        assert readable(hand_in(dashboard, "A")).count("Your answer:") == answers
        dashboard = arrive(dashboard.device)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("lessons-4/0[1-7]*")), ids=lambda p: p.stem)
def test_a_teachers_copy_of_edition_4_has_every_answer_at_its_question(path, monkeypatch):
    monkeypatch.setenv(OWN_LESSONS, str(path.parent))
    dashboard = arrive(Device(json.loads((SAMPLES / "storage-3.json").read_text())))
    assert "new question" not in listing(dashboard)
    for number in range(1, len(read_lesson(path).sections) + 1):
        assert all(each.state.answer for each in section(dashboard, path.stem, number))
