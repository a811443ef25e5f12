"""Asking a strategy for its guess, and saying in one sentence what went wrong if it has none."""

import traceback
from collections.abc import Callable

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import CodeLike, read_guess
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import MAX_GUESSES
from mastermind_kit.rules.responses import Code

Strategy = Callable[[Candidates], CodeLike]


def ask(strategy: Strategy, left: Candidates) -> Code:
    """The strategy's guess, or an error that tells how the game came to this point."""
    if len(left.clues) >= MAX_GUESSES:
        raise MastermindError(
            f"The strategy never finishes: it has not won after {MAX_GUESSES} guesses. "
            f"A guess must narrow the candidates, or be the last of them. {_story(left)}"
        )
    try:
        guess = strategy(left)
    except (Exception, KeyboardInterrupt) as error:
        error.add_note(f"The strategy raised this error. {_story(left)}")
        # IPython shows this in place of the traceback.
        lines = [f"{_what_happened(error)} {_story(left)}"]
        error._render_traceback_ = lambda: lines  # type: ignore[union-attr]
        raise
    try:
        return read_guess(guess, left.rules)
    except MastermindError as error:
        raise MastermindError(f"The strategy returned a bad code: {error} {_story(left)}") from None


def _what_happened(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "mastermind_kit" not in frame.filename and frame.line]
    where = f" at `{own[-1].line}`" if own else ""
    if isinstance(error, KeyboardInterrupt):
        return f"The strategy was stopped{where}."
    return f"The strategy failed{where}, with {type(error).__name__}: {str(error).rstrip('.')}."


def _story(left: Candidates) -> str:
    clues = [f"{guess} ({exact}, {misplaced})" for guess, (exact, misplaced) in left.clues]
    if len(clues) > 6:
        clues[4:-1] = ["..."]
    return f"The clues were: {', '.join(clues)}." if clues else "There were no clues yet."
