"""The named techniques of deduction that a class learns, and which one each step uses."""

from mastermind_kit.coach.steps.step import Step

# Each one's name, easiest first, and how to use it.
ADVICE = {
    "no markers": "A row with no markers has none of the secret's colors. They are all out.",
    "one kind of marker": "If a row has no exact marker, none of its pegs is in the right place. "
    "If it has no misplaced marker, none of its colors belongs in another place.",
    "just enough pegs": "Count the pegs that could still earn a row's markers, or its exact ones. "
    "If the row needs them all, they all do.",
    "all explained": "If what you already know earns all of a row's markers, or all its exact "
    "ones, then its other pegs earn none.",
    "only one way": "This one needs no row. A color that is in must go somewhere, every place must "
    "hold some color, and the secret must be just full.",
    "what the row missed": "Each marker is a peg of the secret that the row found. The other pegs "
    "are ones that it missed. Ask which colors those can be.",
    "compare two rows": "When two rows are nearly alike, any change in their markers must come "
    "from the pegs that changed.",
    "suppose": "Suppose a mark, and follow it. If that breaks a row, the opposite is true. "
    "A ✓ crosses out the most, so try one of those first.",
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
