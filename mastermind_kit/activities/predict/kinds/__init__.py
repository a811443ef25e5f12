"""The kinds of question, one to a file, and which of them suits an answer."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from mastermind_kit.activities.predict.kinds.choice import Choice
from mastermind_kit.activities.predict.kinds.hunt import Hunt
from mastermind_kit.activities.predict.kinds.markers import Markers
from mastermind_kit.activities.predict.kinds.number import Number
from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.kinds.sentence import Sentence
from mastermind_kit.activities.predict.setting import Setting
from mastermind_kit.activities.predict.values import is_number, is_sizes
from mastermind_kit.coach.diagnose import Diagnosis
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import MastermindError, quoted, require_list
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import Code, Response, painted, palette_of, read_response

YES_OR_NO = True, False


def question_for(setting: Setting, choices: Collection[Any] | None) -> Question:
    """The kind of question that suits this answer."""
    answer, rules = setting.answer, setting.rules
    pegs = len(answer.guess) if isinstance(answer, Pairing) else rules.pegs
    options = None if choices is None else _options(choices, setting)
    if claim := setting.claim:
        if options is None:
            return Choice(claim.is_so(), [claim.is_so()], rules, pegs, YES_OR_NO)
        answer = list(filter(claim.is_so, options))
    if answer is ... and options is None:
        return Sentence(answer, [], rules, pegs)
    if isinstance(answer, Explanation | bool):
        return Choice(answer, [getattr(answer, "fits", answer)], rules, pegs, YES_OR_NO)
    right = _right(answer)
    if isinstance(answer, Diagnosis):
        options = [f"row {row}" for row in range(1, len(answer.candidates.clues) + 1)]
    if options is not None:
        if is_number(answer) and options and all(map(is_number, options)):
            right = [min(options, key=lambda option: _distance(option, answer))]
        if is_sizes(answer) and answer in options:
            right = [answer]
        if not (right := [option for option in options if option in right]):
            raise MastermindError(f"The answer {quoted(answer)} is not among the choices.")
        return Choice(answer, right, rules, pegs, options)
    if is_number(answer):
        return Number(answer, right, rules, pegs)
    if isinstance(answer, Pairing | Response):
        return Markers(answer, right, rules, pegs)
    if not right or isinstance(right[0], str):
        for code in right[:1]:
            read_code(code, rules)  # which raises if nobody could enter it
        return Hunt(answer, right, rules, pegs)
    raise MastermindError(
        f"{quoted(answer)} is not an answer to ask for. Give True or False, a number, a response, "
        "one or more codes, or else choices that hold it."
    )


def _right(answer: Any) -> Sequence[Any]:
    if isinstance(answer, Pairing):
        return [answer.response]
    if isinstance(answer, Diagnosis):
        return [f"row {row}" for row in answer.wrong]
    if isinstance(answer, Candidates):
        return answer
    is_several = isinstance(answer, Collection) and not isinstance(answer, str | Response)
    return sorted(answer) if is_several else [answer]


def _options(choices: Collection[Any], setting: Setting) -> list[Any]:
    """The choices as values that draw themselves, where they are colors, responses or codes."""
    if isinstance(choices, Code):
        return [painted(peg, palette_of(choices)) for peg in choices]
    options, answer = require_list(choices, "choices", "[1, 2]"), setting.answer
    if isinstance(answer, Pairing | Response):
        pegs = len(answer.guess) if isinstance(answer, Pairing) else MAX_PEGS
        return [read_response(each, pegs) for each in options]
    if setting.clues or setting.splits:
        with suppress(MastermindError):
            if all(isinstance(c, str) and read_code(c, setting.rules) == c for c in options):
                return [read_code(each, setting.rules) for each in options]
    return options


def _distance(first: float, second: float) -> float:
    """Counts are compared by their ratio: 100 is nearer to 200 than to 5."""
    return abs(math.log(first / second)) if min(first, second) > 0 else abs(first - second)
