"""The solver beside plain Python and two peers, in one run. Run it with `make bench`."""

import json
import subprocess
import sys
from pathlib import Path

from reporting import finish, report

PEERS = sys.argv[1]
EIGHT = "12345678"


def run(*job, python=sys.executable, times=3):
    """The run with the median time, each in a fresh process."""
    command = [python, Path(__file__).with_name("jobs.py"), json.dumps(job)]
    outputs = [subprocess.run(command, capture_output=True, text=True) for _ in range(times)]
    if outputs[0].returncode:
        sys.exit(f"{job[0]} failed:\n{outputs[0].stderr}")
    runs = [json.loads(output.stdout.splitlines()[-1]) for output in outputs]
    return sorted(runs, key=lambda each: each["seconds"])[times // 2]


def in_units(work, job, most=None):
    units = job["seconds"] / unit
    figure = f"{units:.3f} units ({job['result']}; {job['megabytes']:.0f} MB)"
    report(work, figure, f"at most {most}" if most else "", not most or units <= most)


def against(work, peer, ours, least):
    ratio = peer["seconds"] / ours["seconds"]
    figure = f"{ratio:.1f} times ours ({peer['seconds']:.2f} s; {peer['result']})"
    report(f"  {work}", figure, f"at least {least}", ratio >= least)


def published(work, job, expected):
    report(f"  {work}", f"total and worst {job['result']}", expected, job["result"] == expected)


unit = run("unit", times=5)["seconds"]
report("one unit", f"{unit:.3f} s")

minimax = run("kit_total", "minimax", 4, "123456")
in_units("minimax over all 1,296 secrets", minimax, 0.1)
against("plain Python", run("plain_minimax", times=1), minimax, 1)
against("pymastermind, one move only", run("pymastermind_move", python=PEERS, times=1), minimax, 1)
against("mastermind-ai, by its own strategy", run("mastermind_ai_total", python=PEERS), minimax, 1)

careful = run("kit_careful")
ratio = careful["seconds"] / careful["result"]
figure = f"{ratio:.2f} times one call for each position"
report("lesson 6's careful, cached, over all of easy", figure, "at most 2", ratio <= 2)

hints = run("kit_hints", 6, EIGHT, 100, times=1)
in_units("worst of 100 hints at really hard", hints, 0.6)
report("  peak memory", f"{hints['megabytes']:.0f} MB", "at most 150", hints["megabytes"] <= 150)

second = run("kit_second_move")
in_units("really hard's second move", second)
against("mastermind-ai", run("mastermind_ai_second_move", python=PEERS), second, 30)

in_units("the optimal 5625", run("kit_total", "optimal", 4, "123456"), 2)

large = run("kit_total", "minimax", 5, EIGHT)
in_units("minimax over all of 5 pegs, 8 colors", large, 6)
published("left to itself", large, [183966, 7])
published("opening 11223", run("kit_total", "minimax", 5, EIGHT, "11223", times=1), [183775, 7])

in_units("worst of 20 entropy moves at really hard", run("kit_hints", 6, EIGHT, 20, "entropy"))
in_units("worst of 20 hints, 7 pegs, 8 colors (8 times)", run("kit_hints", 7, EIGHT, 20, times=1))
in_units(
    "worst of 20 hints, 6 pegs, 12 colors (11 times)",
    run("kit_hints", 6, EIGHT + "ABCD", 20, times=1),
)

coach = run("kit_coach", times=1)["result"]
for work, most in [("facts", 1), ("four-peg puzzle", 1), ("really hard puzzle", 3)]:
    figure = f"{coach[work]:.2f} s ({coach[work] / unit:.2f} units)"
    report(f"slowest {work}", figure, f"at most {most} s", coach[work] <= most)

judge = run("kit_judge")
in_units("slowest mark judged at really hard", judge, 0.2)
in_units("  a Python claim that nothing breaks", {**judge, "seconds": judge["result"]}, 0.2)
report("words in a level 2 argument at easy", f"{run('kit_words', times=1)['result']:.0f}")

for work, names, games, most, share in [
    ("four pegs", ["EASY", "MEDIUM", "CODE_BREAKER", "BULLS_AND_COWS"], 100, 0.5, 0.95),
    ("really hard", ["REALLY_HARD"], 30, 3, 0),
]:
    job = run("kit_arguments", names, games, times=1)
    figure = f"{job['seconds']:.2f} s ({job['seconds'] / unit:.2f} units)"
    report(f"slowest argument at {work}", figure, f"at most {most} s", job["seconds"] <= most)
    target = f"at least {share:.0%}" if share else ""
    report("  facts that its steps reach", f"{job['result']:.1%}", target, job["result"] >= share)
finish()
