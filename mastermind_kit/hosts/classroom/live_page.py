"""The teacher's page and its routes. The reports behind it are kept in memory, and name nobody."""

import json
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlencode, urlsplit

import htpy as h
import segno
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler

from mastermind_kit.app.address import read_address, write_address
from mastermind_kit.app.lesson_runner import LessonRun
from mastermind_kit.app.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import PRESETS, Rules, title
from mastermind_kit.teach import class_report
from mastermind_kit.teach.report import Report
from mastermind_kit.work.state import DAMAGE, read

REPORT_ROUTE = "/report/"
LESSON = "lesson/"  # tells a lesson from a tab, in the menu that has both
SECONDS_BETWEEN_REPORTS = 0.5  # from one seat
REPORTS_A_SEAT = 50  # a shared device starts afresh for each student
MAX_REPORTS = 2000
MAX_BYTES = 100_000  # of one


@dataclass
class Desk:
    """`links` gives the addresses at which students can reach the server."""

    links: Callable[[], list[str]]
    lessons: Sequence[LessonRun]
    key: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    seed: int = field(default_factory=lambda: secrets.randbelow(1000))
    games: set[Rules] = field(default_factory=lambda: set(PRESETS.values()))
    reports: dict[str, Report] = field(default_factory=dict)
    left_out: set[str] = field(default_factory=set)  # the kernels that sent more than was counted

    @cached_property
    def questions(self) -> class_report.Questions:
        """The lessons' questions."""
        return class_report.questions_in(self.lessons)

    def checked(self, sent: Report) -> Report:
        """Only what is fit for a projector: a student's text or letters could spell anything."""
        runs = tuple(run for run in sent.runs if run.rules in self.games or run.rules.palette.names)
        class_report.quizzes_in([sent._replace(runs=runs)])  # which checks their codes
        readings = []
        for reading in sent.lessons:
            if (asked := self.questions.get(reading.title)) is not None:
                answers = {
                    key: (asked[key].marked(first.given), asked[key].marked(last.given))
                    for key, (first, last) in reading.answers.items()
                    if key in asked
                }
                readings.append(reading._replace(answers=answers))
        return sent._replace(runs=runs, lessons=tuple(readings)).without_sentences()


class ReportHandler(JupyterHandler):
    """Takes a seated visitor's latest report, in place of their last."""

    @allow_unauthenticated  # only its own page knows a kernel's id
    def post(self, kernel: str) -> None:
        self.set_status(self._take(kernel))

    def _take(self, kernel: str) -> int:
        desk, seat = self.settings["desk"], self.settings["classroom"].seat_with(kernel)
        if not seat:
            return 403
        if len(self.request.body) > MAX_BYTES:
            desk.left_out.add(kernel)
            return 413
        if time.monotonic() < seat.reported + SECONDS_BETWEEN_REPORTS:
            return 429
        seat.reported = time.monotonic()
        with suppress(*DAMAGE):
            sent = read(json.loads(self.request.body), Report)
            report, name = desk.checked(sent), sent.id
            too_many = len(seat.reports | {name}) > REPORTS_A_SEAT
            too_many |= len(desk.reports.keys() | {name}) > MAX_REPORTS
            if too_many or report.runs != sent.runs:
                desk.left_out.add(kernel)
            if too_many:
                return 429
            seat.reports.add(name)
            desk.reports[name] = report.after(desk.reports.get(name, report))
            return 204
        return 400


class TeacherHandler(JupyterHandler):
    """The page, the part of it that is kept up to date, and the counts as CSV."""

    @allow_unauthenticated  # it has a key of its own, which students' links lack
    def get(self, part: str) -> None:
        desk: Desk = self.settings["desk"]
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        reports = list(desk.reports.values())
        if not secrets.compare_digest(self.get_argument("key", "").encode(), desk.key.encode()):
            self.set_status(403)
            self.write(
                "This page needs the teacher's link, which the terminal printed at the start."
            )
        elif part == "/counts.csv":
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.set_header("Content-Disposition", "attachment; filename=mastermind-class.csv")
            self.write(class_report.as_csv(reports))
        elif part == "/live":
            self.write(str(_live(desk, reports, self.settings["classroom"].present)))
        else:
            choices = {"game": "easy", "colors": "", "seed": str(desk.seed), "tab": "play"}
            choices |= {"clues": "", "field": "on", "network": ""}
            choices = {name: self.get_argument(name, usual) for name, usual in choices.items()}
            self.write(_link(desk, choices) if part == "/link" else _page(desk, choices))


ROUTES = [
    (REPORT_ROUTE + "(.*)", ReportHandler),
    (r"/teacher(/link|/live|/counts\.csv|)", TeacherHandler),
]


def _live(desk: Desk, reports: list[Report], present: int) -> h.Node:
    left_out = desk.left_out and html.alert(
        f"Some answers from {counted(len(desk.left_out), 'tab')} are not counted: they were too "
        "many, or from a game of letters that you did not choose."
    )
    here = h.h2[f"{counted(present, 'student')} here"]
    return h.fragment[here, left_out or None, class_report.as_html(reports, desk.questions)]


def _link(desk: Desk, choices: Mapping[str, str]) -> str:
    """The students' link for these choices, with its QR code."""
    game, colors, tab = choices["game"], choices["colors"].strip(), choices["tab"]
    if tab == "play" and choices["clues"].strip():
        tab = "puzzles"
    asked = {
        "game": f"{game}, colors {colors}" if colors else game,
        "seed": choices["seed"],
        "clues": choices["clues"],
        "field": choices["field"],
        "tab" if tab in TABS else "lesson": tab.removeprefix(LESSON),
    }
    address = read_address(urlencode({k: v for k, v in asked.items() if v}), TABS)
    desk.games.add(address.rules)
    links = desk.links()
    base = next((each for each in links if urlsplit(each).netloc == choices["network"]), links[0])
    link = f"{base}{'&' if '?' in base else '?'}{write_address(address)}"
    problems = list(address.problems)
    if urlsplit(base).hostname == "127.0.0.1":
        problems.append(
            "This link works on this computer only. For phones, start with --host 0.0.0.0."
        )
    qr = segno.make(link, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True)
    picture = h.img("#qr", src=qr, alt="A QR code for the students' link")
    return str(h.fragment[picture, h.a("#link", href=link)[link], map(html.alert, problems)])


def _page(desk: Desk, choices: Mapping[str, str]) -> str:
    games = {name: title(rules) for name, rules in PRESETS.items()}
    games.setdefault(choices["game"], "Custom game")
    tabs = {name: tab.label for name, tab in TABS.items()}
    tabs |= {LESSON + run.lesson.name: f"Lesson: {run.lesson.title}" for run in desk.lessons}
    hosts = [urlsplit(link).netloc for link in desk.links()]
    return Template(Path(__file__).with_name("live_page.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in choices.items()},
        key=escape(desk.key),
        style=class_report.STYLE,
        link=_link(desk, choices),
        games=_options(games, choices["game"]),
        tabs=_options(tabs, choices["tab"]),
        fields=_options({"on": "Shown", "off": "Hidden, for a test"}, choices["field"]),
        networks=_options(dict(zip(hosts, hosts, strict=True)), choices["network"]),
        one_network="" if len(hosts) > 1 else "hidden",
    )


def _options(labels: Mapping[str, str], chosen: str) -> h.Node:
    return h.fragment[
        [h.option(value=v, selected=v == chosen)[label] for v, label in labels.items()]
    ]
