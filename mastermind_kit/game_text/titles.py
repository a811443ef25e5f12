"""Telling a title from a mistyped clue, and an ordinary title from one that may be a legend."""

import re
from itertools import groupby

from mastermind_kit.game_text.guesses import EMOJI, peg_words, starts_with_a_code, without_labels
from mastermind_kit.game_text.markers import KINDS, PADDING, SAYING, is_response
from mastermind_kit.game_text.vocabulary import MARKERS, role_of, roles_in, words_of
from mastermind_kit.rules.palette import color_named
from mastermind_kit.rules.presets import Rules

NUMBERED = re.compile(
    r"\b((19|20)\d\d([-/.])\d\d\3\d\d|\d\d?([-/.])\d\d?\4(19|20)\d\d|\d\d?:\d\d(:\d\d)?"
    r"|(exercise|chapter|section) [\d.]+"
    r"|(class|game|grade|group|lesson|period|puzzle|quiz|room|table|team|week|year) #?\d+[a-z]?)\b",
    re.I,
)
WARNING = re.compile("(?i)reverse|swap|other way|right col")
ABOUT_MARKERS = "markers", "order", "places"


def undated(line: str) -> str:
    """The line without its dates, times and room numbers."""
    return NUMBERED.sub("", line)


def may_be_a_legend(line: str, on_order: bool) -> bool:
    """Whether a line may give markers an unusual meaning, or numbers an unusual order."""
    words = {word for word in words_of(undated(line)) if word.text != "a"}
    named = {w for w in words if w.role in {*MARKERS, *KINDS} or w.text in ABOUT_MARKERS}
    roles = {word.role for word in words}
    defines = "=" in line or "verb" in roles
    clauses = map(roles_in, re.split(r"(?i)[,;.&]|\b(?:and|then)\b", line))
    kinds = [k for c in clauses if (k := {KINDS.get(r, r) for r in c} & {"exact", "misplaced"})]
    is_a_heading = re.fullmatch(r"(?i:guess)( +[^\W\d]+){2}|[(# ]*[a-z ]+ ?[,/] ?[a-z ]+\)?", line)
    speaks = len(named) > 1 or (named and (defines or roles & {"row", "peg", "response"}))
    warns = is_a_heading or WARNING.search(line)
    is_usual = kinds == [{"exact"}, {"misplaced"}] and not roles & {"", "row", "hedge"}
    is_a_palette = sum(bool(color_named(w.text)) or len(w.text) == 1 for w in words) > 4
    in_own_words = len(kinds) > 1 and "" in roles and not roles & {*KINDS}
    matters = on_order or defines or in_own_words or {"exact", "misplaced"} in kinds
    return bool(speaks or warns) and matters and not (is_usual or is_a_palette)


def is_prose(line: str, rules: Rules) -> bool:
    """Whether it starts with a word that nobody could have meant as a guess."""
    first = re.split(r"\W", without_labels(line, rules))[0]
    is_a_word = first.isalpha() and not (color_named(first) or _is_nearly_a_code(first, rules))
    return is_a_word and first[1:].islower() and bool(role_of(first) or is_title(line, rules))


def is_title(line: str, rules: Rules) -> bool:
    """Whether the line holds nothing like a code, and does not end in a response."""
    line = undated(line)
    words = peg_words(line, rules)
    for word in words[-12:]:
        ending = line[word.start() :]
        if re.search(r"\d\W+\w|\d[a-z]|^[●○◯\W]+$", ending) and is_response(ending, rules.pegs):
            return False
    is_a_palette = re.match(r"(?i)\W*(colou?rs|palette)\b", line)
    return bool(is_a_palette) or not (_holds_a_code(line, rules) or _is_a_mistyped_row(line, rules))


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
    numbers = "123456789"[: len(rules.colors)] if rules.colors.isalpha() else ""
    known = sum(bool(rules.palette.color_of(peg)) or peg in numbers for peg in word)
    return known >= max(2, rules.pegs - 1, len(word) - 1)
