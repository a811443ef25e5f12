"""Grading a whole solver, which is given nothing but a way to ask for responses."""

import random
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from numbers import Integral, Real
from time import process_time
from typing import Any, NamedTuple, cast

import numpy as np

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.evaluation import what_happened
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.judge import STEPS, Output, Runaway, Verdict, limited
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import MastermindError, counted, quoted, require_count
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, Response, respond

Ask = Callable[[CodeLike], Response]
MAX_SECRETS, MEGABYTES, MINUTES = 10_000, 1000, 15
HINT = "Keep the codes that fit every response so far. Guess the one that splits them best."
QUICKER = "A solver is quickest if it works out each position's guess once: functools.cache."
REPLAYED = 10  # games are played twice, to see that they come out the same
CHANCE = "It uses chance. The check always seeds that alike, but with other luck it may do worse."
UNREPEATABLE = (
    "Not yet. solve played this game in two different ways, so its result would vary. If a "
    "variable is left over from the last game, set it up inside solve. If solve needs chance, "
    "call the functions of random or numpy.random, which the check can seed."
)
WHAT_TO_RETURN = "It should return just the secret, or else nothing once it has asked about that."
DROPPED = " If its list of codes is empty, it has dropped the secret: check how it keeps codes."


class Solved(NamedTuple):
    """One game: its rows, what went wrong if anything did, and whether the solver used chance."""

    clues: tuple[Clue, ...]
    fault: str
    by_chance: bool


class GameOver(BaseException):
    """Ends a game that is won, or out of guesses. `except Exception` does not catch this."""


class Solver(Exercise):
    """Plays `solve(ask)` against every secret. Chance is seeded, so the verdict never varies."""

    def __init__(self, rules: Rules, worst: int | None, mean: float | None, steps: int) -> None:
        self._rules, self._worst, self._mean, self._steps = rules, worst, mean, steps
        super().__init__(solver, [()], HINT)

    def solution(self) -> None:
        """Say where one is written out."""
        print("Lesson 8, Build a solver, writes one in plain Python.")

    @progress.working("Checking")
    def judge(self, function: object) -> Verdict:
        if not callable(function):
            return Verdict(False, "Pass your function itself: check(solve).", attempted=False)
        secrets, began = (
            Dice(0, self._rules, "solver").shuffled(Candidates(self._rules)),
            process_time(),
        )
        progress.advise(QUICKER)
        games = []
        for seed, secret in progress.each(enumerate(secrets), len(secrets)):
            games.append(game := self._play(function, secret, seed))
            fault = game.fault
            if not fault and process_time() - began > 60 * MINUTES:
                fault = f"Stopped: all games together reached the limit of {MINUTES} minutes."
            if (
                not fault
                and seed < REPLAYED
                and self._play(function, secret, seed).clues != game.clues
            ):
                fault = UNREPEATABLE
            if fault:
                shown = {"secret": secret, "game": game.clues[:12]}
                return Verdict(
                    False, fault, shown, CHANCE if game.by_chance else "", bool(game.clues)
                )
        return self._verdict(games)

    def _verdict(self, games: Sequence[Solved]) -> Verdict:
        hardest = max(games, key=lambda game: len(game.clues)).clues
        worst, mean = len(hardest), sum(len(game.clues) for game in games) / len(games)
        passed = worst <= (self._worst or worst) and mean <= (self._mean or mean)
        bounds = [
            f" (at most {each:g} allowed)" if each else "" for each in (self._worst, self._mean)
        ]
        message = (
            f"{'Correct!' if passed else 'Not yet.'} Over all {len(games):,} secrets, solve takes "
            f"{worst} guesses at worst{bounds[0]}, and {mean:.3f} on average{bounds[1]}. "
            "This game went worst:"
        )
        advice = CHANCE if any(game.by_chance for game in games) else ""
        return Verdict(passed, message, {"secret": hardest[-1].guess, "game": hardest}, advice)

    def _play(self, solve: Callable[[Ask], Any], secret: Code, seed: int) -> Solved:
        """One game. The learner's own random numbers go on afterward as if it had not been."""
        theirs, clues = (random.getstate(), np.random.get_state()), list[Clue]()
        random.seed(seed)
        np.random.seed(seed)
        seeded = _chance()
        try:
            fault = self._fault(solve, secret, clues)
            return Solved(tuple(clues), fault, _chance() != seeded)
        finally:
            random.setstate(theirs[0])
            np.random.set_state(theirs[1])

    def _fault(self, solve: Callable[[Ask], Any], secret: Code, clues: list[Clue]) -> str:
        """Play a game, which adds to the `clues`. Returns what went wrong, if anything."""
        rules, output = self._rules, Output()

        def is_won() -> bool:
            return bool(clues) and clues[-1].guess == secret

        def ask(code: CodeLike) -> Response:
            guess = _read(code, rules)
            if len(clues) == rules.guesses or is_won():
                raise GameOver
            clues.append(Clue(guess, respond(guess, secret)))
            return clues[-1].response

        try:
            with suppress(GameOver):
                answer = limited(partial(solve, ask), output, self._steps, MEGABYTES)
                if answer is not None and not is_won():
                    if not _is_a_code(answer, rules):
                        return f"Not yet. solve returns {quoted(answer)}. {WHAT_TO_RETURN}"
                    ask(answer)  # an answer that it has not asked about is its last guess
        except Runaway as error:
            return f"Stopped: in this game, solve reached the limit of {error}."
        except KeyboardInterrupt:
            return "Stopped: solve was interrupted."
        except SystemExit as error:
            reason = output.getvalue().strip() or error.code
            return f"Not yet. In this game solve calls exit(){f': {reason}' if reason else '.'}"
        except Exception as error:
            dropped = DROPPED if clues and re.search("empty|index out of", str(error)) else ""
            return f"Not yet. In this game solve {what_happened(error)}{dropped}"
        if not clues:
            return "Not tried yet: solve never calls ask(guess)."
        made = counted(len(clues), "guess", "guesses")
        limit = ", which is all that the rules allow" if len(clues) == rules.guesses else ""
        return "" if is_won() else f"Not yet. solve has not won after {made}{limit}."


def _chance() -> object:
    """The states of the two sources of chance that a check can seed."""
    _, words, *rest = cast(tuple[Any, ...], np.random.get_state())
    return random.getstate(), words.tobytes(), rest


def _read(code: object, rules: Rules) -> Code:
    """A solver may hold a guess as a row of NumPy's, or as a number."""
    if isinstance(code, np.ndarray):
        code = [str(each) for each in code.tolist()]
    elif isinstance(code, Integral) and rules.colors.isdigit():
        code = str(code).zfill(rules.pegs)
    return read_guess(cast(CodeLike, code), rules)


def _is_a_code(answer: object, rules: Rules) -> bool:
    with suppress(MastermindError):
        return bool(_read(answer, rules))
    return False


def solver(
    rules: Rules = CODE_BREAKER,
    *,
    worst: int | None = None,
    mean: float | None = None,
    steps: int = STEPS,
) -> Exercise:
    """An exercise for `solve(ask)`, where `ask(guess)` responds. `steps` are for each game."""
    if require_rules(rules).secret_count > MAX_SECRETS:
        raise MastermindError(
            f"A solver plays every secret, so its game may have up to {MAX_SECRETS:,}."
        )
    if not (mean is None or (isinstance(mean, Real) and mean >= 1)):
        raise MastermindError(f"mean is {quoted(mean)}. Give a number of guesses, such as 4.6.")
    return Solver(
        rules,
        None if worst is None else require_count(worst, "worst"),
        mean,
        require_count(steps, "steps", 10**10),
    )
