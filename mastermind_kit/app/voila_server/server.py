"""Voila, set up to serve the dashboard to a class, and nothing else."""

import os
import webbrowser
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from mastermind_kit.app.lessons import notebooks_folder
from mastermind_kit.app.voila_server import bundle
from mastermind_kit.app.voila_server.announcements import (
    Options,
    on_loopback,
    opening_words,
    visitor_links,
)
from mastermind_kit.app.voila_server.classroom import NOTEBOOK, Classroom
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.words import counted

NOTICE = """<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Mastermind</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<main style="font:18px system-ui;margin:25vh 1em 0;text-align:center"><h1>{}</h1><p>{}</p></main>"""
AGAIN = '<a href="">Try again</a> when someone has closed their tab, or share a screen.'


class PageHandler(JupyterHandler):
    """Gives each visitor a page with a kernel of its own, while there is room."""

    @allow_unauthenticated  # so that it can explain, where Jupyter would ask for a password
    async def get(self, path: str) -> None:
        classroom: Classroom = self.settings["classroom"]
        self.set_header("Cache-Control", "no-store")
        if path:
            self._notice(404, "There is no such page", '<a href="/">Go to the dashboard</a>')
        elif not self.current_user:
            self._notice(403, "This class needs its full link", "Ask for the one with the token.")
        elif classroom.full:
            self._notice(503, "The class is full", AGAIN)
        else:
            async for piece in classroom.admit():
                self.write(piece)
                self.flush()

    def _notice(self, status: int, heading: str, advice: str) -> None:
        self.set_status(status)
        self.write(NOTICE.format(heading, advice))


class PromptSocket(VoilaKernelWebsocketHandler):
    """Sends each message at once. By default the second of two small ones waits 40 ms."""

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)
        await super().open(kernel_id)


class Server(Voila):
    """Voila with the kit's handlers and classroom."""

    options: Options

    def init_handlers(self) -> list[tuple[Any, ...]]:
        ours = {TornadoVoilaHandler: PageHandler, VoilaKernelWebsocketHandler: PromptSocket}
        chunks = (
            bundle.ROUTE,
            bundle.BundleHandler,
            {"bundle": bundle.bundled_chunks(self.static_paths)},
        )
        return [chunks] + [
            (route[0], ours[route[1]]) if route[1] in ours else route
            for route in super().init_handlers()
        ]

    def listen(self) -> None:
        classroom = Classroom(self, self.options.size, self.options.cap)
        self.app.settings["classroom"] = classroom
        IOLoop.current().add_callback(self._open, classroom)
        super().listen()

    async def _open(self, classroom: Classroom) -> None:
        print(opening_words(self.options, self.port), flush=True)
        await classroom.keep(self._ready)

    def _ready(self) -> None:
        size = self.options.size
        warmed = f" for {counted(size, 'visitor')}" if size else ""
        print(f"Ready{warmed}. Press Ctrl-C to stop.", flush=True)
        if self.options.browser:
            link = visitor_links(self.options, self.port)[0]
            IOLoop.current().run_in_executor(None, webbrowser.open, link)


def serve(options: Options) -> None:
    """Serve the dashboard until Ctrl-C."""
    if options.size > options.cap:
        raise MastermindError(
            f"A class of {options.size} would not fit under a cap of {options.cap}. "
            "Raise --max-visitors."
        )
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
            "websocket_ping_timeout": 30_000,
            "log_function": lambda handler: None,
        },
    )
    config.VoilaConfiguration.update(
        file_denylist=[".*"], extension_denylist=["jupyterlab_pygments"]
    )
    # A restarted kernel would have no board in it. The page offers a reload instead.
    config.KernelManager.autorestart = False
    if os.name == "posix":
        # Sockets in a private folder need no ports. Their paths must be short, hence /tmp.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = "/tmp"
    server = Server(config=config)
    server.options = options
    server.initialize([str(notebooks_folder() / NOTEBOOK)])
    server.start()
