"""A question as the record of work knows it. Its id comes from its values, and not its wording."""

from typing import Any

from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.setting import Setting
from mastermind_kit.activities.predict.state import exhibits
from mastermind_kit.activities.predict.values import is_number
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.work.record import Exhibit, Task
from mastermind_kit.work.state import digest, in_short
from mastermind_kit.work.upgrade_ids import EarlierQuestion


def identify(
    words: str, question: Question, setting: Setting, about: Any, name: str | None, skill: str
) -> tuple[Task, list[str]]:
    """Its task, and the ids that earlier releases gave it. `about` is as the lesson gave it."""
    answer, shown = question.answer, _exhibits(question, setting.about)
    earlier = EarlierQuestion(
        words, question.kind, answer, question.right, question.choices, _exhibits(question, about)
    )
    pegs = [(each.code, each.response, each.secret) for each in shown if each.code]
    right = (
        in_short(answer) if isinstance(answer, Candidates) else list(map(_plain, question.right))
    )
    values = [list(map(_plain, question.choices)), right, is_number(answer) and _plain(answer)]
    version = digest([question.kind, pegs, values])[:8]
    labels = tuple(map(question.label, question.choices))
    task = Task(f"{name or earlier.name} @{version}", "", "", words, shown, labels, skill)
    unnamed = [f"{earlier.name} @{version}"] if name else []  # before it was given its id
    return task, [*earlier.ids(name), *unnamed]


def _exhibits(question: Question, about: Any) -> tuple[Exhibit, ...]:
    answer = question.answer
    code = answer.code if isinstance(answer, Explanation) else None
    return tuple(exhibits([code, about, answer if isinstance(answer, Pairing) else None]))


def _plain(value: Any) -> object:
    """A value as JSON has it, the same on every machine."""
    if is_number(value):
        return f"{float(value):.9g}"
    return list(map(_plain, value)) if isinstance(value, tuple) else str(value)
