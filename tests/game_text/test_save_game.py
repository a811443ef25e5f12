from dataclasses import replace
from pathlib import Path

import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st

import mastermind_kit as mm
from mastermind_kit.game_text.read_rules import read_rules
from mastermind_kit.game_text.record import as_text
from mastermind_kit.rules.palette import NAMES

SAMPLES = Path(__file__).parents[1] / "samples"


def test_saved_games_of_every_format_still_open():
    """These files are a promise to users: add samples, and never change one."""
    won = mm.read_game((SAMPLES / "format-1.txt").read_bytes())
    assert (won.rules, won.secret, won.hints) == (mm.CODE_BREAKER, "GOGB", 1)
    assert won.clues == (("RRBB", (1, 0)), ("RGYY", (0, 1)), ("GOGB", (4, 0)))
    custom = mm.read_game((SAMPLES / "format-1-custom.txt").read_bytes())
    assert (custom.rules, custom.secret) == (mm.Rules(5, "12345678", 12, repeats=False), None)
    assert custom.clues == (("11234", (1, 1)),)
    puzzle = mm.read_game((SAMPLES / "format-1-puzzle.txt").read_bytes())
    assert (puzzle.rules, puzzle.hints, len(mm.Candidates(puzzle.rules, puzzle.clues))) == (
        mm.EASY,
        0,
        1,
    )
    box = mm.read_game((SAMPLES / "format-2.txt").read_bytes())
    assert box.rules == mm.Rules(
        4, "red purple pink black gray", 12, board="mastermind", scored=True
    )
    assert (box.clues, box.secret) == ((("RPIK", (1, 0)), ("GIIG", (4, 0))), "GIIG")


# Words that the reader knows, which some rules allow as a guess.
WORDS = "BROWN RED ROW TRY TURN GUESS MY I A NO ONE SECRET ANSWER TOTAL CLUE RULES 1ST 2019 A1 100"


@st.composite
def odd_positions(draw):
    word = draw(st.sampled_from(WORDS.split()))
    letters = "".join(dict.fromkeys(word + draw(st.sampled_from(["", "RBYGWOPN", "01", "X"]))))[:8]
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=8, unique=True))
    colors = draw(st.sampled_from([letters, letters.lower(), names]))
    board, scored = draw(st.sampled_from([None, "mastermind"])), draw(st.booleans())
    rules = mm.Rules(len(word), colors, draw(st.sampled_from([1, 10])), board=board, scored=scored)
    left = reference.position(rules, draw(st.integers(0, 999)), 3)
    if colors == names:
        return left
    return mm.Candidates(rules, [(word, mm.respond(word, left[0])), *left.clues])


@settings(max_examples=400)
@given(reference.small_positions | odd_positions(), st.booleans())
def test_what_is_saved_reads_back(tmp_path_factory, left, over):
    path = tmp_path_factory.getbasetemp() / "game.txt"
    saved = mm.Record(left.rules, left.clues, left.clues[0].guess if left.clues and over else None)
    mm.save_game(saved, path, overwrite=True)
    assert mm.read_game(path.read_text()) == saved


def test_a_guess_that_spells_a_color():
    left = mm.Candidates(mm.Rules(5, "RBYGWOPN")).after("BROWN", (1, 1))
    assert mm.read_game(as_text(left)).clues == left.clues


def test_a_saved_puzzle_has_its_clues_and_nothing_else():
    puzzle = mm.puzzle(mm.EASY, seed=7)
    assert as_text(puzzle) == as_text(mm.Candidates(puzzle.rules, puzzle.clues))


@pytest.mark.parametrize(
    "rules",
    [
        mm.EASY,
        mm.Rules(4, "RBYGWO", 10, repeats=False),
        mm.Rules(4, "red green black"),
        mm.Rules(4, "red green pink"),
        replace(mm.EASY, guesses=10),
        replace(mm.CODE_BREAKER, scored=False),
    ],
)
def test_any_rules_are_saved_in_the_latest_format(rules):
    text = as_text(mm.Game(rules))
    assert text.startswith("mastermind-kit game, format 3\n")
    assert mm.read_game(text).rules == rules


def test_rules_in_words():
    assert read_rules("easy, 10 guesses") == replace(mm.EASY, guesses=10)
    assert read_rules("4 pegs, colors red, light blue, Pink") == mm.Rules(4, "red light-blue pink")
    for text, cause in ("4 pegs", "both pegs and colors"), ("easy, fast", "'fast' is not part"):
        with pytest.raises(mm.MastermindError, match=cause):
            read_rules(text)


def test_saving_keeps_the_secret_and_other_files(tmp_path):
    game, path = mm.Game(mm.CODE_BREAKER, secret="GOGB"), tmp_path / "game.txt"
    game.guess("RRBB")
    mm.save_game(game, path)
    game.guess("GOGB")
    with pytest.raises(ValueError, match="already exists"):
        mm.save_game(game, path)
    assert "GOGB" not in path.read_text()


def test_format_3_is_a_game_against_the_adversary_and_a_lost_one_keeps_its_secret():
    text = (SAMPLES / "format-3.txt").read_text()
    games = [mm.resume(mm.read_game(text)) for _ in range(10)]
    assert {(game.adversary, game.over, game.secret) for game in games} == {(True, True, "GOPG")}
    assert as_text(games[0]) == text
