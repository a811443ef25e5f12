"""Cross out: tap away the codes that cannot be the secret."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.deduction.candidates import Candidates, ClueLike, candidates_of
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.game_text.record import as_text
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.questions import cross_out
from mastermind_kit.questions.cross_out import WORKSHEET_WALL, Wall
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.dice import any_seed
from mastermind_kit.rules.presets import EASY, Rules, describe
from mastermind_kit.rules.responses import Code, in_words
from mastermind_kit.rules.words import counted, rows_named
from mastermind_kit.widgets import controls, stored
from mastermind_kit.widgets.panel import Panel

LAST_WALL = 99


@dataclass
class _Work:
    wall: Wall
    crossed: set[Code] = field(default_factory=set)
    slips: set[Code] = field(default_factory=set)
    done: bool = False

    def save(self) -> stored.State:
        left, codes = self.wall
        marks = {"crossed": sorted(self.crossed), "slips": sorted(self.slips), "done": self.done}
        return {"clues": as_text(left), "codes": codes, **marks}

    def standing(self) -> list[Code]:
        return [code for code in self.wall.codes if code not in self.crossed]


def _load_work(state: stored.State) -> _Work:
    left = candidates_of(stored.load_position(state["clues"]))
    codes, crossed, slips = (
        [read_code(code, left.rules) for code in stored.items(state[key])]
        for key in ("codes", "crossed", "slips")
    )
    return _Work(
        Wall(left, codes), {c for c in crossed if c not in left}, set(slips), bool(state["done"])
    )


class CrossOut(Panel):
    """Clues, and a wall of codes to test against them. The walls grow harder.

    The first two walls are really easy's 24 codes, and the rest follow `rules`. With a seed it
    opens on the third, which is part 2 of that seed's worksheet. With `clues`, the first wall is
    for those.
    """

    def __init__(
        self, rules: Rules = EASY, *, seed: int | None = None, clues: Iterable[ClueLike] = ()
    ) -> None:
        super().__init__(["bar", "about"], ["clues"], ["status", "wall", "onward"])
        self._own, self._seed = Candidates(rules, clues), any_seed(seed)
        self._work: dict[int, _Work] = {}
        self._go(1 if seed is None or self._own.clues else WORKSHEET_WALL)

    def save(self) -> stored.State:
        walls = [[number, work.save()] for number, work in self._work.items()]
        return {
            "rules": spell_rules(self._own.rules),
            "seed": self._seed,
            "number": self._number,
            "walls": walls,
        }

    def load(self, state: stored.State) -> None:
        self._own, self._seed = (
            Candidates(stored.load_rules(state["rules"])),
            any_seed(state["seed"]),
        )
        self._work = {
            stored.whole(n, 1, LAST_WALL): _load_work(work)
            for n, work in stored.items(state["walls"])
        }
        self._go(stored.whole(state["number"], 1, LAST_WALL))

    def _go(self, number: int) -> None:
        if number == 1 and self._own.clues:
            self._work.setdefault(1, _Work(cross_out.wall_for(self._own, self._seed)))
        elif number not in self._work:
            self._work[number] = _Work(cross_out.wall(self._own.rules, self._seed, number))
        self._number, self._now = number, self._work[number]
        note = (
            "Walls 1 and 2 are easier."
            if number == WORKSHEET_WALL and not self._work.get(1)
            else ""
        )
        bar = controls.row(
            controls.pager(self, "wall", number, LAST_WALL, self._go),
            f'<span class="mm-small">{note}</span>',
        )
        left = self._now.wall.left
        about = html.paragraph(f"{describe(left.rules)} {html.MARKER_KEY}")
        self.put(bar=bar, about=about, clues=html.numbered_clues(left.clues))
        self._show()
        self.reveal("bar")

    def _tap(self, code: Code) -> None:
        left = self._now.wall.left
        if code in self._now.crossed:
            self._show(code, self._settled(code, explain(left, code).text, []))
        elif code in left:
            self._now.slips.add(code)
            words = f"Keep {code}: it would have given just the same clues."
            self._show(code, self._settled(code, words, cross_out.why_crossed(code, left)))
        else:
            self._now.crossed.add(code)
            self._show()

    def _check(self) -> None:
        left = self._now.wall.left
        missed = [code for code in self._now.standing() if code not in left]
        if not missed:
            self._now.done = True
            slips = counted(len(self._now.slips), "slip")
            self.announce(f"Cross out, wall {self._number}:", f"Done, with {slips}.")
            self._show()
            return
        code = missed[0]
        self._now.slips.add(code)
        words = f"Not yet. {explain(left, code).text}"
        more = f"There {'is' if len(missed) == 2 else 'are'} {len(missed) - 1} more to find."
        advice = [*cross_out.why_kept(code, left), f"Tap it away. {more if missed[1:] else ''}"]
        self._show(code, self._settled(code, words, advice))

    def _settled(self, code: Code, verdict: str, advice: list[str]) -> str:
        """The verdict, over the pairings that settle it: one broken row, or else every row."""
        left = self._now.wall.left
        broken = cross_out.broken_rows(code, left.clues)
        rows = range(1, len(left.clues) + 1) if code in left else broken[:1]
        pairings = []
        for row in rows:
            pairs = pair_up(left.clues[row - 1].guess, code)
            picture = img(pegs.pairing(pairs, top="if it is"))
            if code in left:
                picture += html.paragraph(f"Row {row} would have {in_words(pairs.response)}.")
            pairings.append(f"<div>{picture}</div>")
        drawn = f'<div class="mm-pairings">{"".join(pairings)}</div>'
        return html.paragraph(verdict, bold=True) + drawn + "".join(map(html.paragraph, advice))

    def _show(self, about: Code | None = None, reply: str = "") -> None:
        work, tiles = self._now, []
        for code in work.wall.codes:
            label, name, kind = html.code(code), str(code), "mm-asked" if code == about else ""
            if code in work.crossed:
                rows = cross_out.broken_rows(code, work.wall.left.clues)
                why = rows_named(rows) if rows else "repeats"
                label, name, kind = (
                    f"{label}<small>{why}</small>",
                    f"{code}, out: {why}",
                    f"{kind} mm-out",
                )
            tiles.append(
                self.button(label, partial(self._tap, code), kind, key=f"code {code}", name=name)
            )
            if code == about:
                tiles.append(f'<div class="mm-reply" role="alert">{reply}</div>')
        wall = controls.wall(tiles, work.wall.left.rules.pegs)
        count = f"{len(work.standing())} of {len(work.wall.codes)} left."
        status = f"<p><b>{count}</b> Tap each code that cannot be the secret.</p>"
        onward = self.button("I have found them all", self._check, "mm-primary")
        if work.done:
            slips = (
                f", with {counted(len(work.slips), 'slip')}." if work.slips else ", with no slips!"
            )
            status = f"<p><b>{count}</b> Any of them could be the secret.</p>"
            onward = f'<span role="alert"><b>Done{slips}</b></span>'
            if self._number < LAST_WALL:
                onward += self.button(
                    "Another wall", partial(self._go, self._number + 1), "mm-primary"
                )
        self.put(status=status, wall=wall, onward=controls.row(onward))
        self.reveal("reply" if about else "onward" if work.done else "")

    def still(self) -> str:
        left, codes = self._now.wall
        return (
            html.paragraph(describe(left.rules))
            + html.numbered_clues(left.clues)
            + html.codes(codes)
        )
