"""What a visitor's page tells the teacher's: quiz answers and puzzles, and nothing about who."""

from collections.abc import Collection
from typing import Any, NamedTuple

from mastermind_kit.game_text.read_rules import read_rules
from mastermind_kit.questions.puzzle import LEVELS
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code, Response, read_response
from mastermind_kit.widgets.state import DAMAGE

MAX_BYTES = 4096
MAX_ANSWERS = 30


class Answer(NamedTuple):
    """A quiz question, and the response that was picked."""

    number: int
    secret: Code
    guess: Code
    pick: Response


class Report(NamedTuple):
    """`started` and `solved` are the levels at which a puzzle has been."""

    answers: list[Answer]
    started: set[int]
    solved: set[int]


def report_of(parts: dict[str, Any]) -> dict[str, Any] | None:
    """A report, from the dashboard's stored state. Damaged state gives none."""
    try:
        runs, attempts = (_every(parts.get(name)) for name in ("quiz", "puzzles"))
        answers = [
            [run["rules"], number, secret, guess, pick]
            for run in runs
            if run.get("first", True)
            for number, ((secret, guess, _), pick) in enumerate(
                zip(run["questions"], run.get("picks", []), strict=False), 1
            )
        ]
        begun = [each for each in attempts if each.keys() & {"marks", "answers", "solved"}]
        return {
            "id": parts["visit"]["id"],
            "answers": answers[:MAX_ANSWERS],
            "started": sorted({each["puzzle"]["level"] for each in begun}),
            "solved": sorted({each["puzzle"]["level"] for each in begun if each.get("solved")}),
        }
    except DAMAGE:
        return None


def _every(state: Any) -> list[Any]:
    return [*state.get("others", []), state["now"]] if state else []


def read_report(sent: Any, games: Collection[Rules]) -> Report:
    """A report as a visitor sent it, or a ValueError. Answers in other games are left out."""
    try:
        answers = dict[tuple[Code, Code], Answer]()
        for spelled, number, secret, guess, pick in sent["answers"][:MAX_ANSWERS]:
            if (rules := read_rules(spelled)) in games and number in range(1, 11):
                codes = read_code(secret, rules), read_code(guess, rules)
                answers.setdefault(
                    codes, Answer(int(number), *codes, read_response(pick, rules.pegs))
                )
        started, solved = ({n for n in LEVELS if n in sent[key]} for key in ("started", "solved"))
    except DAMAGE as error:
        raise ValueError("That is not a report.") from error
    return Report(list(answers.values()), started | solved, solved)
