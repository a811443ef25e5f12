"""Telling a title from a mistyped clue, and a harmless title from one that may be a legend."""

import re
from itertools import groupby

from mastermind_kit.game_text.guesses import EMOJI, peg_words, starts_with_a_code, without_labels
from mastermind_kit.game_text.markers import PADDING, SAYING, is_response
from mastermind_kit.game_text.vocabulary import role_of, roles_in
from mastermind_kit.rules.palette import color_named
from mastermind_kit.rules.presets import Rules

NUMBERED = re.compile(
    r"\b((19|20)\d\d([-/.])\d\d\3\d\d|\d\d?([-/.])\d\d?\4(19|20)\d\d|\d\d?:\d\d(:\d\d)?"
    r"|(class|game|grade|group|lesson|period|puzzle|quiz|room|table|team|week|year) #?\d+[a-z]?)\b",
    re.I,
)
NAMES = re.compile(r"(?i)\w+'s|\b(master ?mind|code ?breaker|my|game|notes|\w+day)\b|[\W_]")
PALETTE = re.compile(r"\W*(colou?rs|palette)\b", re.I)


def undated(line: str) -> str:
    """The line without its dates, times and room numbers."""
    return NUMBERED.sub("", line)


def is_harmless(title: str) -> bool:
    """Whether it is known to be only a date, a class, or a name of the game."""
    return not NAMES.sub("", undated(title))


def is_title(line: str, rules: Rules) -> bool:
    """Whether the line holds nothing like a code, and does not end in a response."""
    line = undated(line)
    words = peg_words(line, rules)
    for word in words[-12:]:
        ending = line[word.start() :]
        if re.search(r"\d\W+\w|\d[a-z]|^[●○◯\W]+$", ending) and is_response(ending, rules.pegs):
            return False
    if PALETTE.match(line):
        return True
    return not _holds_a_code(line, rules) and not _is_a_mistyped_row(line, rules)


def _holds_a_code(line: str, rules: Rules) -> bool:
    words = [found[0] for found in peg_words(line, rules)]
    if any(_is_nearly_a_code(word, rules) for word in words if word.isupper()):
        return True
    if any(starts_with_a_code(line[found.start() :], rules) for found in peg_words(line, rules)):
        return True
    if any(word.lower().endswith("s") and color_named(word[:-1]) for word in words):
        return True  # "two reds, two blues"
    runs = groupby(words, key=lambda w: len(w) == 1 or w in EMOJI or bool(color_named(w)))
    return any(pegs and len(list(run)) >= max(2, rules.pegs - 1) for pegs, run in runs)


def _is_a_mistyped_row(line: str, rules: Rules) -> bool:
    """Whether it is one word that might be meant as a code, and then a response or nothing."""
    line = without_labels(line, rules)
    if not (words := peg_words(line, rules)) or role_of(words[0][0]) not in ("", "number"):
        return False
    first, rest = words[0][0], line[words[0].end() :]
    if _is_nearly_a_code(first, rules):
        return roles_in(rest) <= SAYING | PADDING
    code_sized = abs(len(first) - rules.pegs) <= 1 and not first.istitle()
    return code_sized and is_response(rest, rules.pegs)


def _is_nearly_a_code(word: str, rules: Rules) -> bool:
    """Whether it is one slip from a code, or all pegs and too long."""
    known = _peg_count(word, rules)
    return known >= max(2, rules.pegs - 1, len(word) - 1)


def _peg_count(word: str, rules: Rules) -> int:
    counted_from_one = "123456789"[: len(rules.colors)] if rules.colors.isalpha() else ""
    return sum(bool(rules.palette.color_of(peg)) or peg in counted_from_one for peg in word)
