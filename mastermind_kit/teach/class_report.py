"""What a class's reports add up to, as HTML and as CSV. It names nobody."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence

import htpy as h

from mastermind_kit.activities.puzzles.ladder import results_of
from mastermind_kit.coach.mistakes import Mistake, mistakes_behind
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.puzzle import LEVELS, level_name
from mastermind_kit.coach.techniques import TECHNIQUES
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.messages import counted, listed
from mastermind_kit.rules.presets import title
from mastermind_kit.rules.responses import Response, in_words, respond
from mastermind_kit.teach.report import Answers, Pick, Report, picks_in
from mastermind_kit.work import pictures

Picks = dict[tuple[int, str, str], Counter[Response]]  # by a question's number, secret and guess
QUIZZES_SHOWN = 3
IN_DETAIL = "question", "quiz", "puzzle", "drill"  # any other kind of attempt is only counted
STYLE = """
.cards { display: grid; gap: 10px;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr)); }
.cards > div { padding: 4px 12px 8px; border: 1px solid #c5ccd3; border-radius: 10px;
  overflow-wrap: anywhere; }
.bar { display: inline-block; height: 12px; background: #c8632b; }
.bar.right { background: #1f6f8b; }
"""


def as_html(reports: Sequence[Report]) -> h.Renderable:
    """Each lesson, the commonest mistakes, the puzzles, and each quiz."""
    lessons = [_lesson(name, reports) for name in titles_in(reports)]
    levels: list[list[h.Node]] = [[level_name(n), *counts] for n, *counts in _puzzles(reports)]
    headings = ["Level", "Students who began", "Solved one", "Proved one"]
    puzzles = h.h2["Puzzles"], html.table(headings, levels), _techniques(reports), _others(reports)
    if not (quizzes := quizzes_in(reports)):
        return h.fragment[lessons, h.h2["The quiz"], h.p["Nobody has answered yet."], puzzles]
    mistakes = [_mistake_card(*each) for each in _mistakes(reports)[:3]]
    shown = [
        (h.h2[name], h.div(".cards")[[_quiz_card(*asked, picks[asked]) for asked in sorted(picks)]])
        for name, picks in list(quizzes.items())[:QUIZZES_SHOWN]
    ]
    more = f"These are the {QUIZZES_SHOWN} most answered of {len(quizzes)}. The CSV has them all."
    return h.fragment[
        lessons,
        h.h2["The commonest mistakes in quizzes"],
        h.div(".cards")[mistakes or "None so far."],
        puzzles,
        shown,
        len(quizzes) > QUIZZES_SHOWN and h.p[more],
    ]


def as_csv(reports: Sequence[Report]) -> str:
    """One line for each count. A code's pegs are spaced, so that none reads as a number."""
    lines: list[list[object]] = [["part", "item", "secret", "guess", "answer", "right", "count"]]
    for place, picks in enumerate(quizzes_in(reports).values(), start=1):
        part = "quiz" if place == 1 else f"quiz {place}"
        for (number, secret, guess), counts in sorted(picks.items()):
            for pick, count in counts.most_common():
                right = "yes" if pick == respond(guess, secret) else "no"
                codes = " ".join(secret), " ".join(guess)
                lines.append([part, number, *codes, in_words(pick), right, count])
    for mistake, alike in _mistakes(reports):
        lines.append(["mistake", mistake.name, "", "", "", "", len(alike)])
    for level, *counts_of_students in _puzzles(reports):
        for how, count in zip(("began", "solved", "proved"), counts_of_students, strict=True):
            lines.append(["puzzles", level_name(level), "", "", how, "", count])
    for name, (_, right_ones, tried) in _drills(reports).items():
        lines.append(["drills", name, "", "", "first try", "yes", right_ones])
        lines.append(["drills", name, "", "", "first try", "no", tried - right_ones])
    for kind, *counts_of_students in _counted(reports):
        for how, students in zip(("began", "finished"), counts_of_students, strict=True):
            lines.append([kind, "", "", "", how, "", students])
    for (name, _), answers in questions_in(reports).items():
        firsts = Counter((each.first.said, each.first.right) for each in answers)
        for (said, mark), count in firsts.items():
            right = {True: "yes", False: "no", None: ""}[mark]
            lines.append([name, answers[-1].task.words, "", "", said, right, count])
    return spreadsheet(lines)


def spreadsheet(lines: Iterable[Sequence[object]]) -> str:
    """CSV in which no text starts a formula."""
    text = io.StringIO()
    for line in lines:
        cells = [str(cell) for cell in line]
        csv.writer(text).writerow(
            f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) else cell for cell in cells
        )
    return text.getvalue()


def titles_in(reports: Sequence[Report]) -> list[str]:
    """The lessons that anyone has begun."""
    answered = (name for name, _ in questions_in(reports))
    return sorted({*answered, *(name for report in reports for name in report.lessons)})


def questions_in(reports: Sequence[Report]) -> dict[tuple[str, str], list[Answers]]:
    """Everyone's answers to each question. Whoever has answered most gives the order."""
    found: dict[tuple[str, str], list[Answers]] = {}
    for report in sorted(reports, key=lambda report: -len(report.answers)):
        for key, answers in report.answers.items():
            found.setdefault(key, []).append(answers)
    return found


def other_kinds(reports: Sequence[Report]) -> list[str]:
    """The kinds of attempt that have no part of the report to themselves."""
    return sorted({kind for report in reports for kind in report.summaries}.difference(IN_DETAIL))


def quizzes_in(reports: Sequence[Report]) -> dict[str, Picks]:
    """Each different quiz under a name, the most answered first."""
    found: dict[tuple[str, object], Picks] = {}
    for run in (run for report in reports for run in report.quizzes):
        picks = found.setdefault((title(run.rules), run.questions), {})
        for number, secret, guess, pick in picks_in(run):
            picks.setdefault((number, secret, guess), Counter())[pick] += 1
    ranked = sorted(found.items(), key=lambda each: -sum(c.total() for c in each[1].values()))
    return {f"Quiz {n}: {game}": picks for n, ((game, _), picks) in enumerate(ranked, start=1)}


def _lesson(name: str, reports: Sequence[Report]) -> h.Node:
    readers = [r for r in reports if name in r.lessons or any(k[0] == name for k in r.answers)]
    progress = [report.lessons[name] for report in readers if name in report.lessons]
    reached = Counter((len(each.done), each.sections) for each in progress)
    lines = [
        _bar("Finished" if done == of else f"{done} of {of} sections done", n, len(readers), True)
        for (done, of), n in sorted(reached.items())
    ]
    cards: list[h.Node] = [lines and h.div[html.paragraph("How far they have got", True), lines]]
    for (lesson, _), answers in questions_in(readers).items():
        if lesson == name:
            cards.append(h.div[pictures.asked(answers[0].task), _spread(answers)])
    return h.h2[f"{name}: {counted(len(readers), 'student')}"], h.div(".cards")[cards]


def _spread(answers: list[Answers]) -> h.Node:
    """The first answers, and how many were right in the end. Of sentences, the last ones."""
    if answers[0].first.right is None:
        written = [each.last.said for each in answers if each.last.said]
        return html.paragraph(f"{len(answers)} wrote a sentence."), html.bullets(written)
    firsts = Counter((each.first.said, bool(each.first.right)) for each in answers)
    at_first = sum(bool(each.first.right) for each in answers)
    at_last = sum(bool(each.last.right) for each in answers)
    tally = f"{at_first} of {len(answers)} right at first, and {at_last} in the end."
    lines = [
        _bar(f"{said} {'✓' if right else '✗'}", count, len(answers), right)
        for (said, right), count in firsts.most_common()
    ]
    return lines, html.paragraph(tally)


def _bar(label: h.Node, count: int, total: int, right: bool) -> h.Node:
    bar = h.span(class_=["bar", {"right": right}], style=f"width:{90 * count // total}px")
    return h.div[label, " ", bar, " ", h.b[count]]


def _mistakes(reports: Sequence[Report]) -> list[tuple[Mistake, list[Pick]]]:
    """Each mistake with the answers that it alone explains, commonest first."""
    found: dict[Mistake, list[Pick]] = {}
    for answer in (a for report in reports for run in report.quizzes for a in picks_in(run)):
        if len(causes := mistakes_behind(answer.response, answer.guess, answer.secret)) == 1:
            found.setdefault(causes[0], []).append(answer)
    return sorted(found.items(), key=lambda pair: -len(pair[1]))


def _puzzles(reports: Sequence[Report]) -> list[list[int]]:
    every = [[r.levels(how) for r in reports] for how in ("begun", "finished", "proved")]
    return [[n, *(sum(n in levels for levels in each) for each in every)] for n in LEVELS]


def _drills(reports: Sequence[Report]) -> dict[str, tuple[int, int, int]]:
    """For each technique: how many tried it, and its drills right at first, of how many."""
    found = {}
    for name in TECHNIQUES:
        if every := [results for r in reports if (results := results_of(name, r.drills))]:
            found[name] = len(every), sum(map(sum, every)), sum(map(len, every))
    return found


def _techniques(reports: Sequence[Report]) -> h.Node:
    if not (drills := _drills(reports)):
        return None
    shares = {name: right / tried for name, (_, right, tried) in drills.items()}
    hardest = [f"“{name}”" for name in shares if shares[name] == min(shares.values()) < 1]
    finding = f"Hardest so far: {listed(hardest)}." if hardest else "No slips so far."
    rows = [(name, n, f"{right} of {tried}") for name, (n, right, tried) in drills.items()]
    table = html.table(["Technique", "Students", "Drills right at the first try"], rows)
    return h.h2["The ladder"], html.paragraph(finding, bold=True), table


def _counted(reports: Sequence[Report]) -> list[tuple[str, int, int]]:
    """For each other kind: how many students began one, and how many finished one."""
    rows = []
    for kind in other_kinds(reports):
        began = [report.summaries[kind] for report in reports if kind in report.summaries]
        rows.append((kind, len(began), sum(any(s.finished for s in each) for each in began)))
    return rows


def _others(reports: Sequence[Report]) -> h.Node:
    headings, rows = ["Activity", "Students who began", "Finished one"], _counted(reports)
    return rows and [h.h2["Other activities"], html.table(headings, rows)]


def _mistake_card(mistake: Mistake, answers: list[Pick]) -> h.Node:
    example = Counter(answers).most_common(1)[0][0]
    pairs = pair_up(example.guess, example.secret)
    heading = f"{counted(len(answers), 'answer')} looked like {mistake.name}."
    discuss = f"To discuss: why is “{in_words(example.response)}” wrong here?"
    picture = img(pegs.pairing(pairs, lines=False))
    return h.div[html.paragraph(heading, True), picture, html.paragraph(discuss)]


def _quiz_card(number: int, secret: str, guess: str, counts: Counter[Response]) -> h.Node:
    pairs, lines = pair_up(guess, secret), []
    for pick in dict.fromkeys([pairs.response, *dict(counts.most_common())]):
        right = pick == pairs.response
        label = html.markers(pick, len(guess)), "✓" if right else "✗"
        lines.append(_bar(label, counts[pick], counts.total(), right))
    heading = f"Question {number}: {counts[pairs.response]} of {counts.total()} right"
    return h.div[html.paragraph(heading, True), img(pegs.pairing(pairs, lines=False)), lines]
