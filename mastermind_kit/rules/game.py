"""One game: a hidden secret, or an adversary who keeps changing it, and the clues so far."""

from collections.abc import Callable, Iterable
from copy import copy
from itertools import permutations, product

from mastermind_kit import progress
from mastermind_kit.rules.codes import CodeLike, read_guess, read_secret
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError, counted, drawn_by
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_quick, require_rules
from mastermind_kit.rules.responses import Clue, Code, Response, fits, respond


class Game:
    """A game in play. The same seed and rules always give the same secret.

    An `adversary` never lies, but after each guess moves the secret to the largest part.

    >>> game = Game(CODE_BREAKER, secret="RRBR")
    >>> game.guess("red red blue blue")
    Response(exact=3, misplaced=0)
    >>> game.guess("RRBR"), game.won, game.score
    (Response(exact=4, misplaced=0), True, 900)
    """

    def __init__(
        self,
        rules: Rules = CODE_BREAKER,
        *,
        seed: int | None = None,
        secret: CodeLike | None = None,
        adversary: bool = False,
    ) -> None:
        self._rules = require_rules(rules)
        self._dice = Dice(seed, rules, "secret")
        self._seed = None if seed is None else int(seed)
        self._adversary = bool(adversary)
        self._hiding: list[str] | None = None  # where an adversary's secret can still be
        if adversary and secret is not None:
            raise MastermindError("An adversary chooses its own secrets. Leave out secret=.")
        if adversary:
            require_quick(rules)
        self._is_chosen = secret is not None
        if secret is None:
            secret = self._dice.code(rules.repeats)
        elif seed is not None:
            raise MastermindError("A game was given both a seed and a secret. Give only one.")
        self._secret = read_secret(secret, rules)
        self._clues: tuple[Clue, ...] = ()
        self._hinted = frozenset[int]()  # the turns on which a board gave a hint
        self._watchers: list[Callable[[], None]] = []  # the boards that show this game

    @property
    def rules(self) -> Rules:
        """The rules that the game is played by."""
        return self._rules

    @property
    def seed(self) -> int | None:
        """The seed that the game was given, if any."""
        return self._seed

    @property
    def adversary(self) -> bool:
        """Whether the secret keeps changing."""
        return self._adversary

    @property
    def clues(self) -> tuple[Clue, ...]:
        """Each guess so far, with its response."""
        return self._clues

    @property
    def won(self) -> bool:
        """Whether the last guess was the secret."""
        return bool(self.clues) and self.clues[-1].guess == self._secret

    @property
    def over(self) -> bool:
        """Whether the game is won, or its guesses have run out."""
        return self.won or len(self.clues) == self.rules.guesses

    @property
    def secret(self) -> Code | None:
        """The secret, or None until the game is over."""
        return self._secret if self.over else None

    @property
    def score(self) -> int | None:
        """For a win, 100 points, and 100 for each guess to spare. None if the rules keep none."""
        if not self.rules.scored:
            return None
        return 100 * (self.rules.guesses + 1 - len(self.clues)) if self.won else 0

    @property
    def hints(self) -> int:
        """On how many turns the player asked the board for a hint."""
        return len(self._hinted)

    @property
    def hinted(self) -> tuple[int, ...]:
        """Those turns, each as the number of rows that came before it, or below 0 if unknown."""
        return tuple(sorted(self._hinted))

    def guess(self, code: CodeLike) -> Response:
        """Play a guess. A guess that the rules refuse costs no turn."""
        if self.over:
            raise MastermindError("This game is over. Start a new one with mm.Game(rules).")
        guess = read_guess(code, self.rules)
        if self._adversary:
            self._hiding = largest_part(self._hiding or every_secret(self.rules), guess)
            self._secret = read_secret(self._dice.pick(self._hiding), self.rules)
        response = respond(guess, self._secret)
        self._clues += (Clue(guess, response),)
        for watcher in self._watchers:
            watcher()
        return response

    def count_hint(self, turn: int | None = None) -> None:
        """Note that a hint was given on this turn, or else after so many rows."""
        self._hinted |= {len(self.clues) if turn is None else turn}

    def share_secret(self, other: "Game") -> None:
        """Take another game's secret, if that too would have given these clues."""
        if other.rules == self.rules and all(fits(other._secret, clue) for clue in self.clues):
            self._secret = other._secret

    def allows(self, clues: Iterable[Clue]) -> bool:
        """Whether a game with these clues can stand for this one: a chosen secret must fit."""
        return not self._is_chosen or all(fits(self._secret, clue) for clue in clues)

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` after each guess."""
        self._watchers.append(watcher)

    def __getstate__(self) -> dict[str, object]:
        """A copy is on no board."""
        return {**vars(self), "_watchers": [], "_dice": copy(self._dice)}

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name}. {standing(self)}>"

    _repr_html_ = drawn_by("pictures.html.game")


def standing(game: Game, won: str = "You won") -> str:
    """Where the game stands, in a sentence or two."""
    used = len(game.clues)
    if not game.over:
        return f"Guess {used + 1} of {game.rules.guesses}."
    result = f"{won} in {counted(used, 'guess', 'guesses')}!" if game.won else "Out of guesses."
    score = "" if game.score is None else f" Score: {game.score}."
    return result + score + (f" Hints on {counted(game.hints, 'turn')}." if game.hints else "")


def hinted_turns(hints: int, rows: int) -> range:
    """The turns of so many hints. A saved game does not say which, unless it was every one."""
    return range(rows + 1) if hints > rows else range(-hints, 0)


def every_secret(rules: Rules) -> Iterable[str]:
    """Each secret that the rules allow."""
    if rules.repeats:
        return map("".join, product(rules.colors, repeat=rules.pegs))
    return map("".join, permutations(rules.colors, rules.pegs))


@progress.working("Choosing a response")
def largest_part(secrets: Iterable[str], guess: str) -> list[str]:
    """The most secrets that give the guess one response. A tie goes to the fewest exact pegs.

    >>> largest_part(["RB", "BR", "BB", "RR"], "RR")
    ['RB', 'BR']
    """
    parts: dict[Response, list[str]] = {}
    for secret in secrets:
        progress.pulse()
        parts.setdefault(respond(guess, secret), []).append(secret)
    return max((parts[response] for response in sorted(parts)), key=len)
