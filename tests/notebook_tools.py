"""Run a notebook in a kernel of its own."""

from concurrent.futures import ThreadPoolExecutor

import nbclient


def in_a_thread(work, *args, **options):
    """Since Playwright may hold this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(work, *args, **options).result()


def run_notebook(notebook, **options):
    return in_a_thread(nbclient.execute, notebook, store_widget_state=False, **options)
