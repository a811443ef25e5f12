from dataclasses import replace

import pytest
import reference
from widget_tools import choose, click, markup, send, text

import mastermind_kit as mm
from mastermind_kit import widgets
from mastermind_kit.coach.unknown_rules import read_with_any_rules


def add(explorer, guess, response="Let a hidden secret respond"):
    if 'aria-label="Guess"' not in markup(explorer):
        click(explorer, "Add a clue")
    click(explorer, "Next", guess)
    click(explorer, response)


def take_back_the_last(explorer):
    send(explorer, {"action": f"row {len(explorer.value.clues)}", "value": ""})
    click(explorer, "Take it back")


def paste(explorer, game):
    click(explorer, "Paste a game")
    click(explorer, "Read it", game)


def test_it_opens_on_the_worked_example_and_shows_what_each_clue_dropped():
    explorer = widgets.Explorer()
    assert "Row 2 rules out 40 of 48, and leaves 8." in text(explorer)
    click(explorer, "2 WBOR: 0 exact, 3 misplaced 8 left")
    click(explorer, "1 exact, 1 misplaced: 10")
    click(explorer, "RBYG")
    assert "RBYG cannot be the secret: row 2" in text(explorer)
    click(explorer, "1 YBOW: 1 exact, 1 misplaced 48 left")
    assert "Row 1 rules out 312 of 360" in text(explorer)
    click(explorer, "What do we know?")
    for number in 2, 3, 4:
        assert "white is fourth" not in text(explorer)
        click(explorer, f"Next step: {number} of 4")
    assert "white is fourth" in text(explorer)
    click(explorer, "Test a code")
    click(explorer, "Could it be?", "BROW")
    assert "row 1 would have had 2 exact" in text(explorer)


def test_clues_are_added_and_every_change_can_be_undone():
    explorer = widgets.Explorer(mm.EASY)
    click(explorer, "Next", "RB")
    assert "Fill all 4 slots" in text(explorer)
    add(explorer, "YBOW", "1 exact, 1 misplaced")
    add(explorer, "RGBW")
    both = explorer.candidates
    assert 1 <= len(both) < 48
    assert f"of 48, and leaves {len(both)}." in text(explorer)
    take_back_the_last(explorer)
    click(explorer, "Start over")
    choose(explorer, "Game", "Mastermind, hard")
    assert explorer.candidates == mm.Candidates(mm.HARD)
    for _ in range(3):
        click(explorer, "Undo")
    assert explorer.candidates == both


def test_a_conflict_gets_a_place_for_the_secret_which_is_remembered():
    explorer = widgets.Explorer(mm.CODE_BREAKER)
    paste(explorer, "RRBB 1 0\nRGYY 0 1\nPOBG 1 1\nGOGO 3 0")
    assert "What was the secret?" in text(explorer)
    click(explorer, "Find the slip", "GOGB")
    assert "row 3 should have had" in text(explorer)
    take_back_the_last(explorer)
    click(explorer, "Test a code")
    click(explorer, "Could it be?", explorer.candidates[0])
    assert "fits every clue as written, but the secret is GOGB" in text(explorer)
    click(explorer, "Close")
    add(explorer, "GOGB", "Let the secret respond")
    assert explorer.candidates.clues[-1].response == (4, 0)


def test_a_paste_is_text_and_may_bring_its_own_rules():
    explorer = widgets.Explorer()
    paste(explorer, "RBYG <img src=x onerror=alert(1)>")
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


def test_a_code_breaker_text_is_not_taken_for_easy_and_its_secret_can_be_given():
    explorer = widgets.Explorer()
    paste(explorer, "RRBB 1 0\nRGYY 0 1")
    assert "Read as Code Breaker" in text(explorer)
    explorer = widgets.Explorer(mm.EASY)
    paste(explorer, "RRBB 1 0\nRGYY 0 1\nGPOB 2 0")
    assert (explorer.value.rules, bool(explorer.value)) == (mm.CODE_BREAKER, True)
    click(explorer, "Enter the secret")
    click(explorer, "Find the slip", "GOGB")
    assert "row 3 should have had 2 exact, 1 misplaced" in text(explorer)


def test_what_was_read_can_be_swapped_and_mended():
    explorer = widgets.Explorer()
    paste(explorer, "RRBB 0 1\nRGYY 1 0")
    click(explorer, "Swap exact and misplaced")
    assert explorer.value.clues == (("RRBB", (1, 0)), ("RGYY", (0, 1)))
    for label in "1 RRBB: 1 exact, 0 misplaced 256 left", "Mend row 1", "Change the pegs":
        click(explorer, label)
    click(explorer, "Next", "RRBO")
    click(explorer, "1 exact, 3 misplaced")
    assert explorer.value.clues == (("RRBO", (1, 3)), ("RGYY", (0, 1)))
    click(explorer, "Paste a game")
    click(explorer, "Read it", "RBGY 1 3")
    click(explorer, "Swap exact and misplaced")
    assert "Row 1 cannot be swapped" in text(explorer)


def test_starting_over_hides_a_new_secret():
    explorer, secrets = widgets.Explorer(mm.CODE_BREAKER), set()
    for _ in range(6):
        add(explorer, "RBGY")
        secrets.add(explorer._hidden)
        click(explorer, "Start over")
    assert len(secrets) > 1


def test_numbers_that_are_all_swapped_are_named_and_can_be_put_right():
    explorer = widgets.Explorer()
    paste(explorer, "RRBB 0 1\nRGYY 1 0\nGPOB 0 2")
    send(explorer, {"action": "reading 0", "value": ""})  # as it stands
    click(explorer, "Enter the secret")
    click(explorer, "Find the slip", "YOOB")
    assert "With exact and misplaced swapped, every row would be right" in text(explorer)
    click(explorer, "Swap exact and misplaced")
    assert "Every row is right for the secret YOOB" in text(explorer)
    one_is_right = mm.Candidates(
        mm.CODE_BREAKER, [("RRBB", (0, 1)), ("RGYY", (1, 0)), ("GPOB", (2, 0))]
    )
    assert mm.diagnose(one_is_right, "YOOB").sentences[0] == "Rows 1 and 2 are wrong."


def test_starting_over_drops_half_entered_pegs_and_keeps_typed_text():
    explorer = widgets.Explorer()
    explorer.show(replace(explorer.state, drafts={"Guess": "YO  ", "paste": "RRBB 1 0"}))
    click(explorer, "Start over")
    assert explorer.state.drafts == {"paste": "RRBB 1 0"}


def test_a_doubt_draws_each_reading_and_asks():
    explorer = widgets.Explorer()
    paste(explorer, "white first, then black\nRRBB 1 0")
    for words in "Which markers", "1 exact, 0 misplaced", "0 exact, 1 misplaced":
        assert words in text(explorer)
    assert len(explorer.value) == 8
    send(explorer, {"action": "reading 1", "value": ""})
    assert explorer.value.clues == (("RRBB", (0, 1)),)


def test_guessed_rules_blame_no_row():
    explorer = widgets.Explorer()
    paste(explorer, "RRBB 0 1\nWYGO 1 1\nWGRR 2 1\nYWWG 1 2\nWWRG 2 2\nsecret: WWGR")
    assert "row 2 should have had" in text(explorer)
    assert "Every other row is right" in text(explorer)
    paste(explorer, "WYGB 1 2\nRRWW 0 1\nOWBY 3 1")
    assert [each.clues[-1].response for each in explorer.state.readings] == [(1, 3)]
    assert "Line 3, 'OWBY 3 1': (3, 1) cannot happen" in text(explorer)


@pytest.mark.parametrize("rules", [mm.EASY, mm.MEDIUM, mm.CODE_BREAKER, mm.BULLS_AND_COWS])
def test_a_true_game_is_never_called_contradictory(rules):
    for seed in range(40):
        clues = reference.position(rules, seed, 2 + seed % 5).clues
        game = read_with_any_rules("\n".join(f"{g} {e} {m}" for g, (e, m) in clues))
        assert mm.diagnose(game).consistent


def test_a_color_that_nobody_guessed_is_owned_up_to_and_a_title_may_name_the_game():
    assert "If the game had only R B G Y P O" in repr(read_with_any_rules("RGBY 0 0\nOOPP 0 0"))
    assert read_with_any_rules("Bulls and Cows\n1234 1 1").rules == mm.BULLS_AND_COWS
