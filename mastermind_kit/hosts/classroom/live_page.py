"""The teacher's page and its routes. The reports behind it are kept in memory, and name nobody."""

import json
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import urlencode, urlsplit

import htpy as h
import segno
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler

from mastermind_kit.app.address import read_address, write_address
from mastermind_kit.app.lesson_sections import Lesson
from mastermind_kit.app.tabs import TABS
from mastermind_kit.hosts.classroom.class_work import ClassWork
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.presets import PRESETS, title
from mastermind_kit.teach import class_report
from mastermind_kit.work.record import read_attempts
from mastermind_kit.work.state import DAMAGE, read

REPORT_ROUTE = "/report/"
LESSON = "lesson/"  # tells a lesson from a tab, in the menu that has both
SECONDS_BETWEEN_REPORTS = 0.5  # from one seat
LEARNERS_A_SEAT = 100  # a shared device starts afresh for each student
MAX_BYTES, BYTES_A_SEAT, ALL_BYTES = 100_000, 5_000_000, 200_000_000  # of reports


@dataclass
class LivePage:
    """`links` gives the addresses at which students can reach the server."""

    links: Callable[[], list[str]]
    lessons: Sequence[Lesson]
    work: ClassWork
    key: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    seed: int = field(default_factory=lambda: secrets.randbelow(1000))
    received: int = 0  # bytes
    left_out: set[str] = field(default_factory=set)  # the kernels that sent more than was counted


@dataclass(frozen=True)
class Sent:
    """A page's report: its learner's ids, and the attempts that have changed."""

    learner: list[str]
    attempts: list[Any]


class ReportHandler(JupyterHandler):
    """Takes what a seated visitor has done since their last report."""

    @allow_unauthenticated  # only its own page knows a kernel's id
    def post(self, kernel: str) -> None:
        self.set_status(self._take(kernel))

    def _take(self, kernel: str) -> int:
        live, seat = self.settings["live page"], self.settings["classroom"].seat_with(kernel)
        size = len(self.request.body)
        if not seat:
            return 403
        if time.monotonic() < seat.reported + SECONDS_BETWEEN_REPORTS:
            return 429
        seat.reported = time.monotonic()
        if size > MAX_BYTES or seat.sent + size > BYTES_A_SEAT or live.received + size > ALL_BYTES:
            live.left_out.add(kernel)
            return 413
        try:
            sent = read(json.loads(self.request.body), Sent)
        except DAMAGE:
            return 400
        if len(seat.reports.union(sent.learner)) > LEARNERS_A_SEAT:
            live.left_out.add(kernel)
            return 413
        seat.reports.update(sent.learner)
        seat.sent, live.received = seat.sent + size, live.received + size
        attempts, unread = read_attempts(sent.attempts)
        if not live.work.take(sent.learner, attempts) or unread:
            live.left_out.add(kernel)
        return 204


class TeacherHandler(JupyterHandler):
    """The page, the part of it that is kept up to date, and the counts as CSV."""

    @allow_unauthenticated  # it has a key of its own, which students' links lack
    def get(self, part: str) -> None:
        live: LivePage = self.settings["live page"]
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        if not secrets.compare_digest(self.get_argument("key", "").encode(), live.key.encode()):
            self.set_status(403)
            self.write(
                "This page needs the teacher's link, which the terminal printed at the start."
            )
        elif part == "/counts.csv":
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.set_header("Content-Disposition", "attachment; filename=mastermind-class.csv")
            self.write(class_report.as_csv(live.work.reports()))
        elif part == "/live":
            self.write(str(_counts(live, self.settings["classroom"].present)))
        else:
            choices = {"game": "easy", "colors": "", "seed": str(live.seed), "tab": "play"}
            choices |= {"clues": "", "field": "on", "network": ""}
            choices = {name: self.get_argument(name, usual) for name, usual in choices.items()}
            self.write(_link(live, choices) if part == "/link" else _page(live, choices))


ROUTES = [
    (REPORT_ROUTE + "(.*)", ReportHandler),
    (r"/teacher(/link|/live|/counts\.csv|)", TeacherHandler),
]


def _counts(live: LivePage, present: int) -> h.Node:
    left_out = live.left_out and html.alert(
        f"Some answers from {counted(len(live.left_out), 'tab')} are not counted: they were too "
        "many, or to a question or a game of letters that is not among yours today."
    )
    here = h.h2[f"{counted(present, 'student')} here"]
    return h.fragment[here, left_out or None, class_report.as_html(live.work.reports())]


def _link(live: LivePage, choices: Mapping[str, str]) -> str:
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
    if address.problems:  # the link would be to another game than the one that was asked for
        return str(h.fragment[[html.alert(each) for each in address.problems]])
    live.work.games.add(address.rules)
    links = live.links()
    base = next((each for each in links if urlsplit(each).netloc == choices["network"]), links[0])
    link = f"{base}{'&' if '?' in base else '?'}{write_address(address)}"
    problems = []
    if urlsplit(base).hostname == "127.0.0.1":
        problems.append(
            "This link works on this computer only. For phones, start with --host 0.0.0.0."
        )
    qr = segno.make(link, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True)
    picture = h.img("#qr", src=qr, alt="A QR code for the students' link")
    return str(h.fragment[picture, h.a("#link", href=link)[link], map(html.alert, problems)])


def _page(live: LivePage, choices: Mapping[str, str]) -> str:
    games = {name: title(rules) for name, rules in PRESETS.items()}
    games.setdefault(choices["game"], "Custom game")
    tabs = {name: tab.label for name, tab in TABS.items()}
    tabs |= {LESSON + each.name: f"Lesson: {each.title}" for each in live.lessons}
    hosts = [urlsplit(link).netloc for link in live.links()]
    return Template(Path(__file__).with_name("live_page.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in choices.items()},
        key=escape(live.key),
        style=class_report.STYLE,
        link=_link(live, choices),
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
