"""The desk of a puzzle or a drill: its rows, its grid of notes, and the buttons that prove."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import TypeVar

import htpy as h

from mastermind_kit.activities.puzzles.proof import Proof
from mastermind_kit.coach.notes import Claim, at, at_most, badge, not_at, said
from mastermind_kit.coach.techniques import technique_of
from mastermind_kit.pictures import argument_html, html
from mastermind_kit.rules.messages import ordinal, rows_named, short_ordinal
from mastermind_kit.rules.presets import MAX_PEGS
from mastermind_kit.rules.responses import painted
from mastermind_kit.ui.controls import PRIMARY, button, part, row, toggle
from mastermind_kit.work.state import State

P = TypeVar("P", bound=Proof)
HELP = (
    "Tap a square to mark it ✗ (not here), and again for ✓ (here). "
    "Tap a peg to mark its color out of the secret, and again for in."
)
POINT = " Tap one or two rows that prove it, or none if the notes do."


def desk(
    proof: P,
    put: Callable[[P], State],
    hinted_rows: Container[int] = (),
    lit: Sequence[Claim] = (),
    must_suppose: bool = False,
) -> list[h.Node]:
    """`lit` marks stand out, as do the rows of a hint."""
    rows = []
    for number, clue in enumerate(proof.position.clues, start=1):
        label, kind = (
            (h.b[number], html.clue_picture(clue)),
            "mm-lit" if number in hinted_rows else "",
        )
        point = partial(lambda n: put(proof.pointing_to(n)), number)
        rows.append(toggle(label, point, number in proof.rows, kind, f"point {number}"))
    wide = {"mm-wide": proof.position.rules.pegs > 4}
    return [
        part("rows", h.div(class_=["mm-pointers", wide], role="group", aria_label="Rows")[rows]),
        part("notes", _grid(proof, put, lit)),
        part("claim", _claim(proof, put, must_suppose)),
    ]


def _grid(proof: P, put: Callable[[P], State], lit: Sequence[Claim]) -> h.Node:
    rules, sure, notes = proof.position.rules, proof.sure, proof.notes
    settled, lit_cells = proof.without_the_trial().sure, {claim[:2] for claim in lit}
    counts: dict[str, Claim] = {}  # the badges that need explaining

    def written(color: str, position: int | None) -> Claim | None:
        if mark := proof.mark_at((color, position)):
            return mark
        if position is not None:
            return next(filter(notes.show, [at(color, position), not_at(color, position)]), None)
        if not notes.most[color]:
            return at_most(color, 0)
        is_capped = notes.limits(color) and color not in notes.crowded
        most = notes.most[color] if is_capped else MAX_PEGS
        return (
            Claim(color, None, notes.least[color], most)
            if notes.least[color] or is_capped
            else None
        )

    def cell(color: str, position: int | None) -> h.Node:
        mark, name = written(color, position), rules.palette.name_of(color)
        name += ", anywhere" if position is None else f", {ordinal(position + 1)}"
        ink = (
            ""
            if not mark
            else "proved"
            if settled.show(mark)
            else "trial"
            if sure.show(mark)
            else "pencil"
        )
        is_own = mark in proof.marks or mark in proof.known
        if mark and (is_own or ink != "pencil"):
            name += f": {said([mark], rules.palette)}{'' if ink == 'pencil' else f', {ink}'}"
        label: h.Node = mark and ("✓" if mark.least else "✗")
        if position is None:
            label = html.code(painted(color, rules.palette)), h.small[mark and badge(mark)]
            counts.update({badge(mark): mark} if mark and not badge(mark).isalpha() else {})
        kinds = {
            "mm-color": position is None,
            "mm-here": position is not None and mark == at(color, position),
            "mm-implied": mark and not is_own,
            "mm-latest": proof.marks[-1:] == (mark,),
            "mm-lit": (color, position) in lit_cells,
        }
        kind, key = " ".join(each for each in kinds if kinds[each]), f"note {color} {position}"
        more: dict[str, h.Attribute] = {"aria-label": name, "data-ink": ink, "data-quiet": True}
        return button(label, lambda: put(proof.tapped((color, position))), kind, key, **more)

    heads = [h.span[short_ordinal(i + 1)] for i in range(rules.pegs)]
    cells = [cell(c, position) for c in rules.colors for position in (None, *range(rules.pegs))]
    grid = h.div(
        ".mm-grid", style=f"--pegs:{rules.pegs}", role="group", aria_label="Notes", data_arrows=True
    )
    meanings = [
        f"{sign} means that {said([mark], rules.palette)}." for sign, mark in counts.items()
    ]
    return grid[h.span["Notes"], heads, cells], meanings and h.p(".mm-small")[" ".join(meanings)]


def _claim(proof: P, put: Callable[[P], State], must_suppose: bool) -> h.Node:
    """The latest pencil mark in words, and what can be done with it."""
    palette, words, buttons = proof.position.rules.palette, list[h.Node](), list[h.Node]()
    source = f"from {rows_named(sorted(proof.rows))}" if proof.rows else "with no row"
    if proof.trial:
        words.append(h.p(".mm-trial")[f"Supposing {said(proof.trial[0].claims, palette)}."])
    if proof.marks:
        how = POINT if proof.trial or not must_suppose else ""
        words.append(h.p["Your mark: ", h.b[said(proof.marks[-1:], palette)], ".", how])
        if how:
            kind = PRIMARY if proof.rows else ""
            buttons.append(
                button(f"Prove it {source}", lambda: put(proof.proving()), kind, "prove")
            )
        if not proof.trial:
            buttons.append(
                button("Suppose it", lambda: put(proof.supposing()), "" if how else PRIMARY)
            )
    elif proof.trial:
        words.append(
            h.p["Prove what follows, or tap the row that breaks. The notes can break too."]
        )
    else:
        words.append(h.p(".mm-small")[HELP])
    if proof.trial:
        broken = f"It breaks {rows_named(sorted(proof.rows)) if proof.rows else 'the notes'}"
        buttons.append(button(broken, lambda: put(proof.breaking()), key="break"))
        buttons.append(button("Stop supposing", lambda: put(proof.without_the_trial())))
    return h.div(aria_live="polite")[words], row(buttons)


def verdict(proof: Proof) -> h.Node:
    """The judge's reply. It never tells whether a claim that is not proved is true."""
    palette = proof.position.rules.palette
    rows = f"{rows_named(sorted(proof.rows))} and " if proof.rows else ""
    known = "proved or supposed" if proof.trial else "proved"
    fits = f"This code fits {rows}all that is {known} so far"
    code = proof.against and html.code(painted(proof.against, palette))
    if proof.verdict == "unproved":
        why = f"{fits}, but it goes against your mark."
        return html.paragraph("That does not prove it yet.", bold=True), h.p[why], code
    if proof.verdict == "unbroken":
        onward = h.p["Go on, or stop supposing and try another mark: not every one breaks."]
        return html.paragraph("Nothing breaks there yet.", bold=True), h.p[f"{fits}."], code, onward
    if proof.verdict == "empty":
        return h.p[f"No code fits {rows}your notes any more. That is the break that you need!"]
    if proof.verdict == "locked":
        return h.p[f"That follows from what is {known} so far, so a tap cannot change it."]
    if proof.verdict != "follows" or proof.lines[-1].kind == "suppose":
        return None
    step = proof.argument()[-1]
    name = technique_of(step)
    praise = f"It follows, by “{name}”." if name else "It follows."
    told = argument_html.step(step) if step.broken else h.p[step.text]
    return html.paragraph(praise, bold=True), told


def written(proof: Proof) -> h.Node:
    """The proved steps, in words and pegs."""
    return argument_html.argument(steps) if (steps := proof.argument()) else None
