"""`argue` finds the steps by which a person could reason from the clues to what they prove."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from mastermind_kit import progress
from mastermind_kit.coach.diagnose import require_consistent
from mastermind_kit.coach.notes import Claim, Notes, at, at_least, at_most, blank_notes, not_at
from mastermind_kit.coach.steps import notes_alone, one_row, two_rows
from mastermind_kit.coach.steps.step import (
    Focus,
    Row,
    Step,
    Tactic,
    follow,
    pruned,
    row_of,
    trimmed,
)
from mastermind_kit.coach.steps.suppose import find_supposition
from mastermind_kit.deduction import proving_rows
from mastermind_kit.deduction.candidates import Candidates, Position, color_counts, color_ranges
from mastermind_kit.rules.messages import drawn_by, listed, some

Goal = Callable[[Notes], bool]
FEW = 3  # so many candidates are named at the end


class Argument(list[Step]):
    """A list of steps, which a notebook draws. Its `ending` says where it has got to."""

    ending = ""

    def __repr__(self) -> str:
        lines = [f"{number}. {step!r}" for number, step in enumerate(self, start=1)]
        return "\n".join([*lines, self.ending]).strip() or "[]"

    _repr_html_ = drawn_by("pictures.argument_html.argument")


@progress.working("Working out the argument")
def argue(position: Position) -> Argument:
    """The steps from the clues to what they prove, in order.

    If the steps give out first, the last is of the kind "search", and says so.

    >>> import mastermind_kit as mm
    >>> argue(mm.Candidates(mm.EASY).after("RRBB", (0, 0)))[0]
    Row 1 has no markers, so red and blue are out.
    """
    left = require_consistent(position)
    start = blank_notes(left.rules)
    steps = argue_from(start, left)
    if len(left) == 1 and steps and steps[-1].kind != "search":
        steps = trimmed(steps, lambda notes: len(notes.placed) == left.rules.pegs)
    argument = Argument(steps)
    argument.ending = _ending(left)
    return argument


def argue_from(notes: Notes, left: Candidates) -> list[Step]:
    """The steps that go on from notes that are true of every candidate, each with all it proves."""
    rows, truths = rows_of(left), truths_of(left)
    # With so few left, naming them says more than a long run of suppositions would.
    suppositions = 3 if 1 < len(left) <= FEW else 100
    end, moves = _reason(notes, rows, truths, _all_of(truths), suppositions)
    steps = _needed(notes, moves, _all_of([claim for claim in truths if end.show(claim)]))
    return [*steps, _search(end, rows, truths)] if end.news(truths) else steps


def _ending(left: Candidates) -> str:
    if len(left) == 1:
        return f"The secret is {left[0]}."
    if len(left) <= FEW:
        return f"{some(len(left), 'code').capitalize()} are left: {listed(left)}."
    return f"That leaves {len(left):,} codes."


def argue_for(claims: Sequence[Claim], left: Candidates) -> Argument:
    """Just the steps that prove one of these claims. There are none if the steps give out."""

    def goal(notes: Notes) -> bool:
        return any(map(notes.show, claims))

    start = blank_notes(left.rules)
    end, moves = _reason(start, rows_of(left), truths_of(left), goal)
    return Argument(trimmed(_needed(start, moves, goal), goal) if goal(end) else [])


def argue_against(code: str, left: Candidates) -> Argument:
    """Just the steps that rule a code out. There are none if the steps cannot."""
    against = [claim for claim in truths_of(left) if not claim.holds(code)]
    return argue_for(against, left) if against else Argument()


def solve(left: Candidates, suppositions: int) -> list[Step]:
    """The whole argument, or no steps if it takes more suppositions than this, or a search."""
    start, truths = blank_notes(left.rules), truths_of(left)
    end, moves = _reason(start, rows_of(left), truths, _all_of(truths), suppositions)
    return [] if end.news(truths) else _needed(start, moves, _all_of(truths))


def _reason(
    notes: Notes, rows: Sequence[Row], truths: Sequence[Claim], goal: Goal, suppositions: int = 100
) -> tuple[Notes, list[Tactic]]:
    """Always make the simplest move, and suppose only when stuck. Gives the notes and the moves."""
    plain = plain_moves(notes, rows)
    every = plain + comparing_moves(rows)
    notes, made = exhaust(notes, every, goal)
    for _ in range(suppositions):
        if goal(notes) or not (move := _best_supposition(notes, plain, rows, truths)):
            break
        notes, more = exhaust(follow(notes, [move])[0], every, goal)
        made += [move, *more]
    return notes, made


def _needed(start: Notes, moves: Sequence[Tactic], goal: Goal) -> list[Step]:
    return follow(start, pruned(start, moves, goal))[1]


def _all_of(claims: Sequence[Claim]) -> Goal:
    return lambda notes: all(map(notes.show, claims))


def plain_moves(notes: Notes, rows: Sequence[Row]) -> list[Tactic]:
    """Every move that reads one row or none, simplest first."""

    def on_each_row(*kinds: Callable[..., Step | None]) -> list[Tactic]:
        return [partial(kind, row=row) for kind in kinds for row in rows]

    return [
        *on_each_row(one_row.markers_used_up, one_row.exacts_used_up, one_row.exacts_needed),
        *(partial(notes_alone.only_place, color=color) for color in notes.rules.colors),
        *(partial(notes_alone.only_color, position=i) for i in range(notes.rules.pegs)),
        *on_each_row(one_row.markers_needed, one_row.none_misplaced),
        notes_alone.full,
        notes_alone.all_needed,
        *on_each_row(one_row.the_rest_is_needed, one_row.the_rest_is_known),
    ]


def comparing_moves(rows: Sequence[Row]) -> list[Tactic]:
    """Every move that reads two rows."""
    kinds = two_rows.compare_exacts, two_rows.compare_markers
    return [partial(kind, first=a, second=b) for kind in kinds for a, b in combinations(rows, 2)]


def rows_of(left: Candidates) -> list[Row]:
    """The rows to argue from. A very long game's spare rows are left out."""
    needed = proving_rows.needed_rows(left.clues, left.rules, enough=proving_rows.MAX_ROWS)
    return [row_of(i + 1, left.clues[i]) for i in needed]


def truths_of(left: Candidates) -> list[Claim]:
    """What is true of every candidate, strongest first. It tells what is worth arguing for."""
    colors, found, weak = left.rules.colors, list[Claim](), list[Claim]()
    for position, counts in enumerate(color_counts(left)):
        found += [at(c, position) for c, n in zip(colors, counts, strict=True) if n == len(left)]
        weak += [not_at(c, position) for c, n in zip(colors, counts, strict=True) if n == 0]
    for color, (least, most) in zip(colors, color_ranges(left), strict=True):
        found += [at_least(color, n) for n in range(least, 0, -1)]
        if least == most:
            found.append(at_most(color, most))
    return found + weak


def exhaust(notes: Notes, moves: Sequence[Tactic], goal: Goal) -> tuple[Notes, list[Tactic]]:
    """Make the first move that applies, again and again."""
    made = []
    while not goal(notes):
        for move in moves:
            if step := move(notes):
                notes = notes.after(step.claims)
                made.append(move)
                break
        else:
            break
    return notes, made


def _best_supposition(
    notes: Notes, plain: list[Tactic], rows: Sequence[Row], truths: Sequence[Claim]
) -> Tactic | None:
    """Of the suppositions that work, the shortest of those that leave the least to do."""
    wanted = notes.news(truths)
    by_what_is_left = dict[int, list[Claim]]()
    for claim in wanted:
        progress.pulse()
        ahead, steps = follow(notes.after([claim]), plain)
        while steps:
            ahead, steps = follow(ahead, plain)
        by_what_is_left.setdefault(len(ahead.news(wanted)), []).append(claim)
    for _, claims in sorted(by_what_is_left.items()):
        progress.pulse()
        found = [each for claim in claims if (each := find_supposition(notes, claim, plain, rows))]
        if found:
            return min(found, key=lambda each: each[0])[1]
    return None


def _search(notes: Notes, rows: Sequence[Row], truths: Sequence[Claim]) -> Step:
    """What no step reached, owned up to as a search."""
    claims, known = [], notes
    for claim in truths:
        if not known.show(claim):
            claims.append(claim)
            known = known.after([claim])
    reason = "No short argument was found for this part. Trying every code shows that"
    return Step("search", reason, tuple(claims), notes, tuple(Focus(row, (), 0) for row in rows))
