"""The dashboard under a class's load, on loopback. Run it with `make bench-class`."""

import asyncio
import html
import random
import re
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from timeit import timeit

import chromium
import nbclient
import nbformat
import psutil
from dashboard_tools import arrive, tab
from playwright.sync_api import sync_playwright
from reporting import at_most, finish, percentile_95, report
from servers import serving, wait_until
from visitor import Visitor, fetch

from mastermind_kit import EASY
from mastermind_kit.activities.quiz.questions import questions
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.rules.responses import in_words

CLASS, LOADS = 30, 15
# A closed tab's kernel is ended at once, so that the next one does not warm during another's turn.
PROMPT = "from mastermind_kit.hosts.classroom import seats; seats.RELOAD_SECONDS = 0"
BUTTON_ON_SCREEN = (
    "[...document.querySelectorAll('button, a')].some("
    "b => ['red', 'Skip'].includes(b.ariaLabel ?? b.textContent) && b.offsetWidth)"
)


def megabytes(processes):
    return statistics.mean(process.memory_full_info().pss for process in processes) / 1e6


def first_boards():
    """From the address to a button on screen, with an empty cache, in turns."""
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(folder, "bare.ipynb")
        cell = nbformat.v4.new_code_cell("import ipywidgets\nipywidgets.Button(description='red')")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), bare)
        with (
            serving(str(bare), "--Voila.ip=127.0.0.1", module="voila") as plain,
            serving("app") as cold,
            serving("app", "--class", str(LOADS + 1), prepare=PROMPT) as warm,
            sync_playwright() as playwright,
        ):
            wait_until(lambda: "Ready" in warm.log.read_text())
            # Default Voila asks a CDN for styles. This fails those at once, to its advantage.
            browser = playwright.chromium.launch(
                executable_path=chromium.find(), args=chromium.NO_OTHER_HOSTS
            )
            lesson = f"{cold.url}/?lesson=03-deduction"
            times, reloads = {url: [] for url in (plain.url, cold.url, warm.url, lesson)}, []
            for _ in range(LOADS + 1):
                for url, taken in times.items():
                    page, start = browser.new_page(), time.perf_counter()
                    page.goto(url, wait_until="commit")
                    page.wait_for_function(BUTTON_ON_SCREEN)
                    taken.append(time.perf_counter() - start)
                    if url == cold.url:
                        reloads.append(reload_with_a_row(page))
                    page.close()
                    time.sleep(2)  # lets that kernel end, and the next one warm
    return [statistics.median(taken[1:]) for taken in [*times.values(), reloads]]


def reload_with_a_row(page):
    page.locator(".mm-board").focus()
    page.keyboard.type("rrbb\n")
    page.wait_for_selector(".mm-played")
    time.sleep(0.6)
    start = time.perf_counter()
    page.reload(wait_until="commit")
    page.wait_for_function("document.querySelector('.mm-played')?.offsetWidth")
    return time.perf_counter() - start


async def play(visitor, pause):
    """The seconds that five guesses take. Two calls use up a game, which shows its secret."""
    taken = []
    for _ in range(5):
        await asyncio.sleep(pause())
        if visitor.in_play():
            taken.append(await visitor.guess("RRBB"))
    return taken


async def everyone(visitors, action):
    return await asyncio.gather(*map(action, visitors))


async def watch_as_the_teacher(server):
    """What the teacher's open page asks for."""
    link = re.search(r"http\S+key=\S+", server.log.read_text())[0]
    while True:
        assert (await fetch(link.replace("?", "/live?"))).code == 200
        await asyncio.sleep(2)


async def reload_all(visitors, rng):
    """The seconds from the first reload until every visitor has their rows again."""

    async def reload(visitor):
        rows = visitor.rows
        await asyncio.sleep(rng.uniform(0, 5))
        begun = time.perf_counter()
        await visitor.reload()
        assert visitor.rows == rows != []
        return time.perf_counter() - begun

    start = time.perf_counter()
    report("the slowest of 30 reloads", f"{max(await everyone(visitors, reload)):.2f} s")
    return time.perf_counter() - start


async def in_lesson_3(visitor, rng, taps, moves):
    """Every section in turn, pressing a few of its buttons, with a pause before each."""

    async def timed(taken, action):
        await asyncio.sleep(rng.uniform(0, 4))
        start = time.perf_counter()
        await action
        taken.append(time.perf_counter() - start)

    for number in range(1, len(read_lesson(lessons()[2]).sections) + 1):
        await timed(moves, visitor.go(f"?lesson=03-deduction&section={number}"))
        if keys := visitor.board and re.findall('<button data-action="(.*?)"', visitor.screen()):
            press = {"action": html.unescape(rng.choice(keys)), "value": "RGBY"}
            await timed(taps, visitor.send(visitor.board, press))


async def a_class(server):
    rng, warmed = random.Random(0), megabytes(server.kernels())
    teacher = asyncio.create_task(watch_as_the_teacher(server))
    visitors = [Visitor(server.url) for _ in range(CLASS)]
    at_most("30 pages at once, the slowest", max(await everyone(visitors, Visitor.arrive)), "s", 2)
    await everyone(visitors, Visitor.connect)
    for each in visitors:  # a whole quiz each, for the teacher's page to add up
        await each.go("?game=easy&seed=7&tab=quiz")
        for number, question in enumerate(questions(EASY, 7)):
            if number:
                await each.press("Next")
            await each.press(in_words(rng.choice(question.options)))
        assert await each.send_report() == 204
        await each.go("?tab=play")

    start = time.perf_counter()
    refused = await fetch(f"{server.url}/?visit=abcd")
    figure = f"status {refused.code} in {1000 * (time.perf_counter() - start):.0f} ms"
    report("one more than the cap", figure, "status 503", refused.code == 503)

    paced = await everyone(visitors, lambda each: play(each, lambda: rng.uniform(0, 2)))
    at_most("95% of guesses, a second apart", percentile_95(paced), "ms", 100)
    report("30 reloads within 5 s: all back after", f"{await reload_all(visitors, rng):.1f} s")
    await everyone(visitors, lambda each: play(each, lambda: 0))
    secrets = {re.search("Secret: [^>]*", each.screen())[0] for each in visitors}
    report("different secrets", f"{len(secrets)} of {CLASS}", "nearly all", len(secrets) > 24)

    at_most("a visitor's memory, before any plot", megabytes(server.kernels()), "MB", 60)
    taps, moves = [], []
    await everyone(visitors, lambda each: in_lesson_3(each, rng, taps, moves))
    at_most("95% of taps in lesson 3", percentile_95([taps]), "ms", 100)
    at_most("95% of moves to its next section", percentile_95([moves]), "ms", 1000)
    at_most("a visitor's memory, after lesson 3", megabytes(server.kernels()), "MB", 110)
    await everyone(visitors, lambda each: each.go("?lesson=06-strategies&section=4"))
    await everyone(visitors, lambda each: each.go("?tab=play"))
    await everyone(visitors, lambda each: each.press("Review"))
    await everyone(visitors, lambda each: each.press("Averages"))
    await everyone(visitors, lambda each: each.go("?tab=deduce"))
    at_most("a visitor's memory, with plots", megabytes(server.kernels()), "MB", 95)
    visitor, before = visitors[0], megabytes(server.kernels())
    for label in "Enter my game", "Example":
        await visitor.press(label)
    for _ in range(100):
        await visitor.press("Add a clue")
        await visitor.press("Next", "".join(rng.sample("RBYGWO", k=4)))
        await visitor.press("Let a hidden secret respond")
        await visitor.press("Undo")
        visitor.received.clear()
    at_most("growth over 200 redraws", (megabytes(server.kernels()) - before) * CLASS, "MB", 10)

    teacher.cancel()
    used = set(server.kernels())
    await everyone(visitors, Visitor.leave)
    wait_until(lambda: not used & set(server.kernels()))
    wait_until(lambda: len(server.kernels()) == CLASS, 180)
    time.sleep(5)
    figure = f"all ended; {megabytes(server.kernels()):.1f} MB each, warmed again"
    report("closed tabs' kernels", figure, f"{warmed:.1f} MB at the start")
    report("the server itself", f"{megabytes([server.kernels()[0].parent()]):.0f} MB")


def a_tap_after_100_puzzles():
    """Against a tap after one, in turns, with the same puzzle on the screen."""
    pages = [tab(arrive(), "puzzles") for _ in range(2)]
    for page, count in zip(pages, [1, 100], strict=True):
        start = page.state
        for _ in range(count):
            page.recorder.keep(replace(start.anew(), now=start.now.answered("RBYG")))
    tap = {"action": "note R 0", "value": ""}
    times = [[timeit(partial(page.receive, tap), number=3) for page in pages] for _ in range(50)]
    return statistics.median(later / first for first, later in times)


def a_hub_user():
    """RSS this time, since users in separate containers may share no pages."""
    with serving("lab") as lab:
        server = psutil.Process(lab.process.pid).memory_info().rss
        report("a JupyterLab server (RSS)", f"{server / 1e6:.0f} MB")
    used = []
    for path in lessons():
        lesson = nbformat.read(path, as_version=4)
        probe = "import psutil; print(psutil.Process().memory_info().rss // 10**6)"
        lesson.cells.append(nbformat.v4.new_code_cell(probe))
        nbclient.execute(lesson, extra_arguments=["--log-level=ERROR"])
        used.append(int(lesson.cells[-1].outputs[0].text))
    report("each lesson's kernel after Run All (RSS)", f"{used} MB")


if sys.platform != "linux":
    sys.exit("This benchmark reads PSS, which only Linux reports.")
at_most("a tap after 100 puzzles", a_tap_after_100_puzzles(), "of a tap after one", 1.1)
bare, cold, warm, first_section, reloaded = first_boards()
report("a bare one-button notebook", f"{bare:.2f} s")
at_most("first playable board, warmed", warm / bare, "of that", 0.65)
at_most("first playable board, not warmed", cold / bare, "of that", 1.25)
at_most("a lesson's first section", first_section / cold, "of the unwarmed", 1.25)
at_most("a reload, back to its rows", reloaded / cold, "of the unwarmed", 1)

begun = time.perf_counter()
with serving("app", "--class", str(CLASS), "--max-visitors", str(CLASS)) as running:
    wait_until(lambda: "Ready" in running.log.read_text(), 300)
    report("warming 30 kernels", f"{time.perf_counter() - begun:.0f} s")
    asyncio.run(a_class(running))
a_hub_user()
finish()
