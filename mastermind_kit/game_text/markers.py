"""A response as people write it. Every word in it is accounted for, or it is refused."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from mastermind_kit.game_text.vocabulary import MARKERS, NUMBERS, Word, roles_in, words_of
from mastermind_kit.rules.messages import MastermindError, quoted
from mastermind_kit.rules.palette import color_named

KINDS = {"in place": "exact", "out of place": "misplaced"}
SAYING = {"number", "right", "win", "dash", *MARKERS, *KINDS}
PADDING = {"response", "peg", "verb", "filler"}
UNSETTLED_B = "B may be exact or misplaced, and no other row settles it. Write 2B0W or 0A2B."


class Habits(NamedTuple):
    """What the whole text says about how to read each response in it."""

    order: Sequence[str] = ("exact", "misplaced")  # what bare numbers count
    b: str = ""  # the role of the letter B, if it is settled
    dashes: bool = False  # whether a dash is a misplaced marker
    misplaced: bool = True  # whether any row tells of misplaced pegs
    swapped: bool = False  # whether the two kinds of marker have each other's names
    colors: str = ""  # with the game's colors, a guess can be told from idle words
    roles: Mapping[str, str] = {}  # of the markers that this writer means otherwise
    doubt: str = ""  # why a sign in the responses may mean two things, if one may


def habits_of(responses: Sequence[str], pegs: int, colors: str) -> Habits:
    """The habits that these responses show."""
    words, signs = words_of(" ".join(responses)), list(map(signs_in, responses))
    runs = [run for run in signs if "-" in run and len(run) > 1 and "+" in "".join(signs)]
    dashes = any(len(run) < pegs for run in runs) or bool(re.search(r"\+\d", str(responses)))
    is_open = any("-" in run and ("+" in str(signs) or 1 < len(run) < pegs) for run in signs)
    bare = [each.lower().lstrip(" :,;|-").strip() for each in responses]
    used, doubt = {word.text for word in words}, ""
    if all(signs) and is_open and not dashes:
        doubt = "A dash is a marker to some, and a blank to others."
    elif {"⚫", "🔴"} <= used or {"black", "red"} <= used:
        doubt = "Black and red can each mean exact, and this text has both."
    elif "x" in str(bare) and all(re.fullmatch(f"x|[xo]{{{pegs}}}", each) for each in bare):
        doubt = "X is a marker to some, and a blank to others."
    misplaced = any(word.role in ("misplaced", "out of place") for word in words)
    b = meaning_of_b(words)
    return Habits(b=b, dashes=dashes, misplaced=misplaced, colors=colors, doubt=doubt)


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


def is_response(text: str, pegs: int, colors: str = "") -> bool:
    """Whether the text is a whole response, in anyone's habits."""
    try:
        return sum(read_markers(text, pegs, Habits(b="exact", colors=colors))) <= pegs
    except MastermindError:
        return False


def read_markers(text: str, pegs: int, habits: Habits) -> tuple[int, int]:
    """A response as (exact, misplaced)."""
    words = _without_idle_words(words_of(text), pegs, habits.colors)
    for word in words:
        if word.role not in SAYING | PADDING or (word.text.isdecimal() and len(word.text) > 7):
            stray = f"{quoted(word.text)} is not part of a response, such as 1 2."
            raise MastermindError(f"{stray} If it is a guess, give it a line of its own.")
    if "*" in text and "number" not in roles_in(text):
        raise MastermindError("A star may be either kind of marker. Write two numbers, like 1 2.")
    if not says_something(text):
        raise MastermindError('The guess has no response. Add one, like 1 2, or "secret:" before.')
    signed = re.fullmatch(r"([^\d+]*?)(?:\+ ?(\d))?(?:[\s,/]*[-−–](\d))?[^\w+]*", text)
    is_signed = signed and (signed[2] or (signed[3] and habits.dashes))
    if signed and is_signed and roles_in(signed[1]) <= {*PADDING, "dash"}:
        return int(signed[2] or 0), int(signed[3] or 0)
    if habits.dashes and (signs := signs_in(text)):
        if re.match(r"\W*?- +-[^ ]*$", text):
            raise MastermindError("The first dash may be a marker or a separator. Leave it out.")
        return signs.count("+"), signs.count("-")
    words = _in_plain_words([Word(t, habits.roles.get(t, role)) for t, role in words], habits)
    plain = [word for word in words if word.role != "win"]
    counts = _counted(plain, habits.order) if plain else {"exact": pegs if words else 0}
    response = counts.get("exact", 0), counts.get("misplaced", 0)
    if plain != words and response != (pegs, 0):
        raise MastermindError(f"It tells of a win, but not of {pegs} exact pegs.")
    return response[::-1] if habits.swapped and plain == words else response


def _without_idle_words(words: list[Word], pegs: int, colors: str) -> list[Word]:
    """Around a clear response an unknown word is dropped, unless it may be a guess or a marker."""
    said = [word.role for word in words if word.role in SAYING - {"dash"}]
    kept, to_come, last = [], len(said), ""
    for word in words if colors and ("win" in said or ("number" in said and said[1:])) else ():
        if word.role in said:
            to_come, last = to_come - 1, word.role
        is_a_peg = color_named(word.text) or len(word.text) == 1
        like_a_guess = (
            sum(peg in colors.lower() for peg in word.text) >= max(pegs, len(word.text)) - 1
        )
        if word.role or is_a_peg or like_a_guess or (last in ("number", "right") and to_come):
            kept.append(word)
    return words if not kept or (Word("a", "exact") in kept and kept != words) else kept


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
    counts = [str(NUMBERS.get(word.text, word.text)) for word in words if word.role == "number"]
    if counts[2:] and words[1].role == "right" and int(counts[0]) == sum(map(int, counts[1:])):
        words = [*words[2:3], words[1], *words[3:]]  # a total, and then its two parts
    roles = [word.role for word in words]
    plain = []
    for word, after in zip(words, [*roles[1:], ""], strict=False):
        role = KINDS.get(word.role, word.role)
        if role == "right" and (after in KINDS or (about_pegs and after == "misplaced")):
            continue  # "right, but in the wrong place" is one kind of marker
        if role == "right":
            role = _meaning_of_right(words, about_pegs)
        elif role == "b" and not (role := meaning_of_b(words) or habits.b):
            raise MastermindError(UNSETTLED_B)
        plain.append(Word(str(NUMBERS.get(word.text, word.text)), role))
    if "in place" in roles and "right" not in roles and not habits.misplaced:
        raise MastermindError("These clues give only the exact count. Add the misplaced one too.")
    return plain


def _names_a_marker(word: Word) -> bool:
    """Whether it is a name such as "black", and not a drawing of a marker, as "o" and "+" are."""
    return word.role in MARKERS and word.text.isalpha() and word.text != "o"


def _meaning_of_right(words: list[Word], about_pegs: bool) -> str:
    if len(words) == 1:
        return "win"
    nothing = len(words) == 2 and NUMBERS.get(words[0].text, words[0].text) in (0, "0")
    if nothing or (not about_pegs and any(word.role == "misplaced" for word in words)):
        return "exact"
    raise MastermindError("'Right' may mean only the right color. Write: 1 exact, 2 misplaced")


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
