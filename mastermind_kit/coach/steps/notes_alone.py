"""Deductions that need no clue, only what is already known, such as a color's last place."""

from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, not_at, said
from mastermind_kit.coach.steps.step import Step, copies
from mastermind_kit.rules.messages import ordinal, some


def only_place(notes: Notes, color: str) -> Step | None:
    """A color that is in has just enough positions left."""
    places, least = sorted(notes.places[color]), notes.least[color]
    if len(places) != least or not (claims := notes.news(at(color, i) for i in places)):
        return None
    is_in = at_least(color, least)
    uses = is_in, *(not_at(color, i) for i in range(notes.rules.pegs) if i not in places)
    reason = f"As {said([is_in], notes.rules.palette)}, with {some(least, 'place')} left,"
    return Step("only place", reason, tuple(claims), notes, uses=uses)


def only_color(notes: Notes, position: int) -> Step | None:
    """A position has just one color left."""
    if position in notes.placed or len(colors := notes.colors_at(position)) != 1:
        return None
    uses = tuple(not_at(color, position) for color in notes.rules.colors if color not in colors)
    reason = f"Nothing else can be {ordinal(position + 1)}, so"
    return Step("only color", reason, (at(colors[0], position),), notes, uses=uses)


def full(notes: Notes) -> Step | None:
    """The known colors fill the secret, so there are no others."""
    if sum(notes.least.values()) != notes.rules.pegs:
        return None
    if not (claims := notes.news(at_most(color, n) for color, n in notes.least.items())):
        return None
    reason = f"The secret is full, with {pegs_of(notes.least, notes)}, so"
    return Step("full", reason, tuple(claims), notes, uses=known_colors(notes))


def all_needed(notes: Notes) -> Step | None:
    """It takes all the colors that are left to fill the secret."""
    if sum(notes.most.values()) != notes.rules.pegs:
        return None
    if not (claims := notes.news(at_least(color, n) for color, n in notes.most.items())):
        return None
    reason = f"Only {pegs_of(notes.most, notes)} can fill the secret, so"
    uses = tuple(notes.limits(notes.rules.colors))
    return Step("all needed", reason, tuple(claims), notes, uses=uses)


def known_colors(notes: Notes) -> tuple[Claim, ...]:
    """The colors that are in, with their copies."""
    return tuple(at_least(color, count) for color, count in notes.least.items() if count)


def pegs_of(counts: dict[str, int], notes: Notes) -> str:
    """So many of each color, in words."""
    return copies(((c, n + 1) for c, count in counts.items() for n in range(count)), notes.rules)
