"""A response as people write it. Every word in it is accounted for, or it is refused."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mastermind_kit.game_text.vocabulary import MARKERS, NUMBERS, Word, roles_in, words_of
from mastermind_kit.rules.messages import MastermindError, quoted

KINDS = {"in place": "exact", "out of place": "misplaced"}
SAYING = {"number", "right", "win", "dash", *MARKERS, *KINDS}
PADDING = {"response", "peg", "verb", "filler"}


class Habits(NamedTuple):
    """What the whole text says about how to read each response in it."""

    order: Sequence[str] = ("exact", "misplaced")  # what bare numbers count
    b: str = ""  # the role of the letter B, if it is settled
    dashes: bool = False  # whether a dash is a misplaced marker
    misplaced: bool = True  # whether any row tells of misplaced pegs


def habits_of(responses: Sequence[str], pegs: int) -> Habits:
    """The habits that these responses show."""
    words = words_of(" ".join(responses))
    signs = list(map(signs_in, responses))
    runs = [run for run in signs if "-" in run and len(run) > 1 and "+" in "".join(signs)]
    return Habits(
        b=meaning_of_b(words),
        dashes=any(len(run) < pegs for run in runs),
        misplaced=any(word.role in ("misplaced", "out of place") for word in words),
    )


def meaning_of_b(words: Sequence[Word]) -> str:
    """B is misplaced beside A, and exact beside W or C."""
    used = {word.text.removesuffix("s") for word in words}
    meanings = {"misplaced": {"a"}, "exact": {"w", "c", "white", "cow"}}
    found = [role for role, partners in meanings.items() if used & partners]
    return found[0] if len(found) == 1 else ""


def signs_in(text: str) -> str:
    """The run of + and - that is the whole response, if it is one. A dash may lead up to it."""
    signs = "".join(word.text for word in words_of(text) if word.role not in PADDING)
    signs = re.sub("[–—−]", "-", signs)
    return re.sub(r"^-(?=\+)", "", signs) if re.fullmatch("[-+]+", signs) else ""


def says_something(text: str) -> bool:
    """Whether the text holds a response, or an attempt at one. A full stop alone does not."""
    return bool(roles_in(re.sub(r"(?<![. ])\.$|^\.$", "", text.strip())) - PADDING)


def is_response(text: str, pegs: int) -> bool:
    """Whether the text is a whole response, in anyone's habits."""
    try:
        return sum(read_markers(text, pegs, Habits(b="exact"))) <= pegs
    except MastermindError:
        return False


def read_markers(text: str, pegs: int, habits: Habits) -> tuple[int, int]:
    """A response as (exact, misplaced)."""
    words = words_of(text)
    for word in words:
        if word.role not in SAYING | PADDING or (word.text.isdecimal() and len(word.text) > 7):
            stray = f"{quoted(word.text)} is not part of a response, such as 1 2."
            raise MastermindError(f"{stray} Each guess takes a line of its own.")
    if not says_something(text):
        raise MastermindError(
            "The guess has no response. Add exact and misplaced, such as 1 2. "
            'If it is the secret, write "secret:" before it.'
        )
    signed = re.fullmatch(r"([^\d+]*)\+ ?(\d)(?:[\s,/]*[-−–](\d))?[^\w+]*", text)
    if signed and roles_in(signed[1]) <= {*PADDING, "dash"}:
        return int(signed[2]), int(signed[3] or 0)
    if habits.dashes and (signs := signs_in(text)):
        if re.match(r"\W*?- +-[^ ]*$", text):
            raise MastermindError("The first dash may be a marker or a separator. Leave it out.")
        return signs.count("+"), signs.count("-")
    words = _in_plain_words(words, habits)
    plain = [word for word in words if word.role != "win"]
    counts = _counted(plain, habits.order) if plain else {"exact": pegs if words else 0}
    response = counts.get("exact", 0), counts.get("misplaced", 0)
    if plain != words and response != (pegs, 0):
        raise MastermindError(f"It tells of a win, but not of {pegs} exact pegs.")
    return response


def _in_plain_words(words: list[Word], habits: Habits) -> list[Word]:
    """The same response, in nothing but numbers, "exact", "misplaced" and "win"."""
    about_pegs = any(word.role == "peg" for word in words)
    words = [word for word in words if word.role not in {*PADDING, "dash"}]
    # "A white" is one white, and the sign in "black + white" only joins the two.
    for i, (word, name) in enumerate(pairwise(words)):
        if word.text == "a" and name.role in MARKERS and len(name.text) > 2:
            words[i] = Word("1", "number")
    if any(map(_names_a_marker, words)):
        words = [word for word in words if word.text != "+"]
    roles = [word.role for word in words]
    plain = []
    for word, after in zip(words, [*roles[1:], ""], strict=False):
        role = KINDS.get(word.role, word.role)
        if role == "right" and (after in KINDS or (about_pegs and after == "misplaced")):
            continue  # "right, but in the wrong place" is one kind of marker
        if role == "right":
            role = _meaning_of_right(words, about_pegs)
        elif role == "b":
            role = _settled_b(words, habits)
        plain.append(Word(str(NUMBERS.get(word.text, word.text)), role))
    if "in place" in roles and "right" not in roles and not habits.misplaced:
        raise MastermindError("These clues give only the exact count. Add the misplaced one too.")
    return plain


def _names_a_marker(word: Word) -> bool:
    """Whether it is a name such as "black", and not a drawing of a marker, as "o" and "+" are."""
    return word.role in MARKERS and word.text.isalpha() and word.text != "o"


def _settled_b(words: list[Word], habits: Habits) -> str:
    role = meaning_of_b(words) or habits.b
    if not role:
        raise MastermindError(
            "B means black (exact) to some players and misplaced to others, and no other row "
            "settles it. Write both numbers, as in 2B0W or 0A2B."
        )
    return role


def _meaning_of_right(words: list[Word], about_pegs: bool) -> str:
    if len(words) == 1:
        return "win"
    nothing = len(words) == 2 and NUMBERS.get(words[0].text, words[0].text) in (0, "0")
    if nothing or (not about_pegs and any(word.role == "misplaced" for word in words)):
        return "exact"
    raise MastermindError(
        "'Right' may mean in the right place, or only the right color. "
        "Write the response like: 1 exact, 2 misplaced"
    )


def _counted(words: list[Word], order: Sequence[str]) -> dict[str, int]:
    numbers = [word.text for word in words if word.role == "number"]
    kinds = [word.role for word in words if word.role != "number"]
    if not numbers:
        return {kind: kinds.count(kind) for kind in kinds}
    if not kinds:
        return _bare(numbers, order)
    alternate = all((a.role == "number") != (b.role == "number") for a, b in pairwise(words))
    if not (alternate and len(numbers) == len(kinds) == len(set(kinds))):
        raise MastermindError("Give one number for each kind of marker, as in 2 black 1 white.")
    return dict(zip(kinds, map(int, numbers), strict=True))


def _bare(numbers: list[str], order: Sequence[str]) -> dict[str, int]:
    if numbers == ["0"]:
        return {}
    if len(numbers) == 1 and len(numbers[0]) == 2:
        numbers = list(numbers[0])
    if len(numbers) == 1:
        raise MastermindError("One number is not enough: which kind is it? Write both, as in 2 0.")
    if len(numbers) != len(order):
        raise MastermindError(f"The response has {len(numbers)} numbers, not {len(order)}.")
    counts = dict(zip(order, map(int, numbers), strict=True))
    if "shared" in counts:
        counts["misplaced"] = counts["shared"] - counts["exact"]
    return counts
