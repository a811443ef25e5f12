"""What a class's reports add up to, as HTML and as CSV. Only counts and checked codes are shown."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

import htpy as h

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.dashboard.report import Answer, Report
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.mistakes import Mistake, mistakes_behind
from mastermind_kit.questions.puzzle import LEVELS, level_name
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.responses import Response, in_words, respond

Asked = tuple[int, str, str]  # a question's number, secret and guess
SHOWN = 10  # questions


def as_html(reports: Sequence[Report], present: int) -> h.Node:
    """Who is here, the commonest mistakes, the puzzles, and each question."""
    here = h.h2[f"{counted(present, 'student')} here"]
    levels = [(level_name(n), began, solved) for n, began, solved in _puzzles(reports)]
    headings = ["Level", "Students who began", "Students who solved one"]
    puzzles = h.h2["Puzzles"], html.table(headings, levels)
    if not (picks := _picks(reports)):
        return h.fragment[here, h.h2["The quiz"], h.p["Nobody has answered yet."], puzzles]
    mistakes = [_mistake_card(*each) for each in _mistakes(reports)[:3]]
    most_asked = sorted(picks, key=lambda asked: -picks[asked].total())[:SHOWN]
    cards, numbers = [], set()
    for asked in sorted(most_asked, key=lambda asked: asked[0]):
        cards.append(_question_card(asked, picks[asked], another=asked[0] in numbers))
        numbers.add(asked[0])
    return h.fragment[
        here,
        h.h2["The commonest mistakes"],
        h.div(".cards")[mistakes or "None so far."],
        puzzles,
        h.h2["The quiz"],
        h.div(".cards")[cards],
        len(picks) > SHOWN and h.p[f"These are the {SHOWN} most answered. The CSV has them all."],
    ]


def as_csv(reports: Sequence[Report]) -> str:
    """One line for each count. A code's pegs are spaced, so that none reads as a number."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["part", "item", "secret", "guess", "answer", "right", "count"])
    for (number, secret, guess), counts in sorted(_picks(reports).items()):
        for pick, count in counts.most_common():
            right = "yes" if pick == respond(guess, secret) else "no"
            writer.writerow(
                ["quiz", number, " ".join(secret), " ".join(guess), in_words(pick), right, count]
            )
    for mistake, answers in _mistakes(reports):
        writer.writerow(["mistake", mistake.name, "", "", "", "", len(answers)])
    for level, started, solved in _puzzles(reports):
        writer.writerow(["puzzles", level_name(level), "", "", "began", "", started])
        writer.writerow(["puzzles", level_name(level), "", "", "solved", "", solved])
    return text.getvalue()


def _picks(reports: Sequence[Report]) -> dict[Asked, Counter[Response]]:
    picks: dict[Asked, Counter[Response]] = {}
    for report in reports:
        for number, secret, guess, pick in report.answers():
            picks.setdefault((number, secret, guess), Counter())[pick] += 1
    return picks


def _mistakes(reports: Sequence[Report]) -> list[tuple[Mistake, list[Answer]]]:
    """Each mistake with the answers that it alone explains, commonest first."""
    found: dict[Mistake, list[Answer]] = {}
    for answer in (answer for report in reports for answer in report.answers()):
        if len(causes := mistakes_behind(answer.pick, answer.guess, answer.secret)) == 1:
            found.setdefault(causes[0], []).append(answer)
    return sorted(found.items(), key=lambda pair: -len(pair[1]))


def _puzzles(reports: Sequence[Report]) -> list[tuple[int, int, int]]:
    return [
        (n, sum(n in r.started for r in reports), sum(n in r.solved for r in reports))
        for n in LEVELS
    ]


def _mistake_card(mistake: Mistake, answers: list[Answer]) -> h.Node:
    example = Counter(answers).most_common(1)[0][0]
    pairs = pair_up(example.guess, example.secret)
    heading = f"{counted(len(answers), 'answer')} looked like {mistake.name}."
    discuss = f"To discuss: why is “{in_words(example.pick)}” wrong here?"
    picture = img(pegs.pairing(pairs, lines=False))
    return h.div[html.paragraph(heading, True), picture, html.paragraph(discuss)]


def _question_card(asked: Asked, counts: Counter[Response], another: bool) -> h.Node:
    """`another` is for a question whose number a more answered one has too."""
    number, secret, guess = asked
    pairs, lines = pair_up(guess, secret), []
    for pick in dict.fromkeys([pairs.response, *dict(counts.most_common())]):
        kind, sign = ("right", "✓") if pick == pairs.response else ("wrong", "✗")
        bar = h.span(class_=["bar", kind], style=f"width:{90 * counts[pick] // counts.total()}px")
        lines.append(h.div[html.markers(pick, len(guess)), f"{sign} ", bar, " ", h.b[counts[pick]]])
    name = f"Question {number} of another quiz" if another else f"Question {number}"
    heading = html.paragraph(f"{name}: {counts[pairs.response]} of {counts.total()} right", True)
    return h.div[heading, img(pegs.pairing(pairs, lines=False)), lines]
