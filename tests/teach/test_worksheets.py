import io
import re
import zipfile

import pypdf
import pytest
import reference
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

import mastermind_kit as mm
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.app.address import read_puzzle
from mastermind_kit.cli import main
from mastermind_kit.pictures import paper
from mastermind_kit.pictures.shapes import Label
from mastermind_kit.rules.responses import in_words
from mastermind_kit.teach import worksheets
from mastermind_kit.teach.worksheets.drills import drill_pages
from mastermind_kit.teach.worksheets.sheet import notes_grid


def labels(pages):
    return [shape for page in pages for shape in page.shapes if isinstance(shape, Label)]


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda rules: rules.name)
def test_the_paper_has_the_seeds_own_quiz_and_puzzles_and_all_of_it_fits(rules):
    version = worksheets.version(rules, 1, 7)
    sheet, key = worksheets.sheet(version), worksheets.key([version])
    letters = "".join(label.text for label in labels(sheet) if label.bold and len(label.text) == 1)
    for secret, guess, _ in questions(rules, 7):
        assert "".join(s + g for s, g in zip(secret, guess, strict=True)) in letters
    puzzle = mm.puzzle(rules, seed=7, level=2)
    assert "".join(clue.guess for clue in puzzle.clues) in letters
    answers = " ".join(label.text for label in labels(key))
    assert f"Level 2: {puzzle.solution}" in answers
    assert all(hint.conclusion in answers for hint in puzzle.hints)
    assert {"A worked example", "Part 4. Explain why"} <= {label.text for label in labels(sheet)}
    assert len(sheet) == 2
    for label in labels(sheet + key + worksheets.boards(rules)):
        assert 0 <= label.y <= paper.HEIGHT
        if label.anchor == "start" and len(label.text) > 12:
            font = FontProperties(size=label.size, weight="bold" if label.bold else "normal")
            width = text_to_path.get_text_width_height_descent(label.text, font, False)[0]
            assert label.x + width <= paper.WIDTH


def test_the_key_opens_with_every_versions_answers_and_names_every_row_that_rules_a_code_out():
    first = worksheets.version(mm.EASY, 1, 7)
    pages = worksheets.key([first._replace(number=n) for n in range(1, 41)])
    assert "Version 40" in [label.text for label in labels(pages[:1])]
    assert pages[0].height <= paper.HEIGHT
    (line,) = [label.text for label in labels(pages[1:2]) if label.text.startswith("OBRW")]
    assert "row 1" in line
    assert "row 2" in line


@pytest.mark.parametrize(("size", "box"), [("a4", b"595.3 841.9"), ("letter", b"612 792")])
def test_the_command_writes_its_files_and_overwrites_none_unasked(size, box, tmp_path, capsys):
    command = [
        "worksheet",
        "--rules",
        "easy",
        "--seed",
        "7",
        "--paper",
        size,
        "--out",
        str(tmp_path),
    ]
    key, sheets = (tmp_path / f"mastermind-easy-7-{part}.pdf" for part in ("key", "worksheets"))
    key.write_text("mine")
    assert main(command) == 2
    assert "--force" in capsys.readouterr().err
    assert (key.read_text(), sheets.exists()) == ("mine", False)
    assert main([*command, "--versions", "2", "--force"]) == 0
    assert key.read_bytes().startswith(b"%PDF")
    assert box in sheets.read_bytes()
    assert b"/Count 4" in sheets.read_bytes()


def test_a_teachers_own_puzzle_is_on_the_sheet_and_in_the_key(tmp_path, capsys):
    own = read_puzzle("RRBB 1 0; RGYY 0 1; GPBO 1 2; RYOB 1 1", mm.CODE_BREAKER)
    version = worksheets.version(mm.CODE_BREAKER, 1, 7, own)
    letters = "".join(x.text for x in labels(worksheets.sheet(version)) if x.color != paper.UNSEEN)
    assert re.search("Your teacher's1RRBB2RGYY3GPBO4RYOB", letters)
    assert "Your teacher's: GOGB" in " ".join(
        each.text for each in labels(worksheets.key([version]))
    )
    assert main(["worksheet", "--clues", "YBOW 1 1", "--out", str(tmp_path)]) == 2
    assert "These leave 48" in capsys.readouterr().err


def test_the_drills_are_the_seeds_own(tmp_path):
    tasks, key = drill_pages(mm.EASY, 7)
    pages = [*tasks, *key]
    printed = " ".join(each.text for each in labels(pages))
    assert all(mm.drill(name, seed=8).step.text in printed for name in mm.TECHNIQUES)
    assert all(0 <= each.y <= paper.HEIGHT for each in labels(pages))
    assert main(["worksheet", "--seed", "7", "--drills", "--out", str(tmp_path)]) == 0
    assert (tmp_path / "mastermind-easy-7-drills.pdf").exists()


def test_a_screen_reader_gets_the_markers_and_many_versions_are_the_seeds_own(tmp_path):
    sheets, *_ = worksheets.write_worksheets(mm.EASY, 7, worksheets.MANY, tmp_path, "a4", False)
    last = " ".join(page.extract_text() for page in pypdf.PdfReader(sheets).pages[-2:])
    for guess, response in mm.puzzle(mm.EASY, seed=6 + worksheets.MANY, level=2).clues:
        assert f"{guess}: {in_words(response)}" in last


def test_a_file_for_a_folder_is_refused_first_and_a_short_board_says_so(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(worksheets, "version", None)
    (tmp_path / "file").touch()
    assert main(["worksheet", "--out", str(tmp_path / "file")]) == 2
    assert "is a file" in capsys.readouterr().err
    printed = " ".join(each.text for each in labels(worksheets.boards(mm.Rules(4, "RB", 100))))
    assert "only 24 of the 100 rows" in printed


def test_the_pack_has_both_sizes_an_easier_version_and_a_name_line_on_every_page():
    pack, key = worksheets.pack_and_key()
    with zipfile.ZipFile(io.BytesIO(pack)) as archive:
        files = {name: pypdf.PdfReader(archive.open(name)).pages for name in archive.namelist()}
        widths = {
            (name.split("/")[0], round(pages[0].mediabox.width)) for name, pages in files.items()
        }
        texts = [page.extract_text() for pages in files.values() for page in pages]
    assert (len(files), widths) == (6, {("a4", 595), ("letter", 612)})
    assert all("Name: ___" in text for text in texts)
    assert sum("easier" in text for text in texts) == 2 * 2
    assert "Starter B" in pypdf.PdfReader(io.BytesIO(key)).pages[0].extract_text()


@pytest.mark.parametrize("rules", [mm.EASY, mm.CODE_BREAKER], ids=lambda rules: rules.name)
def test_a_drills_notes_are_drawn_and_are_true_of_every_candidate(rules):
    drawn = 0
    for name in mm.TECHNIQUES:
        drill = mm.drill(name, rules, seed=7)
        fitting = reference.candidates(rules, drill.clues)
        shapes = labels([notes_grid(drill.step.notes)])
        colors = {each.y: each.text for each in shapes if each.text in set(rules.colors)}
        places = [each.x for each in shapes if each.text[-2:] in ("st", "nd", "rd", "th")]
        for mark in (each for each in shapes if each.text in ("✓", "✗")):
            there = {code[places.index(mark.x)] == colors[mark.y] for code in fitting}
            assert there == {mark.text == "✓"}
            drawn += 1
    assert drawn > 20
