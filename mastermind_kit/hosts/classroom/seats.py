"""Giving each visitor to the class server a kernel: starting them early, and ending them after.

A seat belongs to a browser tab, and keeps its kernel through a reload. Voila's own preheating
starts a new kernel for each one taken, so thirty arrivals would set off thirty more starts just as
play begins. Here a kernel is replaced only when its visitor has left.
"""

import asyncio
import math
import os
import secrets
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from mastermind_kit.rules.messages import MastermindError

GRACE_SECONDS = 90.0  # how long a seat waits for a dropped connection, or a sleeping phone
RELOAD_SECONDS = 10.0  # and for a tab that said goodbye, as it also does before a reload
NOTEBOOK = "app.ipynb"


class Page(NamedTuple):
    """A kernel that has run the dashboard, and the HTML that connects to it."""

    kernel: str
    html: str


@dataclass
class Seat:
    """One tab's place in the class."""

    page: "asyncio.Future[Page]"
    admitted: float = field(default_factory=time.monotonic)
    seen: float = field(default_factory=time.monotonic)  # when it was last connected
    leaving: bool = False
    returned: bool = False  # its tab had a seat before the server was started again
    reported: float = -math.inf  # when it last sent the teacher a report
    reports: set[str] = field(default_factory=set)  # the ids of the learners in those
    sent: int = 0  # and their bytes
    learner: str = ""  # an id of the one who is there now
    place: str = ""  # and the query of the screen that they are on

    @property
    def kernel(self) -> str | None:
        """Its kernel's id, once that has started."""
        ready = self.page.done() and not self.page.exception()
        return self.page.result().kernel if ready else None


class Classroom:
    """Keeps `size` kernels, warm or in use, and admits up to `cap` visitors."""

    def __init__(self, voila: Voila, size: int, cap: int, page_config: dict[str, Any]) -> None:
        self._voila, self._kernels = voila, voila.kernel_manager
        self._size, self._cap = size, cap
        self._warm = deque[Page]()
        self._seats: dict[str, Seat] = {}  # by the id that each tab makes up for itself
        settings, configuration = voila.app.settings, voila.voila_configuration
        self._page_config = get_page_config(voila.base_url, settings, voila.log, configuration)
        self._page_config |= {**page_config, "run": secrets.token_hex(4)}
        self._started = time.monotonic()

    @property
    def present(self) -> dict[str, str]:
        """Each connected learner's id, or else their tab's, with the place last reported."""
        seats = sorted(self._seats.items(), key=lambda pair: pair[1].reported)
        return {s.learner or visit: s.place for visit, s in seats if self._is_connected(s.kernel)}

    def seat_with(self, kernel: str) -> Seat | None:
        """The seat that has this kernel."""
        return next((seat for seat in self._seats.values() if seat.kernel == kernel), None)

    async def admit(self, visit: str, last_run: str) -> str | None:
        """The tab's page, or None if the class is full.

        Just after a restart, a tab that was seated in the `last_run` takes a newcomer's place.
        """
        just_started = time.monotonic() < self._started + GRACE_SECONDS
        returned = just_started and last_run not in ("", self._page_config["run"])
        earlier, displaced = self._seats.get(visit), None
        if not earlier and len(self._seats) >= self._cap:
            newcomers = [name for name, seat in self._seats.items() if not seat.returned]
            if not (returned and newcomers):
                return None
            displaced = self._seats.pop(newcomers[-1])
        page = asyncio.ensure_future(self._page_after(earlier))
        seat = self._seats[visit] = Seat(page, returned=returned)
        if earlier:
            seat.reported, seat.reports = earlier.reported, earlier.reports
            seat.returned, seat.sent, seat.learner = earlier.returned, earlier.sent, earlier.learner
        if displaced:
            await self._kernels.shutdown_kernel((await displaced.page).kernel, now=True)
        return (await seat.page).html

    def note_goodbye(self, kernel: str) -> None:
        """A tab is closing, or reloading. Its goodbye can arrive just after it has come back."""
        if (seat := self.seat_with(kernel)) and time.monotonic() - seat.admitted > 0.5:
            seat.leaving = True

    async def keep(self, ready: Callable[[], None]) -> None:
        """Warm the kernels, call `ready`, and then look after them for as long as Voila runs."""
        await self._fill(at_once=os.cpu_count() or 1)
        ready()
        await asyncio.gather(self._every_second(self._free_seats), self._every_second(self._fill))

    async def _every_second(self, chore: Callable[[], Any]) -> None:
        while True:
            await asyncio.sleep(1)
            try:
                await chore()
            except Exception:
                self._voila.log.exception("Could not start or end a kernel.")

    async def _page_after(self, earlier: Seat | None) -> Page:
        """The tab's own page if its kernel still runs, or else a warm one, or else a new one."""
        if earlier:
            await asyncio.wait([earlier.page])
            if earlier.kernel and await self._keep_if_alive(earlier.kernel):
                return earlier.page.result()
        while self._warm:
            if await self._keep_if_alive((page := self._warm.popleft()).kernel):
                return page
        return await self._start()

    async def _keep_if_alive(self, kernel: str) -> bool:
        if kernel not in self._kernels:
            return False
        if not (alive := await self._kernels.get_kernel(kernel).is_alive()):
            await self._kernels.shutdown_kernel(kernel, now=True)
        return bool(alive)

    def _is_connected(self, kernel: str | None) -> bool:
        return kernel in self._kernels and self._kernels.kernel_model(kernel)["connections"] > 0

    async def _free_seats(self) -> None:
        for visit, seat in list(self._seats.items()):
            now, kernel = time.monotonic(), seat.kernel
            if kernel:
                await self._keep_if_alive(kernel)  # a dead one's page then comes back for another
            if self._is_connected(kernel) or not seat.page.done():
                seat.seen = now
            patience = RELOAD_SECONDS if seat.leaving else GRACE_SECONDS
            if now - seat.seen > patience and self._seats.get(visit) is seat:
                del self._seats[visit]
                if kernel in self._kernels:
                    await self._kernels.shutdown_kernel(kernel)

    async def _fill(self, at_once: int = 1) -> None:
        while (missing := self._size - len(self._warm) - len(self._seats)) > 0:
            self._warm += await asyncio.gather(
                *(self._start() for _ in range(min(at_once, missing)))
            )

    async def _start(self) -> Page:
        voila = self._voila
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=NOTEBOOK,
            template_paths=voila.template_paths,
            contents_manager=voila.contents_manager,
            base_url=voila.base_url,
            kernel_spec_manager=voila.kernel_spec_manager,
            page_config=self._page_config,
        )
        await renderer.initialize()
        kernel = await self._kernels.start_kernel(
            kernel_name=renderer.notebook.metadata.kernelspec.name,
            # Each kernel's idle BLAS threads would spin, and its history would lock a shared file.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            extra_arguments=["--HistoryManager.enabled=False"],
            # A kernel can print a harmless traceback as it ends. Voila logs a cell's errors anyway.
            stderr=subprocess.DEVNULL,
        )
        pieces = renderer.generate_content_generator(kernel, self._kernels.get_kernel(kernel))
        page = Page(kernel, "".join([piece async for piece, _ in pieces]))
        # Jupyter would read each message twice, to tell how long a kernel has been idle. Seats go
        # by connections. A socket opens only to a kernel that is not held to be still starting.
        self._kernels.stop_watching_activity(kernel)
        self._kernels.get_kernel(kernel).execution_state = "idle"
        return page


FOR_EACH_VISITOR = 24  # 13 while playing, and a browser's few downloads
FOR_THE_SERVER = 100
ON_WINDOWS = 45  # its select() takes 512 sockets, and a visitor needs about 11


def allow_open_files(visitors: int) -> None:
    """Raise this process's limit, which on macOS starts at 256, or say that it cannot be."""
    if sys.platform == "win32":
        if visitors > ON_WINDOWS:
            raise MastermindError(
                f"On Windows the server can watch only 512 sockets, which is too few for "
                f"{visitors} visitors. Use --max-visitors {ON_WINDOWS}, or the site."
            )
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = FOR_THE_SERVER + FOR_EACH_VISITOR * visitors
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (ValueError, OSError):
        most = max(0, (hard - FOR_THE_SERVER) // FOR_EACH_VISITOR)
        raise MastermindError(
            f"{visitors} visitors need {needed} open files, and this system allows {hard}. "
            f"Raise that with ulimit -Hn, or use --max-visitors {most}."
        ) from None
