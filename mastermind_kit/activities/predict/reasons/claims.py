"""Must it be, or could it be? One code that fits can settle that. If none does, a proof does."""

from functools import partial
from typing import Any

import htpy as h

from mastermind_kit.activities.predict.kinds import YES_OR_NO
from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.reasons.reason import Reason, as_it_is, plainly
from mastermind_kit.activities.predict.setting import Setting, Statement
from mastermind_kit.coach.argue import argue_for
from mastermind_kit.coach.notes import Claim
from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.pictures import argument_html, coach_html, html
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.messages import counted
from mastermind_kit.rules.responses import Code

SAMPLE = 300  # of the game's secrets, to tell which plain claim a test is


def find(question: Question, setting: Setting) -> Reason | None:
    """For a question with `must` or `could`."""
    if not setting.claim:
        return None
    return Reason(partial(_draw, setting.claim, question.choices != YES_OR_NO), keeps_back=True)


def _draw(statement: Statement, has_choices: bool, value: Any, is_told: bool) -> h.Node:
    left, choice = statement.left, (value,) if has_choices else ()
    dice = Dice(0, left.rules, "sample")
    sample = [dice.code(left.rules.repeats) for _ in range(SAMPLE)]
    claim = plainly(lambda code: statement.test(code, *choice), sample, left.rules)
    if witness := statement.witness(*choice):
        return _settled_by(witness, claim, statement)
    return _proved(claim and (claim if statement.must else claim.opposite()), left, statement.must)


def _settled_by(code: Code, claim: Claim | None, statement: Statement) -> h.Node:
    left = statement.left
    fact = "that is not true of it" if statement.must else "that is true of it"
    fact = as_it_is(claim, code, left.rules) if claim else fact
    upshot = "So we cannot be sure." if statement.must else "So it could be."
    words = h.p["This code fits, and ", h.b[fact], f". {upshot}"]
    return words, coach_html.pretended(code, left.clues)


def _proved(claim: Claim | None, left: Candidates, is_of_all: bool) -> h.Node:
    """The kit's own steps where it has some, and else the codes themselves."""
    if claim and (steps := argue_for([claim], left)):
        *earlier, last = steps
        before = [h.p[each.text] for each in earlier]
        return before, argument_html.noted(last)
    verdict = "It is so in every one." if is_of_all else "It is so in none of them."
    some = html.spread(left, min(len(left), html.SAMPLE // 2))
    such_as = ", such as these" if len(some) < len(left) else ""
    fit = f"{counted(len(left), 'code')} can be the secret{such_as}. {verdict}"
    return h.p[fit], html.codes(some)
