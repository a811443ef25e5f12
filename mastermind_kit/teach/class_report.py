"""What a class's work adds up to, as HTML: for the live page, and for report.html.

All that could tell who is who has the class `named`, which the report's switch hides.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import htpy as h
from markupsafe import Markup

from mastermind_kit.activities.examples.worked import EXAMPLES
from mastermind_kit.activities.puzzles.ladder import example_of
from mastermind_kit.app.address import read_choices, with_query
from mastermind_kit.app.lesson_sections import Lesson
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.mistakes import MISTAKES
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.techniques import ADVICE
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.pictures.colors import THEME
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.rules.messages import counted, listed
from mastermind_kit.rules.presets import EASY
from mastermind_kit.teach.report import (
    CHOOSING,
    COUNTING,
    PROVING,
    REPEATS,
    RESPONSES,
    TESTING,
    Answers,
    Outcome,
    Report,
    Trend,
    is_weak,
    percent,
    rights,
    skills_in,
    solution_of,
)
from mastermind_kit.teach.roster import as_read
from mastermind_kit.ui.panel import asset
from mastermind_kit.work import pictures

STATIC = Path(__file__).with_name("static")
TRUST = "A student can edit a file, so take this as a guide and not as proof."
LEGEND = (
    "A figure is how many tries were right at first: questions, drills and walls of codes. A skill "
    "shows the first tries → the latest, or only the latest if there are few. Amber, with a !, is "
    "under two in three, unless the last three were right. A ▲ was weak at first, and no longer "
    "is. The class's row adds up those of its students."
)
HARDEST, FOLDED, COMMONEST = 6, 200, 5  # questions in view, more in a fold, and answers to each
PRACTICE = {
    RESPONSES: {"game": "easy", "tab": "quiz"},
    REPEATS: {"game": "code-breaker", "tab": "quiz"},
    TESTING: {"tab": "cross-out"},
    COUNTING: {"lesson": "03-deduction", "section": "slot-by-slot"},
    PROVING: {"tab": "ladder"},
    CHOOSING: {"lesson": "05-choosing-a-guess", "section": "piles"},
}
ACTIVITIES = {"drill": "Ladder", "wall": "Cross out", "game": "Play", "reversed game": "Swap roles"}
REMINDERS = {
    TESTING: "A code fits only if it gives just the same markers as every clue.",
    COUNTING: "Count the colors that each slot can take, and multiply.",
    PROVING: "A claim is proved only if it is true of every code that fits.",
    CHOOSING: "Sort the candidates by the markers that each would give. Small piles are better.",
}


class Student(NamedTuple):
    """On the live page, one has only a report. One who has sent nothing has no `files`."""

    report: Report
    name: str = ""
    files: Sequence[str] = ()
    time: str = ""
    work: str = ""  # as HTML
    typed: str = ""  # where that is only a part of the name
    in_doubt: bool = False  # a file that has a row of its own could be theirs


def nothing_from(students: Sequence[Student]) -> list[str]:
    """Who has sent nothing, and who may have: a sentence for each, where there are any."""
    missing = [each.name for each in students if not each.files and not each.in_doubt]
    in_doubt = [each.name for each in students if not each.files and each.in_doubt]
    said = [f"Nothing from {listed(missing)}."] if missing else []
    return said + ([f"No file is surely from {listed(in_doubt, 'or')}."] if in_doubt else [])


def document(title: str, *body: h.Node) -> h.Renderable:
    """A page for a teacher, which needs no other file."""
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.link(rel="icon", href="data:,"),
        h.title[title],
        h.style[Markup(asset(THEME, "kit.css", STATIC / "teacher.css"))],
    ]
    return h.html(lang="en")[head, h.body(".mm-kit")[h.main[h.h1[title], body]]]


def page(
    students: Sequence[Student], remarks: Sequence[str], roster: Sequence[str], address: str
) -> h.Renderable:
    """report.html. Its links to practice lead to the dashboard at this `address`."""
    times = Counter(each.name for each in students)
    students = [
        each._replace(name=f"{each.name} (row {row})") if times[each.name] > 1 else each
        for row, each in enumerate(students, start=1)
    ]
    sent, missing = [s for s in students if s.files], nothing_from(students)
    work = [
        h.details[
            h.summary(id=f"work-{row}")[each.name],
            h.p(".mm-small")[f"From {listed(each.files)}"],
            h.div(".cards")[Markup(each.work)],
        ]
        for row, each in enumerate(sent)
    ]
    show = "onhashchange = () => (document.querySelector(location.hash).parentElement.open = true)"
    return document(
        f"Mastermind: the work of {counted(len(sent), 'student')}",
        h.input("#hide", type="checkbox"),
        h.label(for_="hide")["Hide names, for the projector"],
        h.div[
            bool(missing) and h.div(".named")[html.alert(" ".join(missing))],
            bool(remarks) and h.div(".named.mm-alert")[h.h2["To check"], html.bullets(remarks)],
            as_html(sent, address),
            h.div(".named.own")[h.h2["Each student's work"], work],
            bool(roster) and h.p(".named.mm-small")[as_read(roster)],
            h.p(".mm-small")[TRUST],
        ],
        h.script[Markup(show)],
    )


def as_html(students: Sequence[Student], address: str) -> h.Node:
    """Who needs what, the hardest questions, and how far the class has got."""
    groups, questions = _groups(students, address), _hardest(students)
    more = [_question(each) for each in questions[HARDEST:][:FOLDED]]
    return (
        h.h2["Who needs help, and who has improved"],
        _grid(students),
        h.h2["Groups to reteach"],
        h.div(".cards")[groups] if groups else h.p["Nobody needs one so far."],
        h.h2["The hardest questions"] if questions else None,
        h.div(".cards")[map(_question, questions[:HARDEST])],
        html.folded("The other questions", h.div(".cards")[more]) if more else None,
        how_far([each.report for each in students]),
    )


def how_far(reports: Sequence[Report]) -> h.Node:
    """A row for each lesson and each activity. It tells no answer."""
    rows: list[list[h.Node]] = []
    for title in sorted({title for report in reports for title in report.lessons}):
        begun = [report.lessons[title] for report in reports if title in report.lessons]
        shares = [1 if each.finished else len(each.done) / max(1, each.sections) for each in begun]
        bar = h.progress(value=f"{sum(shares) / len(begun):.2f}", aria_label=title)
        rows.append([title, len(begun), shares.count(1), bar])
    for kind in sorted({kind for report in reports for kind in report.summaries} - {"pairing"}):
        tried = [report.summaries[kind] for report in reports if kind in report.summaries]
        done = sum(any(each.finished or each.right for each in summaries) for summaries in tried)
        rows.append([ACTIVITIES.get(kind, kind.capitalize()), len(tried), done, None])
    return rows and [h.h2["How far"], html.table(["What", "Began", "Finished", "Progress"], rows)]


def on_each_screen(places: Iterable[str], lessons: Sequence[Lesson]) -> h.Node:
    """For each lesson that anyone is in, how many are on each screen. A place is a page's query."""
    counts = Counter((at.get("lesson"), at.get("section")) for at in map(read_choices, places))
    parts = []
    for lesson in lessons:
        headings = ["The start", *(each.heading for each in lesson.sections[1:])]
        here = [counts[lesson.name, str(number)] for number in range(1, len(headings) + 1)]
        rows: list[list[h.Node]] = [
            [
                f"{i + 1}. {headings[i]}",
                n or "",
                n > 0 and h.progress(max=max(here), value=n, aria_label=n),
            ]
            for i, n in enumerate(here)
        ]
        if any(here):
            parts.append([h.h3[lesson.title], html.table(["Screen", "Students", "Share"], rows)])
    return parts and [h.h2["Where they are now"], parts]


def _grid(students: Sequence[Student]) -> h.Node:
    """The class, and then its students, with the weakest first."""
    reports = [each.report for each in students]
    if not any(each.tries for each in reports):
        return h.p["Nothing has been marked so far."]
    skills = skills_in(reports)
    totals = []
    for trends in (
        [each.skills[name] for each in reports if name in each.skills] for name in skills
    ):
        first = [t for each in trends for t in each.first]
        latest = [t for each in trends for t in each.latest]
        totals.append(_cell(Trend(first, latest), is_weak(latest)))
    everyone = h.tr[
        h.th["The class"], _overall([t for each in reports for t in each.tries]), totals
    ]
    ranked = sorted(enumerate(students), key=lambda pair: pair[1].report.overall or 0)
    rows = [
        h.tr(".named")[
            h.th[
                h.a(href=f"#work-{row}")[each.name], each.typed and h.small[f" typed {each.typed}"]
            ],
            _overall(each.report.tries),
            [_cell(t, t.is_needed) if (t := each.report.skills.get(s)) else h.td for s in skills],
        ]
        for row, each in sorted(ranked, key=lambda pair: not pair[1].report.tries)
        if each.name
    ]
    head = h.thead[h.tr[[h.th[each.capitalize()] for each in ("student", "overall", *skills)]]]
    grid = h.div(".grid", tabindex=0)[h.table[head, h.tbody[everyone, rows]]]
    return grid, h.p(".mm-small")[LEGEND]


def _overall(tries: Sequence[Outcome]) -> h.Node:
    if not tries:
        return h.td["nothing to mark"]
    share = h.b[f"{percent(tries)}%{' !' if is_weak(tries) else ''}"]
    kind = "mm-wrong" if is_weak(tries) else "mm-right"
    return h.td(class_=kind)[share, " ", h.small[f"{rights(tries)}/{len(tries)}"]]


def _cell(trend: Trend, is_needed: bool) -> h.Node:
    figures = " → ".join(f"{rights(each)}/{len(each)}" for each in trend if each)
    sign = " !" if is_needed else " ▲" if trend.has_improved else ""
    return h.td(class_="mm-wrong" if is_needed else "mm-right")[figures + sign]


def _groups(students: Sequence[Student], address: str) -> list[h.Node]:
    """A card for each skill that some still need, and for each mistake in their latest tries."""
    found: list[tuple[list[str], str, h.Node, dict[str, str]]] = []
    lately = [
        [t.answers for skill in report.needs for t in report.skills[skill].latest if t.answers]
        for report, *_ in students
    ]
    for _, mistake, advice in MISTAKES:
        slips = [[each for each in own if mistake in each.mark.first.mistakes] for own in lately]
        if names := [student.name for student, own in zip(students, slips, strict=True) if own]:
            answers = Counter((each.task, each.mark.first) for own in slips for each in own)
            (task, wrong), _ = answers.most_common(1)[0]
            words = h.p[
                f"One answer was {wrong.said}. It is {solution_of(task, [wrong])}. {advice}"
            ]
            found.append((names, mistake, [pictures.exhibited(task), words], PRACTICE[REPEATS]))
    for skill in skills_in([each.report for each in students]):
        if names := [each.name for each in students if skill in each.report.needs]:
            rung = {"tab": "ladder", "section": skill}
            place = PRACTICE.get(skill, rung if skill in ADVICE else {"tab": "lessons"})
            found.append((names, skill, _example(skill), place))
    return [
        h.section[
            h.h3[f"{counted(len(names), 'student')}: {title}"],
            h.p(".named")[h.b[", ".join(filter(None, names))]],
            example,
            h.p[h.a(href=with_query(address, urlencode(place)))["Practice"]],
        ]
        for names, title, example, place in sorted(found, key=lambda each: -len(each[0]))
    ]


@cache
def _example(skill: str) -> Markup:
    if skill in (RESPONSES, REPEATS):
        _, guess, secret = EXAMPLES[0 if skill == RESPONSES else -1]
        return Markup(html.pairing(pair_up(guess, secret)))
    if skill == TESTING:
        left = Candidates(EASY).after("RBYG", (1, 3))
        return Markup(
            h.fragment[h.p[REMINDERS[skill]], coach_html.explanation(explain(left, "RBGY"))]
        )
    if skill not in ADVICE:
        return Markup(h.p[REMINDERS.get(skill)])
    step = example_of(skill).step
    return Markup(h.fragment[h.p[ADVICE[skill]], argument_html.step(step)])


def _hardest(students: Sequence[Student]) -> list[list[Answers]]:
    """Everyone's answers to each question, by how many were wrong at first, and then what share."""
    found: dict[tuple[str, str], list[Answers]] = {}
    for student in students:
        for key, answers in student.report.answers.items():
            found.setdefault(key, []).append(answers)
    return sorted(
        found.values(), key=lambda a: (-sum(e.mark.right_at_first is False for e in a), len(a))
    )


def _question(answers: Sequence[Answers]) -> h.Node:
    task, count = answers[0].task, len(answers)
    asked = h.small[task.title], pictures.asked(task)
    firsts, lasts = [each.mark.first for each in answers], [each.mark.last for each in answers]
    if firsts[0].right is None:
        written = html.bullets([each.said for each in lasts[:FOLDED] if each.said])
        return h.section[asked, h.p[f"{count} wrote a sentence."], h.div(".named")[written]]
    at_first = sum(bool(each.mark.right_at_first) for each in answers)
    at_last = sum(bool(each.mark.got_there) for each in answers)
    bars: list[list[h.Node]] = [
        [
            typeset(f"{'✓' if right else '✗'} {said}"),
            n,
            h.progress(max=count, value=n, aria_label=said),
        ]
        for (said, right), n in Counter((s.said, s.right) for s in firsts).most_common(COMMONEST)
    ]
    solution = solution_of(task, firsts + lasts)
    return h.section[
        asked,
        solution and h.p["The answer: ", h.b[typeset(solution)]],
        html.table(["First answer", "Students", "Share"], bars),
        h.p[f"{at_first} of {count} right at first, and {at_last} got there."],
    ]
