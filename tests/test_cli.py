import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_kit.app.address import Address, read_address
from mastermind_kit.cli import main
from mastermind_kit.hosts.binder import binder_links


def test_lessons_never_overwrites(tmp_path, capsys):
    mine = tmp_path / "01-play.ipynb"
    mine.write_text("my edits")
    assert main(["lessons", str(tmp_path)]) == 0
    assert mine.read_text() == "my edits"
    assert (tmp_path / "02-responses.ipynb").stat().st_size > 1000
    assert main(["lessons", str(mine)]) == 2
    assert "is a file" in capsys.readouterr().err


def test_links(capsys):
    assert main(["links", "https://github.com/OWNER/REPO"]) == 0
    base = "https://mybinder.org/v2/gh/OWNER/REPO/HEAD?urlpath="
    assert capsys.readouterr().out.splitlines() == [
        f"Lessons: {base}lab%2Ftree%2Fnotebooks%2F01-play.ipynb",
        f"Dashboard: {base}voila%2Frender%2Fnotebooks%2Fapp.ipynb",
        f"With no code: {base}voila%2Frender%2Fnotebooks%2Fapp.ipynb%3Ftab%3Dlessons",
        "Badge: [![Binder](https://mybinder.org/badge_logo.svg)]"
        f"({base}lab%2Ftree%2Fnotebooks%2F01-play.ipynb)",
    ]
    assert main(["links", "https://github.com/OWNER/REPO", "--lesson", "mine.ipynb"]) == 0
    assert "app.ipynb%3Flesson%3Dmine\n" in capsys.readouterr().out
    assert main(["links", "https://github.com/OWNER/REPO", "--lesson", "3"]) == 0
    assert "notebooks%2F03-deduction.ipynb\n" in capsys.readouterr().out
    assert main(["links", "https://github.com/OWNER/REPO", "--lesson", "12"]) == 2
    assert "There is no lesson '12'. The kit's are 01-play, " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("git@github.com:a/b.git", "gh/a/b/HEAD"),
        ("github.com/a/b.js/", "gh/a/b.js/HEAD"),
        ("https://github.com/a/b/tree/fall/term", "gh/a/b/fall%2Fterm"),
        ("https://github.com/a/b/tree/main/notebooks", "gh/a/b/main"),
        ("https://codeberg.org/a/b", "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb/HEAD"),
        ("https://gitlab.com/a/b/c/-/tree/main", "gl/a%2Fb%2Fc/main"),
        ("https://example.org/a/b.git", "git/https%3A%2F%2Fexample.org%2Fa%2Fb.git/HEAD"),
    ],
)
def test_forms_of_repository_address(address, source):
    assert f"/v2/{source}?" in binder_links(address)["Lessons"]


@pytest.mark.parametrize(
    "address",
    [
        "",
        "nonsense",
        "https://github.com/a",
        "github.com/a/b/pull/1",
        "https://codeberg.org/a/b/src/branch/main",
        "https://bitbucket.org/a/b/src/main/",
        "https://gitlab.com/a/b/-/blob/main/README.md",
        "https://git.example.org/a/b/src/branch/main",
    ],
)
def test_bad_repository_address(address, capsys):
    assert main(["links", address]) == 2
    assert "not a repository's address" in capsys.readouterr().err


@pytest.mark.parametrize(
    "query",
    ["?game=chess", "?game=12 pegs, colors RBG", "?seed=x", "?seed=", "?seed=1.5", "?tab=x"],
)
def test_a_bad_dashboard_address_falls_back_with_a_message(query):
    address = read_address(query, ["play"])
    assert len(address.problems) == 1
    assert address._replace(problems=()) == Address()


@pytest.mark.parametrize(
    ("text", "flags", "status", "said"),
    [
        ("RRBB 1 1\nRBGY 0 2", [], 0, "RBGY  0 exact, 2 misplaced       42 left"),
        ("RRBB 1 1\nRRBB 0 2", [], 1, "Rows 1 and 2 contradict"),
        ("RRBB 1 1", ["--secret", "GGGG"], 1, "should have had 0 exact"),
        ("682 1 0", ["--rules", "3 pegs, colors 0123456789"], 0, "192 left"),
        ("rules: easy\nYBOW 1 1", [], 0, "48 left"),
        ("RRB 1 1", [], 2, "Line 1"),
        ("RRBB 1 1", ["--rules", "chess"], 2, "no game 'chess'"),
    ],
)
def test_check(text, flags, status, said, tmp_path, monkeypatch, capsys):
    path = tmp_path / "game.txt"
    path.write_text(text, encoding="utf-16")
    with path.open() as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        for source in [str(path)], []:
            assert main(["check", *source, *flags]) == status
            assert said in capsys.readouterr()[status == 2]


def test_check_a_missing_file(tmp_path, capsys):
    assert main(["check", str(tmp_path / "none")]) == 2
    assert "No such file" in capsys.readouterr().err


def test_a_branch_that_may_be_a_folder_gets_a_note(capsys):
    assert main(["links", "https://github.com/a/b/tree/fall/any-folder"]) == 0
    assert "use --ref" in capsys.readouterr().err
    assert "/a/b/fall?" in binder_links("github.com/a/b/tree/fall/notebooks", "fall")["Lessons"]


def test_the_address_takes_rules_in_words():
    rules = read_address("?game=4+pegs,+colors+red+pink+black", ["play"]).rules
    assert rules.palette.names == ("red", "pink", "black")


def test_check_on_a_terminal_that_has_no_emoji():
    command = [sys.executable, "-m", "mastermind_kit", "check"]
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, input="Fun 🎉\nRRBB 1 1".encode(), env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"208 candidates" in done.stdout


def test_a_write_that_fails_midway_leaves_no_file(tmp_path, monkeypatch, capsys):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert main(["lessons", str(tmp_path)]) == 2
    assert "01-play.ipynb: No space left" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_an_older_copy_of_the_lessons_is_kept_and_told_of_the_newer_ones(tmp_path, capsys):
    old = (Path(__file__).parent / "samples/lessons-1/03-deduction.ipynb").read_bytes()
    for _ in range(2):
        assert main(["lessons", str(tmp_path)]) == 0
    assert "newer" not in capsys.readouterr().out.replace(str(tmp_path), "")
    (tmp_path / "03-deduction.ipynb").write_bytes(old)
    assert main(["lessons", str(tmp_path)]) == 0
    assert "There are newer lessons" in capsys.readouterr().out
    assert (tmp_path / "03-deduction.ipynb").read_bytes() == old
    assert "Predict" in (tmp_path / "newer-lessons-5/03-deduction.ipynb").read_text("utf-8")
