"""One row as people write it: an optional row number, the guess, and then the response."""

import re
from collections.abc import Iterable

from mastermind_kit.rules.codes import LETTERS, read_code
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import Rules, has_color_names
from mastermind_kit.rules.responses import Code
from mastermind_kit.rules.words import counted, quoted

EMOJI = dict(zip("🔴🔵🟡🟢⚪🟠🟣🟤🟥🟦🟨🟩⬜🟧🟪🟫", "RBYGWOPN" * 2, strict=True))
EXACT, MISPLACED = 0, 1
KINDS = {
    **dict.fromkeys(["exact", "black", "red", "bull", *"rax+●⚫⬛🔴"], EXACT),
    **dict.fromkeys(["misplaced", "white", "cow", *"wco○◯⚪⬜"], MISPLACED),
}
NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
FILLER = "-–—−.·"
ROW_NUMBER = re.compile(
    r"\W{0,3}(?:(guess|row|turn|try|move|round)\s*#?\s*\d{1,3}\b[.):]?|(\d{1,3})[.):](?!\d))", re.I
)


def split_row(line: str, rules: Rules) -> tuple[Code, str]:
    """The guess, and the rest of the line."""
    line = without_row_number(line, rules)
    groups = peg_groups(line, rules)
    if not groups:
        raise MastermindError("There is no guess at the start of the line.")
    pegs: list[str] = []
    while groups and len(pegs) < rules.pegs:
        group, end = groups.pop(0)
        pegs += group
    code = "".join(pegs)
    if len(pegs) != rules.pegs:
        _refuse_unknown_names(line, rules)
        raise MastermindError(
            f"The guess {quoted(code)} has {counted(len(pegs), 'peg')}, "
            f"where the game has {rules.pegs}."
        )
    if code.isdecimal() and not any(color.isdigit() for color in rules.colors):
        if not all(1 <= int(digit) <= len(rules.colors) for digit in code):
            raise MastermindError(
                f"In {code}, digits count the colors from 1 to {len(rules.colors)}."
            )
        code = "".join(rules.colors[int(digit) - 1] for digit in code)
    return read_code(list(code) if not has_color_names(rules) else code, rules), line[end:]


def _refuse_unknown_names(line: str, rules: Rules) -> None:
    """In a guess that is spelled in words, a misspelled one is the likelier cause."""
    words = re.findall(r"[^\W\d_]+", re.split(r"\d", line)[0])[: rules.pegs]
    if (
        has_color_names(rules)
        and len(words) == rules.pegs
        and {*map(str.lower, words)} & {*LETTERS}
    ):
        read_code(" ".join(words), rules)


def without_row_number(line: str, rules: Rules) -> str:
    """The line after "3." or "Guess 3:", or after a bare number that cannot be part of the code."""
    if found := ROW_NUMBER.match(line):
        word = found[1] or found[2]
        could_be_code = len(word) == rules.pegs and (
            set(word.upper()) <= set(rules.colors.upper())
            or found[0].endswith(":") > bool(found[1])
        )
        if not could_be_code or (found[2] and rules.pegs == 1 and found[0][-1] != ":"):
            return line[found.end() :]
    if found := re.match(r"\W{0,3}(\d{1,2})\b", line):
        after = peg_groups(line[found.end() :], rules)
        first = "".join(after[0][0]) if after else ""
        whole = sum(len(group) for group, _ in after) >= rules.pegs
        if whole and (len(first) == rules.pegs or not first.isdigit()):
            return line if len(found[1]) == rules.pegs else line[found.end() :]
    return line


def peg_groups(line: str, rules: Rules) -> list[tuple[list[str], int]]:
    """The leading groups of pegs, each with where it ends.

    They run on only while they are alike in size, kind and spacing, so that a short guess cannot
    borrow from its response.
    """
    mixed = any(map(str.isdigit, rules.colors)) and not rules.colors.isdigit()
    word = r"[^\W_]+" if mixed else r"[^\W\d_]+|\d+"
    groups: list[tuple[list[str], int]] = []
    shapes, gaps = set(), set()
    for found in re.finditer(f"{word}|[{''.join(EMOJI)}]", line):
        text = found[0]
        name = LETTERS.get(text.lower()) if has_color_names(rules) else None
        group = list(EMOJI.get(text) or name or text)
        shapes.add((len(group), text.isdigit() and not mixed, text in EMOJI))
        if groups:
            gaps.add(re.sub(r"[\s,]", "", line[groups[-1][1] : found.start()]))
        if len(shapes) > 1 or len(gaps) > 1 or len(groups) > rules.pegs:
            break
        groups.append((group, found.end()))
    return groups


def tokens_of(response: str) -> list[str]:
    """A response as numbers and the names of markers. A run such as "BBW" comes apart."""
    tokens = []
    for token in re.findall(r"[a-z]+|[0-9]+|\S", re.sub(r"[-=]+>", " ", response.lower())):
        word = token.removesuffix("s") if len(token) > 3 else token
        if word in KINDS or token.isdecimal():
            tokens.append(word if word in KINDS else token)
        elif token in ("none", "nothing"):
            tokens.append("none")
        elif token in NUMBERS:
            tokens.append(str(NUMBERS[token]))
        elif word not in ("and", "peg", "marker") and token not in "()[]{},;:=|/\"'→*":
            tokens += token if set(token) <= {*KINDS, "b"} else [token]
    return tokens


def meaning_of_b(tokens: Iterable[str]) -> int | None:
    """B is misplaced beside A, and exact beside W or C. None if that does not settle it."""
    used = set(tokens)
    with_a, with_w = "a" in used, bool(used & {"w", "c", "white", "cow"})
    return None if with_a == with_w else MISPLACED if with_a else EXACT


def read_markers(text: str, b: int | None = None, swapped: bool = False) -> tuple[int, int]:
    """A response as (exact, misplaced). `b` and `swapped` are what the rest of the text says."""
    if signed := re.fullmatch(r"[^\w+]*\+ ?(\d{1,3})(?:[\s,/]*[-−–](\d{1,3}))?[^\w+]*", text):
        return int(signed[1]), int(signed[2] or 0)
    every = tokens_of(text)
    if not every:
        raise MastermindError("The guess has no response. Add exact and misplaced, such as 1 2.")
    tokens = [token for token in every if token not in FILLER]
    if tokens in ([], ["none"]):
        return 0, 0
    for token in tokens:
        if not (token in KINDS or token == "b" or (token.isdecimal() and len(token) < 4)):
            raise MastermindError(f"{quoted(token)} is not part of a response. Write one like 1 2.")
    numbers = [int(token) for token in tokens if token.isdecimal()]
    names = [token for token in tokens if not token.isdecimal()]
    if not names:
        return _bare(tokens, swapped)
    b = b if meaning_of_b(names) is None else meaning_of_b(names)
    if "b" in names and b is None:
        raise MastermindError(
            "B means black (exact) to some players and misplaced to others, and no other row "
            "settles it. Write both numbers, as in 2B0W or 0A2B."
        )
    kinds = [KINDS.get(name, b) for name in names]
    if not numbers:
        return kinds.count(EXACT), kinds.count(MISPLACED)
    pattern = "".join("n" if token.isdecimal() else "k" for token in tokens)
    if pattern not in ("nk", "kn", "nknk", "knkn") or len(set(kinds)) < len(kinds):
        raise MastermindError("Give one number for each kind of marker, as in 2 black 1 white.")
    counts = dict(zip(kinds, numbers, strict=True))
    return counts.get(EXACT, 0), counts.get(MISPLACED, 0)


def _bare(numbers: list[str], swapped: bool) -> tuple[int, int]:
    if len(numbers) == 1 and len(numbers[0]) == 2:
        numbers = list(numbers[0])
    if len(numbers) == 1:
        raise MastermindError("One number is not enough: which kind is it? Write both, as in 2 0.")
    if len(numbers) > 2:
        raise MastermindError(f"The response has {len(numbers)} numbers. It should have two.")
    first, second = map(int, numbers)
    return (second, first) if swapped else (first, second)
