"""How large a year's hand-in is, and what `collect` takes for a class and for a whole school."""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from dashboard_tools import arrive, hand_in, section, tab
from proving_tools import take
from reporting import at_most, finish, report
from widget_tools import click, guess

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.rules.responses import in_words
from mastermind_kit.work.hand_in_file import write_hand_in
from mastermind_kit.work.learner import ids_of
from mastermind_kit.work.record import Work

# A child's own ru_maxrss starts from its parent's, so the peak is read from /proc.
COLLECT = """import pathlib, re, sys
from mastermind_kit.cli import main
assert main(["collect", sys.argv[1], "--out", sys.argv[1]]) == 0
peak = re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]
pathlib.Path(sys.argv[2]).write_text(peak)"""


def worked(paths, games, puzzles, quizzes):
    """A student who has answered these lessons' questions, and done so many of each of the rest."""
    dashboard = arrive()
    for path in paths:
        for number in range(1, len(read_lesson(path).sections) + 1):
            for question in section(dashboard, path.stem, number):
                question.receive({"action": next(iter(question._actions)), "value": "1"})
    for _ in range(quizzes):
        for question in (quiz := tab(dashboard, "quiz")).state.now.questions:
            click(quiz, in_words(question.options[0]))
            click(quiz, "Next")
        click(quiz, "New quiz")
    for _ in range(games):
        board = tab(dashboard, "play")
        while not board.game.over:
            guess(board, board.value[0])
        click(board, "Play again")
    page = tab(dashboard, "puzzles")
    for number in range(puzzles):
        page.show(page._puzzle(page.state.now.puzzle.rules, number % 3, 1 + number // 3))
        for step in page.state.now.puzzle.hints:
            take(page, step)
    return dashboard


def collected(file, learner, count):
    """The processor's seconds, the memory and the report's size, both in MB."""
    with tempfile.TemporaryDirectory() as folder:
        for n in range(count):
            own = file.replace("NAME", f"Student {n}").replace(learner, f"{n}")
            Path(folder, f"{n}.html").write_text(own, encoding="utf-8")
        peak = Path(folder, ".peak")
        command = [sys.executable, "-c", COLLECT, folder, peak]
        _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        assert status == 0
        size = Path(folder, "report.html").stat().st_size
        return used.ru_utime + used.ru_stime, int(peak.read_text()) / 1000, size / 1e6


if sys.platform != "linux":
    sys.exit("This benchmark reads a peak of memory that only Linux reports.")
student = worked(lessons()[1:3], games=1, puzzles=1, quizzes=1)
file, (learner,) = hand_in(student, "NAME"), ids_of(student.storage.work)
seconds, memory, _ = collected(file, learner, 2000)
at_most(f"collect, 2,000 files of {len(file) // 1000} kB", seconds, "s", 30)
at_most("  its memory", memory, "MB", 250)

student = worked(lessons(), games=300, puzzles=200, quizzes=50)
file, (learner,) = hand_in(student, "NAME"), ids_of(work := student.storage.work)
at_most("a year's hand-in", len(file.encode()) / 1e6, "MB", 2)
seconds, memory, size = collected(file, learner, 30)
at_most("the report on 30 of those", size, "MB", 30)
at_most("  its memory", memory, "MB", 300)
report("  its time", f"{seconds:.0f} s")

practice = [each for each in work if each.kind != "learner" and not each.task.lesson]
copies = (replace(each, id=f"{each.id}{n}") for each in practice for n in range(9))
file = write_hand_in("NAME", "2027-01-01T00:00:00", Work().merge([*work, *copies]))
seconds, memory, size = collected(file, learner, 30)
report("ten times the work: its hand-in", f"{len(file.encode()) / 1e6:.1f} MB")
report("the report on 30 of those", f"{size:.0f} MB, in {memory:.0f} MB and {seconds:.0f} s")
finish()
