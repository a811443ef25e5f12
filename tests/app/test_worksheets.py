import pytest
import reference
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

import mastermind_kit as mm
from mastermind_kit.app import worksheets
from mastermind_kit.app.cli import main
from mastermind_kit.pictures import paper
from mastermind_kit.pictures.shapes import Label
from mastermind_kit.questions.cross_out import crossing_out
from mastermind_kit.questions.quiz import questions


def labels(pages):
    return [shape for page in pages for shape in page.shapes if isinstance(shape, Label)]


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda rules: rules.name)
def test_the_paper_has_the_seeds_own_quiz_and_puzzles_and_all_of_it_fits(rules):
    version = worksheets.Version(rules, 1, 7)
    sheet, key = worksheets._worksheet(version), worksheets._key(version)
    letters = "".join(label.text for label in labels(sheet) if label.bold and len(label.text) == 1)
    for secret, guess, _ in questions(rules, 7):
        assert "".join(s + g for s, g in zip(secret, guess, strict=True)) in letters
    puzzle = mm.puzzle(rules, seed=7, level=2)
    assert "".join(clue.guess for clue in puzzle.clues) in letters
    answers = " ".join(label.text for label in labels(key))
    assert f"Level 2: {puzzle.solution}" in answers
    assert all(str(hint) in answers for hint in puzzle.hints)
    assert len(sheet) == 2
    for label in labels(sheet + key):
        assert 0 <= label.y <= paper.HEIGHT
        if label.anchor == "start" and len(label.text) > 12:
            font = FontProperties(size=label.size, weight="bold" if label.bold else "normal")
            width = text_to_path.get_text_width_height_descent(label.text, font, False)[0]
            assert label.x + width <= paper.WIDTH


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda rules: rules.name)
def test_crossing_out_has_codes_to_keep_and_codes_to_cross(rules):
    for seed in range(3):
        left, codes = crossing_out(rules, seed)
        assert (len(left.clues), len(set(codes))) == (2, 12)
        assert {code in left for code in codes} == {True, False}


@pytest.mark.parametrize(("size", "box"), [("a4", b"595.3 841.9"), ("letter", b"612 792")])
def test_the_command_writes_two_files_and_overwrites_neither_unasked(size, box, tmp_path, capsys):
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
