"""Games as they are found in chats, notes, sheets and puzzle pages."""

import contextlib
import re

import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st

import mastermind_kit as mm
from mastermind_kit.game_text.read_game import Doubt

LOCK = mm.Rules(3, "0123456789")
BOX = mm.Rules(4, "red green blue yellow black white")


def read(text, rules=mm.CODE_BREAKER):
    """A slash with spaces around it is a line break."""
    record = mm.read_game(text.replace(" / ", "\n"), rules)
    return ", ".join(f"{guess} {exact} {misplaced}" for guess, (exact, misplaced) in record.clues)


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("Key pegs: black and white / RRBB 1 0", "RRBB 1 0"),
        ("white first, then black / RRBB 1 black", "RRBB 1 0"),
        ("\x1b[31mRRBB\x1b[0m 1 0 / RGYY 0 1", "RRBB 1 0, RGYY 0 1"),
        ("GYOP / Well placed pieces: 1 / Misplaced pieces: 2", "GYOP 1 2"),
        ("GYOP / You have 1 black and 2 whites", "GYOP 1 2"),
        ("GOYR 4 black - You win! / RRBB 0 1 (lucky)", "GOYR 4 0, RRBB 0 1"),
        ("RRBB XO / RGYY XXOO", "RRBB 1 1, RGYY 2 2"),
        ("Black = right place, white = wrong place / RRBB 1 white", "RRBB 0 1"),
        ("Turn White Black / 1 RRBB 1 0", "RRBB 0 1"),
        ("Guess Black White Left / RRBB 1 0 256", "RRBB 1 0"),
        ("Secret,Attempt,Black,White / GOGB,RRBB,1,0", "RRBB 1 0"),
        ("rules: code-breaker / #1 RRBB 1 0 / #2 RGYY 0 2  # hm", "RRBB 1 0, RGYY 0 2"),
        ("RGYY a white / RRBB black + white / RRBB B+W", "RGYY 0 1, RRBB 1 1, RRBB 1 1"),
        ("RGBY +-- / GRBP ++- / RRBB --", "RGBY 1 2, GRBP 2 1, RRBB 0 2"),
        ("RRBB -- / GGYY +", "RRBB 0 2, GGYY 1 0"),
        ("Your guess: RGYB / Feedback: 1 black", "RGYB 1 0"),
        ("Guess: RGYB / Feedback: 2 black pins, 1 white pin", "RGYB 2 1"),
        ("RGYB 1 black key, 2 white keys", "RGYB 1 2"),
        ('Guess,Black,White,Note / RRBB,1,0,"so, / so" / RGYY,0,1,', "RRBB 1 0, RGYY 0 1"),
        ('Guess,Black,White,Note / RRBB,1,0,"so / RGYY,0,1,', "RRBB 1 0, RGYY 0 1"),
        ("Guess: RRBB Score: 1 black, 1 white", "RRBB 1 1"),
        ("Attempt 1: RRBB 1 1 / 2nd: RRBB 1 1", "RRBB 1 1, RRBB 1 1"),
        ("Clue 1: RRBB -> Result: 1 1", "RRBB 1 1"),
        ("I tried RRBB and got one black", "RRBB 1 0"),
        ("Guess: RRBB / Answer: 1 bull 1 cow / Guess: PPOO / Answer: 0", "RRBB 1 1, PPOO 0 0"),
        ("RRBB / Black: 1 / White: 2 / RGYY / 0 1", "RRBB 1 2, RGYY 0 1"),
        ("RYGP solved it! / RYGP 4 black!", "RYGP 4 0, RYGP 4 0"),
        ("PPOO no markers / PPOO no pegs / PPOO 0", "PPOO 0 0, PPOO 0 0, PPOO 0 0"),
        ("RRBB 1 correct 0 misplaced / RRBB 1B + 0W", "RRBB 1 0, RRBB 1 0"),
        ("“RRBB” → 1 black / `RRBB 1 0`", "RRBB 1 0, RRBB 1 0"),
        ("```text / RRBB 1 0 / ```", "RRBB 1 0"),
        ("Turn,Guess,Black,White / 1,RRBB,1, / 2,PPOO,, / 3,,, / Total,,1,0", "RRBB 1 0, PPOO 0 0"),
        ("1 | R R B B | 1 1 / 2 | . . . . | / Guess 3:", "RRBB 1 1"),
        ("Guess,Exact,Misplaced,Codes left / RRBB,1,0,256", "RRBB 1 0"),
        ("Guess;Right place;Wrong place;Student / RRBB;1;2;me", "RRBB 1 2"),
        ("R R B B B W / 🔴🔴 🔵🔵 ⚫⚪ / 1,1,2,2,1 black", "RRBB 1 1, RRBB 1 1, RRBB 1 0"),
    ],
)
def test_code_breaker(text, clues):
    assert read(text) == clues


@pytest.mark.parametrize(
    ("rules", "text", "clues"),
    [
        (mm.EASY, "Colors: blue green white yellow orange red / RRBB 1 0", "RRBB 1 0"),
        (
            mm.BULLS_AND_COWS,
            "My guess was 5820 and I got 1 bull and 0 cows / 1367 0 2",
            "5820 1 0, 1367 0 2",
        ),
        (mm.BULLS_AND_COWS, "2468 +1 -1 / 1357 -1 / 9012 +1", "2468 1 1, 1357 0 1, 9012 1 0"),
        (LOCK, "Try  Digits  Places / 418  1  0 / 572  1  1", "418 0 1, 572 1 0"),
        (LOCK, "512 - one number is correct but wrongly placed", "512 0 1"),
        (LOCK, "Room 101 / 390: one digit is right and well placed", "390 1 0"),
        (LOCK, "758 two digits are right, but in the wrong places", "758 0 2"),
        (LOCK, "146 nothing is correct / 6 8 2 | Nothing is right.", "146 0 0, 682 0 0"),
        (LOCK, "471 two digits are right but both are misplaced", "471 0 2"),
        (LOCK, "123 Pico Pico / 456 Bagels / 789 Fermi", "123 0 2, 456 0 0, 789 1 0"),
        (BOX, "black red red white 1 1 / ⚫🔴🔴⚪ ⚫⚪", "KRRW 1 1, KRRW 1 1"),
        (mm.Rules(3, "red light blue empty"), "light blue _ empty 1 0", "LEE 1 0"),
        (
            mm.Rules(5, "RBYGWOPN"),
            "brown 1 white / brown red red red red 0",
            "BROWN 0 1, NRRRR 0 0",
        ),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_other_rules(rules, text, clues):
    assert read(text, rules) == clues


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("four reds: nothing / RBGY 0 2", "Line 1"),
        ("RRBB 1 0 / Game 2", "has no guess"),
        ("R B G Y O - B W", "5 pegs"),
        ("🔴🔵🟢🟡🔴 ⚫⚪", "5 pegs"),
        ("R B G, B W", "3 pegs"),
        ("We began with RRBB / RGYY 0 1", "Line 1"),
        ("We began with RRBX, of course / RGYY 0 1", "Line 1"),
        ("Then came red red blue blue / RGYY 0 1", "Line 1"),
        ("RRBB 2 correct", "only the right color"),
        ("RRBB two pegs are right, one misplaced", "only the right color"),
        ("RRBB 1 in place / RGYY 1 in place", "only the exact count"),
        ("RRBB 1 black, RBGX 2 white", "'rbgx'"),
        ("RRBB / 1 black / RBGX 2 white", "Line 3"),
        ("RRBB 1 black and gray", "'gray'"),
        ("RGBY **o", "A star"),
        ("RGBY 2 right but neither in place", "'neither'"),
        ("RGBY 1 white and a pair of blacks", "'pair'"),
        ("RGBY 1 black instead of a white", "'instead'"),
        ("RGBY 1 2 # white first, then black", "legend"),
        ("RRBB 1 weiss 0 schwarz", "'weiss'"),
        ("RRBB / Not well placed: 1 / Misplaced: 1", "Line 2"),
        ("RRBB 1 0 / Misplaced pieces: 2", "has no guess"),
        ("RRBB 1 0 / Misplaced 2, exact 1", "has no guess"),
        ("Guess,Black,White / RRBB,1,0 / PPOO,,", "Both counts are blank"),
        ("RRBB 1 0 solved", "a win"),
        ("My guess was RRBB.", "no response"),
        ("RRBB 1 0 / 1 white", "Line 2"),
        ("RRBB / Answer: 1 bull / Answer: 1 cow", "Line 3"),
        ("secret GOGB / RRBB 1 0 / secret GOGO", "Line 3.*earlier line"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(mm.MastermindError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "line", ["secret GOGB", "The secret was GOGB.", "Answer: GOGB", "Secret code: GOGB"]
)
def test_the_secret_first_or_last(line):
    for text in f"{line}\nRRBB 1 0", f"RRBB 1 0\n{line}":
        record = mm.read_game(text, mm.CODE_BREAKER)
        assert (record.secret, len(record.clues)) == ("GOGB", 1)


def test_an_ordinary_title_changes_nothing():
    titles = ["Period 3", "Colors: red, blue, green, yellow, white, orange", "My first game"]
    titles += ["Exercise 3.1", "Colors: R G B Y O P", "Second place game", "Which is correct?"]
    titles += ["Red team", "A close game", "Mastermind, 6 colors and 4 pegs"]
    record = mm.read_game("\n".join([*titles, "# lunch", "RRBB 1 0"]), mm.CODE_BREAKER)
    assert record.skipped == tuple(enumerate(titles, start=1))
    assert (record.clues, record.notes) == ((("RRBB", (1, 0)),), ())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("white first, then black / RRBB 1 0", (0, 1)),
        ("# white, black / RRBB 1 0", (0, 1)),
        ("Right colours, then right places / RGYB 2 1", (1, 1)),
        ("Versuch;Weiß;Schwarz / RRBB;1;0", (0, 1)),
        ("Markers go white, black / RRBB 1 0", (0, 1)),
        ("Cows and bulls / RRBB 1 0", (0, 1)),
        ("Guess  Almost  Correct / RRBB 1 0", (0, 1)),
        ("blancs, noirs / RRBB 1 0", (0, 1)),
        ("scores are reversed / RRBB 1 0", (0, 1)),
        ("White = right place, black = wrong place / RRBB 1 white", (1, 0)),
        ("White first / RRBB 2 1", (1, 2)),
        ("W then B / RRBB 2 1", (1, 2)),
        ("o = perfect / RRBB oox", (2, 1)),
        ("white = exact / RRBB 1 white", (1, 0)),
        ("X = no match / PPOO X", (1, 0)),
        ("RRBB OOXX", (2, 2)),
        ("RRBB ++--", (2, 2)),
        ("RRBB --", (0, 2)),
    ],
)
def test_a_doubt_is_a_refusal_that_quotes_the_line_and_holds_the_readings(text, meant):
    with pytest.raises(Doubt, match=r"Line 1, .*To settle it") as caught:
        read(text)
    assert text.split(" / ")[0] in str(caught.value)
    assert meant in [each.clues[0].response for each in caught.value.readings]


def test_a_doubt_is_settled_as_its_message_says():
    assert read("white first, then black / RRBB 0 exact, 1 misplaced") == "RRBB 0 1"
    with pytest.raises(Doubt, match="row's number"):
        read("1 2 1 0", mm.Rules(2, "0123"))


def test_windows_text_and_utf_16_with_no_mark():
    text = "Café\n“RRBB” – 1 black\nPPOO ····"
    for encoding in "cp1252", "utf-16-le", "utf-16-be":
        clues = mm.read_game(text.encode(encoding), mm.CODE_BREAKER).clues
        assert clues == (("RRBB", (1, 0)), ("PPOO", (0, 0)))


def test_an_impossible_response_is_offered_no_other():
    with pytest.raises(mm.MastermindError, match=r"nowhere else to go\.$"):
        read("GOBG 3 1")


@pytest.mark.parametrize(
    "text",
    [
        "red pink blue blue 1 0\nblack red red teal 0 1",
        "ABCD 1 0\nAAEF 0 1",
        "1123 1 0\n0123 0 1",
        "682 1 0\n206 0 1",
        "RRBK 1 0\nRWBB 0 1",
        "RRBBG 1 0\nRGBBY 0 1",
    ],
)
def test_pegs_that_do_not_fit_get_the_rules_line_that_reads_them(text):
    with pytest.raises(mm.MastermindError) as caught:
        mm.read_game(text, mm.CODE_BREAKER)
    line = re.search("rules: .*", str(caught.value))[0]
    assert [clue.response for clue in mm.read_game(f"{line}\n{text}").clues] == [(1, 0), (0, 1)]


def test_a_dropped_leading_zero():
    with pytest.raises(mm.MastermindError, match="leading zero, write 042"):
        read("guess,exact,misplaced / 42,1,0", LOCK)


WORDS = "white black red key pegs and the is means right wrong place color Room 12 3 guess my"
WORDS += " cows bulls exact misplaced score = , : ; - Tuesday game stands for correct elsewhere"
PROSE = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7).map(" ".join)
TITLES = st.tuples(st.sampled_from(["Notes on {}", "{}, said the box", "Legend: {}"]), PROSE)
LABELS = ["", "{}. ", "{}) ", "#{} ", "Guess {}: ", "Try {} ", "Guess: ", "- ", "Row {} | "]
RESPONSES = [
    *(" {} {}", ": ({}, {})", " {} black {} white", " - {1}w {0}b", " {}A{}B", " +{} -{}"),
    *(" Score: {} exact, {} misplaced", "\nAnswer: {} bulls and {} cows", ",{},{}"),
]


@settings(max_examples=500)
@given(
    st.sampled_from([mm.CODE_BREAKER, mm.EASY, mm.BULLS_AND_COWS, LOCK, BOX]),
    st.integers(0, 999),
    st.sampled_from(LABELS),
    st.sampled_from(RESPONSES),
    st.lists(st.tuples(st.integers(0, 4), TITLES), max_size=2),
)
def test_titles_legends_and_labels_never_change_the_clues(rules, seed, label, response, extras):
    clues = reference.position(rules, seed, 3).clues
    lines = [label.format(n) + guess + response.format(*r) for n, (guess, r) in enumerate(clues, 1)]
    assert mm.read_game("\n".join(lines), rules).clues == clues
    for place, (frame, prose) in extras:
        lines.insert(max(0, place - 2), frame.format(prose))
    with contextlib.suppress(mm.MastermindError):
        assert mm.read_game("\n".join(lines), rules).clues == clues
