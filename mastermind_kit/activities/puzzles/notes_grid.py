"""What a puzzle and a drill share: the clues above a grid of notes, and the dock that proves."""

from collections.abc import Callable, Container, Sequence
from functools import lru_cache, partial
from typing import TypeVar

import htpy as h
from markupsafe import Markup

from mastermind_kit.activities.puzzles.proof import Proof, Square
from mastermind_kit.coach.notes import Claim, Notes, at, at_most, badge, blank_notes, not_at, said
from mastermind_kit.coach.techniques import technique_of
from mastermind_kit.pictures import argument_html, html
from mastermind_kit.rules.messages import ordinal, rows_named, short_ordinal
from mastermind_kit.rules.presets import MAX_PEGS, Rules
from mastermind_kit.rules.responses import in_words, painted
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, row
from mastermind_kit.work.state import State

P = TypeVar("P", bound=Proof)
KIND = f"{SIDED} mm-proving"  # of a screen with clues and notes
HOW = "Tap a square or a color: once for ✗, twice for ✓."
LEAP = "Take a smaller step. Choose one row, and mark something that it shows by itself."


def draw(
    proof: Proof,
    point: Callable[[int], State],
    tap: Callable[[Square], State],
    lit_rows: Container[int] = (),
    lit: Sequence[Claim] = (),
    is_led: bool = False,
) -> h.Node:
    """The rows to point to, and the squares to tap. Those that are lit stand out.

    A learner who `is_led` has the next thing to tap brought into view after each.
    """
    rules, lines = proof.position.rules, []
    for number, (guess, response) in enumerate(proof.position.clues, start=1):
        pegs = [controls.peg(color, rules) for color in guess]
        label = h.small[number], pegs, html.markers(response, rules.pegs)
        more: dict[str, h.Attribute] = {
            "aria_label": f"Row {number}, {guess}: {in_words(response)}",
            "aria_pressed": str(number in proof.rows).lower(),
            "data_reply": number in lit_rows,
        }
        kind = "mm-line mm-lit" if number in lit_rows else "mm-line"
        lines.append(button(label, partial(point, number), kind, f"point {number}", **more))
    return h.div(class_=["mm-proof", halved(rules)], style=f"--pegs:{rules.pegs}")[
        _key(proof),
        h.div(".mm-pointers", role="group", aria_label="Rows")[lines],
        grid(proof, tap, lit, is_led),
        not is_led and controls.legend(),
    ]


def halved(rules: Rules) -> str | None:
    """A class for notes with many colors in few places, which take two columns."""
    return "mm-halves" if rules.pegs <= 3 and len(rules.colors) > 6 else None


def grid(
    proof: Proof, tap: Callable[[Square], State], lit: Sequence[Claim] = (), is_led: bool = False
) -> h.Node:
    """The notes alone."""
    for cell in _squares(proof.position.rules):
        controls.action(_name_of(cell), partial(_tapped, tap, cell))
    return _drawn(proof, tuple(lit), is_led)


def _squares(rules: Rules) -> list[Square]:
    return [(color, position) for color in rules.colors for position in (None, *range(rules.pegs))]


def _name_of(cell: Square) -> str:
    return f"note {cell[0]} {cell[1]}"


def _tapped(tap: Callable[[Square], State], cell: Square, _: str) -> State:
    return tap(cell)


@lru_cache(maxsize=8)  # a board is drawn far more often than its notes change
def _drawn(proof: Proof, lit: tuple[Claim, ...], is_led: bool) -> Markup:
    rules = proof.position.rules
    places = [h.small[short_ordinal(place + 1)] for place in range(rules.pegs)]
    heads = [h.div(".mm-heads", aria_hidden="true")[h.span, places]] * (2 if halved(rules) else 1)
    whole = h.div(".mm-grid", role="group", aria_label="Notes", data_arrows=True)
    return Markup(whole[heads, _cells(proof, lit, is_led)])


def _key(proof: Proof) -> h.Node:
    """The rule on repeats, and what any gray marks and small numbers in the notes mean."""
    rules, notes = proof.position.rules, proof.notes
    marks = (proof.mark_at((c, None)) or _shown(notes, (c, None)) for c in rules.colors)
    counts = [each for each in marks if each and not badge(each).isalpha()]
    words = [f"{badge(each)}: {said([each], rules.palette)}." for each in counts]
    if any(line.kind == "given" for line in proof.lines):
        words.insert(0, "Faint marks are known already.")
    repeats = "Colors may repeat." if rules.repeats else "No repeats in the secret."
    return h.p(".mm-small.mm-center.mm-key")[" ".join([repeats, *words])]


def _cells(proof: Proof, lit: Sequence[Claim], is_led: bool) -> list[h.Node]:
    rules, notes, known = proof.position.rules, proof.notes, proof.known
    given = (claim for line in proof.lines if line.kind == "given" for claim in line.claims)
    inks = {"given": blank_notes(rules).after(given), "proved": proof.without_the_trial().sure}
    inks |= {"trial": proof.sure, "pencil": notes}
    lit_cells, cells = {claim[:2] for claim in lit}, list[h.Node]()
    for cell in _squares(rules):
        color, position = cell
        mark = proof.mark_at(cell) or _shown(inks["trial"] if notes.clash(color) else notes, cell)
        ink = next((name for name, each in inks.items() if mark and each.show(mark)), "")
        name = rules.palette.name_of(color)
        name += ", anywhere" if position is None else f", {ordinal(position + 1)}"
        is_own = mark in proof.marks or mark in known
        if mark and (is_own or ink != "pencil"):
            name += f": {said([mark], rules.palette)}{'' if ink == 'pencil' else f', {ink}'}"
        label: h.Node = mark and ("✓" if mark.least else "✗")
        if position is None:
            sign = mark and {"in": "✓", "out": "✗"}.get(badge(mark), badge(mark))
            label = controls.peg(color, rules), h.small[sign]
        kinds = {
            "mm-color": position is None,
            "mm-here": position is not None and mark == at(color, position),
            "mm-implied": bool(mark) and not is_own,
            "mm-latest": proof.marks[-1:] == (mark,),
            "mm-lit": cell in lit_cells,
        }
        more: dict[str, h.Attribute] = {"aria-label": name, "data-ink": ink}
        more |= {"data-reply": cell in lit_cells, "data-quiet": not is_led}
        cells.append(h.button({"data-action": _name_of(cell)}, class_=kinds, **more)[label])
    return cells


def _shown(notes: Notes, cell: Square) -> Claim | None:
    """What the notes say in a cell."""
    color, position = cell
    if position is not None:
        return next(filter(notes.show, [at(color, position), not_at(color, position)]), None)
    if not notes.most[color]:
        return at_most(color, 0)
    most = notes.most[color] if notes.limits(color) and color not in notes.crowded else MAX_PEGS
    return (
        Claim(color, None, notes.least[color], most)
        if notes.least[color] or most < MAX_PEGS
        else None
    )


def prompt(proof: Proof, needs_a_row: bool = True, advice: h.Node = None) -> h.Node:
    """The latest mark in words, and what to do next."""
    palette = proof.position.rules.palette
    supposing = (
        proof.trial and h.p(".mm-small")[f"Supposing {said(proof.trial[0].claims, palette)}."]
    )
    if not proof.marks:
        return supposing or None, h.p[
            "Mark what follows, or tap the row that breaks." if proof.trial else [advice, " ", HOW]
        ]
    mark = said(proof.marks[-1:], palette)
    source = rows_named(sorted(proof.rows)).capitalize() if proof.rows else ""
    others = len(proof.marks) > 1 and f", and {len(proof.marks) - 1} more"
    asked = needs_a_row and [" If a row proves that, tap it. ", h.b[source]]
    return supposing or None, h.p(".mm-claim")[h.b[mark[0].upper() + mark[1:]], others, ".", asked]


def buttons(
    proof: P, put: Callable[[P], State], hint: h.Node, may_suppose: bool, idle: h.Node = None
) -> h.Node:
    """What can be done now. `idle` is offered while there is no mark to prove."""
    if proof.trial and not proof.marks:
        breaks = button("It breaks", lambda: put(proof.breaking()), PRIMARY, "break")
        stop = button("Stop supposing", lambda: put(proof.without_the_trial()))
        return bar(hint, stop, breaks, ends=False)
    if not proof.marks:
        return bar(
            hint, idle, h.button(".mm-primary", aria_disabled="true")["Prove it"], ends=False
        )
    latest, counts = proof.marks[-1], None
    if latest.position is None and proof.position.rules.repeats:
        palette = proof.position.rules.palette
        choices = {each: said([each], palette) for each in [*proof.counts(latest.color), latest]}
        counts = row(
            controls.menu("How many", choices, latest, lambda c: put(proof.marking(c[:2], c)))
        )
    return counts, bar(
        hint,
        button(
            "",
            lambda: put(proof.marking(latest[:2], None)),
            "mm-erase",
            "erase",
            aria_label="Erase",
        ),
        may_suppose and not proof.trial and button("Suppose", lambda: put(proof.supposing())),
        button("Prove it", lambda: put(proof.proving()), PRIMARY, "prove"),
        ends=False,
    )


def verdict(proof: Proof) -> tuple[bool | None, h.Node]:
    """Whether the last press was right, and a reply that never tells if a refused mark is true."""
    palette, known = proof.position.rules.palette, "supposed or proved" if proof.trial else "proved"
    code = proof.against and html.code(painted(proof.against, palette))
    fits = (
        f" fits {rows_named(proof.tried)} and your proof so far"
        if proof.tried
        else " fits your proof so far"
    )
    if proof.verdict == "unproved":
        instead = said([proof.marks[-1].opposite()], palette)
        return False, (h.h2["Not proved yet"], h.p[code, f"{fits}. But in it, {instead}."])
    if proof.verdict == "unbroken":
        return False, (h.h2["Nothing breaks yet"], h.p[code, f"{fits}."])
    if proof.verdict == "leap":
        return False, (h.h2["That is too big a jump"], h.p[LEAP])
    words = {
        "which row": "First tap a row that proves it. If no row does, erase the mark.",
        "empty": "No code fits any more. Erase this mark, and press It breaks.",
        "locked": f"That is {known} already.",
    }
    if proof.verdict in words:
        return None, h.p[words[proof.verdict]]
    if proof.verdict != "follows" or proof.lines[-1].kind == "suppose":
        return None, None
    step = proof.argument()[-1]
    name = technique_of(step)
    praise = h.b[f"Yes, by “{name}”: " if name else "Yes: "]
    why = html.folded("Why?", h.p[step.text])
    return True, (h.p[praise, step.conclusion, "."], why)


def written(proof: Proof) -> h.Node:
    """The proved steps, in words and pegs."""
    return argument_html.argument(steps) if (steps := proof.argument()) else None
