"""Each public function, given the wrong kind of thing for each of its arguments."""

import contextlib

import pytest
from matplotlib.figure import Figure

import mastermind_kit as mm
from mastermind_kit import exercises, plots, strategies, widgets

LEFT = mm.Candidates(mm.EASY, [("YBOW", (1, 1)), ("WBOR", (0, 3))])
RESULTS = [mm.evaluate(strategies.simple, mm.REALLY_EASY)]
SMALL, AT, GUESS = {"rules": mm.REALLY_EASY}, {"position": LEFT}, {"guess": "RBYG"}
RULES = {"guesses": 10, "repeats": True, "guess_repeats": True, "board": None, "scored": None}
SECRETS = {"name": None, "secrets": None, "sample": None, "seed": None, "stateful": False}
RANKING = "minimax", "expected_size", "entropy", "most_parts"
# A function, the arguments that it needs, and its defaults.
CALLS = [
    (mm.Rules, {"pegs": 4, "colors": "RB"}, RULES),
    (mm.respond, {**GUESS, "secret": "RGBW"}, {}),
    (mm.pair_up, {**GUESS, "secret": "RGBW"}, {}),
    (mm.Game, {}, {"rules": mm.CODE_BREAKER, "seed": None, "secret": None, "adversary": False}),
    (mm.resume, AT, {"seed": None, "adversary": False}),
    (mm.Candidates, SMALL, {"clues": ()}),
    (LEFT.after, {**GUESS, "response": (1, 1)}, {}),
    (LEFT.split, GUESS, {}),
    (LEFT.why_not, {"code": "RBYG"}, {}),
    (mm.explain, {**AT, "code": "RBYG"}, {}),
    *((function, AT, {}) for function in (mm.facts, mm.argue, mm.review)),
    (mm.diagnose, AT, {"secret": None}),
    (mm.counterexample, {**AT, "claim": len}, {"rows": None, "known": ()}),
    (mm.puzzle, {}, {"rules": mm.EASY, "seed": None, "level": None}),
    (mm.drill, {"technique": "suppose"}, {"rules": mm.EASY, "seed": None}),
    (mm.read_game, {"text": "rules: easy\nRBYG 1 1"}, {"rules": None}),
    (mm.save_game, {**AT, "path": "game.txt"}, {"overwrite": False}),
    (mm.evaluate, {"strategy": strategies.simple, **SMALL}, SECRETS),
    (strategies.simple, {"left": LEFT}, {}),
    *((getattr(strategies, n), {"left": LEFT}, {"candidates_only": False}) for n in RANKING),
    (strategies.optimal, {"left": LEFT}, {"within": None}),
    (strategies.best_guesses, {"left": LEFT}, {"by": strategies.minimax, "count": 5}),
    *((plot, {"left": LEFT}, {}) for plot in (plots.shrinking, plots.grid, plots.positions)),
    (plots.split, {"left": LEFT, **GUESS}, {"response": None}),
    (plots.splits, {"left": LEFT, "guesses": ["RBYG"]}, {}),
    *((plot, {"left": LEFT, **GUESS}, {}) for plot in (plots.average, plots.bits)),
    (plots.tree, {"strategy": strategies.simple}, {"rules": mm.CODE_BREAKER}),
    *((plot, {"results": RESULTS}, {}) for plot in (plots.distributions, plots.growth)),
    (plots.tournament, {"results": RESULTS}, {"published": None}),
    (plots.review, {"review": mm.review(LEFT)}, {}),
    (widgets.Board, {}, {"game": None, "counts": False, "coach": False, "field": False}),
    (widgets.Examples, {}, {}),
    (widgets.Quiz, {}, {"rules": mm.CODE_BREAKER, "seed": None, "count": 10}),
    (widgets.CrossOut, {}, {"rules": mm.EASY, "seed": None, "clues": ()}),
    (widgets.Explorer, {}, {"start": None}),
    (widgets.Field, {}, {"start": mm.CODE_BREAKER, "row": None, "preview": False}),
    (widgets.Puzzles, {}, {"rules": mm.EASY, "seed": None, "level": 1}),
    (widgets.Puzzles, {}, {"level": None}),
    (
        widgets.Predict,
        {"question": "?", "answer": 1},
        {"choices": None, "about": None, "show": None},
    ),
    (widgets.ReversedGame, {}, {"rules": mm.CODE_BREAKER}),
    (exercises.Exercise, {"solution": len, "cases": ["R"]}, {"hint": "", "mistakes": None}),
]
every_call = pytest.mark.parametrize(
    ("function", "needed", "defaults"), CALLS, ids=[call[0].__name__ for call in CALLS]
)


@pytest.fixture
def call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def with_axes(function, arguments):
        (tmp_path / "game.txt").unlink(missing_ok=True)
        is_a_plot = ".plots." in function.__module__
        return function(**arguments, **({"ax": Figure().add_subplot()} if is_a_plot else {}))

    return with_axes


@every_call
def test_a_wrong_kind_of_argument_gets_the_kits_own_error_or_is_taken(
    call, function, needed, defaults
):
    raw_errors = {}
    for name in needed | defaults:
        for junk in None, "minimax", 2.5:
            try:
                with contextlib.suppress(mm.MastermindError):
                    call(function, {**needed, name: junk})
            except Exception as error:
                raw_errors[name, junk] = error
    assert raw_errors == {}


def test_a_puzzles_hints_can_be_hashed():
    first, again = (mm.puzzle(seed=1, level=1).hints[0] for _ in range(2))
    assert {first} == {again}
