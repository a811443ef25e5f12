"""The steps that read nothing but the notes."""

from mastermind_kit.coach.notes import Notes, at, at_least, at_most, said
from mastermind_kit.coach.steps.step import Step, copies
from mastermind_kit.rules.messages import ordinal, some


def only_place(notes: Notes, color: str) -> Step | None:
    """A color that is in has just enough positions left."""
    places, least = sorted(notes.places[color]), notes.least[color]
    if len(places) != least or not (claims := notes.news(at(color, i) for i in places)):
        return None
    known = said([at_least(color, least)], notes.rules.palette)
    reason = f"We know that {known}, and it has only {some(least, 'place')} to go. So"
    return Step("only place", reason, tuple(claims), notes)


def only_color(notes: Notes, position: int) -> Step | None:
    """A position has just one color left."""
    if position in notes.placed or len(colors := notes.colors_at(position)) != 1:
        return None
    reason = f"Nothing else can be in the {ordinal(position + 1)} place, so"
    return Step("only color", reason, (at(colors[0], position),), notes)


def full(notes: Notes) -> Step | None:
    """The known colors fill the secret, so there are no others."""
    if sum(notes.least.values()) != notes.rules.pegs:
        return None
    if not (claims := notes.news(at_most(color, n) for color, n in notes.least.items())):
        return None
    reason = f"The secret is already full, with {pegs_of(notes.least, notes)}. So"
    return Step("full", reason, tuple(claims), notes)


def all_needed(notes: Notes) -> Step | None:
    """It takes all the colors that are left to fill the secret."""
    if sum(notes.most.values()) != notes.rules.pegs:
        return None
    if not (claims := notes.news(at_least(color, n) for color, n in notes.most.items())):
        return None
    needs = f"The secret needs {some(notes.rules.pegs, 'peg')}"
    reason = f"{needs}, and all that is left is {pegs_of(notes.most, notes)}. So it needs them all:"
    return Step("all needed", reason, tuple(claims), notes)


def pegs_of(counts: dict[str, int], notes: Notes) -> str:
    """So many of each color, in words."""
    return copies(((c, n + 1) for c, count in counts.items() for n in range(count)), notes.rules)
