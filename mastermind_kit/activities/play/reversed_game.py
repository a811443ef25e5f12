"""The reversed game: the learner holds the secret, and responds to the computer's guesses."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from htpy import Node, div, h2, p

from mastermind_kit.activities.play import tray
from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.deduction.candidates import Candidates, candidates_of, history
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.game_text.record import Record
from mastermind_kit.pictures import coach_html, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.codes import read_secret
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, describe
from mastermind_kit.rules.responses import Clue, Response
from mastermind_kit.strategies import minimax
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, row
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.state import State, Summary, rows_in_short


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

    def in_words(self) -> str:
        return f"Responses given: {', '.join(rows_in_short(self.game))}."


def new_game(rules: Rules) -> Keeping:
    """One with no rows yet."""
    return Keeping(Record(rules, ()))


class ReversedGame(Panel[Keeping]):
    """The computer guesses by minimax. A slip in a response is caught and can be taken back."""

    _css = styled(__file__)

    def __init__(self, rules: Rules = CODE_BREAKER, **options: Any) -> None:
        self._games = controls.games_with(rules)
        super().__init__(new_game(rules), f"Reversed game: {spell_rules(rules)}", options)

    def value_of(self, state: Keeping) -> Candidates:
        return self.once(candidates_of, state.game)

    def is_under_way(self) -> bool:
        return bool(self.state.game.clues)

    def draw(self, state: Keeping) -> Node:
        left = self.value_of(state)
        rules, clues, stages = left.rules, left.clues, history(left)
        options = [
            controls.game_menu(rules, new_game, self._games),
            button("New game", partial(new_game, rules)),
        ]
        rows: list[Node] = [
            tray.played(n, c, rules, len(stages[n])) for n, c in enumerate(clues, start=1)
        ]
        back = clues and button("Take one back", partial(state.with_clues, *clues[:-1]), "mm-link")
        if not clues:
            rows = [h2["Think of a secret"], p[describe(rules), " Write it down."]]
            if earlier := [each for each in self.recorder.others(state) if each.summary.begun]:
                back = button("Undo", partial(self.reopened, earlier[-1]), "mm-link")
        body: list[Node] = [
            rows,
            div(data_reply=True)[row(back or None), controls.legend(None, tray.is_boxed(rules))],
        ]
        if not left:
            words, entry = self._slip(state, left)
            return frame(body, says=words, right=False, dock=entry, options=options, kind=SIDED)
        if clues and clues[-1].response.exact == rules.pegs:
            found = f"I found your secret in {counted(len(clues), 'guess', 'guesses')}."
            again = bar(button("Play again", partial(new_game, rules), PRIMARY))
            return frame(
                [controls.ending("Found it!"), body], says=p[found], dock=again, options=options
            )
        guess = self.once(minimax, left)

        def respond(response: Response) -> Keeping:
            return state.with_clues(*clues, Clue(guess, response))

        asked = div(".mm-center")[
            p[f"Guess {len(clues) + 1}. Which markers do I get?"], html.code(guess, 1.5)
        ]
        choices = controls.responses(rules.pegs, respond, len(clues), tray.is_boxed(rules))
        return frame(body, says=asked, dock=[choices, bar(ends=False)], options=options, kind=SIDED)

    def _slip(self, state: Keeping, left: Candidates) -> tuple[Node, Node]:
        secret = read_secret(state.secret, left.rules) if state.secret else None
        found = self.once(diagnose, left, secret)
        if not secret:
            entry = controls.entry(
                "My secret", left.rules, "Find my slip", lambda code: replace(state, secret=code)
            )
            return p[" ".join([found.sentences[0], "What is your secret?"])], entry
        first = min(found.wrong)
        back = partial(state.with_clues, *left.clues[: first - 1])
        pairs = img(pegs.pairing(pair_up(left.clues[first - 1].guess, secret)))
        ways = (
            button("Not my secret", controls.to(secret="")),
            button(f"Go back to row {first}", back, PRIMARY),
        )
        return (coach_html.findings(found.sentences), pairs), bar(ways)
