import matplotlib
import numpy as np
import pytest
import reference
from matplotlib.cbook import is_math_text
from matplotlib.figure import Figure

import mastermind_kit as mm
from mastermind_kit import plots, strategies
from mastermind_kit.activities.examples.worked import example_position

LEFT = mm.Candidates(mm.EASY).after("YBOW", (1, 1)).after("WBOR", (0, 3))


@pytest.fixture
def ax():
    return Figure().add_subplot()


def title(ax):
    return ax.get_title().replace("\n", " ")


def pictures(ax):
    """The pegs and markers on a plot, in words."""
    return [artist.get_label() for artist in ax.artists]


def test_shrinking(ax):
    assert [bar.get_width() for bar in plots.shrinking(LEFT, ax=ax).patches] == [360, 48, 8]
    assert pictures(ax) == ["YBOW: 1 exact, 1 misplaced", "WBOR: 0 exact, 3 misplaced"]


def test_grid(ax):
    lit = plots.grid(LEFT, ax=ax).images[0].get_array().ravel()
    assert list(np.array(reference.codes(mm.EASY, False))[lit]) == list(LEFT)


def test_positions(ax):
    shares = plots.positions(LEFT, ax=ax).images[0].get_array()
    assert shares[mm.EASY.colors.index("R")].tolist() == [0.25, 0.375, 0.375, 0]
    assert ax.get_title() == "Place 4 is certainly white"


def test_split(ax):
    plots.split(mm.Candidates(mm.CODE_BREAKER), "RRBB", ax=ax)
    sizes = [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]
    assert [bar.get_width() for bar in ax.patches] == sizes


@pytest.mark.parametrize(
    "left",
    [
        reference.position(mm.REALLY_HARD, 1, 3),
        mm.Candidates(mm.Rules(1, "R")),
        LEFT.after("RBYG", (4, 0)),
    ],
    ids=["really hard", "tiny", "empty"],
)
@pytest.mark.parametrize("name", ["shrinking", "grid", "positions", "split"])
def test_each_plot_draws_on_the_given_axes_and_changes_no_setting(name, left, ax):
    before = dict.copy(matplotlib.rcParams)
    guess = ["R" * left.rules.pegs] * (name == "split")
    assert getattr(plots, name)(left, *guess, ax=ax) is ax
    ax.figure.draw_without_rendering()
    assert all([ax.get_title(), ax.get_xlabel(), ax.get_ylabel()])
    assert dict.copy(matplotlib.rcParams) == before


def test_splits(ax):
    plots.splits(mm.Candidates(mm.CODE_BREAKER), ["RRRR", "RRBB", "RBGY"], ax=ax)
    assert [label.get_text() for label in ax.texts] == ["625", "256", "312"]
    assert sum(bar.get_width() for bar in ax.patches) == 3 * 1296
    assert title(ax) == "Of these, RRBB has the smallest worst case: 256"
    assert {"RRRR", "0 exact, 2 misplaced"} <= set(pictures(ax))
    plots.splits(mm.Candidates(mm.CODE_BREAKER), ["RRBB", "GGYY"], ax=ax)
    assert "RRBB and GGYY share" in title(ax)


def test_the_strategy_plots():
    first, second, third = Figure().subplots(3)
    results = [mm.evaluate(each) for each in (strategies.simple, strategies.minimax)]
    plots.distributions(results, ax=first)
    assert [label.get_text() for label in first.texts[-5:]] == ["1", "6", "62", "533", "694"]
    plots.tournament(results, {"optimal": 5625}, ax=second)
    assert [list(line.get_xdata()) for line in second.lines[:2]] == [[5801, 7471], [5625]]
    assert "at most 46 of 1,296" in title(plots.tree(strategies.minimax, ax=third))


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("shrinking", []),
        ("grid", []),
        ("positions", []),
        ("split", ["RBYG"]),
        ("splits", [["RBYG"]]),
    ],
)
def test_any_position_can_be_plotted(name, more):
    game = mm.Game(mm.EASY, secret="RGBW")
    game.guess("YBOW")
    same = game, mm.Candidates(mm.EASY, game.clues), mm.read_game("YBOW 1 1", mm.EASY)
    drawn = [getattr(plots, name)(each, *more, ax=Figure().add_subplot()) for each in same]
    assert len({ax.get_title() for ax in drawn}) == 1


@pytest.mark.parametrize("rules", [mm.REALLY_EASY, mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
def test_the_grid_names_its_cells_where_there_is_room(rules, ax):
    left = example_position(rules)
    assert pictures(plots.grid(left, ax=ax)) == [*rules.colors, *(left if len(left) <= 24 else ())]


def test_a_tournament_keeps_namesakes_and_tells_of_unlike_games(ax):
    picks = [lambda left: left[0], lambda left: left[-1], lambda left: left[len(left) // 2]]
    results = [mm.evaluate(pick, mm.REALLY_EASY) for pick in picks]
    names = {label.get_text() for label in plots.tournament(results, ax=ax).get_yticklabels()}
    assert names == {"lambda", "lambda (2)", "lambda (3)"}
    plots.tournament([*results, mm.evaluate(picks[0], mm.EASY)], ax=ax)
    assert "different games: really easy and easy" in title(ax)
    with pytest.raises(ValueError, match="different secrets"):
        plots.tournament([*results, mm.evaluate(picks[0], mm.REALLY_EASY, sample=5)], ax=ax)


def test_the_pictures_of_averages_bits_and_growth():
    first, second, third, fourth = Figure().subplots(4)
    start = mm.Candidates(mm.CODE_BREAKER)
    plots.average(start, "RRBB", ax=first)
    assert sum(bar.get_width() * bar.get_height() for bar in first.patches) / 1296 == pytest.approx(
        204.5, abs=0.05
    )
    assert "3.06 bits" in plots.bits(start, "RBGY", ax=second).get_title()
    assert "leaves 208" in plots.split(start, "RRBB", response=(1, 1), ax=third).get_title()
    plots.growth([mm.evaluate(strategies.simple, r) for r in (mm.EASY, mm.REALLY_EASY)], ax=fourth)
    assert list(fourth.lines[0].get_ydata()) == [88 / 24, 1493 / 360]


@pytest.mark.parametrize("name", ["win $5 or $10", "cost_$_$"])
@pytest.mark.parametrize("plot", ["tournament", "distributions"])
def test_a_strategys_name_stays_text(name, plot, ax):
    result = mm.evaluate(strategies.simple, mm.REALLY_EASY, name=name)
    getattr(plots, plot)(result, ax=ax).figure.draw_without_rendering()
    assert not any(is_math_text(each.get_text()) for each in (ax.title, *ax.get_yticklabels()))
