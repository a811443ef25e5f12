"""The named techniques of deduction that a class learns, and which one each step uses."""

from mastermind_kit.coach.steps.step import Step

# Each one's name, easiest first, and how to use it.
ADVICE = {
    "no markers": "If a row has no markers, every color in it is out.",
    "one kind of marker": "With no exact markers, no peg of the row is in its right place. "
    "With no misplaced markers, each peg is either exact or earns nothing.",
    "just enough pegs": "Count the row's pegs that could still earn a marker. "
    "If it has just that many markers, they all earn one.",
    "all explained": "Some pegs of a row may have a ✓ already. If they earn all its markers, "
    "the other pegs earn none. The same goes for exact markers alone.",
    "only one way": "Look for a place with only one color left, "
    "or for a color that is in and has only one place left.",
    "what the row missed": "A row with fewer markers than pegs has missed some of the secret. "
    "Count how many pegs it missed. Then see which colors are left for those.",
    "compare two rows": "Find the pegs that differ between the two rows. "
    "Only those can have changed the markers.",
    "suppose": "Pretend that a mark is true, and see what follows. "
    "If a row then breaks, the mark was false.",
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
