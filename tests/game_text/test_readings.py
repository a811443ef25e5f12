"""A game that is true in some reading has no row blamed, and a refusal names its own cause."""

import random

import pytest
import reference

import mastermind_kit as mm
from mastermind_kit.coach.unknown_rules import read_with_any_rules
from mastermind_kit.game_text.read_game import Doubt

GOGB = [(1, 0), (0, 1), (1, 2), (1, 1)]
WRITTEN = {
    "as usual": lambda exact, misplaced: f"{exact} {misplaced}",
    "swapped": lambda exact, misplaced: f"{misplaced} {exact}",
    "total first": lambda exact, misplaced: f"{exact + misplaced} {exact}",
    "white is exact": lambda exact, misplaced: f"{exact} white {misplaced} black",
    "red is misplaced": lambda exact, misplaced: "⚫" * exact + "🔴" * misplaced or "none",
}


def read(text):
    return read_with_any_rules(text.replace(" / ", "\n"))


def readings(text):
    with pytest.raises(Doubt) as doubt:
        read(text)
    return [[clue.response for clue in each.clues] for each in doubt.value.readings]


@pytest.mark.parametrize("way", WRITTEN)
def test_a_true_game_is_read_rightly_or_asked_about_and_no_row_is_blamed(way):
    for seed in range(60):
        rng = random.Random(seed)
        secret, *guesses = (
            reference.random_code(rng, mm.CODE_BREAKER, True) for _ in range(3 + seed % 4)
        )
        clues = tuple((guess, reference.respond(guess, secret)) for guess in guesses)
        lines = [f"{guess} {WRITTEN[way](*response)}" for guess, response in clues]
        try:
            game = read_with_any_rules("\n".join(lines + [f"secret: {secret}"] * (seed % 3 > 0)))
        except Doubt as doubt:
            game = next((each for each in doubt.readings if each.clues == clues), None)
        assert game, lines
        assert mm.diagnose(game).consistent, lines


def test_a_game_with_one_slip_keeps_its_six_colors():
    found = mm.diagnose(game := read("RRBB 1 0 / RGYY 0 1 / GPBO 2 1 / RYOB 1 1 / GOGB 4 0"))
    assert (game.rules, list(found.wrong)) == (mm.CODE_BREAKER, [3])
    assert ("256 left" in repr(found), "44 left" in repr(found)) == (True, True)
    assert "nobody guessed" not in repr(found)


def test_more_colors_are_taken_only_if_they_explain_the_game():
    assert read("RRBB 1 0 / RGYY 0 2 / GBOP 1 2 / GOBG 2 2").rules == mm.CODE_BREAKER
    rng = random.Random(1)
    for _ in range(60):
        guesses = ["RRBB", "RGYY", "GBOP", "".join(rng.choices("RBGYPO", k=4))]
        rows = [f"{g} {rng.randrange(3)} exact, {rng.randrange(2)} misplaced" for g in guesses]
        game = read(" / ".join(rows))
        assert game.rules == mm.CODE_BREAKER or mm.Candidates(game.rules, game.clues), rows
        assert bool(game.notes) == (game.rules != mm.CODE_BREAKER), rows


def test_a_dropped_peg_in_a_later_row_is_offered_no_other_rules():
    with pytest.raises(mm.MastermindError, match=r"Line 3.* has 3 pegs.* 4\. Check how"):
        read("RRBB 1 0 / RGYY 0 1 / GBO 1 2")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "1st number = colours, 2nd = positions / RRBB 1 1 / RGYY 1 0 / RYOB 2 1 / secret: GOGB",
            [(1, 0), (0, 1), (1, 1)],
        ),
        (
            "Hollow first, then filled / RRBB 0 1 / RGYY 1 0 / GPBO 2 1 / RYOB 1 1 / secret: GOGB",
            GOGB,
        ),
        ("RRBB ⚫ / RGYY 🔴 / GPBO ⚫🔴🔴 / RYOB ⚫🔴 / secret: GOGB", GOGB),
        ("RRBB 0 1 / # white first, then black / RGYY 1 0", GOGB[:2]),
        ("RRBB 0 1 (reversed)", GOGB[:1]),
        ("We used white for bang on and black for nearly / RRBB 1 white / RGYY 1 black", GOGB[:2]),
        ("Black for nearly, white for bang on / RRBB 1 white / RGYY 1 black", GOGB[:2]),
        ("RRBB XOOO / RGYY XXOO", [(1, 3), (2, 2)]),
        ("RRBB XOOO / RGYY XXOO", [(1, 0), (2, 0)]),
    ],
)
def test_it_asks_and_offers_what_was_meant(text, meant):
    assert meant in readings(text)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "Guess: 7081 / Response: 1 bull, 1 cow / Guess: 7198 / You got it right!",
            [("7081", (1, 1)), ("7198", (4, 0))],
        ),
        (
            "580 Two digits are correct: 1 in the right place and 1 in the wrong place",
            [("580", (1, 1))],
        ),
        ("3908 Two digits right but at wrong positions", [("3908", (0, 2))]),
        ("738 none of these is correct", [("738", (0, 0))]),
        ("Secret digits: 2094 / 1234 1 1", [("1234", (1, 1))]),
    ],
)
def test_a_locks_wording(text, rows):
    assert list(read(text).clues) == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "307 One digit is right but in the wrong place / 815 No digit is right / "
            "Note that all 3 digits in the code are different.",
            "^Line 3",
        ),
        ("RRBB 1 0 / RGYY 0 1 / PPOO 0 1 / OGGB 3 1 / GOGB 4 0", "^Line 4.*last peg.*Either a row"),
        ("RRBB 0 1 / RGYY 1 0 / secret: GOGB", "^As it is written, this game is not possible"),
        ("Code Breaker 2/10 / ⚪⚪➖➖ / ⚫⚫⚫⚫", "shared result, which holds no guesses"),  # noqa: RUF001
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(mm.MastermindError, match=cause):
        read(text)
