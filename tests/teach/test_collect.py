"""Homework as it arrives: who is who, and what the report and the spreadsheets say."""

import csv
import io
import re
import zipfile
from pathlib import Path

import pytest
from dashboard_tools import Device, arrive, hand_in, open_file, section, tab, write_lesson
from homework import REDS, handed_as, notebook, student
from widget_tools import click, words

from mastermind_kit.app.lesson_files import OWN_LESSONS
from mastermind_kit.cli import main
from mastermind_kit.teach import submissions

SAMPLES = Path(__file__).parents[1] / "samples"
MOODLE = "Ana Ruiz_{}_assignsubmission_file_/03-deduction (1).ipynb"


@pytest.mark.parametrize(
    ("files", "names", "said"),
    [
        (
            "ana/mastermind-lessons/03-deduction, ben/mastermind-lessons/02-responses",
            "ana, ben",
            "",
        ),
        ("ana/week1/03-deduction, ben/week1/03-deduction", "ana, ben", ""),
        ("all/ana/03-deduction, all/ana/02-responses, all/ben/03-deduction", "ana, ben", ""),
        (
            "Homework/Copy of 03-deduction, Homework/02-responses",
            "(no name), (no name)",
            "cannot tell",
        ),
        ("p1/Ana 03-deduction, p1/Ben 02-responses, p2/cy/03-deduction", "Ana, Ben, p2", ""),
        (MOODLE.format(11)[:-6], "Ana Ruiz", ""),
        (f"{MOODLE.format(11)[:-6]}, {MOODLE.format(12)[:-6]}", "Ana Ruiz, Ana Ruiz", "may be one"),
        ("ruizana_101_9001_03-deduction, ruizana_101_9002_02-responses", "ruizana", ""),
        ("02-responses (1), 03-deduction (1)", "(no name), (no name)", "cannot tell"),
        (
            "w1/ana/03-deduction, w1/ben/03-deduction, w2/cy/03-deduction",
            "w1, w1, w2",
            "may be one",
        ),
        ("w1/ana/03-deduction, w1/ben/02-responses, w2/cy/03-deduction", "w1, w2", "name alone"),
    ],
)
def test_whose_a_notebook_is(collect, files, names, said):
    files = [f"{name}.ipynb" for name in files.split(", ")]
    rows = collect({name: notebook(name) for name in files})
    assert ", ".join(row["name"] for row in rows) == names
    assert sorted(name for row in rows for name in row["files"].split(" | ")) == sorted(files)
    assert sum(int(row["answered"]) for row in rows) == len(files)
    assert said in collect.said if said else not collect.said


@pytest.mark.parametrize("how", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
@pytest.mark.parametrize("source", ["", "all.zip"])
def test_a_zip_with_hand_ins_a_notebook_and_junk(collect, how, source):
    with zipfile.ZipFile(data := io.BytesIO(), "w", how) as archive:
        for name in "Ben", "Cy":
            archive.writestr(f"{name}.html", hand_in(student("yes"), name))
        archive.writestr(name := "Ana Ruiz 03-deduction.ipynb.json", notebook(name))
        for junk in "__MACOSX/._Ben.html", "photo.png", "torn.ipynb", "torn.zip":
            archive.writestr(junk, "{")
    rows = collect({"all.zip": data.getvalue()}, source=source)
    assert [row["name"] for row in rows] == ["Ana Ruiz", "Ben", "Cy"]
    assert re.findall(r"read all.zip/(\S+)\. ", collect.said) == [
        "photo.png",
        "torn.ipynb",
        "torn.zip",
    ]


@pytest.mark.parametrize(("limit", "value"), [("MAX_FILES", 2), ("ALL_BYTES", 2000)])
def test_a_zip_past_a_limit_is_refused(tmp_path, capsys, monkeypatch, limit, value):
    monkeypatch.setattr(submissions, limit, value)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name in "abc":
            archive.writestr(name, " " * 1000)
    assert main(["collect", str(tmp_path / "a.zip"), "--out", str(tmp_path)]) == 2
    assert "Collect it in parts" in capsys.readouterr().err


def test_a_file_that_is_cut_short_or_has_a_damaged_puzzle_says_so_and_the_rest_counts(collect):
    dashboard = student("yes")
    click(tab(dashboard, "puzzles"), "red, first")
    file = "".join(hand_in(dashboard, "A"))
    cut = file[: file.index('"kind":"puzzle"') + 40]
    damaged = file.replace('"level":0', '"level":9')
    for text, cause in (cut, "is cut short"), (damaged, "has 1 damaged part"):
        (row,) = collect({"a.html": text})
        assert (row["answered"], cause in collect.said) == ("1", True)


def test_all_of_a_students_files_are_merged_however_she_spells_her_name(collect):
    first = hand_in(school := student("1 exact, 1 misplaced", at=REDS), "Zoë Müller")
    open_file(home := arrive(), first)
    second = hand_in(student("no", dashboard=home), "Zoë Müller")
    school = student("yes", at=("04-tips-on-trial", 1), dashboard=school)
    third = handed_as(school, "Zoe Muller")
    (row,) = collect({"1.html": first, "2.html": second, "3.txt": third})
    assert (row["answered"], row["right at first"], collect.said) == ("3", "2", "")


def test_a_name_from_two_devices_is_settled_only_by_the_roster(collect):
    files = {f"{n}.html": hand_in(student("no"), name) for n, name in enumerate(["Ana", "ana"])}
    assert len(collect(files)) == 2
    assert "may be one student or 2" in collect.said
    rows = collect(files, roster="Ruiz, Ana\nOde, Ben")
    assert [(r["name"], r["files"]) for r in rows] == [
        ("Ode Ben", ""),
        ("Ruiz Ana", "0.html | 1.html"),
    ]
    assert "is taken to be Ruiz Ana" in collect.said
    assert "Nothing from Ode Ben" in collect.page
    rows = collect(files, roster="Ana Ruiz\nAna Ode")
    assert [r["name"].lower() for r in rows] == ["ana", "ana", "ana ode", "ana ruiz"]
    assert "could be Ana Ruiz or Ana Ode" in collect.said


def test_a_first_name_that_may_be_anothers_is_pointed_out(collect):
    assert len(collect({name: hand_in(student("no"), name) for name in ("ana", "Ana Ruiz")})) == 2
    assert "ana may be Ana Ruiz" in collect.said


def test_two_who_share_a_device_stay_two(collect):
    first = hand_in(dashboard := student("no"), "Ana")
    second = handed_as(dashboard, "Ben")
    assert len(collect({"a.html": first, "b.html": second})) == 2
    assert "Ana and Ben have some of the same work" in collect.said


def test_a_teachers_own_question_is_drawn_and_no_text_is_a_formula(collect, tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_LESSONS, str(tmp_path))
    own = "widgets.Predict('My own?', False, about=mm.Code('GGOO'))", "widgets.Predict('Why?')"
    write_lesson(tmp_path / "mine.ipynb", *own)
    first, why = section(dashboard := arrive(Device()), "mine")
    click(first, "yes")
    click(why, "Keep my answer", "<b>two</b> are left;=1+1;")
    collect({"a.html": hand_in(dashboard, "=1+1")})
    assert "My own? GGOO The answer: no" in words(collect.page)
    assert "<b>two" not in collect.page
    for name in "students.csv", "answers.csv":
        data = (tmp_path / name).read_bytes()
        assert data.startswith(b"\xef\xbb\xbf")
        for separator in ",;":
            rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
            assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_the_report_says_who_needs_what(collect):
    picks = {
        "Ana": "1 exact, 3 misplaced",
        "Ben": "1 exact, 3 misplaced",
        "Cy": "1 exact, 1 misplaced",
    }
    files = {n: hand_in(student("no", dashboard=student(picks[n], at=REDS)), n) for n in picks}
    rows, page = collect(files), words(collect.page.split("<body")[1])
    assert [row["needs"] for row in rows] == ["repeats", "repeats", ""]
    assert (
        "The class 67% 4/6 1/3 ! 3/3 Ana 50% ! 1/2 0/1 ! 1/1 Ben 50% ! 1/2 0/1 ! 1/1 Cy 100%"
        in page
    )
    assert re.search("2 students: giving a marker to every peg[^.]* Ana, Ben Secret RBGY", page)
    assert "2 students: repeats Ana, Ben" in page
    hardest = page.split("The hardest questions")[1]
    assert hardest.index("The answer: 1 exact, 1 misplaced") < hardest.index("The answer: no")
    assert 'href="http://127.0.0.1:8866/?game=code-breaker&amp;tab=quiz"' in collect.page
    assert (collect.answers[0]["pegs"], len(collect.answers)) == ("secret RBGY, guess RRBB", 6)


def test_what_the_release_wrote_is_collected(collect):
    names = "hand-in-1-whole.html", "notebook-2.ipynb"
    rows = collect({name: (SAMPLES / name).read_bytes() for name in names})
    assert [int(row["answered"]) > 0 for row in rows] == [True, True]
    assert max(int(row["answered"]) for row in rows) > 30
    assert not collect.said


@pytest.mark.parametrize(("name", "cause"), [("", "no student's work"), ("x", "no folder")])
def test_nothing_to_read(tmp_path, capsys, name, cause):
    assert main(["collect", str(tmp_path / name), "--out", str(tmp_path / "out")]) == 2
    assert cause in capsys.readouterr().err
