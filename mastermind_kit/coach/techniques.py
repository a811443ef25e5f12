"""The named techniques of deduction that a class learns, and which one each step uses."""

from mastermind_kit.coach.steps.step import Step

# Each one's name, easiest first, and how to use it.
ADVICE = {
    "no markers": "A row with no markers has none of the secret's colors.",
    "one kind of marker": "No filled marker? No peg is in place. "
    "No hollow one? No color belongs elsewhere.",
    "just enough pegs": "As many markers as pegs that could earn one? Then each of them does.",
    "all explained": "If what you know earns all of a row's markers, its other pegs earn none.",
    "only one way": "Every place needs a color. A color that is in needs a place.",
    "what the row missed": "Pegs that a row missed must be other colors, or spare copies.",
    "compare two rows": "In two rows that are alike, changed pegs explain changed markers.",
    "suppose": "Suppose a ✓, and follow it. If a row breaks, it was a ✗.",
}
TECHNIQUES = tuple(ADVICE)
_OF_KIND = {
    "markers used up": "all explained",
    "exacts used up": "all explained",
    "none misplaced": "one kind of marker",
    "exacts needed": "just enough pegs",
    "markers needed": "just enough pegs",
    **dict.fromkeys(["only place", "only color", "full", "all needed"], "only one way"),
    **dict.fromkeys(["the rest is needed", "the rest is known"], "what the row missed"),
    **dict.fromkeys(["compare exacts", "compare markers"], "compare two rows"),
    "suppose": "suppose",
}


def technique_of(step: Step) -> str | None:
    """The technique that a step takes. A search takes none."""
    if step.kind in ("markers used up", "exacts used up", "none misplaced"):
        row = step.focus[0].row
        if not row.markers:
            return "no markers"
        if step.kind == "exacts used up" and not row.exact:
            return "one kind of marker"
    return _OF_KIND.get(step.kind)


def rung_of(step: Step) -> int:
    """How far up the list a step's technique is."""
    return TECHNIQUES.index(technique_of(step) or TECHNIQUES[-1])
