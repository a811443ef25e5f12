"""The guess at the start of a line: finding where it begins and ends, and reading its colors."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from string import digits

from mastermind_kit.game_text.markers import is_response
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.game_text.vocabulary import role_of
from mastermind_kit.rules.codes import read_code
from mastermind_kit.rules.messages import MastermindError, counted, quoted
from mastermind_kit.rules.palette import STANDARD, TWO_WORD_NAME, color_named
from mastermind_kit.rules.presets import Rules
from mastermind_kit.rules.responses import Code

EMOJI = dict(zip("🔴🔵🟡🟢⚪🟠🟣🟤⚫🟥🟦🟨🟩⬜🟧🟪🟫⬛", [*STANDARD.values()][:9] * 2, strict=True))
EMOJI["🩷"] = "pink"
LABELS = {"row", "guess", "response", "verb", "filler", "number"}
Match = re.Match[str]


def peg_words(line: str, rules: Rules) -> list[Match]:
    """The words that could be pegs or labels. Letters and digits part, unless pegs mix them."""
    mixed = re.search(r"\d", rules.colors) and not rules.colors.isdigit()
    word = r"[^\W_]+" if mixed else r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+"
    if "empty" in rules.palette.names:
        word = word.replace("_", "")
    return list(re.finditer(rf"{TWO_WORD_NAME}|{word}|[●○◯{''.join(EMOJI)}]", line))


def is_code(word: str, rules: Rules) -> bool:
    """Whether the word is a whole code, spelled with a character for each peg."""
    return len(word) == rules.pegs and (word.isdecimal() or all(map(rules.palette.color_of, word)))


def without_labels(line: str, rules: Rules) -> str:
    """The line from its guess on: without "Guess 3:", "1st" or "my guess was"."""
    words, numbered = peg_words(line, rules), False
    for i, found in enumerate(words):
        word = found[0]
        if word[0].isdecimal():
            if numbered or not _is_row_number(words[i : i + 3], rules):
                return line[found.start() :]
            numbered = True
        elif role_of(word) not in LABELS or is_code(word, rules) or rules.palette.color_of(word):
            return line[found.start() :]
    return ""


def _is_row_number(words: Sequence[Match], rules: Rules) -> bool:
    """Whether the first of these words counts the rows, and is no part of the guess."""
    number, after = words[0][0], words[1][0] if words[1:] else ""
    if not number.isdecimal():
        return bool(re.fullmatch(r"\d+(st|nd|rd|th)", number)) and not is_code(number, rules)
    line, gaps = words[0].string, _gaps(words)
    labeled = re.search(r"(?i)(#|[a-z] +)$", line[: words[0].start()])
    closed = re.match(r"[.)](?!\d)", line[words[0].end() :])
    if len(number) == rules.pegs:
        padded = number[0] == "0" and "0" not in rules.colors
        return bool(closed or labeled) and (padded or is_code(after, rules))
    if len(number) > 2 and number != "100":
        return False
    if labeled or closed or not after.isdecimal() or len(after) == rules.pegs:
        return True
    # Digits follow. This is one of them unless it is spaced differently.
    spaced_out = len(after) == 1 and len(set(gaps)) > 1
    return spaced_out and (rules.pegs > 2 or bool(re.search(r'[:(["]', gaps[0])))


def _gaps(words: Sequence[Match]) -> list[str]:
    return [re.sub(r"\s+", " ", a.string[a.end() : b.start()]) for a, b in pairwise(words)]


def split_row(line: str, rules: Rules, is_first: bool = True) -> tuple[list[str], str]:
    """The guess's pegs as they were written, and the rest of the line."""
    line = without_labels(line, rules) or line
    words = peg_words(line, rules)[: 2 * rules.pegs]
    if not words:
        raise MastermindError("There is no guess at the start of the line.")
    groups, gaps = _alike(words, rules), _gaps(words)
    size = len(groups[0])
    count = min(len(groups), -(-rules.pegs // size))
    # Where the spacing changes and a whole response follows, the writer's guess ends.
    cut = next((i + 1 for i, gap in enumerate(gaps[: len(groups)]) if gap != gaps[0]), 0)
    last = words[cut - 1]
    if cut and is_response(line[last.end() :], rules.pegs):
        starts_the_response = cut == count + 1 and not _is_color(last[0], rules)
        count = count if starts_the_response else cut
    pegs = [peg for group in groups[:count] for peg in group]
    shown, rest = line[: words[count - 1].end()], line[words[count - 1].end() :]
    if len(pegs) != rules.pegs:
        advice = "If this line is no clue, put # before it."
        if is_response(rest, len(pegs)):
            advice = _rules_for([pegs], rules) if is_first else "Check how it is typed."
        if shown.isdecimal() and len(pegs) < rules.pegs and "0" in rules.colors:
            advice = f"If a spreadsheet dropped a leading zero, write {shown:0>{rules.pegs}}."
        raise MastermindError(
            f"The guess {quoted(shown)} has {counted(len(pegs), 'peg')}, "
            f"where the game has {rules.pegs}. {advice}".strip()
        )
    return pegs, rest


def _is_color(word: str, rules: Rules) -> bool:
    return not word.isdecimal() and bool(rules.palette.color_of(EMOJI.get(word, word)))


def starts_with_a_code(line: str, rules: Rules) -> bool:
    """Whether the line, after any labels, starts with pegs that the rules allow."""
    with suppress(MastermindError):
        return bool(read_pegs(split_row(line, rules)[0], rules))
    return False


def _alike(words: Sequence[Match], rules: Rules) -> list[list[str]]:
    """The pegs in each leading word, while they are alike in size, kind and spacing.

    So a short guess cannot borrow from its response.
    """
    texts, gaps = [found[0] for found in words], [gap.strip(" ,") for gap in _gaps(words)]
    names = sum(bool(color_named(text)) for text in texts[: rules.pegs])
    spelled_out = is_code(texts[0], rules) and names < rules.pegs  # B, R, O, W, N
    mixed = any(map(str.isdigit, rules.colors)) and not rules.colors.isdigit()
    groups, shapes = list[list[str]](), set()
    for i, text in enumerate(texts):
        one_peg = color_named(text) or (2 * names > rules.pegs and text.isalpha())
        group = [EMOJI.get(text, text)] if text in EMOJI or (one_peg and not spelled_out) else text
        shapes.add((len(group), text.isdecimal() and not mixed, text in EMOJI))
        if len(shapes) > 1 or len(set(gaps[:i])) > 1:
            break
        groups.append(list(group))
    return groups


def read_pegs(pegs: Sequence[str], rules: Rules, others: Sequence[Sequence[str]] = ()) -> Code:
    """Pegs as a code. If they do not fit the rules, the error has rules that fit `others` too."""
    try:
        if "".join(pegs).isdecimal() and not any(map(str.isdigit, rules.colors)):
            if not all(1 <= int(peg) <= len(rules.colors) for peg in pegs):
                count = f"digits count the colors from 1 to {len(rules.colors)}"
                raise MastermindError(f"In {''.join(pegs)}, {count}.")
            return read_code([rules.colors[int(peg) - 1] for peg in pegs], rules)
        one_word = all(len(peg) == 1 for peg in pegs) and not color_named("".join(pegs))
        return read_code("".join(pegs) if one_word else " ".join(pegs), rules)
    except MastermindError as error:
        raise MastermindError(f"{error} {_rules_for([pegs, *others], rules)}".strip()) from None


def _rules_for(guesses: Sequence[Sequence[str]], rules: Rules) -> str:
    """Advice on a rules line under which these guesses could be read, if there is one."""
    used = {color_named(peg) or peg.upper() for guess in guesses for peg in guess}
    last, palette = max(used), rules.palette
    unknown = [peg for peg in sorted(used) if not palette.color_of(peg)]
    if not unknown:
        colors = palette.spelling
    elif used <= set(digits):
        colors = digits[:6] if "0" in used and last <= "5" else digits
    elif palette.names and all(color_named(STANDARD.get(peg, peg)) for peg in unknown):
        colors = " ".join(dict.fromkeys([*palette.names, *(STANDARD.get(p, p) for p in unknown)]))
    elif used <= set("ABCDEFGH"):
        colors = "ABCDEF" if last <= "F" else "ABCDEFGH"
    else:
        return ""
    with suppress(MastermindError):
        own = replace(rules, pegs=len(guesses[0]), colors=colors, board=None, scored=None)
        return f"If that is the game you played, start with this line: rules: {spell_rules(own)}"
    return ""
