"""What users rely on: each call as docs/reference.md spells it, and their copies of the lessons.

Add to these tests, and never change one to make it pass.
"""

import dataclasses
from pathlib import Path

import nbformat
import pytest
from matplotlib import pyplot
from matplotlib.figure import Figure

import mastermind_kit as mm
from mastermind_kit import exercises, plots, strategies, widgets
from mastermind_kit.cli import main

SAMPLES = Path(__file__).with_name("samples")
LEFT = mm.Candidates(mm.EASY, [("YBOW", (1, 1)), ("WBOR", (0, 3))])


def has(value, names):
    return all(hasattr(value, name) for name in names.split())


@pytest.fixture
def game():
    played = mm.Game(rules=mm.EASY, secret="RGBW")
    played.guess(code="YBOW")
    return played


def test_rules():
    rules = mm.Rules(pegs=4, colors="RBYGWO", guesses=8, repeats=False, guess_repeats=True)
    assert (rules, rules.name, rules.secret_count) == (mm.EASY, "easy", 360)
    assert mm.Rules(4, "RBYGWO", 8, False, True) == mm.EASY
    assert dataclasses.replace(mm.EASY, colors="RBYG") == mm.REALLY_EASY
    assert mm.Rules(**dataclasses.asdict(mm.HARD)) == mm.HARD
    assert mm.Game(mm.Rules(4, "RBGYPO")).score == 0
    assert mm.Game(mm.Rules(4, "RBGYPO", 12)).score is None
    assert issubclass(mm.MastermindError, ValueError)


def test_playing(game):
    assert mm.respond(guess="YBOW", secret="RGBW") == mm.Response(exact=1, misplaced=1)
    assert has(mm.pair_up(guess="YBOW", secret="RGBW"), "partners steps response")
    assert game.clues == (mm.Clue(guess=mm.Code("YBOW"), response=(1, 1)),)
    assert has(mm.Game(rules=mm.EASY, seed=7), "rules clues won over hints secret score")


def test_deducing(game):
    left = mm.Candidates(rules=mm.EASY, clues=game.clues).after(guess="WBOR", response=(0, 3))
    assert (left, sum(left.split(guess="RGBW").values())) == (LEFT, 8)
    assert left.why_not(code="RGBW") == []
    assert has(mm.explain(position=game, code="RGBW"), "fits text broken")
    assert all(has(f, "text rows") and f.holds(code="RGBW") for f in mm.facts(position=game))
    found = mm.diagnose(position=game, secret="RGBW")
    assert has(found, "consistent candidates conflict suspects wrong sentences")
    review = mm.review(position=game)
    assert review.lesson
    assert has(review.moves[0], "clue before after candidate expected best best_expected")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_puzzles(level):
    puzzle = mm.puzzle(rules=mm.EASY, seed=7, level=level)
    assert (puzzle.rules, puzzle.level) == (mm.EASY, level)
    assert list(mm.Candidates(puzzle.rules, puzzle.clues)) == [puzzle.solution]
    assert puzzle.check(answer=puzzle.solution).fits
    assert all(has(hint, "text rows") and hint.holds(code=puzzle.solution) for hint in puzzle.hints)


def test_text(game, tmp_path):
    path = tmp_path / "game.txt"
    mm.save_game(position=game, path=path, overwrite=False)
    record = mm.read_game(text=path.read_text(), rules=None)
    assert (record.rules, record.clues) == (game.rules, game.clues)
    assert (record.secret, record.hints, record.skipped) == (None, 0, ())


def test_strategies():
    for name in "minimax", "expected_size", "entropy", "most_parts":
        assert getattr(strategies, name)(left=LEFT, candidates_only=True) in LEFT
    assert strategies.simple(left=LEFT) == "RGBW"
    assert len(strategies.optimal(left=LEFT, within=5)) == 4
    best = strategies.best_guesses(left=LEFT, by=strategies.minimax, count=2, candidates_only=False)
    assert best == strategies.compare(LEFT, *(rating.guess for rating in best))
    assert has(best[0], "guess worst average bits parts candidate")
    result = mm.evaluate(strategy=strategies.simple, rules=mm.REALLY_EASY, name="mine")
    assert (result.name, result.total) == ("mine", 88)
    assert has(result, "rules mean worst distribution")


def test_plots(game):
    results = [mm.evaluate(strategies.simple, mm.REALLY_EASY)]
    for plot, arguments in [
        *((plot, {"left": LEFT}) for plot in (plots.shrinking, plots.grid, plots.positions)),
        (plots.split, {"left": LEFT, "guess": "RGBW"}),
        (plots.splits, {"left": LEFT, "guesses": ["RGBW"]}),
        (plots.tree, {"strategy": strategies.simple, "rules": mm.REALLY_EASY}),
        (plots.distributions, {"results": results}),
        (plots.tournament, {"results": results, "published": {"optimal": 79}}),
        (plots.review, {"review": mm.review(game)}),
    ]:
        ax = Figure().add_subplot()
        assert plot(**arguments, ax=ax) is ax


def test_widgets(game):
    assert widgets.Board(game=game, counts=True, coach=True).game is game
    assert widgets.Quiz(rules=mm.EASY, seed=7, count=3).tally == (0, 0)
    assert widgets.Explorer(start=LEFT).candidates == LEFT
    assert widgets.Explorer(start=mm.MEDIUM).candidates == mm.Candidates(mm.MEDIUM)
    for widget in (
        widgets.Examples(),
        widgets.Puzzles(rules=mm.EASY, seed=7, level=2),
        widgets.ReversedGame(rules=mm.EASY),
    ):
        assert widget.model_id


@pytest.mark.parametrize(
    "name",
    [
        "count_exact",
        "count_shared",
        "respond",
        "fits",
        "keep_fitting",
        "split",
        "worst_case",
        "careful",
    ],
)
def test_exercises(name, capsys):
    exercise = getattr(exercises, name)
    assert [exercise.check(function=len), exercise.hint(), exercise.solution()] == [None] * 3
    assert f"def {name}(" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("lab", "--port --no-browser"),
        ("lessons", "folder"),
        ("app", "--no-browser --class --max-visitors --host --token --port"),
        ("links", "--ref"),
        ("check", "--rules --secret"),
        ("worksheet", "--rules --seed --versions --paper --out --force"),
    ],
)
def test_commands(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    shown = capsys.readouterr().out
    assert [flag for flag in flags.split() if flag not in shown] == []


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("lessons-*/*.ipynb")), ids=lambda p: f"{p.parent.name}/{p.name}"
)
def test_a_released_lesson_runs_unchanged(path, monkeypatch):
    """The samples hold each release's cells. Their calls are run, and no plot is rendered."""

    def on_fewer_secrets(*args, evaluate=mm.evaluate, **options):
        return evaluate(*args, **options | ({"sample": 3} if "sample" in options else {}))

    monkeypatch.setattr(mm, "evaluate", on_fewer_secrets)
    names = {"__name__": "__main__", "display": repr}
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    assert cells
    for cell in cells:
        exec(cell.source, names)
        pyplot.close("all")
