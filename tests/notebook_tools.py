"""Run a notebook in a kernel of its own."""

from concurrent.futures import ThreadPoolExecutor

import nbclient


def run_notebook(notebook, **options):
    """In a thread of its own, since Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(nbclient.execute, notebook, store_widget_state=False, **options).result()
