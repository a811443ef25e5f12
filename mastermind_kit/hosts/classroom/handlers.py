"""The class server's request handlers: a visitor's page, its scripts, socket and goodbye."""

import gzip
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import RequestHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

NOTICE = """<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Mastermind</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<main style="font:18px system-ui;margin:25vh 1em 0;text-align:center"><h1>{}</h1><p>{}</p></main>"""
# Only a browser that runs this asks for a seat, so a link's preview takes none. The id is the tab's
# own, so a reload gets the same seat.
DOOR = """Setting up the board…<script>
let visit = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16)).join("");
let run = "";
try {
  visit = sessionStorage.mastermindVisit ||= visit;
  run = sessionStorage.mastermindRun ?? "";
} catch {}
location.replace(`${location.search || "?"}&visit=${visit}&run=${run}`);
</script>"""
# The tab's id leaves the address while it waits, or a copied address would share its seat.
FULL = """This page will try again by itself. Or share a screen.<script>
const own = location.href, shown = new URL(own);
for (const name of ["visit", "run"]) shown.searchParams.delete(name);
history.replaceState(null, "", shown);
try {
  sessionStorage.removeItem("mastermindVisit");
} catch {}
setTimeout(() => location.replace(own), 4000);
</script>"""


class PageHandler(JupyterHandler):
    """Gives each tab a page with a kernel of its own, while there is room."""

    @allow_unauthenticated  # so that it can explain, where Jupyter would ask for a password
    async def get(self, path: str) -> None:
        self.set_header("Cache-Control", "no-store")
        visit, query = self.get_argument("visit", ""), self.request.query
        if path:
            self._notice(404, "There is no such page", '<a href="/">Go to the dashboard</a>')
        elif "?" in query:  # "?game=easy" was added to a link that had a query already
            self.redirect("/?" + query.replace("?", "&"))
        elif not self.current_user:
            self._notice(403, "This class needs its full link", "Ask for the one with the token.")
        elif self.request.method == "HEAD" or not re.fullmatch("[0-9a-f]{4,32}", visit):
            self._notice(200, "Mastermind", DOOR)
        elif page := await self.settings["classroom"].admit(visit, self.get_argument("run", "")):
            self.write(page)
        else:
            self._notice(503, "The class is full", FULL)

    head = get

    def _notice(self, status: int, heading: str, advice: str) -> None:
        self.set_status(status)
        self.write(NOTICE.format(heading, advice))

    def write_error(self, status_code: int, **_: Any) -> None:
        """Jupyter's own error page needs templates that Voila does not load."""
        self._notice(status_code, "That did not work", '<a href="/">Go to the dashboard</a>')


class PromptSocket(VoilaKernelWebsocketHandler):
    """Sends each message at once. By default the second of two small ones waits 40 ms."""

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)
        await super().open(kernel_id)

    def write_message(self, *args: Any, **options: Any) -> Any:
        """A tab that closes during a write is no fault, but asyncio would print a traceback."""
        writing = super().write_message(*args, **options)
        writing.add_done_callback(lambda done: done.cancelled() or done.exception())
        return writing


class GoodbyeHandler(VoilaShutdownKernelHandler):
    """Where Voila would end the kernel, the seat waits a moment, in case this is a reload."""

    @allow_unauthenticated  # only its own page knows a kernel's id
    async def post(self, kernel_id: str) -> None:
        self.settings["classroom"].note_goodbye(kernel_id)
        self.set_status(204)


BUNDLE_ROUTE = "/voila/chunks.js"


def bundled_chunks(static_paths: Iterable[str]) -> bytes:
    """The chunks that voila.js names, gzipped, or nothing. It fetches any that this misses."""
    folder = next((path for path in map(Path, static_paths) if (path / "voila.js").exists()), None)
    if folder is None:
        return b""
    numbers = re.findall(r"\.e\((\d+)\)", (folder / "voila.js").read_text(encoding="utf-8"))
    chunks = [folder / f"{number}.voila.js" for number in dict.fromkeys(numbers)]
    # Each gets a function of its own, so that one's "use strict" does not reach the others.
    scripts = [b"(function(){%b\n})();" % chunk.read_bytes() for chunk in chunks if chunk.exists()]
    return gzip.compress(b"".join(scripts), compresslevel=6, mtime=0) if scripts else b""


class BundleHandler(RequestHandler):
    """Voila's start-up scripts as one download, where a browser would ask for over fifty."""

    def initialize(self, bundle: bytes) -> None:
        self._bundle = bundle

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        self.write(self._bundle)
