"""Is this the code? Pretend that it is the secret, and see what markers each row would get."""

from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.kinds.hunt import Hunt
from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.reasons.reason import Reason, as_it_is, plainly
from mastermind_kit.activities.predict.setting import Setting
from mastermind_kit.coach.diagnose import Diagnosis
from mastermind_kit.coach.explain import Explanation
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import coach_html, html, pegs
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.codes import repeated_color
from mastermind_kit.rules.messages import listed
from mastermind_kit.rules.responses import Code, fits, palette_of


def find(question: Question, setting: Setting) -> Reason | None:
    """For a question about one code, or whose answer is a code, with clues or a guess."""
    answer = setting.answer
    if isinstance(answer, Explanation):
        return Reason(lambda value, is_told: _explained(answer))
    if isinstance(answer, Diagnosis):
        return Reason(partial(_row, answer), keeps_back=True)
    size = len(setting.clues[0].guess) if setting.clues else setting.rules.pegs
    are_codes = question.choices and all(
        isinstance(each, Code) and len(each) == size for each in question.choices
    )
    if are_codes or (isinstance(question, Hunt) and question.rules.pegs == size):
        has_a_test = bool(setting.clues or setting.guess)
        return Reason(partial(_tried, question, setting), keeps_back=has_a_test)
    return None


def _explained(shown: Explanation) -> h.Node:
    if not (shown.fits or shown.broken) or not shown.clues:
        return h.p[shown.text]
    upshot = "So it could be the secret." if shown.fits else "So it cannot be the secret."
    return coach_html.pretended(shown.code, shown.clues), h.p[upshot]


def _row(found: Diagnosis, value: str, is_told: bool) -> h.Node:
    row = int(value.removeprefix("row "))
    clue = found.candidates.clues[row - 1]
    pairs = pair_up(clue.guess, str(found.secret))
    should, did = (html.markers(r, len(clue.guess)) for r in (pairs.response, clue.response))
    upshot: h.Node = ", but it got ", did, "."
    if pairs.response == clue.response:
        upshot = ", and it did. So that row is right."
    drawn = img(pegs.pairing(pairs, bottom=f"row {row}"), 0.85)
    return drawn, h.p[f"Row {row} should get ", should, upshot]


def _tried(question: Question, setting: Setting, code: Any, is_told: bool) -> h.Node:
    rules, clues = setting.rules, setting.clues
    left = setting.positions[0] if clues and setting.positions else None
    if not code:  # the learner says that there is none
        return left is not None and not question.right and _all_that_fit(left)
    twice = None if rules.repeats else repeated_color(code)
    repeats = twice and f"It repeats {rules.palette.name_of(twice)}, and we asked for no repeats."
    if not clues:
        return _against(setting.guess, code) if setting.guess else html.code(code), h.p[repeats]
    drawn = coach_html.pretended(code, clues)
    if broken := next((clue for clue in clues if not fits(code, clue)), None):
        pairs = pair_up(broken.guess, code)
        too_few = isinstance(question, Hunt) and sum(pairs.response) < sum(broken.response)
        why = pairs.idle_words("your code") if too_few else []
        return drawn, h.p[" ".join([*why, "So it does not fit."])]
    if question.is_right(code) or repeats:
        return drawn, h.p["So it fits. ", h.b[repeats]]
    # Something else is asked for too. If that is one plain thing, it can be named.
    if claim := left and plainly(set(question.right).__contains__, left, left.rules):
        return drawn, h.p["So it fits. But ", h.b[as_it_is(claim, code, rules)], "."]
    shares = not clues[1:] and h.b[_shares(clues[0].guess, code)]
    return drawn, h.p["So it fits, but it is not what was asked for. ", shares]


def _all_that_fit(left: Candidates) -> h.Node:
    if not left:
        return h.p[
            f"We tried every code{'' if left.rules.repeats else ' with no repeats'}. None fits."
        ]
    fit = f"We looked at all {len(left):,} codes that fit, and none will do. Here are some:"
    return len(left) > 4 and (h.p[fit], html.codes(html.spread(left, 4)))


def _shares(guess: str, code: Code) -> str:
    shared = [palette_of(guess, code).name_of(c) for c in dict.fromkeys(guess) if c in code]
    if not shared:
        return "It has none of the guess's colors."
    return f"It has {len(shared)} of the guess's colors: {listed(shared)}."


def _against(guess: Code, code: Code) -> h.Node:
    pairs = pair_up(guess, code)
    gets = "The guess would get ", html.markers(pairs.response, len(guess))
    return (
        img(pegs.pairing(pairs, top=coach_html.PRETEND), 0.85),
        h.p[gets],
        h.p[_shares(guess, code)],
    )
