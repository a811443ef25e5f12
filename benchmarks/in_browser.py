"""The site's wait, in turns with that of release b08dffc. Run it with `make bench-site`."""

import math
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

import chromium
from browser_tools import button, play, settle
from playwright.sync_api import sync_playwright
from reporting import at_most, finish, report
from static_host import hosting

from mastermind_kit.app.lesson_files import copy_lessons
from mastermind_kit.hosts.site import write_site

RELEASE, LOADS = "b08dffc", 5
# Enters a row as soon as there is a board, presses Check, and waits for that row's response.
A_RESPONSE = """async () => {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  await until(() => document.querySelector(".mm-palette button")?.offsetWidth);
  const [seen, rows] = [performance.now(), document.querySelectorAll(".mm-played").length];
  for (let i = 0; i < 4; i++) document.querySelector(".mm-palette button").click();
  document.querySelector(".mm-submit").click();
  await until(() => document.querySelectorAll(".mm-played").length > rows);
  return [seen / 1000, performance.now() / 1000];
}"""
A_LESSON = "document.querySelector('.mm-page:not(#first) .mm-prose')"


def build(root, pyodide):
    with chdir(root):
        write_site(root / "now", pyodide, force=False)
    archive = subprocess.check_output(["git", "archive", RELEASE])
    (source := root / "source").mkdir()
    subprocess.run(["tar", "x"], input=archive, cwd=source, check=True)
    command = [sys.executable, "-m", "mastermind_kit", "site", root / "then", "--pyodide", pyodide]
    subprocess.run(command, cwd=source, check=True, capture_output=True)


def new_browser(driver, root):
    """With a profile on disk, since a private window's cache drops large files."""
    return driver.chromium.launch_persistent_context(
        tempfile.mkdtemp(dir=root), executable_path=chromium.find(), args=chromium.NO_OTHER_HOSTS
    )


def visits(browser, address, sent):
    """The seconds to a board and to a response, the megabytes, and the seconds of later visits."""
    sent.clear()
    (page := browser.new_page()).goto(f"{address}?seed=7", wait_until="commit")
    seen, first = page.evaluate(A_RESPONSE)
    time.sleep(4)  # all that is kept for later counts too
    size = sum(sent) / 1e6
    page.close()
    (page := browser.new_page()).goto(f"{address}?seed=7", wait_until="commit")
    _, again = page.evaluate(A_RESPONSE)
    page.goto(f"{address}?lesson=02-responses", wait_until="commit")
    page.wait_for_function(A_LESSON, polling=20, timeout=120_000)
    return seen, first, size, again, page.evaluate("performance.now() / 1000")


def hints(page):
    """The seconds until a guess is offered, after no rows, one, two and three."""
    for row, guess in enumerate(["RRBBYG", "WOPPYB", "GYROWR", "BBWGOP"]):
        for name in ["Hint", "Suggest a guess"][: row + 1]:
            settle(page)
            start = time.perf_counter()
            button(page, name).click()
        page.wait_for_function("document.querySelector('.mm-dock img')")
        yield time.perf_counter() - start
        play(page.locator(".mm-board"), guess)


def compare(driver, root, megabits, loads):
    runs = {"then": [], "now": []}
    with hosting(root, megabits=megabits) as host:
        for turn in range(loads + 1):
            for name, figures in runs.items():
                with new_browser(driver, root) as browser:
                    measured = visits(browser, f"{host.url}/{name}/dashboard/", host.sent)
                figures += [measured] if turn else []  # the first has the host gzip its files
    then, now = ([*map(statistics.median, zip(*each, strict=True))] for each in runs.values())
    names = "a board", "the first response", "fetched", "a repeat visit", "a lesson after a reload"
    for name, old, new, target in zip(names, then, now, [0.4, 0.4, 0.85, 0.3, 0.3], strict=True):
        label = f"{name}: {new:.1f} against {old:.1f} {'MB' if name == 'fetched' else 's'}"
        if megabits == math.inf:
            at_most(label, new / old, "of that", target)
        else:
            report(f"at {megabits} Mbit/s, {label}", f"{new / old:.2f} of that")
    return now[0]


def republished(driver, root, pyodide):
    """The megabytes that a returning student fetches, after a cell of lesson 2 is edited."""
    copy_lessons(own := root / "own")
    lesson = own / "02-responses.ipynb"
    lesson.write_text(lesson.read_text("utf-8").replace("RRBB", "GGYY"), "utf-8")
    with hosting(root) as host, new_browser(driver, root) as browser, chdir(root):
        for is_edited in False, True:
            if is_edited:
                write_site(root / "now", pyodide, force=True, own=own)
            host.sent.clear()
            (page := browser.new_page()).goto(f"{host.url}/now/dashboard/?lesson={lesson.stem}")
            page.wait_for_selector("body[data-kept]", state="attached")
            page.wait_for_timeout(4000)  # the service worker may be looked for later
            page.close()
    return sum(host.sent) / 1e6


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    build(Path(folder), source := Path(sys.argv[1]).resolve())
    at_most("the first screen", compare(playwright, Path(folder), math.inf, LOADS), "s", 1)
    compare(playwright, Path(folder), 10, 3)
    with hosting(folder) as host, new_browser(playwright, folder) as context:
        (tab := context.new_page()).goto(f"{host.url}/now/dashboard/?game=really-hard&seed=1")
        tab.wait_for_selector("#first", state="detached")
        report("a really hard hint, at worst", f"{max(hints(tab)):.2f} s")
    at_most("fetched after a republish", republished(playwright, Path(folder), source), "MB", 1.5)
finish()
