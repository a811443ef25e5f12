"""The controls that panels share, as HTML."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from html import escape
from typing import TypeVar

from mastermind_kit.pictures import html
from mastermind_kit.pictures.paints import look
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import PRESETS, Rules, require_rules, title
from mastermind_kit.rules.responses import Response, all_responses
from mastermind_kit.widgets.panel import Panel

T = TypeVar("T")


def menu(
    panel: Panel, label: str, options: Mapping[T, str], chosen: T, act: Callable[[T], object]
) -> str:
    """A menu of values with their names."""
    values = {str(i): value for i, value in enumerate(options)}
    items = ""
    for i, value in values.items():
        selected = " selected" if value == chosen else ""
        items += f'<option value="{i}"{selected}>{escape(options[value])}</option>'
    action = panel.action(lambda i: i in values and act(values[i]), f"menu {label}")
    return f'<select aria-label="{escape(label)}" {action}>{items}</select>'


def game_menu(
    panel: Panel, chosen: Rules, act: Callable[[Rules], object], games: Iterable[Rules]
) -> str:
    """A menu of these games, and of the chosen one."""
    return menu(panel, "Game", {each: title(each) for each in [*games, chosen]}, chosen, act)


def entry(panel: Panel, label: str, rules: Rules, submit: str, act: Callable[[str], object]) -> str:
    """Slots to tap or type a code into, as on the board. The browser holds it until `submit`."""

    def entered(code: str) -> None:
        if len(code) < rules.pegs:
            raise MastermindError(f"Fill all {rules.pegs} slots first: tap the colors.")
        act(code)

    keys = []
    for color in rules.colors:
        name, (fill, ink) = rules.palette.name_of(color), look(color, rules.palette)
        style = f"background-color:{fill};color:{ink}"
        keys.append(f'<button data-peg aria-label="{name}" style="{style}">{color}</button>')
    slots = "".join(
        f'<span role="img" aria-label="Position {i + 1}: empty"></span>' for i in range(rules.pegs)
    )
    return (
        f'<div class="mm-entry" role="group" aria-label="{escape(label)}" tabindex="-1">'
        f'<div class="mm-slots">{slots}<button class="mm-erase" aria-label="Backspace"></button>'
        f'<button class="mm-primary" {panel.action(entered)}>{escape(submit)}</button></div>'
        f'<div class="mm-keys" data-arrows>{"".join(keys)}</div></div>'
    )


def responses(panel: Panel, pegs: int, act: Callable[[Response], object]) -> str:
    """A button for every response, drawn as its markers."""
    buttons = [
        panel.button(html.markers(each, pegs), partial(act, each)) for each in all_responses(pegs)
    ]
    key = f'<p class="mm-small">{html.MARKER_KEY}</p>'
    return f'<div class="mm-responses" data-arrows>{"".join(buttons)}</div>{key}'


def games_with(rules: Rules) -> list[Rules]:
    """The presets, and these rules if they are no preset."""
    return list(dict.fromkeys([*PRESETS.values(), require_rules(rules)]))


def row(*parts: str) -> str:
    """Controls side by side, wrapping on a narrow screen."""
    return f'<div class="mm-controls">{"".join(parts)}</div>'


def pager(panel: Panel, noun: str, number: int, last: int, go: Callable[[int], object]) -> str:
    """A numbered heading, between buttons that go back and on."""

    def arrow(sign: str, name: str, to: int) -> str:
        if not 1 <= to <= last:
            return f'<button aria-label="{name} {noun}" disabled>{sign}</button>'
        return panel.button(sign, lambda: go(to), key=name, name=f"{name} {noun}")

    heading = f"<b>{noun.capitalize()} {number}</b>"
    back, on = arrow("&lsaquo;", "Previous", number - 1), arrow("&rsaquo;", "Next", number + 1)
    return f'<span class="mm-pager">{back}{heading}{on}</span>'


def wall(tiles: Iterable[str], pegs: int, kind: str = "") -> str:
    """Buttons for codes, in as many columns as fit."""
    return f'<div class="mm-tiles {kind}" style="--pegs:{pegs}" data-arrows>{"".join(tiles)}</div>'
