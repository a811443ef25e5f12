"""What each exercise is tested on, and the mistakes that it can name."""

from functools import cache
from itertools import combinations, product

from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.presets import CODE_BREAKER
from mastermind_kit.teaching import mistakes
from mastermind_kit.teaching import solutions as right
from mastermind_kit.teaching.checking import Case, Function, Task

ADVICE: dict[Function, str] = {each.respond: each.explanation for each in mistakes.MISTAKES}


def _codes(pegs: int) -> list[str]:
    return ["".join(code) for code in product("RBY", repeat=pegs)]


@cache
def _pairs() -> list[Case]:
    dice = Dice(0, CODE_BREAKER, "exercises")
    small = [pair for pegs in (1, 2, 3) for pair in product(_codes(pegs), repeat=2)]
    return small + [(dice.code(True), dice.code(True)) for _ in range(181)]


@cache
def _sets() -> list[Case]:
    dice = Dice(0, CODE_BREAKER, "exercises")
    small = [list(codes) for size in (1, 2, 3) for codes in combinations(_codes(2), size)]
    large = [sorted({dice.code(True) for _ in range(size // 4)}) for size in range(16, 56)]
    return [(codes,) for codes in small + large]


@cache
def _sets_with_guesses() -> list[Case]:
    return [(codes, g) for (codes,) in _sets() for g in (codes[0], "RBBG"[: len(codes[0])])]


@cache
def _codes_with_clues() -> list[Case]:
    """Each pair with its own response, and with those of two similar codes."""
    return [
        (code, guess, right.respond(guess, secret))
        for guess, code in _pairs()
        for secret in dict.fromkeys([code, code[1:] + code[0], code[1:] + "B"])
    ]


@cache
def _sets_with_clues() -> list[Case]:
    return [(codes, g, right.respond(g, codes[-1])) for codes, g in _sets_with_guesses()]


def _at_least(code: str, guess: str, response: tuple[int, int]) -> bool:
    exact, misplaced = right.respond(guess, code)
    return exact >= response[0] and misplaced >= response[1]


def _at_least_in_all(code: str, guess: str, response: tuple[int, int]) -> bool:
    given = right.respond(guess, code)
    return given[0] >= response[0] and sum(given) >= sum(response)


def _removing_in_place(codes: list[str], guess: str, response: tuple[int, int]) -> list[str]:
    codes = list(codes)
    for code in codes:
        if not right.fits(code, guess, response):
            codes.remove(code)
    return codes


AT_LEAST = "That keeps a code that does better than the response. It must do exactly as well."

COUNT_EXACT = Task(
    right.count_exact,
    "Go through the positions with range(len(guess)), and compare guess[i] with secret[i].",
    _pairs,
    {
        lambda g, s: sum(peg in s for peg in g): (
            "That counts a peg whose color is anywhere in the secret. Compare the same position."
        ),
        lambda g, s: int(g[0] == s[0]): (
            "That looks at the first position only. Is your return inside the loop?"
        ),
    },
)
COUNT_SHARED = Task(
    right.count_shared,
    "For each color in set(guess), add the min of guess.count(color) and secret.count(color).",
    _pairs,
    {
        lambda g, s: sum(peg in s for peg in g): ADVICE[mistakes.every_peg_earns],
        lambda g, s: sum(peg in g for peg in s): (
            "That counts every peg of the secret whose color was guessed. "
            "Each peg of the guess pairs only once."
        ),
        lambda g, s: len(set(g) & set(s)): ADVICE[mistakes.one_marker_a_color],
        lambda g, s: sum(min(g.count(peg), s.count(peg)) for peg in g): (
            "That counts a color again each time it repeats. Loop over set(guess)."
        ),
    },
)
RESPOND = Task(
    right.respond,
    "Call your two functions. The shared pegs that are not exact are misplaced.",
    _pairs,
    ADVICE,
)
FITS = Task(
    right.fits,
    "Pretend that the code is the secret. Would the guess get this very response?",
    _codes_with_clues,
    {
        _at_least: AT_LEAST,
        _at_least_in_all: AT_LEAST + " Compare with ==.",
        lambda c, g, r: right.count_exact(g, c) == r[0]: (
            "That compares only the exact pegs. The misplaced ones must agree too."
        ),
        lambda c, g, r: c[: r[0]] == g[: r[0]] and right.fits(c, g, r): (
            "That reads a marker's place as a peg's place. Markers tell how many, never which."
        ),
    },
)
KEEP_FITTING = Task(
    right.keep_fitting,
    "Start with an empty list, and append each code that fits. Keep them in the same order.",
    _sets_with_clues,
    {
        lambda codes, g, r: [c for c in codes if _at_least(c, g, r)]: AT_LEAST,
        lambda codes, g, r: [c for c in codes if not right.fits(c, g, r)]: (
            "That keeps the codes that do not fit. Turn the test around."
        ),
        _removing_in_place: (
            "Removing from a list while you loop over it skips codes. Build a new list."
        ),
    },
)
SPLIT = Task(
    right.split,
    "List the response that each code gives, then count how often each response is in that list.",
    _sets_with_guesses,
    {
        lambda codes, g: dict.fromkeys(right.split(codes, g), 1): (
            "That sets each count to 1. Add 1 to the count for every code."
        ),
        lambda codes, g: {r: right.keep_fitting(codes, g, r) for r in right.split(codes, g)}: (
            "Those are the parts themselves. Return how many codes each holds."
        ),
    },
)
WORST_CASE = Task(
    right.worst_case,
    "split gives a dict. The sizes of the parts are its .values().",
    _sets_with_guesses,
    {
        lambda codes, g: min(right.split(codes, g).values()): (
            "That is the smallest part, the best case. The worst case is the largest."
        ),
        lambda codes, g: len(right.split(codes, g)): (
            "That is the number of parts. The worst case is the size of the largest."
        ),
        lambda codes, g: max(right.split(codes, g)): (
            "max of a dict gives its largest key. Take the max of its .values()."
        ),
    },
)
CAREFUL = Task(
    right.careful,
    "Try each code as the guess, and remember the one whose worst_case is smallest so far.",
    _sets,
    {
        lambda codes: max(codes, key=lambda g: right.worst_case(codes, g)): (
            "That picks the largest worst case. A good guess has the smallest."
        ),
        lambda codes: min(right.worst_case(codes, g) for g in codes): (
            "That is the size of the worst case. Return the guess that achieves it."
        ),
        lambda codes: codes[0]: "That is always the first code. Compare their worst cases.",
    },
    lambda case, got, expected: (
        got in case[0] and right.worst_case(case[0], got) == right.worst_case(case[0], expected)
    ),
)
