import csv
import json

import pytest
from dashboard_tools import arrive, hand_in, section
from widget_tools import click, words

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.cli import main
from mastermind_kit.ui.notebook import KIT

FITS = "3. Deduction: This code is very like our guess. Does it fit the clue?"


def student(*answers):
    dashboard = arrive()
    (question,) = section(dashboard, "03-deduction", 2)
    for answer in answers:
        click(question, answer)
    return dashboard, question


def collected(folder):
    assert main(["collect", str(folder), "--out", str(folder / "out")]) == 0
    with (folder / "out/students.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file)), (folder / "out/questions.html").read_text()


def test_a_folder_of_hand_ins_notebooks_and_junk(tmp_path, capsys):
    for file, name, answers in [
        ("a.html", "=1+1", ["yes", "no"]),
        ("b.HTML", "<b>B</b>", ["no"]),
        ("c.htm", "<b>b</b> ", ["yes"]),
    ]:
        (tmp_path / file).write_text(hand_in(student(*answers)[0], name))
    question, notebook = student("no")[1], json.loads(lessons()[2].read_bytes())
    notebook["metadata"][KIT] = {"attempts": {a.key: a.text for a in question.keeper.attempts}}
    notebook["cells"][2]["source"] = f"open({str(tmp_path / 'ran')!r}, 'w')"
    (tmp_path / "Student D 03-deduction.ipynb").write_text(json.dumps(notebook))
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    (tmp_path / "torn.ipynb").write_text("{")

    rows, page = collected(tmp_path)
    assert [(r["name"], r[f"{FITS} (first)"], r[f"{FITS} (last)"]) for r in rows] == [
        ("<b>B</b>", "no (right)", "no (right)"),
        ("<b>b</b>", "yes (wrong)", "yes (wrong)"),
        ("'=1+1", "yes (wrong)", "no (right)"),
        ("Student D", "no (right)", "no (right)"),
    ]
    assert "2 of 4 right at first, and 3 in the end." in words(page)
    assert "<b>B</b>" not in page
    assert not (tmp_path / "ran").exists()
    out, err = capsys.readouterr()
    assert "A student can edit a file" in out
    for remark in "read photo.png", "read torn.ipynb", "more than once, in b.HTML and c.htm":
        assert remark in err
    assert collected(tmp_path)[0] == rows


def test_one_students_two_files_are_merged(tmp_path):
    dashboard, question = student("yes")
    (tmp_path / "a.html").write_text(hand_in(dashboard, "A"))
    click(question, "no")
    (tmp_path / "b.html").write_text(hand_in(dashboard, "A"))
    (row,), _ = collected(tmp_path)
    assert (row[f"{FITS} (first)"], row[f"{FITS} (last)"]) == ("yes (wrong)", "no (right)")


@pytest.mark.parametrize(("name", "cause"), [("", "no student's work"), ("x", "no folder")])
def test_nothing_to_read(tmp_path, capsys, name, cause):
    assert main(["collect", str(tmp_path / name), "--out", str(tmp_path / "out")]) == 2
    assert cause in capsys.readouterr().err
