"""Whose each file is. All the names are made up."""

import io
import random
import unicodedata
import zipfile
from pathlib import PurePosixPath

import pytest
from dashboard_tools import arrive, hand_in, open_file, tab
from homework import handed_as, notebook, student
from widget_tools import click, text, words

from mastermind_kit.app import inbox
from mastermind_kit.hosts.classroom.class_work import ClassWork
from mastermind_kit.hosts.classroom.live_page import LivePage, _class_so_far
from mastermind_kit.teach.students import Piece, sort_out
from mastermind_kit.teach.submissions import Sent, account_in
from mastermind_kit.work.hand_in_file import write_hand_in
from mastermind_kit.work.record import Work

TEAMS = "Student Work/{} files/{}/Week 1/Version 1/03-deduction.ipynb"


def counts(rows):
    """How many files each row has."""
    return [(row["name"], len(row["files"].split(" | ")) if row["files"] else 0) for row in rows]


def typed(name):
    return hand_in(student("no"), name)


def test_a_platforms_folder_beats_what_was_typed(collect):
    files = {"Samantha Park_202_assignsubmission_file/a.html": typed("Sam")}
    assert counts(collect(files, "Sam Lee\nSamantha Park")) == [
        ("Sam Lee", 0),
        ("Samantha Park", 1),
    ]


def test_a_first_name_goes_with_the_whole_name_from_its_device(collect):
    device = student("no")
    files = {f"{n}.html": handed_as(device, name) for n, name in enumerate(["Sam", "Sam Lee"])}
    assert counts(collect(files, "Sam Lee\nSam Park")) == [("Sam Lee", 2), ("Sam Park", 0)]


def test_a_first_name_that_fits_one_student_is_theirs_and_the_row_says_what_was_typed(collect):
    rows = collect({"a.html": typed("Sam")}, "Samantha Park\nTom Vance")
    assert [(row["name"], row["typed as"]) for row in rows] == [
        ("Samantha Park", "Sam"),
        ("Tom Vance", ""),
    ]
    rows = collect({}, "Samantha Park\nSam Lee")
    assert counts(rows) == [("Sam", 1), ("Sam Lee", 0), ("Samantha Park", 0)]
    collect({}, "Samantha Park\nSam Lee\nTom Vance")
    assert "Nothing from Tom Vance. No file is surely from Sam Lee or Samantha Park" in collect.page


def test_two_with_one_name(collect):
    assert counts(collect({"a.html": typed("Sam Lee")}, "Sam Lee\nSam Lee")) == [
        ("Sam Lee", 1),
        ("Sam Lee", 0),
    ]
    assert "Nothing from Sam Lee (row 2)" in collect.page
    rows = collect({"b.html": typed("Sam Lee")}, "Sam Lee\nSam Lee")
    assert [row["row"] for row in rows] == [row["row"] for row in collect.answers] == ["1", "2"]


@pytest.mark.parametrize("roster", ["Mira Holt\nTom Vance", None])
def test_teams_folders(collect, roster):
    paths = [
        TEAMS.format(k, n) for k in ("Submitted", "Working") for n in ("Mira Holt", "Tom Vance")
    ]
    assert counts(collect({p: notebook(p) for p in paths}, roster)) == [
        ("Mira Holt", 2),
        ("Tom Vance", 2),
    ]


def test_a_whole_name_anywhere_in_a_path(collect):
    files = {"Week 4/Mira Holt - Logic homework.ipynb": notebook("03-")}
    files |= {"mary_ann_lee.ipynb": notebook("03-"), "vancetom_7_12_a.html": typed("T")}
    rows = collect(files, "Mira Holt\nAnn Lee\nMary Ann Lee\nTom Vance")
    assert counts(rows) == [("Ann Lee", 0), ("Mary Ann Lee", 1), ("Mira Holt", 1), ("Tom Vance", 1)]


def test_moodles_numbers_tell_students_apart_only_within_one_assignment(collect):
    files = {f"w{n}/Ana Ruiz_{n}_assignsubmission_file/a.html": typed("Ana") for n in (1, 2)}
    assert counts(collect(files, "Ana Ruiz")) == [("Ana Ruiz", 2)]
    rows = collect({"w1/Ana Ruiz_3_assignsubmission_file/a.html": typed("Ana")}, "Ana Ruiz")
    assert all(row["files"].count("w1/") < 2 for row in rows)


def test_a_zip_from_a_mac(collect):
    name = unicodedata.normalize("NFD", "Zoë Müller").encode()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("x" * len(name) + "/03-deduction.ipynb", notebook("03-"))
    (row,) = collect({"all.zip": data.getvalue().replace(b"x" * len(name), name)}, "Zoë Müller")
    assert row["files"] == "all.zip/Zoë Müller/03-deduction.ipynb"


@pytest.mark.parametrize(
    ("roster", "names", "expected"),
    [
        ("राम", ["राम", "मीरा"], {"राम": 1, "मीरा": 1}),
        ("Lê An\nLê Ân", ["Lê An"], {"Lê An": 1, "Lê Ân": 0}),
        (
            "Ben O'Brien\nCara Diaz",
            ["Ben O'Brien", "Cara Diaz", "cara diaz"],
            {"Ben O'Brien": 1, "Cara Diaz": 2},
        ),
    ],
)
def test_the_live_page_and_the_report_agree(
    collect, tmp_path, monkeypatch, roster, names, expected
):
    (folder := tmp_path / "in").mkdir()
    monkeypatch.setenv(inbox.INBOX, str(folder))
    for name in names:
        click(page := tab(student("no"), "hand-in"), "Send to my teacher", name)
        assert "Your teacher has all of this work" in text(page)
    live = LivePage(list, [], ClassWork({}), folder, roster.split("\n"))
    assert {row.name: len(row.pieces) for row in live.students([])} == expected
    assert dict(counts(collect({}, roster))) == expected


def test_last_weeks_hand_in_is_not_todays(tmp_path):
    (tmp_path / "a.html").write_text(typed("Ana"), "utf-8")
    (tmp_path / "b.html").write_text(write_hand_in("Ben", "2020-01-01T09:00:00+00:00", Work()))
    live = LivePage(lambda: ["/"], [], ClassWork({}), tmp_path, ["Ana", "Ben"])
    assert "1 handed in today Ana Not yet: Ben" in words(_class_so_far(live, {}))


def test_after_a_server_has_died_the_page_says_that_nothing_was_sent(tmp_path, monkeypatch):
    monkeypatch.setenv(inbox.INBOX, str(tmp_path))
    click(tab(before := student("no"), "hand-in"), "Send to my teacher", "Ana")
    next(tmp_path.iterdir()).unlink()
    assert "has not been sent" in text(tab(arrive(before.device), "hand-in"))


def test_a_file_under_another_spelling_is_asked_about_and_then_opened():
    file = typed("José Núñez")
    hand_in(here := arrive(), "Jose Nunez")
    open_file(here, file)
    page = here.children[1]
    assert "Are both yours?" in text(page)
    assert "Start afresh first" not in text(page)
    click(page, "Yes, open it")
    assert "Your answer: no" in hand_in(here, "José Núñez")


NAMES = [
    "Sam Lee",
    "Sam Park",
    "Samantha Park",
    "Lê An",
    "Lê Ân",
    "Ana Ruiz",
    "Ana Ode",
    "Tom Vance",
    "राम",
    "मीरा",
]


def simulated(rng):
    """A class list, and each file with the student who really sent it."""
    roster, sent = rng.sample(NAMES, rng.randint(2, len(NAMES))), []
    for number, name in enumerate(roster):
        own = f"device {number}"
        for copy in range(rng.randrange(4)):
            home = f"home {number} {copy}"
            marks = rng.choice([{own}, {own, home}, {home}, {"shared"}])
            given = rng.choice([name, name.lower(), " ".join(name.split()[::-1]), name.split()[0]])
            if "shared" in marks:  # where a first name alone would rightly go with that work
                given = name
            folder = rng.choice(
                ["", "week 1/", f"{name}/", f"{name}_{number}_assignsubmission_file/"]
            )
            path = PurePosixPath(f"{folder}{rng.getrandbits(32)}.html")
            time = f"20{rng.randrange(20, 30)}-01-01T00:00:00"
            file = Sent(path, 0, io.BytesIO)
            sent.append((Piece(file, given, time, account_in(path), frozenset(marks), ""), name))
    return roster, dict(sent)


def test_in_any_class_each_student_has_one_row_with_no_others_work_in_any_order():
    placed = total = 0
    for seed in range(500):
        roster, senders = simulated(rng := random.Random(seed))
        rows = sort_out(senders, roster, remarks := [])
        listed = [row for row in rows if row.name in roster]
        assert sorted(row.name for row in listed) == sorted(roster)
        assert all(senders[piece] == row.name for row in listed for piece in row.pieces)
        assert all(len({senders[piece] for piece in row.pieces}) <= 1 for row in rows)
        assert sum(len(row.pieces) for row in rows) == len(senders)
        shuffled = rng.sample(list(senders), len(senders))
        reordered = sort_out(shuffled, roster, again := [])
        assert (reordered, again) == (rows, remarks)
        placed, total = placed + sum(len(row.pieces) for row in listed), total + len(senders)
    assert placed > 0.9 * total
