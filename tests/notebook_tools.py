"""Run a notebook in a kernel of its own."""

from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import nbclient
from nbclient.output_widget import OutputWidget


def run_notebook(notebook, store_widget_state=False, **options):
    """In a thread, since Playwright may hold this one's event loop.

    An Output's contents are not sent back to the kernel: that send can use up the wake-up for a
    cell's reply, which nbclient then waits for without end.
    """
    options |= {"store_widget_state": store_widget_state, "timeout": 300}
    with mock.patch.object(OutputWidget, "send"), ThreadPoolExecutor() as pool:
        return pool.submit(nbclient.execute, notebook, **options).result()
