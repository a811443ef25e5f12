"""Why an answer is wrong, worked out from what the question is about, and drawn.

Each file has a function that is given a question. If it knows that sort of question, it returns a
Reason. Whatever a Reason says is computed for that very answer, so it is true even of a question
that only looks like its sort.
"""

from mastermind_kit.activities.predict.kinds.question import Question
from mastermind_kit.activities.predict.reasons import claims, codes, counts, pairs, piles
from mastermind_kit.activities.predict.reasons.reason import Reason
from mastermind_kit.activities.predict.setting import Setting

FINDERS = claims.find, pairs.find, piles.find, codes.find, counts.find


def reason_for(question: Question, setting: Setting) -> Reason:
    """The first that suits it, or else one with nothing to say."""
    found = (find(question, setting) for find in FINDERS)
    return next(filter(None, found), Reason(lambda value, is_told: None))
