"""Prints each figure beside its target, and fails the run if any was missed."""

import statistics
import sys

missed = []


def percentile_95(games):
    return 1000 * statistics.quantiles([taken for game in games for taken in game], n=20)[-1]


def report(work, figure, target="", met=True):
    print(f"{work:<62}{figure:<46}{target}{'' if met else '  MISSED'}", flush=True)
    if not met:
        missed.append(work)


def at_most(work, value, unit, limit):
    report(work, f"{value:.2f} {unit}", f"at most {limit}", value <= limit)


def finish():
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
