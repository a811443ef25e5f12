"""Which markers, or how many pairs? The lines are drawn with the question, and counted here."""

from functools import partial

import htpy as h

from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.reasons.reason import Reason
from mastermind_kit.activities.predict.setting import Setting
from mastermind_kit.activities.predict.values import is_number
from mastermind_kit.activities.quiz.screen import reply_to
from mastermind_kit.coach.pairing import Pairing
from mastermind_kit.pictures import html
from mastermind_kit.rules.responses import painted, palette_of


def find(question: Question, setting: Setting) -> Reason | None:
    """For a question that shows a secret and a guess."""
    pairs, answer = setting.pairs, setting.answer
    if pairs is None:
        return None
    if answer is pairs or answer == pairs.response:
        return Reason(lambda value, is_told: reply_to(value, pairs), is_whole=True)
    if is_number(answer) and answer == pairs.response.exact:
        return Reason(lambda value, is_told: h.p[pairs.exact_words])
    if is_number(answer) and answer == pairs.response.misplaced:
        return Reason(lambda value, is_told: h.p[pairs.misplaced_words])
    if is_number(answer) and answer == sum(pairs.response):
        return Reason(partial(_by_color, pairs))
    return None


def _by_color(pairs: Pairing, value: float, is_told: bool) -> h.Node:
    palette, rows, made = palette_of(pairs.guess, pairs.secret), list[list[h.Node]](), []
    for color in dict.fromkeys(pairs.secret + pairs.guess):
        counts = pairs.secret.count(color), pairs.guess.count(color)
        rows.append([html.code(painted(color, palette), 0.8), *counts, h.b[min(counts)]])
        made.append(str(min(counts)))
    total = f"Each color pairs as often as its smaller count: {' + '.join(made)} = "
    table = html.table(["Color", "In the secret", "In the guess", "Pairs"], rows)
    return table, h.p[total, h.b[sum(pairs.response)], "."]
