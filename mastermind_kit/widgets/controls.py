"""Stock ipywidgets controls, dressed and labelled the same way everywhere."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import ipywidgets

from mastermind_kit.rules.presets import PRESETS, Rules, require_rules, title


def button(label: str, action: Callable[[], object], primary: bool = False) -> ipywidgets.Button:
    """A button that calls `action`."""
    made = ipywidgets.Button(description=label)
    made.on_click(lambda _: action())
    return made.add_class("mm-primary") if primary else made


def heading(text: str) -> ipywidgets.HTML:
    """A heading over a group of controls."""
    return ipywidgets.HTML(f"<h2>{escape(text)}</h2>")


def row(*children: ipywidgets.Widget) -> ipywidgets.Box:
    """Controls side by side, wrapping on a narrow screen."""
    return ipywidgets.Box(children).add_class("mm-controls")


def menu(label: str, options: Iterable[Any], **traits: object) -> ipywidgets.Dropdown:
    """A labelled menu."""
    return ipywidgets.Dropdown(description=label, options=list(options), **traits)


def on_change(control: ipywidgets.Widget, action: Callable[[], object]) -> None:
    """Call `action` whenever the control's value changes."""
    control.observe(lambda _: action(), "value")


def game_options(
    rules: Rules, games: Iterable[Rules] = PRESETS.values()
) -> list[tuple[str, Rules]]:
    """Games as a menu's options, with `rules` among them."""
    return [(title(each), each) for each in dict.fromkeys([*games, rules])]


def game_menu(rules: Rules, games: Iterable[Rules] = PRESETS.values()) -> ipywidgets.Dropdown:
    """A menu of games, with `rules` among them and chosen."""
    return menu("Game", game_options(require_rules(rules), games), value=rules)
