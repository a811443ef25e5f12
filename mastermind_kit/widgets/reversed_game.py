"""The reversed game: the learner holds the secret, and responds to the computer's guesses."""

from collections.abc import Sequence
from functools import partial

from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.deduction.candidates import Candidates, history
from mastermind_kit.game_text.record import as_text
from mastermind_kit.pictures import coach_html, html
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, describe
from mastermind_kit.rules.responses import Clue
from mastermind_kit.rules.words import counted
from mastermind_kit.strategies import minimax
from mastermind_kit.widgets import controls, stored
from mastermind_kit.widgets.panel import Panel


class ReversedGame(Panel):
    """The computer guesses by minimax. A slip in a response is caught and can be taken back."""

    def __init__(self, rules: Rules = CODE_BREAKER) -> None:
        super().__init__(["bar"], ["rows"], ["status", "answer"])
        self._games = controls.games_with(rules)
        self._earlier: Candidates | None = None  # the game that a new one replaced
        self._show(rules)

    def start(self, rules: Rules) -> None:
        """Begin a new game. One with clues can be had back."""
        self._earlier = self._left if self._left.clues else self._earlier
        self._show(rules)

    def save(self) -> stored.State:
        return {"game": as_text(self._left)}

    def load(self, state: stored.State) -> None:
        game = stored.load_position(state["game"])
        self._show(game.rules, game.clues)

    def _show(self, rules: Rules, clues: Sequence[Clue] = ()) -> None:
        self._left = left = Candidates(rules, clues)
        if not left:
            status = coach_html.findings(diagnose(left))
            answer = controls.entry(self, "My secret", rules, "Find my slip", self._find)
        elif clues and clues[-1].response.exact == rules.pegs:
            guesses = counted(len(clues), "guess", "guesses")
            status, answer = html.paragraph(f"I found your secret in {guesses}.", bold=True), ""
        else:
            guess = minimax(left)
            status = html.paragraph(f"Guess {len(clues) + 1}. What is your response?", bold=True)
            status += html.code(guess)
            answer = controls.responses(
                self, rules.pegs, lambda r: self._show(rules, (*clues, Clue(guess, r)))
            )
        bar = [controls.game_menu(self, rules, self.start, self._games)]
        table = html.paragraph(f"Think of a secret, and write it down. {describe(rules)}")
        if clues:
            bar.append(self.button("New game", partial(self.start, rules)))
            table = html.clue_table(history(left))
            table += controls.row(
                self.button("Take one back", partial(self._show, rules, clues[:-1]))
            )
        elif self._earlier is not None:
            bar.append(
                self.button("Undo", partial(self._show, self._earlier.rules, self._earlier.clues))
            )
        self.put(bar=controls.row(*bar), rows=table, status=status, answer=answer)
        self.reveal("answer" if answer else "status")

    def _find(self, code: str) -> None:
        rules, clues = self._left.rules, self._left.clues
        secret = read_secret(code, rules)
        result = diagnose(self._left, secret)
        first = min(result.wrong)
        status = coach_html.findings(result) + html.pairing(pair_up(clues[first - 1].guess, secret))
        back = partial(self._show, rules, clues[: first - 1])
        self.put(
            status=status + controls.row(self.button(f"Go back to row {first}", back, "mm-primary"))
        )

    def still(self) -> str:
        return html.paragraph(describe(self._left.rules)) + html.clue_table(history(self._left))
