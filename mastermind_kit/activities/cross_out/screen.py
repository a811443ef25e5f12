"""Cross out: tap away the codes that cannot be the secret."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.cross_out import walls
from mastermind_kit.activities.cross_out.walls import WORKSHEET_WALL
from mastermind_kit.coach.explain import explain
from mastermind_kit.deduction.candidates import Candidates, ClueLike, candidates_of
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.game_text.record import Record, record_of
from mastermind_kit.pictures import coach_html, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.dice import any_seed
from mastermind_kit.rules.messages import counted, rows_named
from mastermind_kit.rules.presets import EASY, Rules, describe
from mastermind_kit.rules.responses import Code
from mastermind_kit.ui import controls
from mastermind_kit.ui.controls import PRIMARY, SIDED, bar, button, frame, pager, unseen
from mastermind_kit.ui.panel import Panel, styled
from mastermind_kit.work.record import furthest
from mastermind_kit.work.state import State, Summary, in_short, require

LAST_WALL = 99


@dataclass(frozen=True)
class WallWork:
    """One wall, and what was done on it."""

    number: int
    clues: Record
    codes: tuple[str, ...]
    crossed: tuple[str, ...] = ()
    slips: tuple[str, ...] = ()
    done: bool = False

    def __post_init__(self) -> None:
        require(1 <= self.number <= LAST_WALL and {*self.crossed, *self.slips} <= {*self.codes})

    def standing(self) -> list[Code]:
        """The codes that are not crossed out."""
        return [
            read_code(code, self.clues.rules) for code in self.codes if code not in self.crossed
        ]

    def verdict(self) -> str:
        """How a finished wall went."""
        slips = counted(len(self.slips), "slip")
        return f"Done, with {slips}." if self.slips else "Done, with no slips!"


@dataclass(frozen=True)
class Crossing(State, kind="wall"):
    """`rules` and `seed` make the walls to come. The reply on the screen is `about` one code."""

    rules: Rules
    seed: int
    now: WallWork
    about: str = ""

    def summary(self) -> Summary:
        wall = self.now
        return Summary(
            begun=bool(wall.crossed or wall.slips or wall.done),
            finished=wall.done,
            reach=100 * wall.number + len(wall.crossed),
            slips=len(wall.slips),
            topic=_topic(wall.clues.rules, wall.number),
        )

    def picture(self) -> h.Node:
        wall = self.now
        done = wall.verdict() if wall.done else "Not finished."
        crossed = f"Wall {wall.number}: {done} You crossed out {len(wall.crossed)}, and left these."
        return (
            html.paragraph(describe(wall.clues.rules)),
            html.numbered_clues(wall.clues.clues),
            wall.crossed and html.paragraph(crossed, True),
            html.codes(wall.standing()),
        )

    def in_words(self) -> str:
        return f"Wall {self.now.number}: {self.now.verdict() if self.now.done else 'Not finished.'}"


def _topic(rules: Rules, number: int) -> str:
    """Each game has walls of its own, after the first two."""
    return f"{number}" if number < WORKSHEET_WALL else f"{number} {spell_rules(rules)}"


class CrossOut(Panel[Crossing]):
    """Clues, and a wall of codes to test against them. `value` is the codes not crossed out.

    The first two walls are really easy's 24 codes, and the rest follow `rules`. With a seed it
    opens on the third, which is part 2 of that seed's worksheet. With `clues`, the first wall is
    for those.
    """

    _css = styled(__file__)

    def __init__(
        self,
        rules: Rules = EASY,
        *,
        seed: int | None = None,
        clues: Iterable[ClueLike] = (),
        **options: Any,
    ) -> None:
        self._own, chosen = Candidates(rules, clues), any_seed(seed)
        number = 1 if seed is None or self._own.clues else WORKSHEET_WALL
        first = Crossing(rules, chosen, self._new_wall(rules, chosen, number))
        super().__init__(first, f"Cross out: {in_short(self._own)}, seed {seed}", options)

    def value_of(self, state: Crossing) -> list[Code]:
        return state.now.standing()

    def _new_wall(self, rules: Rules, seed: int, number: int) -> WallWork:
        if number == 1 and self._own.clues:
            left, codes = walls.wall_for(self._own, seed)
        else:
            left, codes = walls.wall(rules, seed, number)
        return WallWork(number, record_of(left), tuple(codes))

    def _go(self, state: Crossing, number: int) -> Crossing:
        if earlier := self.recorder.on(_topic(state.rules, number)):
            return replace(self.reopened(furthest(earlier)), rules=state.rules, about="")
        return Crossing(state.rules, state.seed, self._new_wall(state.rules, state.seed, number))

    def _choose(self, state: Crossing, rules: Rules) -> Crossing:
        return self._go(replace(state, rules=rules), WORKSHEET_WALL)

    def draw(self, state: Crossing) -> h.Node:
        work, left = state.now, self.once(candidates_of, state.now.clues)
        options = (
            controls.game_menu(
                left.rules, partial(self._choose, state), controls.games_with(self._own.rules)
            ),
            pager("wall", work.number, LAST_WALL, partial(self._go, state)),
        )
        codes = [read_code(code, left.rules) for code in work.codes]
        wall = h.div(".mm-codes.mm-tiles", style=f"--pegs:{left.rules.pegs}", data_arrows=True)
        clues = [h.div(".mm-center")[img(pegs.clue(each), 1.2)] for each in left.clues]
        if len(clues) > 1:
            clues = [h.div(".mm-controls")[html.numbered_clues(left.clues)]]
        if work.done:
            kept = wall[[html.code(code) for code in work.standing()]]
            card = controls.ending(
                work.verdict(), clues, h.p["Any of these could be the secret."], kept
            )
            following = partial(self._go, state, min(LAST_WALL, work.number + 1))
            dock = not self._own.clues and bar(button("Another wall", following, PRIMARY))
            return frame(card, says=unseen(work.verdict()), dock=dock, options=options)
        task = h.p(".mm-center")[h.b["Cross out each code that cannot be the secret."]]
        count = h.b[f"{len(work.standing())} of {len(work.codes)} left"]
        reply = state.about and _reply(read_code(state.about, left.rules), work, left)
        return frame(
            [task, wall[[self._tile(state, left, code) for code in codes]]],
            top=[clues, controls.legend(left.rules)],
            says=reply or unseen(count),
            right=None if not reply or state.about in work.crossed else False,
            dock=bar(
                not reply and count,
                button("I have found them all", partial(_check, state, left), PRIMARY),
            ),
            options=options,
            kind=SIDED,
        )

    def _tile(self, state: Crossing, left: Candidates, code: Code) -> h.Node:
        label: list[h.Node] = [html.code(code)]
        name, kinds = str(code), ["mm-tile", "mm-lit" if code == state.about else ""]
        if code in state.now.crossed:
            rows = walls.broken_rows(code, left.clues)
            why = rows_named(rows) if rows else "repeats"
            label = [*label, h.small["✗" if rows and len(left.clues) == 1 else why]]
            name = f"{code}, out: {why}"
            kinds = [*kinds, "mm-out"]
        tap, key = partial(_tap, state, left, code), f"{state.now.number} {code}"
        return button(
            label, tap, " ".join(kinds), key, aria_label=name, data_reply=code == state.about
        )


def _tap(state: Crossing, left: Candidates, code: str) -> Crossing:
    work = state.now
    if code in work.crossed or work.done:
        return replace(state, about=code)
    if code in left:
        return _slip(state, code)
    return replace(state, now=replace(work, crossed=(*work.crossed, code)), about="")


def _check(state: Crossing, left: Candidates) -> Crossing:
    if missed := [code for code in state.now.standing() if code not in left]:
        return _slip(state, missed[0])
    return replace(state, now=replace(state.now, done=True), about="")


def _slip(state: Crossing, code: str) -> Crossing:
    slips = tuple(dict.fromkeys([*state.now.slips, code]))
    return replace(state, now=replace(state.now, slips=slips), about=code)


def _reply(code: Code, work: WallWork, left: Candidates) -> h.Node:
    """The verdict, over the pairings that settle it: a broken row, or else one that it fits."""
    if code in left:
        advice = walls.why_crossed(code, left)
        why = advice and html.folded("Why?", html.bullets(advice))
        return h.h2["That one could be it"], coach_html.pretended(code, left.clues), why
    if code in work.crossed:
        return coach_html.explanation(explain(left, code))
    reason = coach_html.explanation(explain(left, code), more=walls.why_kept(code, left))
    return h.h2["This one must go"], reason
