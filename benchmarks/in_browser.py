"""The site's wait, beside a bare JupyterLite kernel's. Run it with `make bench-site`."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chromium
from browser_tools import button, play, settle
from playwright.sync_api import sync_playwright
from reporting import at_most, finish, report
from servers import hosting

from mastermind_kit.hosts.site import lite, write_site

LOADS = 5
BARE = "bare/repl/index.html?kernel=python&code=print(6*7)"
OUTPUT = "document.querySelector('.jp-OutputArea-output')?.textContent.includes('42')"
BOARD = "document.querySelector('.mm-palette button')?.offsetWidth"
PICTURE = "document.querySelector('#waiting progress') && document.images[1]?.naturalWidth"


def build(root, pyodide):
    """The kit's site, and a stock JupyterLite with only what its kernel needs to start offline."""
    write_site(root / "kit", pyodide, force=False)
    source = root / "source"
    (source / "pypi").mkdir(parents=True)
    shutil.copytree(pyodide, source / "static/pyodide")
    lite.pack("comm", source / "pypi")
    kernel = lite.installed(f"labextensions/{lite.KERNEL}")
    options = {"federated_extensions": [str(kernel)], "ignore_sys_prefix": ["federated_extensions"]}
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", root / "bare"]
    subprocess.run(command, cwd=source, check=True, capture_output=True)


def load(page, url, sent, *signs):
    """The seconds until each sign is on the screen, and then the megabytes fetched."""
    sent.clear()
    start, figures = time.perf_counter(), []
    page.goto(url, wait_until="commit")
    for sign in signs:
        page.wait_for_function(sign, polling=50, timeout=120_000)
        figures.append(time.perf_counter() - start)
    return [*figures, sum(sent) / 1e6]


def hints(page):
    """The seconds from a press on Hint to its answer, after no rows, one, two and three."""
    taken = []
    for guess in "RRBBYG", "WOPPYB", "GYROWR", "BBWGOP":
        settle(page)
        start = time.perf_counter()
        button(page, "Hint").click()
        page.wait_for_function("document.querySelector('.mm-note img')")
        taken.append(time.perf_counter() - start)
        play(page.locator(".mm-board"), guess)
    return taken


def new_browser(playwright, root):
    """With a profile on disk, since a private window's cache drops large files."""
    return playwright.chromium.launch_persistent_context(
        tempfile.mkdtemp(dir=root), executable_path=chromium.find(), args=chromium.NO_OTHER_HOSTS
    )


def medians(loads):
    return map(statistics.median, zip(*loads, strict=True))


with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
    build(Path(folder), Path(sys.argv[1]).resolve())
    bare, first, again, hinted = [], [], [], []
    with hosting(folder) as (host, sizes):
        for seed in range(LOADS):
            with new_browser(driver, folder) as browser:
                bare.append(load(browser.new_page(), f"{host}/{BARE}", sizes, OUTPUT))
            with new_browser(driver, folder) as browser:
                address = f"{host}/kit/dashboard/?game=really-hard&seed={seed}"
                with browser.new_page() as tab:
                    first.append(load(tab, address, sizes, PICTURE, BOARD))
                again.append(load(tab := browser.new_page(), address, sizes, BOARD))
                hinted += hints(tab)

bare_seconds, bare_size = medians(bare)
picture, seconds, size = medians(first)
report("a bare kernel's first output", f"{bare_seconds:.1f} s, {bare_size:.1f} MB")
at_most("the page, its picture and its progress", picture, "s", 1)
report("first playable board", f"{seconds:.1f} s, {size:.1f} MB")
at_most("that, beside the bare kernel", seconds / bare_seconds, "of it", 1.25)
report("a repeat visit", "{:.1f} s, {:.1f} MB".format(*medians(again)))
report("a really hard hint", f"median {statistics.median(hinted):.2f} s, worst {max(hinted):.2f} s")
finish()
