import json
import re
from collections import Counter

import ipywidgets
import pytest
import reference
from widget_tools import click, guess, markup, send, text, tick, words

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.rules.responses import in_words


def piles(widget):
    """Each pile's response, with its count and its mark."""
    found = re.findall(
        r'aria-label="(\d exact, \d misplaced): ([\d,]*\d),? ?(\w*)"', markup(widget)
    )
    return {response: (int(count.replace(",", "")), mark) for response, count, mark in found}


def enter(board, code):
    return send(board, {"action": board.state.turn, "value": code})


@pytest.mark.parametrize("rules", [mm.REALLY_EASY, mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
def test_each_rows_piles_are_those_of_brute_force(rules):
    left = reference.position(rules, 5, 3)
    field, codes = widgets.Field(left, row=0), list(mm.Candidates(rules))
    for played, heard in left.clues:
        click(field, "Next row")
        sizes = Counter(mm.respond(played, code) for code in codes)
        marks = {heard: "stays"}
        assert piles(field) == {in_words(r): (n, marks.get(r, "")) for r, n in sizes.items()}
        codes = [code for code in codes if mm.respond(played, code) == heard]
        shown = re.findall(r'data-action="code (\w+)"', markup(field))
        assert sorted(shown) == (sorted(codes) if len(codes) <= 48 else [])


def test_a_pile_and_a_code_tell_which_row_ruled_them_out():
    field = widgets.Field(mm.Candidates(mm.REALLY_EASY, [("RBYG", (1, 3))]))
    click(field, "2 exact, 2 misplaced: 6")
    assert "give 2 exact, 2 misplaced. Row 1 has 1 exact, 3 misplaced, so this" in text(field)
    click(field, "RBGY")
    assert "RBGY cannot be the secret: row 1" in text(field)
    assert "Row 1 rules out 16 of 24, and leaves 8." in words(field.snapshot_html())


@pytest.mark.parametrize("rules", reference.PRESETS, ids=lambda r: r.name)
def test_it_follows_a_board_in_small_messages_and_its_dots_are_honest(rules):
    board, field, sent = widgets.Board(mm.Game(rules, seed=1)), widgets.Field(), []
    field.send = sent.append
    ipywidgets.dlink((board, "value"), (field, "value"))
    while not board.game.over:
        guess(board, board.value[len(board.value) // 2])
        scale = re.search(r"One dot is (\d+)", text(field))
        scale, dots = int(scale[1]) if scale else 1, markup(field).count("h.01")
        if "mm-gone" in markup(field):
            assert (dots - 1) * scale < len(board.value) <= dots * scale
    assert max(len(json.dumps(each)) for each in sent) < 100_000


def test_a_boards_field_gives_away_no_code_until_asked_and_the_review_tells():
    boards = [widgets.Board(mm.Game(secret=s), field=True) for s in ("GOGB", "RGGG")]
    for board in boards:
        guess(board, "RRBB")
        enter(board, "RGYY")
        click(board, "Why?")
        assert not re.search("mm-codes|would leave", markup(board))
    assert markup(boards[0]) == markup(boards[1])
    tick(board, "codes")
    click(board, "3 exact, 0 misplaced: 20")
    assert "RRBG" in text(board)
    tick(board, "codes", False)
    for each in boards:
        guess(each, each.game._secret)
        click(each, "Review")
    for each in boards:
        click(each, "Averages")
    assert "help turned on" not in text(boards[0])
    assert "help turned on: reading the codes that were left." in text(board)
    assert "a win, with a chance of 1 in 256" in text(board)


def test_a_preview_marks_the_largest_piles_and_keeps_the_best_tries():
    board = widgets.Board(mm.Game(seed=1), preview=True)
    for code in "RRRR", "RRBB", "RRRB", "RR  ", "RBGY":
        enter(board, code)
    assert "312 left at worst" in text(board)
    click(board, "Why?")
    assert [size for size, mark in piles(board).values() if mark == "largest"] == [312]
    assert "RRBB 256 RBGY 312 RRRB 317" in text(board)
    click(board, "RRBB 256")
    assert "RRBB would leave at most 256 of 1,296." in text(board)
    assert board.game.clues == ()


def test_bad_arguments():
    with pytest.raises(mm.MastermindError, match="from 0 to 0"):
        widgets.Field(mm.EASY, row=1)
    with pytest.raises(mm.MastermindError, match="has no clues"):
        widgets.Field("RRBB")
