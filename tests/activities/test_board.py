import copy
import html
import json
import pickle
import random
import re
from base64 import b64encode

import pytest
import reference
from dashboard_tools import arrive
from widget_tools import carried, click, guess, markup, pick, rows, send, text

import mastermind_kit as mm
from mastermind_kit import progress, widgets
from mastermind_kit.activities.play import hints
from mastermind_kit.work.state import write


@pytest.fixture
def board():
    return widgets.Board(mm.Game(mm.CODE_BREAKER, secret="GYPO"), counts=True)


def upload(board, file):
    send(board, {"action": "upload", "value": b64encode(file.encode()).decode()})


def test_the_secret_is_sent_only_at_the_end(board):
    sent = guess(board, "RRBB")
    assert rows(markup(board)) == ["red, red, blue, blue: 0 exact, 0 misplaced"]
    assert "256 left" in text(board)
    everything = json.dumps([sent, board.get_state(), write(board.state)])
    assert not any(secret in everything for secret in ("GYPO", "green, yellow, purple, orange"))
    for _ in range(9):
        guess(board, "RRBB")
    assert "Secret: green, yellow, purple, orange" in markup(board)
    assert "Score: 0. The secret was GYPO." in text(board)


def test_the_same_message_twice_is_one_guess(board):
    message = {"action": f"send {board.state.turn}", "value": "RRBB"}
    send(board, message)
    send(board, message)
    assert len(board.game.clues) == 1


def test_a_board_follows_its_game_until_a_new_one_starts(board):
    old = board.game
    old.guess("RRBB")
    assert len(rows(markup(board))) == 1
    pick(board, "Hard")
    old.guess("RRBB")
    assert (board.game.rules, rows(markup(board))) == (mm.HARD, [])


def test_a_refused_guess_is_explained_as_text(board):
    guess(board, "<b>R")
    assert "'<b>R' has no color" in text(board)
    assert "<b>R" not in markup(board)
    assert not board.game.clues


@pytest.mark.parametrize(
    "message",
    [
        *(None, 7, "guess", [], {}, {"action": "reveal", "value": ""}, {"action": ["Hint"]}),
        *({"action": "send guess 0.0", "value": code} for code in (None, 7, {})),
        {"action": "send guess 0.1", "value": "RRBB"},
        {"action": "Review", "value": ""},
        {"action": "menu Game", "value": "nope"},
        {"action": "upload", "value": "a"},
        {"action": "counts", "value": False},
        {"kept": {"format": 2, "state": '{"now": {}}'}},
    ],
    ids=lambda message: str(message)[:40],
)
def test_a_malformed_message_changes_nothing(board, message, capsys):
    game, before = board.game, copy.deepcopy(board.get_state())
    send(board, message)
    board.set_state({"_screen": {}, "_esm": "", "state": None, "value": None})
    assert (board.game, game.clues, board.get_state()) == (game, (), before)
    assert len(board.value) == 1296
    assert capsys.readouterr() == ("", "")


def test_a_hint_gives_a_step_and_then_a_guess_and_counts_once_a_turn_in_any_kernel():
    board = widgets.Board(mm.Game(mm.CODE_BREAKER, secret="GOGB"))
    guess(board, "RRBB")
    click(board, "Hint")
    assert "Row 1 has no misplaced markers" in text(board)
    assert ("mm-played mm-lit" in markup(board), "Try" in text(board)) == (True, False)
    board = carried(board, widgets.Board(mm.Game(mm.CODE_BREAKER, secret="GOGB")))
    click(board, "Suggest a guess")
    assert "Try RGYY. It will leave at most 44 of the 256 secrets." in text(board)
    guess(board, "GOGB")
    assert "Score: 900. Hints on 1 turn." in text(board)


def test_a_hint_goes_into_the_notes_and_the_next_goes_on_from_there():
    board = widgets.Board(mm.Game(secret="GOGP"))
    guess(board, "RRBB")
    click(board, "red, first")
    click(board, "red, first: red is not first")
    click(board, "Hint")
    assert "red and blue are out. Your notes did not agree with that" in text(board)
    guess(board, "OYPY")
    board = carried(board, widgets.Board(mm.Game(secret="GOGP")))
    click(board, "Hint")
    assert ("Row 2" in text(board), "Row 1 has" in text(board)) == (True, False)
    assert re.findall(r"data-faded[^>]*>(.)<", markup(board)) == ["R", "B"]


@pytest.mark.parametrize("rules", [mm.EASY, mm.CODE_BREAKER], ids=lambda r: r.name)
def test_each_hint_is_new_and_true_of_every_candidate_whatever_is_in_pencil(rules):
    given = 0
    for seed in range(25):
        rng, board, told = random.Random(seed), widgets.Board(mm.Game(rules, seed=seed)), []
        for _ in range(3):
            guess(board, reference.random_code(rng, rules, repeats=True))
            for _ in range(rng.randrange(6)):
                cell = f"note {rng.choice(rules.colors)} {rng.choice([None, 0, 1, 2, 3])}"
                send(board, {"action": cell, "value": ""})
            fitting = reference.candidates(rules, board.game.clues)
            while not board.game.over and board.state.reply != "guess":
                step = hints.next_step(board.state.now, board.value)
                click(board, "Hint")
                if step:
                    claims = *step.claims, *step.uses, *board.state.now.proved
                    assert all(claim.holds(code) for claim in claims for code in fitting)
                    assert step.conclusion in text(board)
                    told.append(step.claims)
            if board.game.over:
                break
        assert len(told) == len(set(told))
        given += len(told)
    assert given > 60


def test_a_hint_wins_over_marks_that_are_wrong_only_together():
    board = widgets.Board(mm.Game(secret="RBBB"))
    guess(board, "RRRR")
    for place in range(4):
        send(board, {"action": f"note R {place}", "value": ""})
    assert "data-faded" in markup(board)
    click(board, "Hint")
    assert "red is in. Your notes did not agree" in text(board)
    assert ("data-faded" in markup(board), board.state.now.pencil) == (False, ())


def test_drawing_an_earlier_state_changes_nothing(board):
    earlier = board.state
    guess(board, "RRBB")
    game, state, screen = board.game, board.state, markup(board)
    board._redraw(earlier, is_answer=False)
    board._redraw(state, is_answer=False)
    assert (board.game, board.state, markup(board)) == (game, state, screen)


@pytest.mark.parametrize("seed", [None, 7])
def test_share_gives_no_peg_away_and_links_to_the_same_secret(seed):
    board = widgets.Board(mm.Game(mm.EASY, seed=seed))
    secret = board.game._secret
    for code in "RRRR", secret:
        guess(board, code)
    assert "Cracked in 2" in text(board)
    copied, link = re.search(r'data-copy="(.*?)" data-link="(.*?)"', markup(board), re.S).groups()
    assert copied.splitlines()[::2] == ["Mastermind, easy 2/8", "⚫⚫⚫⚫"]
    assert secret not in link
    assert arrive(query=html.unescape(link)).router.in_play()._secret == secret


def test_todays_game_is_everyones_and_is_played_once():
    one, other = widgets.Board(), widgets.Board(mm.Game(mm.HARD))
    for board in one, other:
        pick(board, "20270105")
    assert one.game._secret == other.game._secret == mm.Game(seed=20270105)._secret
    guess(one, "RRBB")
    click(one, "New game")
    pick(one, "20270105")
    assert len(one.game.clues) == 1


def test_the_hint_for_the_last_guess_can_win():
    game = mm.Game(mm.Rules(4, "RBGYPO", guesses=3), secret="PRBB")
    board = widgets.Board(game)
    game.guess("RRBB")
    game.guess("RBGY")
    click(board, "Hint")
    click(board, "Suggest a guess")
    assert "Try BRBB. It is one of the 3 that can still win." in text(board)


@pytest.mark.parametrize(
    ("code", "why"), [("RBYG", "row 1 would have had"), ("RRGW", "repeats red")]
)
def test_the_coach_warns_and_still_lets_the_player_guess(code, why):
    board = widgets.Board(mm.Game(mm.EASY, secret="RGBW"), coach=True)
    guess(board, "WBOR")
    guess(board, code)
    assert why in text(board)
    assert len(board.game.clues) == 1
    click(board, "Play it anyway", code)
    assert board.game.clues[1].guess == code


def test_a_game_on_a_board_can_be_copied(board):
    guess(board, "RRBB")
    for twin in (
        copy.copy(board.game),
        copy.deepcopy(board.game),
        pickle.loads(pickle.dumps(board.game)),
    ):
        assert twin.guess("GYPO") == (4, 0)
    assert len(rows(markup(board))) == len(board.game.clues) == 1


@pytest.mark.parametrize("hinted", [(), (0,), (1,), (2,), (0, 2), (1, 2), (0, 1, 2)])
def test_a_reopened_game_counts_its_hints(board, hinted):
    for turn in range(3):
        if turn in hinted:
            click(board, "Hint")
        if turn < 2:
            guess(board, mm.strategies.minimax(board.value))
    upload(board, click(board, "Save")[0]["file"])
    assert board.game.hints == len(hinted)


def test_an_unfinished_row_is_told_how_its_own_board_is_filled():
    for rules, how in (
        (mm.EASY, "choose a color, then a slot"),
        (mm.CODE_BREAKER, "tap the colors"),
    ):
        board = widgets.Board(mm.Game(rules))
        guess(board, "RB")
        assert f"Fill all 4 slots first: {how}." in text(board)


def test_a_slow_hint_reports_its_progress(board, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    first, *_, answer, cleared = click(board, "Hint")
    assert first["progress"].startswith("Thinking")
    assert (list(answer), cleared) == (["serial", "patch", "done"], {"progress": ""})


def test_a_press_is_done_once_and_only_when_its_last_picture_is_up(board):
    def kinds(answers):
        return [" ".join(key for key in ("patch", "done", "file") if key in a) for a in answers]

    assert kinds(guess(board, "RR")) == kinds(guess(board, "GYPO")) == ["patch done"]
    assert kinds(click(board, "Save")) == ["file", "patch done"]
    click(board, "Review")
    assert [kind for kind in kinds(click(board, "Averages")) if kind] == ["patch", "patch done"]


def test_the_coach_gives_the_argument():
    game = mm.Game(mm.EASY, secret="RGBW")
    board = widgets.Board(game, coach=True)
    game.guess("YBOW")
    guess(board, "BROW")
    assert "How could I have known?" in text(board)
    assert text(board).count("Row 1 has two markers, so it missed two pegs") == 1


def test_the_adversary_is_named_on_the_board_at_the_end_and_in_what_is_shared():
    board = widgets.Board(mm.Game(mm.REALLY_EASY))
    pick(board, "Adversary")
    assert "Adversary: really easy Guess 1 of 8" in text(board)
    while not board.game.over:
        guess(board, board.value[0])
    assert re.search(r"Cracked in \d Adversary: really easy", text(board))
    copied, link = re.search(r'data-copy="(.*?)" data-link="(.*?)"', markup(board), re.S).groups()
    assert copied.startswith("Adversary: really easy")
    assert arrive(query=html.unescape(link)).router.in_play().adversary
    click(board, "Play again")
    assert board.game.adversary


def test_a_result_is_said_to_be_copied_only_if_it_was(board):
    guess(board, "GYPO")
    click(board, "Share", "the <result>")
    assert ("Copied" in text(board), "copy it yourself. the <result>" in text(board)) == (
        False,
        True,
    )
    assert "<result>" not in json.dumps(write(board.state))
    click(board, "Share")
    assert "Copied" in text(board)


def test_a_new_game_costs_no_other_and_a_saved_one_can_be_opened(board):
    guess(board, "RRBB")
    first = board.game
    for name in "Bulls and Cows", "Easy", "Code Breaker 1 guess so far":
        pick(board, name)
    assert board.game is first
    upload(board, "rules: easy\nYBOW 1 1")
    assert (board.game.rules, len(board.game.clues)) == (mm.EASY, 1)
    upload(board, "RRB 1 1")
    assert "Line 1" in text(board)


@pytest.mark.parametrize("adversary", [True, False])
def test_a_saved_game_reopens_against_whom_it_was_played(adversary):
    saved, board = widgets.Board(mm.Game(adversary=adversary)), widgets.Board()
    guess(saved, "RRBB")
    pick(board, "Easy" if adversary else "Adversary")
    upload(board, click(saved, "Save")[0]["file"])
    assert board.game.adversary == adversary
    assert board.game.clues == saved.game.clues


def test_the_coach_lets_the_boards_own_hint_through_in_any_kernel():
    board = widgets.Board(mm.Game(mm.CODE_BREAKER, secret="PRBB"), coach=True)
    guess(board, "RRBB")
    guess(board, "RBGY")
    click(board, "Play it anyway", "RBGY")
    click(board, "Hint")
    click(board, "Suggest a guess")
    assert "It cannot win" in text(board)
    board = carried(board, widgets.Board())
    guess(board, mm.strategies.minimax(board.value))
    assert len(board.game.clues) == 3


def test_every_earlier_game_can_be_reached(board):
    guess(board, "RRBB")
    for _ in range(13):
        click(board, "New game")
        guess(board, board.game._secret)
    pick(board, "Code Breaker cracked in 1")
    assert "Your first guess was the secret" in text(board)
    click(board, "Done")
    click(board, "Choose a game")
    assert "so far" not in text(board)
    click(board, "Show more")
    click(board, "Code Breaker 1 guess so far RRBB Go on")
    assert (board.game.over, board.game.clues[0].guess) == (False, "RRBB")
