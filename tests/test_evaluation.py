import pytest

import mastermind_kit as mm
from mastermind_kit import progress


def test_a_learners_function_gets_what_real_games_would():
    def mine(left):
        return list(left[-1].lower()) if left.clues else "red red blue blue"

    lengths = []
    for secret in mm.Candidates(mm.REALLY_EASY):
        game = mm.Game(mm.REALLY_EASY, secret=secret)
        while not game.over:
            game.guess(mine(mm.Candidates(game.rules, game.clues)))
        lengths.append(len(game.clues))
    assert mm.evaluate(mine, mm.REALLY_EASY).distribution == {n: lengths.count(n) for n in lengths}


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda left: "RBX" if left.clues else "RRBB", r"bad code.*'X'.*clues were: RRBB \(\d, \d"),
        (lambda left: None, "bad code.*None.*no clues yet"),
        (lambda left: "RRBB", "never finishes.*clues were: RRBB"),
        (lambda left: 1 / len(left.clues), "no clues yet"),
        ("RRBB", "not a strategy"),
    ],
)
def test_a_bad_strategy_is_told_how_it_got_there(strategy, message):
    with pytest.raises((ValueError, ZeroDivisionError), match=message):
        mm.evaluate(strategy, mm.CODE_BREAKER)


def test_a_long_run_shows_progress_and_can_be_interrupted(monkeypatch, capsys):
    def impatient(left):
        if left[0] == "RRRR" and left.clues:
            raise KeyboardInterrupt
        return left[-1]

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        mm.evaluate(impatient)
    assert "Playing every secret... 0 s, 0% done" in capsys.readouterr().err
