"""The teacher's page and its routes. The reports behind it are kept in memory, and name nobody."""

import json
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlencode, urlsplit

import htpy as h
import segno
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler

from mastermind_kit.classroom import class_picture
from mastermind_kit.dashboard.address import Address, read_address, write_address
from mastermind_kit.dashboard.report import Report
from mastermind_kit.dashboard.tabs import TABS
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html
from mastermind_kit.rules.presets import PRESETS, Rules, title
from mastermind_kit.widgets.state import DAMAGE, read

REPORT_ROUTE = "/report/"
SECONDS_BETWEEN_REPORTS = 0.5  # from one seat
REPORTS_A_SEAT = 5  # a shared device starts afresh for each student
MAX_REPORTS = 2000
MAX_BYTES = 16_000  # of one


@dataclass
class Desk:
    """`links` gives the addresses at which students can reach the server."""

    links: Callable[[], list[str]]
    key: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    seed: int = field(default_factory=lambda: secrets.randbelow(1000))
    games: set[Rules] = field(default_factory=lambda: set(PRESETS.values()))
    reports: dict[str, Report] = field(default_factory=dict)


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
            return 413
        if time.monotonic() < seat.reported + SECONDS_BETWEEN_REPORTS:
            return 429
        seat.reported = time.monotonic()
        with suppress(*DAMAGE):
            sent = read(json.loads(self.request.body), Report)
            # Other games' letters could spell anything on the projector.
            report = sent._replace(runs=tuple(run for run in sent.runs if run.rules in desk.games))
            name = report.id
            report.answers()
            too_many = len(seat.reports | {name}) > REPORTS_A_SEAT
            if too_many or len(desk.reports.keys() | {name}) > MAX_REPORTS:
                return 429
            seat.reports.add(name)
            desk.reports[name] = report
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
            self.write(class_picture.as_csv(reports))
        elif part == "/live":
            self.write(str(class_picture.as_html(reports, self.settings["classroom"].present)))
        else:
            self.write(self._page(desk))

    def _page(self, desk: Desk) -> str:
        defaults = {"game": "easy", "seed": str(desk.seed), "tab": "play"}
        choices = {name: self.get_argument(name, default) for name, default in defaults.items()}
        address = read_address(urlencode({k: v for k, v in choices.items() if v}), TABS)
        desk.games.add(address.rules)
        return teacher_page(desk.key, desk.links(), self.get_argument("network", ""), address)


ROUTES = [
    (REPORT_ROUTE + "(.*)", ReportHandler),
    (r"/teacher(/live|/counts\.csv|)", TeacherHandler),
]


def teacher_page(key: str, links: Sequence[str], network: str, address: Address) -> str:
    """`links` reach the server on each of its networks, and `network` is the chosen one."""
    hosts = {urlsplit(link).netloc: link for link in links}
    base = hosts.get(network, links[0])
    link = f"{base}{'&' if '?' in base else '?'}{write_address(address)}"
    games = {spell_rules(rules): title(rules) for rules in [*PRESETS.values(), address.rules]}
    tabs = {name: tab.label for name, tab in TABS.items() if name != "reversed"}
    problems = list(address.problems)
    if urlsplit(base).hostname == "127.0.0.1":
        problems.append(
            "This link works on this computer only. For phones, start with --host 0.0.0.0."
        )
    return Template(Path(__file__).with_name("teacher.html").read_text("utf-8")).substitute(
        key=escape(key),
        link=escape(link),
        qr=segno.make(link, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True),
        games=_options(games, spell_rules(address.rules)),
        seed="" if address.seed is None else address.seed,
        tabs=_options(tabs, address.tab or "play"),
        networks=_options({host: host for host in hosts}, network),
        one_network="" if len(hosts) > 1 else "hidden",
        problems=h.fragment[[html.alert(each) for each in problems]],
    )


def _options(labels: Mapping[str, str], chosen: str) -> h.Node:
    return h.fragment[
        [h.option(value=v, selected=v == chosen)[label] for v, label in labels.items()]
    ]
