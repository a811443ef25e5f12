"""Voila, set up to serve a class the dashboard and nothing else, and what it says at the start."""

import logging
import os
import socket
import webbrowser
from collections.abc import Sequence
from ipaddress import ip_address
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import psutil
from jupyter_server import DEFAULT_STATIC_FILES_PATH
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from mastermind_kit.app.inbox import INBOX
from mastermind_kit.app.lesson_check import Asked, check
from mastermind_kit.app.lesson_files import OWN_LESSONS, lessons, notebooks_folder, served_folder
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.files import require_folder
from mastermind_kit.hosts.classroom import handlers, live_page
from mastermind_kit.hosts.classroom.class_work import ClassWork
from mastermind_kit.hosts.classroom.seats import NOTEBOOK, Classroom, allow_open_files
from mastermind_kit.rules.messages import MastermindError, counted, listed


class Options(NamedTuple):
    """How to serve: `size` kernels are warmed, and up to `cap` visitors are let in."""

    host: str
    port: int
    browser: bool
    token: str | None
    size: int
    cap: int
    lessons: Path | None = None  # a teacher's own
    hand_ins: Path = Path("mastermind-hand-ins")
    roster: Sequence[str] = ()


def on_loopback(host: str) -> bool:
    """Whether only this computer can reach the address."""
    return ip_address(host).is_loopback


def visitor_links(options: Options, port: int) -> list[str]:
    """The links that reach the dashboard, one for each network that it listens on."""
    hosts = [options.host]
    if ip_address(options.host).is_unspecified:
        up = {name for name, state in psutil.net_if_stats().items() if state.isup}
        every = [
            each for name, card in psutil.net_if_addrs().items() if name in up for each in card
        ]
        own = [ip_address(each.address) for each in every if each.family == socket.AF_INET]
        hosts = [str(h) for h in own if not (h.is_loopback or h.is_link_local)] or ["127.0.0.1"]
    query = f"?{urlencode({'token': options.token})}" if options.token else ""
    return [f"http://{host}:{port}/{query}" for host in hosts]


def opening_words(options: Options, port: int, teachers_link: str | None = None) -> str:
    """The address, and what listening there exposes."""
    lines = []
    if port != options.port:
        lines.append(f"Port {options.port} is in use, so this is port {port}.")
    links = " or ".join(visitor_links(options, port))
    if on_loopback(options.host):
        lines.append(f"The dashboard is at {links} (this computer only).")
    else:
        who = "has the link" if options.token else "finds this port (add --token to prevent that)"
        lines += [
            f"Students open {links}",
            f"Anyone on the network who {who} can play, and use this computer's memory and "
            f"processor, up to {options.cap} visitors. They cannot run code or read files. "
            "The traffic is not encrypted.",
        ]
    if teachers_link:
        lines.append(f"Your own page, with a QR code and the class's answers: {teachers_link}")
        lines.append(f"Hand-ins are kept in {options.hand_ins}.")
    if options.size:
        lines.append(f"Warming up for {options.size}...")
    return "\n".join(lines)


REPLACED = {
    TornadoVoilaHandler: handlers.PageHandler,
    VoilaKernelWebsocketHandler: handlers.PromptSocket,
    VoilaShutdownKernelHandler: handlers.GoodbyeHandler,
}
PING_SECONDS = 10  # a socket that misses three in a row is closed


class Server(Voila):
    """Voila with the kit's handlers and classroom."""

    options: Options
    questions: dict[str, list[Asked]]
    page_config: dict[str, str]

    def load_config_file(self, *args: object, **options: object) -> None:
        """Read no voila.json: it would override the flags, the token among them."""

    def init_handlers(self) -> list[tuple[Any, ...]]:
        theirs = super().init_handlers()
        # Without its own page handler the server would run, but with no cap.
        if missing := [each.__name__ for each in REPLACED.keys() - {route[1] for route in theirs}]:
            raise MastermindError(
                f"This version of Voila has no route to {listed(missing)}. "
                "Install the kit again, to get the version that it was tested with."
            )
        routes: list[tuple[Any, ...]] = []
        self.page_config = {}
        if chunks := handlers.bundled_chunks(self.static_paths):
            routes.append((handlers.BUNDLE_ROUTE, handlers.BundleHandler, {"bundle": chunks}))
            self.page_config["chunksUrl"] = handlers.BUNDLE_ROUTE
        if self.options.size:
            self.app.settings["live page"] = live_page.LivePage(
                lambda: visitor_links(self.options, self.port),
                list(map(read_lesson, lessons(served_folder()))),
                ClassWork(self.questions),
                self.options.hand_ins.resolve(),
                self.options.roster,
            )
            routes += live_page.ROUTES
            self.page_config["reportUrl"] = live_page.REPORT_ROUTE
        logins = self.identity_provider.get_handlers()
        return routes + [
            (route[0], REPLACED[route[1]]) if route[1] in REPLACED else route
            for route in theirs
            if route not in logins
        ]

    def listen(self) -> None:
        self.log.setLevel(logging.ERROR)  # or a record is made of each message, and then dropped
        classroom = Classroom(self, self.options.size, self.options.cap, self.page_config)
        self.app.settings["classroom"] = classroom
        # Jupyter's error pages raise without this, as when a phone wakes to find its kernel gone.
        self.app.settings["static_path"] = DEFAULT_STATIC_FILES_PATH
        IOLoop.current().add_callback(self._open, classroom)
        super().listen()

    async def _open(self, classroom: Classroom) -> None:
        print(opening_words(self.options, self.port, self._teachers_link()), flush=True)
        await classroom.keep(self._ready)

    def _teachers_link(self) -> str | None:
        live = self.app.settings.get("live page")
        address = visitor_links(self.options, self.port)[0].split("?")[0]
        return live and f"{address}teacher?key={live.key}"

    def _ready(self) -> None:
        size = self.options.size
        warmed = f" for {counted(size, 'visitor')}" if size else ""
        print(f"Ready{warmed}. Press Ctrl-C to stop.", flush=True)
        if self.options.browser:
            link = self._teachers_link() or visitor_links(self.options, self.port)[0]
            IOLoop.current().run_in_executor(None, webbrowser.open, link)


def serve(options: Options) -> None:
    """Serve the dashboard until Ctrl-C."""
    if options.size > options.cap:
        raise MastermindError(
            f"A class of {options.size} would not fit under a cap of {options.cap}. "
            "Raise --max-visitors."
        )
    allow_open_files(options.cap)
    if options.lessons:
        os.environ[OWN_LESSONS] = str(options.lessons.resolve())  # for the kernels
    questions = check(served_folder())
    if options.size:
        require_folder(options.hand_ins, "hand-ins")
        options.hand_ins.mkdir(parents=True, exist_ok=True)
    os.environ[INBOX] = str(options.hand_ins.resolve()) if options.size else ""
    logging.getLogger("tornado").setLevel(logging.ERROR)  # it warns of each 404 and closed tab
    config = Config()
    config.Voila.update(
        ip=options.host,
        port=options.port,
        token=options.token,
        open_browser=False,
        log_level="ERROR",
        # On loopback, refuse other host names, so that no web page can pose as this one.
        tornado_settings={
            "allow_remote_access": not on_loopback(options.host),
            "ws_ping_interval": PING_SECONDS * 1000,  # these two are in milliseconds
            "ws_ping_timeout": PING_SECONDS * 3000,
            "log_function": lambda handler: None,
        },
    )
    config.VoilaConfiguration.update(
        file_denylist=[".*"],
        extension_denylist=["jupyterlab_pygments", "@jupyterlite/pyodide-kernel-extension"],
    )
    # A restarted kernel would have no board in it. The page comes back for a new one instead.
    config.KernelManager.autorestart = False
    if os.name == "posix":
        # Sockets in a private folder need no ports. Their paths must be short, hence /tmp.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = "/tmp"
    server = Server(config=config)
    server.options, server.questions = options, questions
    server.initialize([str(notebooks_folder() / NOTEBOOK)])
    server.start()
