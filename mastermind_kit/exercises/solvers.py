"""Grading a whole solver, which is given nothing but a way to ask for responses."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from numbers import Real
from time import process_time
from typing import Any

from mastermind_kit import progress
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.exercises.exercise import Exercise
from mastermind_kit.exercises.judge import LONGEST, STEPS, Output, Runaway, Verdict, limited
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.messages import MastermindError, counted, quoted, require_count
from mastermind_kit.rules.presets import CODE_BREAKER, MAX_GUESSES, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, Response, respond

Ask = Callable[[CodeLike], Response]
MAX_SECRETS, MEGABYTES, MINUTES = 10_000, 1000, 15
HINT = "Keep the codes that fit every response so far. Guess the one that splits them best."
QUICKER = "A solver is quickest if it works out each position's guess once: functools.cache."


class GameOver(BaseException):
    """Ends a game that is won, or far too long. `except Exception` does not catch this."""


class Solver(Exercise):
    """Plays `solve(ask)` against every secret, in a random order."""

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
        secrets, games, began = list(Candidates(self._rules)), {}, process_time()
        progress.advise(QUICKER)
        for secret in progress.each(
            random.SystemRandom().sample(secrets, len(secrets)), len(secrets)
        ):
            clues: list[Clue] = []
            fault = self._play(function, secret, clues)
            if not fault and process_time() - began > 60 * MINUTES:
                fault = f"Stopped: all games together reached the limit of {MINUTES} minutes."
            if fault:
                return Verdict(
                    False,
                    fault,
                    {"secret": secret, "game": tuple(clues[:12])},
                    attempted=bool(clues),
                )
            games[secret] = tuple(clues)
        hardest = max(secrets, key=lambda secret: len(games[secret]))
        worst, mean = len(games[hardest]), sum(map(len, games.values())) / len(games)
        passed = worst <= (self._worst or worst) and mean <= (self._mean or mean)
        bounds = [
            f" (at most {each:g} allowed)" if each else "" for each in (self._worst, self._mean)
        ]
        message = (
            f"{'Correct!' if passed else 'Not yet.'} Over all {len(games):,} secrets, solve takes "
            f"{worst} guesses at worst{bounds[0]}, and {mean:.3f} on average{bounds[1]}. "
            "This game went worst:"
        )
        return Verdict(passed, message, {"secret": hardest, "game": games[hardest]})

    def _play(self, solve: Callable[[Ask], Any], secret: Code, clues: list[Clue]) -> str:
        """One game, which adds to the `clues`. Returns what went wrong, if anything."""

        def ask(code: CodeLike) -> Response:
            guess = read_guess(code, self._rules)
            if len(clues) == MAX_GUESSES or (clues and clues[-1].guess == secret):
                raise GameOver
            clues.append(Clue(guess, respond(guess, secret)))
            return clues[-1].response

        try:
            with suppress(GameOver):
                answer = limited(partial(solve, ask), Output(), self._steps, MEGABYTES)
                if answer is not None and not (clues and clues[-1].guess == secret):
                    ask(answer)  # an answer that it has not asked about is its last guess
        except Runaway as error:
            return f"Stopped: in this game, solve reached the limit of {error}."
        except (Exception, SystemExit) as error:
            return (
                f"Not yet. In this game solve raises {type(error).__name__}: {str(error)[:LONGEST]}"
            )
        if not clues:
            return "Not tried yet: solve never calls ask(guess)."
        made = counted(len(clues), "guess", "guesses")
        return "" if clues[-1].guess == secret else f"Not yet. solve has not won after {made}."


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
