"""What a class's reports add up to, as HTML and as CSV. Only counts and checked codes are shown."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.dashboard.report import Answer, Report
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions.mistakes import Mistake, mistakes_behind
from mastermind_kit.questions.puzzle import LEVELS, level_name
from mastermind_kit.rules.responses import Code, Response, in_words, respond
from mastermind_kit.rules.words import counted

Asked = tuple[int, Code, Code]  # a question's number, secret and guess
SHOWN = 10  # questions


def as_html(reports: Sequence[Report], present: int) -> str:
    """Who is here, the commonest mistakes, the puzzles, and each question."""
    here = f"<h2>{counted(present, 'student')} here</h2>"
    levels = [
        [level_name(n), str(started), str(solved)] for n, started, solved in _puzzles(reports)
    ]
    puzzles = "<h2>Puzzles</h2>" + html.table(
        ["Level", "Students who began", "Students who solved one"], levels
    )
    if not (picks := _picks(reports)):
        return f"{here}<h2>The quiz</h2>{html.paragraph('Nobody has answered yet.')}{puzzles}"
    mistakes = "".join(_mistake_card(*each) for each in _mistakes(reports)[:3])
    named = f'<div class="cards">{mistakes}</div>' if mistakes else html.paragraph("None so far.")
    most_asked = sorted(picks, key=lambda asked: -picks[asked].total())[:SHOWN]
    cards, numbers = "", set()
    for asked in sorted(most_asked, key=lambda asked: asked[0]):
        cards += _question_card(asked, picks[asked], another=asked[0] in numbers)
        numbers.add(asked[0])
    quiz = f'<div class="cards">{cards}</div>'
    if len(picks) > SHOWN:
        quiz += html.paragraph(f"These are the {SHOWN} most answered. The CSV has them all.")
    return f"{here}<h2>The commonest mistakes</h2>{named}{puzzles}<h2>The quiz</h2>{quiz}"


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
        for number, secret, guess, pick in report.answers:
            picks.setdefault((number, secret, guess), Counter())[pick] += 1
    return picks


def _mistakes(reports: Sequence[Report]) -> list[tuple[Mistake, list[Answer]]]:
    """Each mistake with the answers that it alone explains, commonest first."""
    found: dict[Mistake, list[Answer]] = {}
    for answer in (answer for report in reports for answer in report.answers):
        if len(causes := mistakes_behind(answer.pick, answer.guess, answer.secret)) == 1:
            found.setdefault(causes[0], []).append(answer)
    return sorted(found.items(), key=lambda pair: -len(pair[1]))


def _puzzles(reports: Sequence[Report]) -> list[tuple[int, int, int]]:
    return [
        (n, sum(n in r.started for r in reports), sum(n in r.solved for r in reports))
        for n in LEVELS
    ]


def _mistake_card(mistake: Mistake, answers: list[Answer]) -> str:
    example = Counter(answers).most_common(1)[0][0]
    pairs = pair_up(example.guess, example.secret)
    heading = f"{counted(len(answers), 'answer')} looked like {mistake.name}."
    discuss = f"To discuss: why is “{in_words(example.pick)}” wrong here?"
    picture = img(pegs.pairing(pairs, lines=False))
    return f"<div>{html.paragraph(heading, True)}{picture}{html.paragraph(discuss)}</div>"


def _question_card(asked: Asked, counts: Counter[Response], another: bool) -> str:
    """`another` is for a question whose number a more answered one has too."""
    number, secret, guess = asked
    pairs, lines = pair_up(guess, secret), []
    for pick in dict.fromkeys([pairs.response, *dict(counts.most_common())]):
        kind, sign = ("right", "✓") if pick == pairs.response else ("wrong", "✗")
        bar = f'<span class="bar {kind}" style="width:{90 * counts[pick] // counts.total()}px">'
        markers = html.markers(pick, len(guess))
        lines.append(f"<div>{markers}{sign} {bar}</span> <b>{counts[pick]}</b></div>")
    name = f"Question {number} of another quiz" if another else f"Question {number}"
    heading = html.paragraph(f"{name}: {counts[pairs.response]} of {counts.total()} right", True)
    return f"<div>{heading}{img(pegs.pairing(pairs, lines=False))}{''.join(lines)}</div>"
