"""Prints each figure beside its target, and fails the run if any was missed."""

import sys

missed = []


def report(work, figure, target="", met=True):
    print(f"{work:<52}{figure:<46}{target}{'' if met else '  MISSED'}", flush=True)
    if not met:
        missed.append(work)


def at_most(work, value, unit, limit):
    report(work, f"{value:.2f} {unit}", f"at most {limit}", value <= limit)


def finish():
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
