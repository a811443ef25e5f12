"""`explain` says why a code cannot be the secret, or that it fits every clue."""

from dataclasses import dataclass
from functools import partial

from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.rules.codes import CodeLike, read_code, repeated_color
from mastermind_kit.rules.messages import drawn_by
from mastermind_kit.rules.responses import Clue, Code, in_words, respond


@dataclass(frozen=True)
class Explanation:
    """Whether a code fits, and why. `broken` is the first clue that it breaks, if there is one."""

    code: Code
    fits: bool
    text: str
    broken: Clue | None = None
    clues: tuple[Clue, ...] = ()  # all that it was tested against

    def __repr__(self) -> str:
        return self.text

    _repr_html_ = drawn_by("pictures.coach_html.explanation")


def explain(position: Position, code: CodeLike) -> Explanation:
    """Say why a code cannot be the secret, or that it can.

    >>> import mastermind_kit as mm
    >>> explain(mm.Candidates(mm.EASY), "RRBB")
    RRBB cannot be the secret: it repeats red, and this game's secret has no repeats.
    """
    left = candidates_of(position)
    code = read_code(code, left.rules)
    secret = getattr(position, "secret", None)
    found = partial(Explanation, code, clues=left.clues)
    verdict = f"{code} cannot be the secret"
    if code == secret:
        verdict = f"{code} is the secret, so something is wrong"
    if not left.rules.repeats and (color := repeated_color(code)):
        name = left.rules.palette.name_of(color)
        return found(False, f"{verdict}: it repeats {name}, and this game's secret has no repeats.")
    if broken := left.why_not(code):
        clue = broken[0]
        would, did = in_words(respond(clue.guess, code)), in_words(clue.response)
        why = f"row {left.clues.index(clue) + 1} would have had {would}, but it had {did}"
        return found(False, f"{verdict}: {why}.", clue)
    if secret and code != secret:
        return found(True, f"{code} fits every clue as written, but the secret is {secret}.")
    verdict = "it is the secret" if len(left) == 1 else "it could be the secret"
    return found(True, f"{code} fits every clue, so {verdict}.")
