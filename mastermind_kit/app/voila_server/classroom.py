"""The visitors' kernels: warming them, counting them, and ending those whose tab is gone.

Voila's own preheating starts a new kernel for each one taken, so thirty arrivals would set off
thirty more starts just as play begins. Here a kernel is replaced only when its visitor has left.
"""

import asyncio
import os
import subprocess
import time
from collections import deque
from collections.abc import AsyncIterator, Callable

from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from mastermind_kit.app.voila_server import bundle

GRACE_SECONDS = 90.0  # how long a game waits for a dropped connection, or a sleeping phone
NOTEBOOK = "app.ipynb"


class Classroom:
    """Keeps `size` kernels, warm or in use, and admits up to `cap` visitors."""

    def __init__(self, voila: Voila, size: int, cap: int) -> None:
        self._voila, self._kernels = voila, voila.kernel_manager
        self._size, self._cap = size, cap
        self._warm: deque[tuple[str, str]] = deque()  # each kernel's id, and its finished page
        self._seen: dict[str, float] = {}  # when each visitor was last connected
        self._arriving = 0
        self._page_config = get_page_config(
            voila.base_url, voila.app.settings, voila.log, voila.voila_configuration
        ) | {"chunksUrl": bundle.ROUTE}

    @property
    def full(self) -> bool:
        """Whether another visitor would pass the cap."""
        return self._visitors() >= self._cap

    async def admit(self) -> AsyncIterator[str]:
        """A page with a kernel of its own, piece by piece."""
        self._arriving += 1
        try:
            kernel, page = await self._take_warm() or await self._start()
            self._seen[kernel] = time.monotonic()
        finally:
            self._arriving -= 1
        if isinstance(page, str):
            yield page
        else:
            async for piece in page:
                yield piece

    async def keep(self, ready: Callable[[], None]) -> None:
        """Warm the kernels, call `ready`, and then look after them for as long as Voila runs."""
        await self._fill(at_once=os.cpu_count() or 1)
        ready()
        while True:
            await asyncio.sleep(1)
            try:
                await self._end_orphans()
                await self._fill(at_once=1)
            except Exception:
                self._voila.log.exception("Could not start or end a kernel.")

    def _visitors(self) -> int:
        return self._arriving + sum(kernel in self._kernels for kernel in self._seen)

    async def _take_warm(self) -> tuple[str, str] | None:
        while self._warm:
            kernel, page = self._warm.popleft()
            if await self._kernels.get_kernel(kernel).is_alive():
                return kernel, page
            await self._kernels.shutdown_kernel(kernel, now=True)
        return None

    async def _fill(self, at_once: int) -> None:
        while (missing := self._size - len(self._warm) - self._visitors()) > 0:
            await asyncio.gather(*(self._warm_one() for _ in range(min(at_once, missing))))

    async def _warm_one(self) -> None:
        kernel, page = await self._start()
        self._warm.append((kernel, "".join([piece async for piece in page])))

    async def _start(self) -> tuple[str, AsyncIterator[str]]:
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
        return kernel, (piece async for piece, _ in pieces)

    async def _end_orphans(self) -> None:
        """A closing tab ends its own kernel. This is for one that could not say goodbye."""
        for kernel, seen in list(self._seen.items()):
            if kernel not in self._kernels:
                del self._seen[kernel]
            elif self._kernels.kernel_model(kernel)["connections"]:
                self._seen[kernel] = time.monotonic()
            elif time.monotonic() - seen > GRACE_SECONDS:
                del self._seen[kernel]
                await self._kernels.shutdown_kernel(kernel)
