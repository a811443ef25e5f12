import copy
import json
import pickle

import pytest
from widget_tools import send

import mastermind_kit as mm
from mastermind_kit import progress, widgets


@pytest.fixture
def board():
    return widgets.Board(mm.Game(mm.CODE_BREAKER, secret="GYPO"), counts=True)


def play(board, code, **more):
    return send(board, {"do": "guess", "code": code, "turn": board._view["turn"], **more})


def test_the_secret_is_sent_only_at_the_end(board):
    play(board, "RRBB")
    assert board._view["rows"] == [{"guess": "RRBB", "exact": 0, "misplaced": 0, "left": 256}]
    assert "GYPO" not in json.dumps(board.get_state())
    for _ in range(9):
        play(board, "RRBB")
    assert board._view["secret"] == "GYPO"
    assert "Score: 0" in board._view["status"]


def test_the_same_message_twice_is_one_guess(board):
    turn = board._view["turn"]
    play(board, "RRBB", turn=turn)
    play(board, "RRBB", turn=turn)
    assert len(board.game.clues) == 1


def test_a_board_follows_its_game_until_a_new_one_starts(board):
    old = board.game
    old.guess("RRBB")
    assert len(board._view["rows"]) == 1
    send(board, {"do": "new", "game": "hard"})
    old.guess("RRBB")
    assert (board.game.rules, board._view["rows"]) == (mm.HARD, [])


def test_a_refused_guess_is_explained_as_text(board):
    (answer,) = play(board, "<b>R")
    assert "has no color" in answer["note"]
    assert "<b>" not in answer["note"]
    assert not board.game.clues


@pytest.mark.parametrize(
    "message",
    [
        *(None, 7, "guess", [], {}, {"do": "reveal"}, {"do": ["guess"]}),
        *({"do": "guess", "code": code, "turn": "0.0"} for code in (None, 7, "", "R" * 9999, {})),
        {"do": "guess", "code": "RRBB"},
        {"do": "new", "game": "nope"},
        {"do": "new", "game": []},
        {"do": "set", "option": "secret", "on": True},
        {"do": "set", "option": "counts", "on": "no"},
    ],
    ids=lambda message: str(message)[:40],
)
def test_a_malformed_message_changes_nothing(board, message, capsys):
    game, before = board.game, copy.deepcopy(board.get_state())
    send(board, message)
    board.set_state({"_view": {"secret": "RRRR"}, "_esm": ""})
    assert (board.game, game.clues, board.get_state()) == (game, (), before)
    assert capsys.readouterr() == ("", "")


def test_a_hint_says_why_and_is_counted_once_a_turn():
    board = widgets.Board(mm.Game(mm.CODE_BREAKER, secret="GOGB"))
    play(board, "RRBB")
    for _ in range(2):
        (answer,) = play(board, "", do="hint")
        assert "RGYY leaves at most 44 of 256" in answer["hint"]
    play(board, "GOGB")
    assert board._view["status"].endswith("Score: 900. 1 hint used.")


def test_the_hint_for_the_last_guess_can_win():
    game = mm.Game(mm.Rules(4, "RBGYPO", guesses=3), secret="PRBB")
    board = widgets.Board(game)
    game.guess("RRBB")
    game.guess("RBGY")
    assert "BRBB is one of 3" in play(board, "", do="hint")[0]["hint"]


@pytest.mark.parametrize(
    ("guess", "why"), [("RBYG", "row 1 would have had"), ("RRGW", "repeats red")]
)
def test_the_coach_warns_and_still_lets_the_player_guess(guess, why):
    board = widgets.Board(mm.Game(mm.EASY, secret="RGBW"), coach=True)
    play(board, "WBOR")
    assert why in play(board, guess)[0]["warning"]
    assert len(board.game.clues) == 1
    play(board, guess, do="insist")
    assert len(board.game.clues) == 2


def test_a_game_on_a_board_can_be_copied(board):
    play(board, "RRBB")
    for twin in (
        copy.copy(board.game),
        copy.deepcopy(board.game),
        pickle.loads(pickle.dumps(board.game)),
    ):
        assert twin.guess("GYPO") == (4, 0)
    assert len(board._view["rows"]) == len(board.game.clues) == 1


def test_a_slow_hint_reports_its_progress(board, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    first, *_, cleared, answer = play(board, "", do="hint")
    assert first["progress"].startswith("Thinking")
    assert (cleared, list(answer)) == ({"progress": ""}, ["hint"])


def test_the_coach_gives_the_argument():
    game = mm.Game(mm.EASY, secret="RGBW")
    board = widgets.Board(game, coach=True)
    game.guess("YBOW")
    assert "red and green are in the secret" in play(board, "BROW")[0]["warning"]
    assert "red and green are in the secret" in play(board, "", do="know")[0]["review"]


def test_the_adversary_switch_never_costs_a_game():
    board = widgets.Board(mm.Game(seed=7))
    first, switch = board.game, {"do": "set", "option": "adversary"}
    send(board, {**switch, "on": True})
    assert board.game.adversary
    send(board, {**switch, "on": False})
    assert board.game is first
    play(board, "RRBB")
    assert "next game" in send(board, {**switch, "on": True})[0]["note"]
    assert board.game is first
    send(board, {"do": "new", "game": "easy"})
    assert board.game.adversary


def test_a_new_game_can_be_undone_and_a_saved_one_opened(board):
    play(board, "RRBB")
    first = board.game
    for name in "bulls-and-cows", "easy":
        send(board, {"do": "new", "game": name})
    assert board._view["undo"]
    send(board, {"do": "undo"})
    assert (board.game, board._view["undo"]) == (first, False)
    send(board, {"do": "open", "text": "rules: easy\nYBOW 1 1"})
    assert (board.game.rules, len(board.game.clues), board._view["undo"]) == (mm.EASY, 1, True)
    assert "Line 1" in send(board, {"do": "open", "text": "RRB 1 1"})[0]["note"]


def test_the_coach_lets_the_boards_own_hint_through():
    game = mm.Game(mm.CODE_BREAKER, secret="PRBB")
    board = widgets.Board(game, coach=True)
    game.guess("RRBB")
    game.guess("RBGY")
    assert "cannot be the secret itself" in play(board, "", do="hint")[0]["hint"]
    play(board, board._hinted[1])
    assert len(game.clues) == 3
