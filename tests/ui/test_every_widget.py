"""What holds of all the widgets: they are ipywidgets, and their state is all there is to them."""

import html
import json
import os
import random
import re
import subprocess
import sys
from dataclasses import replace

import ipywidgets
import pytest
import traitlets
from widget_tools import carried, click, guess, markup, send, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.rules.responses import in_words

BOX = mm.Rules(3, "red pink black empty", guesses=3)
LEFT = mm.Candidates(mm.EASY).after("YBOW", (1, 1))


def ladder(**options):
    widget = widgets.Puzzles(mm.EASY, seed=1, level=0, **options)
    widget.show(widget._drill("suppose"))
    return widget


MAKERS = {
    "Board": lambda **k: widgets.Board(mm.Game(BOX), **k),
    "Board, coached": lambda **k: widgets.Board(mm.Game(mm.EASY, seed=7), coach=True, **k),
    "Board, with a field": lambda **k: widgets.Board(mm.Game(BOX, seed=1), preview=True, **k),
    "CrossOut": lambda **k: widgets.CrossOut(BOX, **k),
    "Examples": widgets.Examples,
    "Explorer": widgets.Explorer,
    "Explorer, custom": lambda **k: widgets.Explorer(BOX, **k),
    "Field": lambda **k: widgets.Field(LEFT, **k),
    "Pairs": lambda **k: widgets.Pairs("RRBG", "RBRY", **k),
    "Predict, choice": lambda **k: widgets.Predict("?", 48, choices=[200, 50], show=str, **k),
    "Predict, number": lambda **k: widgets.Predict("?", 48, **k),
    "Predict, response": lambda **k: widgets.Predict("?", mm.pair_up("RRBB", "RBGY"), **k),
    "Predict, code": lambda **k: widgets.Predict("?", ["RRR", "PKE"], rules=BOX, **k),
    "Predict, sentence": lambda **k: widgets.Predict("Why?", **k),
    "Puzzles, given": lambda **k: widgets.Puzzles(mm.puzzle(mm.EASY, seed=3), **k),
    "Puzzles, ladder": ladder,
    "Puzzles": lambda **k: widgets.Puzzles(mm.EASY, level=0, **k),
    "Quiz": lambda **k: widgets.Quiz(BOX, count=2, **k),
    "ReversedGame": lambda **k: widgets.ReversedGame(BOX, **k),
}
every_widget = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@pytest.fixture
def no_plots(monkeypatch):
    for module in "activities.play.review", "activities.deduce.explorer":
        monkeypatch.setattr(
            f"mastermind_kit.{module}.plot_img", lambda plot, *_, **__: plot.__name__
        )


def tap_anything(widget, rng):
    """Press a control, or half fill one. A large grid or wall counts as a few controls."""
    screen = markup(widget)
    keys = list(map(html.unescape, re.findall(r'data-(?:action|draft)="(.*?)"', screen)))
    assert len(set(keys)) == len(keys)
    kind = rng.choice(sorted({re.split("[ (]", key)[0] for key in keys}))
    key = rng.choice([key for key in keys if key.startswith(kind)])
    colors = re.findall(r'<button class="mm-peg"[^>]*>(.)<', screen) or "0123"
    slots = re.search(r"mm-slots.*?</div>", screen)
    code = "".join(rng.choices(colors, k=slots[0].count("mm-hole") if slots else 2))
    values = [code, code, code, code[1:], "on", ""]
    if kind == "menu":
        menu = re.search(rf'"{key}".*?</select>', screen)[0]
        values = re.findall('value="(.*?)"', menu)[:2]
    if key.endswith("paste"):
        values = ["A title\nrules: easy\nRBYG 1 1", "rules: easy\nRBYG 1 1\nRBYG 2 1"]
    send(widget, {"action": key, "value": rng.choice(values)})


def test_each_public_widget_is_among_these():
    assert {name.split(",")[0] for name in MAKERS} == set(widgets.__all__) - {"Plot"}  # no state


@every_widget
@pytest.mark.usefixtures("no_plots")
@pytest.mark.parametrize("seed", range(4))
def test_after_any_taps_the_state_draws_the_same_screen_in_a_new_widget(make, seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
    widget = make()
    for number in range(24):
        tap_anything(widget, rng)
        if number % 3 == 2:
            twin = carried(widget, make())
            twin.show(replace(twin.state, view=widget.state.view))  # as an address would
            assert markup(twin) == markup(widget)
            assert (twin.value, twin.state) == (widget.value, widget.state)
            widget = rng.choice([widget, twin])


@every_widget
@pytest.mark.usefixtures("no_plots")
def test_a_widget_takes_ipywidgets_keywords_and_no_others(make):
    assert make(layout={"width": "50%"}).layout.width == "50%"
    with pytest.raises(TypeError, match="no argument 'count_'"):
        make(count_=True)


def test_a_boards_value_follows_taps_and_code_and_an_explorer_follows_that():
    board, explorer, seen = widgets.Board(mm.Game(secret="GOGB")), widgets.Explorer(), []
    board.observe(lambda change: seen.append(len(change.new)), "value")
    ipywidgets.dlink((board, "value"), (explorer, "value"))
    click(board, "Hint")
    guess(board, "RRBB")
    board.game.guess("RGYY")
    assert seen == [256, 44]
    assert explorer.candidates == board.value == mm.Candidates(mm.CODE_BREAKER, board.game.clues)
    assert "Row 2 rules out 212 of 256" in text(explorer)
    click(explorer, "2 RGYY: 0 exact, 1 misplaced 44 left")
    click(explorer, "Take it back")
    assert (len(explorer.value), len(board.value)) == (256, 44)
    with pytest.raises(traitlets.TraitError, match="read-only"):
        board.value = LEFT
    with pytest.raises(mm.MastermindError, match="has no clues"):
        explorer.value = "RRBB"
    assert widgets.Explorer(value=mm.MEDIUM).value == mm.Candidates(mm.MEDIUM)


def test_a_board_can_drive_interact():
    board, seen = widgets.Board(mm.Game(secret="GOGB")), []
    ipywidgets.interactive_output(lambda left: seen.append(len(left)), {"left": board})
    guess(board, "RRBB")
    assert seen == [1296, 256]


def test_the_other_values():
    asked, quiz = widgets.Predict("How many?", 48), widgets.Quiz(seed=1)
    other = widgets.ReversedGame(mm.EASY)
    assert (asked.value, quiz.value, len(other.value)) == (None, (0, 0), 360)
    click(asked, "Check", "1,200")
    click(quiz, in_words(questions(mm.CODE_BREAKER, 1)[0].answer))
    click(other, "4 exact, 0 misplaced")
    assert (asked.value, quiz.value, len(other.value)) == (1200, (1, 1), 1)
    click(asked, "Ask me again")
    assert asked.value is None


def test_an_observers_error_is_its_own_and_costs_no_row():
    board = widgets.Board()
    board.observe(lambda _: mm.respond("R", "RR"), "value")
    with pytest.raises(mm.MastermindError, match="same length"):
        guess(board, "RRBB")
    assert (len(board.value.clues), board.state.problem) == (1, "")


def test_a_press_sends_only_what_changed_and_the_patches_add_up():
    wall = widgets.CrossOut(mm.REALLY_EASY, clues=[("RBYG", (1, 3))])
    chunks = list(wall._screen["chunks"])
    (patch,) = click(wall, "RBYG")
    assert (json.dumps(patch).count("<img"), markup(wall).count("<img")) == (1, 27)
    assert "".join(chunks[i] if type(i) is int else i for i in patch["patch"]) == markup(wall)


@pytest.mark.skipif("COLAB_PACKAGES" not in os.environ, reason="make test installs them")
def test_the_widgets_run_with_colabs_traitlets():
    script = (
        "import traitlets, mastermind_kit as mm, ipywidgets\n"
        "board, explorer = mm.widgets.Board(layout={'flex': '1'}), mm.widgets.Explorer(mm.EASY)\n"
        "ipywidgets.dlink((board, 'value'), (explorer, 'value')); board.game.guess('RRBB')\n"
        "print(traitlets.__version__, len(explorer.value.clues))"
    )
    env = {**os.environ, "PYTHONPATH": os.environ["COLAB_PACKAGES"]}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=env, text=True) == "5.7.1 1\n"
    )
