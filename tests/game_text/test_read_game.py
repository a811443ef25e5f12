import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mastermind_kit as mm

CLUES = (("RRBB", (1, 1)), ("RBGY", (0, 2)))
SPELLINGS = [
    "RRBB 1 1\nRBGY 0 2",
    "Tuesday's game\n\n1. r r b b - 1b 1w\n2. r b g y - 2w",
    "Guess 1: [1, 1, 2, 2] -> 1 Black 1 White\nGuess 2: [1, 2, 3, 4] -> 0 Black 2 White",
    "guess;exact;misplaced\nred red blue blue;1;1\nRed Blue Green Yellow;0;2",
    "🔴🔴🔵🔵 ●○··\n🔴🔵🟢🟡 ○○··",
    "RRBB 1A1B\nRBGY 0A2B",
    "RRBB 1A1B\nRBGY 2B",
    "RRBB: 1 bull, 1 cow\nRBGY: 2 cows",
    "Peg 1,Peg 2,Peg 3,Peg 4,White,Red\nred,red,blue,blue,1,1\nred,blue,green,yellow,2,0",
    '#,guess,white pegs,black pegs,note\n1,RRBB,1,1,hm\n,,,,\n2,RBGY,2.0,0.0,"so, so"',
    "Turn\tW\tB\tGuess\n1\t1\t1\t1122\n2\t2\t0\t1234",
    "| guess | exact | misplaced |\n|---|---|---|\n| RRBB | 1 | 1 |\n| RBGY | 0 | 2 |",
    "guess white black\nRRBB 1 1\nRBGY 2 0",
    'Turn,Guess,Response\n1,"R,R,B,B",BW\n2,"R,B,G,Y",WW',
    "Bulls and Cows\n2026-12-25\nGame 12\nBob's game, 7:30\nClass 7B\nRRBB 11\nRBGY 02",
    "# a comment\nRRBB 1 1  # hm\n# RRRR 0 0\nRBGY 0 2",
    "Peg 4,Peg 3,Peg 2,Peg 1,Black,White\nB,B,R,R,1,1\nY,G,B,R,0,2",
    "1 1122 (1, 1)\n2 1234 (0, 2)",
    "Guess #1: R-R-B-B +1 -1\nGuess #2: R-B-G-Y +0 -2",
    "🟥🟥🟦🟦 ⚫️⚪️\n🟥🟦🟩🟨 ⚪️⚪️",
    "1) rr bb: one black and one white\n2) rb gy: black: 0, white: 2",
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_one_game_in_many_spellings_and_encodings(text):
    windows = text.replace("\n", "\r\n") + "\r\n"
    encoded = [windows.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16")]
    for form in text, "\ufeff" + windows, text.replace("\n", "\r"), *encoded:
        assert mm.read_game(form, mm.CODE_BREAKER).clues == CLUES
    assert len(mm.Candidates(mm.CODE_BREAKER, CLUES)) == 42


@pytest.mark.parametrize(
    "response",
    [
        *["21", "2b1w", "BBW", "RRW", "XXO-", "2B1C", "2-1", "2/1", "B2W1", "●●○·"],
        "(2, 1)",
        "1w 2r",
        "+2 -1",
        "2 red 1 white",
    ],
)
def test_ways_to_write_a_response(response):
    assert mm.read_game(f"RRBB {response}", mm.CODE_BREAKER).clues == (("RRBB", (2, 1)),)


@pytest.mark.parametrize(
    "response", ["-", "----", "....", "····", "none", ": None", "nothing", "00"]
)
def test_ways_to_write_no_markers(response):
    assert mm.read_game(f"RRBB {response}", mm.CODE_BREAKER).clues == (("RRBB", (0, 0)),)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("RRB 1 1", "3 pegs, where the game has 4"),
        ("RRBBG 1 1", "5 pegs"),
        ("RRBW 1 1", r"no color 'W' \(white\)"),
        ("RRBB 3 2", "5 markers for 4 pegs"),
        ("RRBB 3 1", "last peg cannot be misplaced"),
        ("RRBB 2", "which kind"),
        ("RRBB 2B", "no other row settles it"),
        ("0123 1 1", "count the colors from 1"),
        ("RRBB", "no response"),
        ("rrbx", "no color 'x'"),
        ("Red Red Blue Blue", "no response"),
        ("Red Red Blue", "3 pegs"),
        ("Rrbx bw", "no color 'x'"),
        ("red red bleu blue 1 1", "no color 'bleu'"),
        ("rde red blue blue 1 1", "no color 'rde'"),
        ("XXXX 1 1", "no color 'X'"),
        ("[1, 1, 2] -> 2 white", "3 pegs"),
        ("RRBB 1 1 1", "3 numbers"),
        ("RRBB 1 black 1 black", "one number for each kind"),
        ("RRBB 1 1 / RBGY 0 2", "give it a line of its own"),
        ("RRBB 1 purple", "'purple' is not part of a response"),
    ],
)
@pytest.mark.parametrize("lines_before", ["My game\n\n", "My game\nRBGY 0 2\n"])
def test_an_error_names_the_line_and_the_cause(lines_before, line, cause):
    with pytest.raises(ValueError, match=f"Line 3, .*{cause}"):
        mm.read_game(f"{lines_before}{line}\nRBGY 0 2", mm.CODE_BREAKER)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No clue"),
        ("RRBB 1 1\nthe end", "Line 2"),
        ("guess,exact,misplaced\nRRBB,1,?", "Line 2.*whole number"),
        ("guess,exact,misplaced\nRRBB,-1,1", "Line 2.*whole number"),
        ("guess,exact,misplaced\nRRBB,1", "Line 2.*2 cells"),
        ("turn,guess,exact,misplaced\n#REF!,RRB,1,1", "Line 2.*3 pegs"),
        ("RRBB 1 not exact", "Line 1.*'not'"),
        ("guess,white,other\nRRBB,1,1", "Line 1.*Name one column"),
        ("rules: easy\nRBYG 1 1", "Line 1.*not the rules"),
        ("mastermind-kit game, format 4", "Line 1.*Update"),
        ("RRBB 1 1\n" * 101, "Line 101.*limit is 100"),
        ("hello\n" * 21 + "RRBB 1 1", "Line 21.*first 20 lines"),
        ("R" * 501, "Line 1 is too long"),
        ("\n" * 100_001, "limit is 100,000"),
        (b"PK\3\4\0\0", "not a text file"),
        (None, "not text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_texts(text, cause):
    with pytest.raises(ValueError, match=cause):
        mm.read_game(text, mm.CODE_BREAKER)


PIECES = [*'RBWXbw0129²٣ \t\n,;|"-+.:#()●🔴<>\r', "RRBB", "red", "exact", "white", "guess", "none"]
PIECES += [
    "rules:",
    "secret:",
    "hints:",
    "3 pegs, colors RB",
    "Guess 1:",
    "guess,exact,misplaced\n",
]


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from(PIECES), max_size=16).map("".join) | st.text() | st.binary(),
    st.sampled_from([mm.CODE_BREAKER, mm.BULLS_AND_COWS, mm.Rules(1, "R1")]),
)
def test_any_text_gives_clues_or_a_clear_error(text, rules):
    with contextlib.suppress(mm.MastermindError):
        record = mm.read_game(text, rules)
        assert mm.Candidates(record.rules, record.clues).clues == record.clues
