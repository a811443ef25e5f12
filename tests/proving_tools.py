"""Proving as a learner does, by the widget's own controls."""

from widget_tools import send

from mastermind_kit.coach.judge import fitting


def work_of(widget):
    return getattr(widget.state, "now", None) or widget.state.drill


def press(widget, *keys):
    """Returns how many taps that took."""
    for key in keys:
        assert key in widget._actions, key
        send(widget, {"action": key, "value": ""})
    return len(keys)


def mark(widget, claim):
    """Tap a cell until it says this. A count takes a tap on its menu, and one on the choice."""
    for taps in 1, 2:
        press(widget, f"note {claim.color} {claim.position}")
        if work_of(widget).marks[-1:] == (claim,) or work_of(widget).verdict == "follows":
            return taps
        if claim.position is None and claim.most and claim.least != 1:
            break
    if not work_of(widget).marks:
        press(widget, f"note {claim.color} None")
    send(widget, {"action": "menu How many", "value": str(claim)})
    assert work_of(widget).marks[-1] == claim
    return 3


def take(widget, step, marks=1):
    """One of the kit's steps, by so many of its marks. Returns the taps that it took."""
    if step.kind == "suppose":
        taps = mark(widget, step.claims[0].opposite()) + press(widget, "Suppose")
        rows = [each.row.number for each in step.focus or step.steps[-1].focus]
        for inner in step.steps:
            work = work_of(widget)
            taps += take(widget, inner) if len(fitting(work.position, rows, work.known)) else 0
        return taps + press(widget, *(f"point {row}" for row in rows), "break")
    taps = 0
    while "point 1" in widget._actions and (new := work_of(widget)._open(step.claims)):
        if step.kind in ("only place", "only color") and hasattr(widget.state, "now"):
            taps += press(widget, f"note {new[0].color} {new[0].position}")
            continue
        taps += sum(mark(widget, claim) for claim in sorted(new, key=lambda c: c.least)[:marks])
        if work_of(widget).marks:
            taps += press(widget, *(f"point {row}" for row in step.rows), "prove")
        assert work_of(widget).verdict == "follows"
    return taps
