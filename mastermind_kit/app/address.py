"""What the dashboard's address asks for: /?game=code-breaker&seed=7&tab=quiz, or ?lesson=NAME"""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from mastermind_kit.activities.play.ending import hidden, revealed
from mastermind_kit.coach.puzzle import Puzzle, puzzle_of
from mastermind_kit.game_text.read_game import read_game
from mastermind_kit.game_text.read_rules import read_rules, spell_rules
from mastermind_kit.rules.messages import MastermindError, listed, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_quick
from mastermind_kit.rules.responses import Code
from mastermind_kit.work.state import rows_in_short

SWITCH = {"on": True, "1": True, "yes": True, "off": False, "0": False, "no": False}


class Address(NamedTuple):
    """The choices, and a sentence for each value that had to be set aside."""

    rules: Rules = CODE_BREAKER
    seed: int | None = None
    tab: str | None = None
    problems: tuple[str, ...] = ()
    chose_a_game: bool = False
    lesson: str = ""
    section: str = ""  # its number, or its heading
    puzzle: Puzzle | None = None  # from the teacher's own clues
    field: bool = True  # beside the board
    secret: Code | None = None  # of a game that someone has shared
    board: str = ""  # the attempt that is on the board, if that is not the link's own game
    view: str = ""  # one of a widget's other screens


def read_choices(query: str) -> dict[str, str]:
    """Each choice as it was written. A second question mark counts as an ampersand."""
    return dict(parse_qsl(query[:2000].replace("?", "&"), keep_blank_values=True))


def read_address(query: str, tabs: Collection[str]) -> Address:
    """Read a query string. A bad value falls back to its default.

    >>> read_address("?game=easy&seed=7", ["play"]).seed
    7
    """
    given = read_choices(query)
    if given.get("tab", "").lower() == "strategies":
        given = {"lesson": "06-strategies", **given, "tab": "lessons"}
    rules, seed, tab, chose_a_game, puzzle = CODE_BREAKER, None, None, False, None
    problems = []
    if "game" in given:
        try:
            rules, chose_a_game = require_quick(read_rules(given["game"])), True
        except MastermindError as error:
            problems.append(str(error))
    if re.fullmatch(r"-?\d{1,40}", given.get("seed", "").strip()):
        seed = int(given["seed"])
    elif "seed" in given:
        problems.append(
            f"The seed {quoted(given['seed'])} is not a whole number of up to 40 digits, such as 7."
        )
    if given.get("tab", "").lower() in tabs:
        tab = given["tab"].lower()
    elif "tab" in given:
        problems.append(f"There is no tab {quoted(given['tab'])}. Choose {listed(tabs, 'or')}.")
    if given.get("clues", "").strip():
        try:
            puzzle = read_puzzle(given["clues"], rules)
        except MastermindError as error:
            problems.append(f"The link's clues make no puzzle. {error}")
    lesson, section = given.get("lesson", "").removesuffix(".ipynb"), given.get("section", "")
    tab = "lessons" if lesson else tab or ("puzzles" if puzzle else None)
    if (field := given.get("field", "on").lower()) not in SWITCH:
        problems.append(f"The field can be on or off, but not {quoted(field)}.")
    secret = None
    try:
        secret = revealed(int(given["shared"][:12]), rules) if "shared" in given else None
    except ValueError:
        problems.append("The shared game's number is not right.")
    choices = chose_a_game, lesson, section, puzzle, SWITCH.get(field, True), secret
    moves = given.get("board", ""), given.get("view", "")
    return Address(rules, seed, tab, tuple(problems), *choices, *moves)


@lru_cache(maxsize=1)
def read_puzzle(clues: str, rules: Rules) -> Puzzle:
    """Clues on one line, with a comma, a semicolon or a slash between them.

    >>> read_puzzle("RRBB 1 0, RGYY 0 1; GPBO 1 2 / RYOB 1 1", CODE_BREAKER).solution
    'GOGB'
    """
    if not re.search(r"\d", clues):
        raise MastermindError("Write each as a guess and two numbers, like: RBYG 1 2; RRBB 0 1")
    lines = re.sub(rf"[;/]|,(?=\s*\w{{{rules.pegs}}}\W+\d)", "\n", clues)
    return puzzle_of(read_game(lines, rules))


def write_address(address: Address) -> str:
    """The query string that asks for this, without its question mark."""
    return urlencode(choices_of(address))


def with_query(base: str, query: str) -> str:
    """A link with these choices after any that it has, such as a token."""
    return f"{base}{'&' if '?' in base else '?'}{query}"


def choices_of(address: Address) -> dict[str, object]:
    """The choices that have been made, each spelled in its one standard way."""
    choices = {
        "game": spell_rules(address.rules),
        "seed": address.seed,
        "shared": address.secret and hidden(address.secret, address.rules),
        "clues": address.puzzle and "; ".join(rows_in_short(address.puzzle)),
        "field": None if address.field else "off",
        "tab": None if address.lesson else address.tab,
        "lesson": address.lesson or None,
    }
    return {name: value for name, value in choices.items() if value is not None}
