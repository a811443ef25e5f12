from widget_tools import choose, click, markup, text

import mastermind_kit as mm
from mastermind_kit import widgets


def add(explorer, guess, response="Let a hidden secret respond"):
    if 'aria-label="Guess"' not in markup(explorer):
        click(explorer, "Add a clue")
    click(explorer, "Next", guess)
    click(explorer, response)


def test_it_opens_on_the_worked_example_and_shows_what_each_clue_dropped():
    explorer = widgets.Explorer()
    assert "Row 2 rules out 40 of 48, and leaves 8." in text(explorer)
    assert markup(explorer).count(", ruled out") == 40
    click(explorer, "RBYG, ruled out")
    assert "RBYG cannot be the secret: row 2" in text(explorer)
    click(explorer, "1 YBOW: 1 exact, 1 misplaced 48 left")
    assert "Row 1 rules out 312 of 360" in text(explorer)
    click(explorer, "What do we know?")
    assert "must be exact: white is fourth" in text(explorer)
    click(explorer, "Test a code")
    click(explorer, "Could it be?", "BROW")
    assert "row 1 would have had 2 exact" in text(explorer)


def test_clues_are_added_and_every_change_can_be_undone():
    explorer = widgets.Explorer(mm.EASY)
    assert "shrink" not in text(explorer)
    click(explorer, "Next", "RB")
    assert "Fill all 4 slots" in text(explorer)
    add(explorer, "YBOW", "1 exact, 1 misplaced")
    add(explorer, "RGBW")
    both = explorer.candidates
    assert 1 <= len(both) < 48
    assert f"360 candidates shrink to {len(both)}" in text(explorer)
    click(explorer, "Take one back")
    click(explorer, "Start over")
    choose(explorer, "Game", "Mastermind, hard")
    assert explorer.candidates == mm.Candidates(mm.HARD)
    for _ in range(3):
        click(explorer, "Undo")
    assert explorer.candidates == both


def test_a_conflict_gets_a_place_for_the_secret_which_is_remembered():
    explorer = widgets.Explorer(mm.CODE_BREAKER)
    click(explorer, "Read it", "RRBB 1 0\nRGYY 0 1\nPOBG 1 1\nGOGO 3 0")
    assert "What was the secret?" in text(explorer)
    click(explorer, "Find the slip", "GOGB")
    assert "row 3 should have had" in text(explorer)
    click(explorer, "Take one back")
    click(explorer, "Test a code")
    click(explorer, "Could it be?", explorer.candidates[0])
    assert "fits every clue as written, but the secret is GOGB" in text(explorer)
    add(explorer, "GOGB", "Let the secret respond")
    assert explorer.candidates.clues[-1].response == (4, 0)


def test_a_paste_is_text_and_may_bring_its_own_rules():
    explorer = widgets.Explorer()
    click(explorer, "Read it", "RBYG <img src=x onerror=alert(1)>")
    assert "Line 1" in text(explorer)
    assert "<img src=x" not in markup(explorer)
    click(explorer, "Read it", "rules: 11 pegs, colors RBGY")
    assert "too many to answer at once" in text(explorer)
    assert len(explorer.candidates) == 8
    click(explorer, "Read it", "rules: 2 pegs, colors 123\n12 0 2")
    assert list(explorer.candidates) == ["21"]


def test_it_takes_up_the_game_in_play_when_asked():
    game, explorer = mm.Game(mm.CODE_BREAKER, secret="GOGB"), widgets.Explorer()
    explorer.offer(lambda: game)
    click(explorer, "Use my game")
    assert "no clues yet" in text(explorer)
    game.guess("RRBB")
    click(explorer, "Use my game")
    assert explorer.candidates == mm.Candidates(game.rules, game.clues)
    assert "The secret:" not in text(explorer)
