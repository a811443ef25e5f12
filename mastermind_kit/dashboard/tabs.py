"""The dashboard's tabs. The keys are the ids that an address and stored state hold."""

from typing import NamedTuple


class Tab(NamedTuple):
    """What a tab is called, and the sentence that opens it."""

    label: str
    intro: str


TABS = {
    "play": Tab(
        "Play", "Find the hidden row. Markers count your pegs in the right and the wrong place."
    ),
    "examples": Tab(
        "Examples", "A response counts pairs: one peg of the guess with one peg of the secret."
    ),
    "quiz": Tab("Quiz", "Now you keep the secret. The questions grow harder as you go."),
    "cross-out": Tab(
        "Cross out", "Pretend that a code is the secret. Would it have given each clue?"
    ),
    "deduce": Tab("Deduce", "Watch each clue rule codes out."),
    "puzzles": Tab(
        "Puzzles", "No guessing here: the clues are given, and they leave exactly one secret."
    ),
    "strategies": Tab(
        "Strategies", "A strategy is a rule for choosing the next guess. Which rule wins soonest?"
    ),
}
