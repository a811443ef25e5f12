"""What the dashboard's address asks for: /?game=code-breaker&seed=7&tab=quiz"""

import re
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from mastermind_kit.game_text.read_rules import read_rules, spell_rules
from mastermind_kit.rules.messages import MastermindError, listed, quoted
from mastermind_kit.rules.presets import CODE_BREAKER, Rules, require_quick


class Address(NamedTuple):
    """The choices, and a sentence for each value that had to be set aside."""

    rules: Rules = CODE_BREAKER
    seed: int | None = None
    tab: str | None = None
    problems: tuple[str, ...] = ()
    chose_a_game: bool = False


def read_choices(query: str) -> dict[str, str]:
    """Each choice as it was written. A second question mark counts as an ampersand."""
    return dict(parse_qsl(query[:2000].replace("?", "&"), keep_blank_values=True))


def read_address(query: str, tabs: Collection[str]) -> Address:
    """Read a query string. A bad value falls back to its default.

    >>> read_address("?game=easy&seed=7", ["play"]).seed
    7
    """
    given = read_choices(query)
    rules, seed, tab, _, chose_a_game = Address()
    problems = []
    if "game" in given:
        try:
            rules, chose_a_game = require_quick(read_rules(given["game"])), True
        except MastermindError as error:
            problems.append(f"{error} Here is {rules.name} instead.")
    if re.fullmatch(r"-?\d{1,40}", given.get("seed", "").strip()):
        seed = int(given["seed"])
    elif "seed" in given:
        problems.append(
            f"The seed {quoted(given['seed'])} is not a whole number of up to 40 digits, "
            "such as 7. This game has a random secret instead."
        )
    if given.get("tab", "").lower() in tabs:
        tab = given["tab"].lower()
    elif "tab" in given:
        problems.append(f"There is no tab {quoted(given['tab'])}. Choose {listed(tabs, 'or')}.")
    return Address(rules, seed, tab, tuple(problems), chose_a_game)


def write_address(address: Address) -> str:
    """The query string that asks for this, without its question mark."""
    choices = {"game": spell_rules(address.rules), "seed": address.seed, "tab": address.tab}
    return urlencode(
        {name: value for name, value in choices.items() if value not in (None, "play")}
    )
