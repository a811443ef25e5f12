"""Which game an address opens, and the list of earlier ones."""

import html
import json
import re

from dashboard_tools import Device, arrive, reload, tab
from proving_tools import take
from widget_tools import click, guess, markup, pick, text

import mastermind_kit as mm
from mastermind_kit.activities.play.ending import hidden
from mastermind_kit.activities.puzzles.ladder import drill_for

FRIENDS = f"?game=code-breaker&shared={hidden('GOGB', mm.CODE_BREAKER)}&tab=play"


def board_of(dashboard):
    return dashboard.router.panels[0]


def test_a_reload_keeps_the_chosen_game_and_a_friends_link_opens_the_friends():
    dashboard = arrive(query=FRIENDS)
    click(board_of(dashboard), "New game")
    chosen = board_of(dashboard).state.attempt
    tab(dashboard, "lessons")
    assert tab(reload(dashboard), "play").state.attempt == chosen
    again = arrive(dashboard.device, FRIENDS)
    assert "A friend's game" in text(board_of(again))
    assert again.router.in_play()._secret == "GOGB"


def test_my_games_has_those_of_every_link_and_each_stays_with_its_own():
    first = arrive(query=FRIENDS)
    guess(board_of(first), "RRBB")
    other = arrive(first.device, "?game=easy&seed=7")
    pick(board_of(other), "A friend's game 1 guess so far")
    other = arrive(first.device, f"{other.query}&{other.history[-1]}")
    guess(board := board_of(other), "GOGB")
    assert "Cracked in 2" in text(board)
    pick(board, "Easy not begun")
    assert board.game._secret == mm.Game(mm.EASY, seed=7)._secret
    assert "Cracked in 2" in text(board_of(arrive(first.device, FRIENDS)))


def test_a_days_game_is_one_game_by_any_link():
    dashboard = arrive()
    pick(board := board_of(dashboard), "20270105")
    guess(board, mm.Game(seed=20270105)._secret)
    link = html.unescape(re.search('data-link="(.*?)"', markup(board))[1])
    assert "Cracked in 1 Game of 2027-01-05" in text(board_of(arrive(dashboard.device, link)))
    friend = arrive(query=link)
    guess(board_of(friend), "RRBB")
    assert "Game of 2027-01-05" in text(board_of(friend))
    pick(board := board_of(arrive(friend.device, "")), "20270105")
    assert [clue.guess for clue in board.game.clues] == ["RRBB"]


def test_a_second_game_with_a_seed_that_is_no_date_has_no_date():
    now = {"number": 1, "seed": 4711, "record": {"rules": "code-breaker", "clues": []}}
    state = json.dumps({"format": 2, "play": {"now": now}})
    board = board_of(arrive(Device(earlier={"code-breaker": state}), ""))
    assert (board.game.seed, "Game of" in text(board)) == (4711, False)


def test_a_drill_that_is_done_gives_way_to_a_new_one_but_not_on_a_reload():
    dashboard = arrive(query="?game=easy&seed=7&tab=ladder&section=No+markers")
    click(ladder := board_of(dashboard), "Skip")
    take(ladder, drill_for("no markers", mm.EASY, 7).step)
    assert "Right!" in text(board_of(reload(dashboard)))
    tab(dashboard, "puzzles")
    dashboard._header.receive({"address": dashboard.query})
    assert "Find a color that is out" in text(ladder)
