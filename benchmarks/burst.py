"""A class that guesses with no pauses, in turns with an earlier release. Run `make bench-burst`.

That release sent a few values for each guess. It drew no field, and kept no work.
"""

import asyncio
import contextlib
import os
import random
import runpy
import statistics
import subprocess
import tempfile
from pathlib import Path

from reporting import at_most, finish, percentile_95, report
from servers import serving, wait_until
from visitor import Visitor

EARLIER = "2abb70e"
CLASS, GAMES = 30, 12


def earlier_visitor(folder):
    """That release's own visitor, with the two things that this one is asked for below."""

    class Earlier(runpy.run_path(f"{folder}/tests/visitor.py")["Visitor"]):
        def in_play(self):
            return not self.states[self.board]["_view"]["secret"]

        async def press(self, _):
            await self.send(self.board, {"do": "new", "game": "code-breaker"})

    return Earlier


async def burst(visitors, code):
    """The milliseconds within which 95% of five guesses each are answered."""

    async def play(visitor):
        visitor.received.clear()
        return [await visitor.guess(code()) for _ in range(5) if visitor.in_play()]

    return percentile_95(await asyncio.gather(*map(play, visitors)))


async def in_turns(classes, code):
    """Each class's median burst. Two bursts use up a game."""
    times = [[] for _ in classes]
    for _ in range(GAMES):
        for _ in range(2):
            for visitors, taken in zip(classes, times, strict=True):
                taken.append(await burst(visitors, code))
        await asyncio.gather(*(each.press("New game") for group in classes for each in group))
    return map(statistics.median, times)


async def compare(classes):
    for each in (each for group in classes for each in group):
        await each.arrive()
        await each.connect()
    rng = random.Random(0)
    then, now = await in_turns(classes, lambda: "RRBB")
    report("95% of guesses, always RRBB", f"{now:.0f} ms, and {then:.0f} ms at {EARLIER}")
    at_most("  as a ratio", now / then, "of that", 1)
    then, now = await in_turns(classes, lambda: "".join(rng.choices("RBYG", k=4)))
    report("95% of guesses, chosen at random", f"{now:.0f} ms, and {then:.0f} ms at {EARLIER}")


with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as servers:
    archive = subprocess.check_output(["git", "archive", EARLIER])
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    classes = []
    for source, visitor in (folder, earlier_visitor(folder)), (Path.cwd(), Visitor):
        os.environ["PYTHONPATH"] = str(source)
        flags = "--class", str(CLASS), "--max-visitors", str(CLASS)
        server = servers.enter_context(serving("app", *flags))
        wait_until(lambda log=server.log: "Ready" in log.read_text(), 300)
        classes.append([visitor(server.url) for _ in range(CLASS)])
    asyncio.run(compare(classes))
finish()
