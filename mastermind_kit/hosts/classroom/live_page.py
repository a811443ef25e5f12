"""The teacher's page, the projector's, and the nameless reports that students' pages send."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

import htpy as h
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup

from mastermind_kit.app.lesson_sections import Lesson
from mastermind_kit.hosts.classroom.class_work import ClassWork
from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.teach import class_report, links, unit
from mastermind_kit.teach.class_report import Student, document
from mastermind_kit.teach.collect import OUTPUTS, collect, pieces_of
from mastermind_kit.teach.students import Owner, Piece, sort_out
from mastermind_kit.teach.submissions import files_in
from mastermind_kit.ui.controls import row
from mastermind_kit.ui.panel import asset
from mastermind_kit.work.record import read_attempts
from mastermind_kit.work.state import DAMAGE, read

REPORT_ROUTE = "/report/"
LIVE = h.p("#silent.mm-alert", hidden=True), h.div("#live")
SECONDS_BETWEEN_REPORTS = 0.5  # from one seat
LEARNERS_A_SEAT = 100  # a shared device starts afresh for each student
MAX_BYTES, BYTES_A_SEAT, ALL_BYTES = 100_000, 5_000_000, 200_000_000  # of reports


@dataclass
class LivePage:
    """`links` gives the addresses at which students can reach the server."""

    links: Callable[[], list[str]]
    lessons: Sequence[Lesson]
    work: ClassWork
    folder: Path  # of hand-ins
    roster: Sequence[str]
    link: str = ""  # the teacher's latest, as HTML
    key: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    seed: int = field(default_factory=lambda: secrets.randbelow(1000))
    received: int = 0  # bytes
    left_out: set[str] = field(default_factory=set)  # the kernels that sent more than was counted
    # Those of each file, which is read once.
    pieces: dict[PurePosixPath, list[Piece]] = field(default_factory=dict)

    def students(self, remarks: list[str]) -> list[Owner]:
        """Who has handed in and who has not, just as the report will have it."""
        files = files_in(self.folder) if self.folder.is_dir() else []
        self.pieces = {f.path: self.pieces.get(f.path) or pieces_of([f], []) for f in files}
        return sort_out(
            [each for own in self.pieces.values() for each in own], self.roster, remarks
        )

    def count(self, present: Collection[str]) -> int:
        """How many students these are. One who has carried a file has several ids."""
        unknown = {each for each in present if each not in self.work.learners}
        return len(self.work.works(present)) + len(unknown)


@dataclass(frozen=True)
class Update:
    """A page's report: its learner's ids, the attempts that have changed, and where it is."""

    learner: list[str]
    attempts: list[Any]
    place: str = ""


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
            sent = read(json.loads(self.request.body), Update)
        except DAMAGE:
            return 400
        if len(seat.reports.union(sent.learner)) > LEARNERS_A_SEAT:
            live.left_out.add(kernel)
            return 413
        seat.reports.update(sent.learner)
        seat.learner, seat.place = min(sent.learner, default=""), sent.place[:300]
        seat.sent, live.received = seat.sent + size, live.received + size
        attempts, unread = read_attempts(sent.attempts)
        if not live.work.take(sent.learner, attempts) or unread:
            live.left_out.add(kernel)
        return 204


class TeacherHandler(JupyterHandler):
    """The page, its parts that are kept up to date, and the report of what has been handed in."""

    @allow_unauthenticated  # it has a key of its own, which students' links lack
    async def get(self, part: str) -> None:
        live: LivePage = self.settings["live page"]
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        if not secrets.compare_digest(self.get_argument("key", "").encode(), live.key.encode()):
            self.set_status(403)
            self.write("This page needs the teacher's link, which the terminal printed.")
        elif part in OUTPUTS:
            await self._report(live, part)
        elif part == "link":
            choices = {name: self.get_argument(name) for name in self.request.arguments}
            self.write(str(_link(live, choices)))
        else:
            present = self.settings["classroom"].present
            self.write(str(_class_so_far(live, present) if part == "live" else _page(live)))

    async def _report(self, live: LivePage, name: str) -> None:
        try:
            files, *_ = await asyncio.to_thread(collect, live.folder, live.roster, live.links()[0])
        except MastermindError as error:
            self.write(str(document("No report yet", h.p[str(error)])))
            return
        if name.endswith(".csv"):
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.set_header("Content-Disposition", f"attachment; filename={name}")
        self.write(files[name])


class ProjectorHandler(JupyterHandler):
    """The link and how far the class has got. Any student may see it, so it needs no key."""

    @allow_unauthenticated  # so that it can refuse, where Jupyter would ask for a password
    def get(self, part: str) -> None:
        live: LivePage = self.settings["live page"]
        self.set_header("Cache-Control", "no-store")
        if not self.current_user:
            self.set_status(403)
            self.write("Open this from the teacher's page.")
        elif part:
            count = live.count(self.settings["classroom"].present)
            here = h.h2[f"{counted(count, 'student')} here"]
            sent = h.p[f"{sum(map(_sent_today, live.students([])))} handed in today"]
            far = class_report.how_far(live.work.reports())
            self.write(str(h.div(".sides")[h.div[live.link], h.div[here, sent, far]]))
        else:
            script = _script('history.replaceState(null, "", "?"); refresh("/projector/live");')
            self.write(str(document("Mastermind", h.div(".projector")[LIVE], script)))


ROUTES = [
    (REPORT_ROUTE + "(.*)", ReportHandler),
    (rf"/teacher/?(|link|live|{'|'.join(OUTPUTS)})", TeacherHandler),
    (r"/projector/?(|live)", ProjectorHandler),
]


def _sent_today(student: Owner) -> bool:
    """By this computer's own calendar."""
    with suppress(ValueError):
        latest = max(each.time for each in student.pieces)
        return datetime.fromisoformat(latest).astimezone().date() == datetime.now().date()
    return False


def _class_so_far(live: LivePage, present: Mapping[str, str]) -> h.Node:
    students = live.students(remarks := list[str]())
    names = [each.name for each in students if _sent_today(each)]
    missing = [each.name for each in students if not _sent_today(each)]
    files = [
        h.a(".mm-button", href=f"/teacher/{name}?key={live.key}", target="_blank")[label]
        for name, label in zip(OUTPUTS, ["Open the report", *OUTPUTS[1:]], strict=True)
    ]
    left_out = bool(live.left_out) and html.alert(
        f"Some answers from {counted(len(live.left_out), 'tab')} are not counted: they were too "
        "many, or to a question or a game of letters that is not among yours today."
    )
    return h.fragment[
        h.h2[f"{counted(live.count(present), 'student')} here, {len(names)} handed in today"],
        h.p["; ".join(names)],
        bool(missing) and h.p[h.b["Not yet: "], "; ".join(missing)],
        bool(remarks) and html.folded(f"Names to check: {len(remarks)}", html.bullets(remarks)),
        any(each.pieces for each in students) and row(files),
        h.p(".mm-small")[
            f"Hand-ins are kept in {live.folder}. What follows is live, with no names."
        ],
        left_out,
        class_report.on_each_screen(present.values(), live.lessons),
        class_report.as_html(list(map(Student, live.work.reports())), live.links()[0]),
    ]


def _link(live: LivePage, choices: Mapping[str, str]) -> h.Renderable:
    """The students' link for these choices. The projector shows it too."""
    every, address = live.links(), links.chosen(choices)
    base = next((e for e in every if urlsplit(e).netloc == choices.get("network")), every[0])
    made = links.link(base, address)
    if not address.problems:
        live.work.games.add(address.rules)
        live.link = Markup(made)
    is_local = urlsplit(base).hostname == "127.0.0.1"
    advice = "This link works on this computer only. For phones, start with --host 0.0.0.0."
    return h.fragment[made, is_local and html.alert(advice), unit.draw(base, address)]


def _page(live: LivePage) -> h.Node:
    every = [urlsplit(link) for link in live.links()]
    form = links.form(live.lessons, str(live.seed), [each.netloc for each in every])
    projector = h.a(".mm-button.mm-primary", href=f"/projector?{every[0].query}", target="_blank")
    script = _script(
        f'refresh("/teacher/live?key={live.key}");'
        'makeLinks((query) => fetch(`/teacher/link?${query}`).then((a) => a.text(), () => ""));'
    )
    left = h.div[form, row(projector["Open the view for the projector"])]
    return document(
        "Mastermind: the teacher's page", h.div(".sides")[left, h.div[LIVE]], unit.PLACE, script
    )


def _script(start: str) -> h.Node:
    parts = asset(class_report.STATIC / "teacher.js", Path(__file__).with_name("refresh.js"))
    return h.script(type="module")[Markup(parts + start)]
