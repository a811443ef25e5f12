"""The reversed game: the learner holds the secret, and responds to the computer's guesses."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from htpy import Node

from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.deduction.candidates import Candidates, candidates_of, history
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, describe
from mastermind_kit.rules.responses import Clue
from mastermind_kit.strategies import minimax
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, button, frame, part, row, status
from mastermind_kit.ui.panel import Panel
from mastermind_kit.work.state import State, Summary


@dataclass(frozen=True)
class Keeping(State, kind="reversed game"):
    """The learner's `secret` is told only to find a slip."""

    game: Record
    secret: str = ""

    def with_clues(self, *clues: Clue) -> "Keeping":
        """The same game, with these rows."""
        return Keeping(Record(self.game.rules, clues), attempt=self.attempt)

    def summary(self) -> Summary:
        rows = len(self.game.clues)
        return Summary(begun=rows > 0, finished=rows > 0, reach=rows)

    def picture(self) -> Node:
        return html.paragraph(describe(self.game.rules)), html.clue_table(history(self.game))


def new_game(rules: Rules) -> Keeping:
    """One with no rows yet."""
    return Keeping(Record(rules, ()))


class ReversedGame(Panel[Keeping]):
    """The computer guesses by minimax. A slip in a response is caught and can be taken back."""

    def __init__(self, rules: Rules = CODE_BREAKER, **options: Any) -> None:
        self._games = controls.games_with(rules)
        super().__init__(new_game(rules), f"Reversed game: {spell_rules(rules)}", options)

    def value_of(self, state: Keeping) -> Candidates:
        return self.once(candidates_of, state.game)

    def draw(self, state: Keeping) -> Node:
        left = self.value_of(state)
        rules, clues = left.rules, left.clues
        bar = [controls.game_menu(rules, new_game, self._games)]
        table: Node = html.paragraph(f"Think of a secret, and write it down. {describe(rules)}")
        if clues:
            bar.append(button("New game", partial(new_game, rules)))
            back = button("Take one back", partial(state.with_clues, *clues[:-1]))
            table = html.clue_table(history(left)), row(back)
        elif earlier := [each for each in self.keeper.others(state) if each.summary.begun]:
            bar.append(button("Undo", partial(self.reopened, earlier[-1])))
        words, answer = self._turn(state, left) if left else self._slip(state, left)
        asking = bool(answer) and not state.secret
        right = [status(words, reply=not asking), part("answer", answer, reply=asking)]
        return frame(part("bar", row(bar)), part("table", table), right)

    def _turn(self, state: Keeping, left: Candidates) -> tuple[Node, Node]:
        clues, pegs = left.clues, left.rules.pegs
        if clues and clues[-1].response.exact == pegs:
            guesses = counted(len(clues), "guess", "guesses")
            return html.paragraph(f"I found your secret in {guesses}.", bold=True), None
        guess = self.once(minimax, left)
        asked = html.paragraph(f"Guess {len(clues) + 1}. What is your response?", bold=True)
        return (asked, html.code(guess)), controls.responses(
            pegs, lambda response: state.with_clues(*clues, Clue(guess, response)), len(clues)
        )

    def _slip(self, state: Keeping, left: Candidates) -> tuple[Node, Node]:
        entry = controls.entry(
            "My secret", left.rules, "Find my slip", lambda code: replace(state, secret=code)
        )
        secret = read_secret(state.secret, left.rules) if state.secret else None
        found = self.once(diagnose, left, secret)
        if not secret:
            return coach_html.findings(found.sentences), entry
        first = min(found.wrong)
        back = partial(state.with_clues, *left.clues[: first - 1])
        words = (
            coach_html.findings(found.sentences),
            html.pairing(pair_up(left.clues[first - 1].guess, secret)),
            row(button(f"Go back to row {first}", back, PRIMARY)),
        )
        return words, entry
