"""What screens are made of. A control is given a function that makes the next state.

These are for a panel's `draw` to call: they tell that panel what each press is to do.
"""

import binascii
from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import htpy as h

from mastermind_kit.coach.steps.step import Step
from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import argument_html, html
from mastermind_kit.pictures.colors import look
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import PRESETS, Rules, require_rules, title
from mastermind_kit.rules.responses import Response, all_responses
from mastermind_kit.work.state import State

T = TypeVar("T")
Act = Callable[[T], State]
PRIMARY = "mm-primary"
drawing: ContextVar[tuple[State, dict[str, Act[str]]]] = ContextVar("a state, and its actions")


def action(key: str, act: Act[str]) -> dict[str, h.Attribute]:
    """The attribute that makes an element ask `act` for the next state, given its value."""
    drawing.get()[1][key] = act
    return {"data-action": key}


def to(**changes: Any) -> Callable[[], State]:
    """What a button does when it only changes some fields of the state."""
    return partial(replace, drawing.get()[0], **changes)


def frame(top: h.Node, left: h.Node = None, right: h.Node = None, pinned: bool = False) -> h.Node:
    """Parts across the top, then two columns that stack on a phone. The left may stay in view."""
    columns = h.div(".mm-columns")[h.div(class_={"mm-pinned": pinned})[left], h.div[right]]
    return h.div(".mm-kit.mm-panel", tabindex=-1)[top, columns if left else None]


def part(name: str, inside: h.Node, reply: object = False) -> h.Node:
    """A part of a screen. One that is the `reply` is brought into view after a press."""
    return h.div(class_=f"mm-{name} mm-part", data_reply=bool(reply))[inside]


def status(inside: h.Node, reply: object = False) -> h.Node:
    """The part that a screen reader announces. It starts with why a press was refused."""
    problem = drawing.get()[0].problem
    shown = h.div(".mm-status.mm-part", role="status", data_reply=bool(reply))
    return shown[problem and html.alert(problem), inside]


def row(*parts: h.Node) -> h.Node:
    """Controls side by side, wrapping on a narrow screen."""
    return h.div(".mm-controls")[parts]


def button(
    label: h.Node, act: Callable[[], State], kind: str = "", key: str = "", **more: h.Attribute
) -> h.Node:
    """A button. Its `key`, or else its label, tells it from others, now and on earlier screens."""
    press = action(key or str(label), lambda _: act())
    return h.button(press, class_=[kind], **more)[label]


def toggle(
    label: h.Node, act: Callable[[], State], on: bool, kind: str = "", key: str = ""
) -> h.Node:
    """A button that shows whether it is the chosen one."""
    return button(label, act, kind, key, aria_pressed="true" if on else "false")


def menu(label: str, options: Mapping[T, str], chosen: T, act: Act[T]) -> h.Node:
    """A menu of values with their names."""
    values = {spell_rules(v) if isinstance(v, Rules) else str(v): v for v in options}
    stay = to()
    choose = action(f"menu {label}", lambda i: act(values[i]) if i in values else stay())
    items = [h.option(value=i, selected=v == chosen)[options[v]] for i, v in values.items()]
    return h.select(choose, aria_label=label)[items]


def game_menu(chosen: Rules, act: Act[Rules], games: Iterable[Rules]) -> h.Node:
    """A menu of these games, and of the chosen one."""
    return menu("Game", {each: title(each) for each in [*games, chosen]}, chosen, act)


def games_with(rules: Rules) -> list[Rules]:
    """The presets, and these rules if they are no preset."""
    return list(dict.fromkeys([*PRESETS.values(), require_rules(rules)]))


def pager(noun: str, number: int, last: int, go: Act[int], first: int = 1) -> h.Node:
    """A numbered heading, between buttons that go back and on."""
    back, on = partial(go, max(first, number - 1)), partial(go, min(last, number + 1))
    return h.span(".mm-pager")[
        button("‹", back, aria_label=f"Previous {noun}", disabled=number == first),
        h.b[f"{noun.capitalize()} {number}" if number else "Start"],
        button("›", on, aria_label=f"Next {noun}", disabled=number == last),
    ]


def upload(read: Act[bytes], limit: int = MAX_BYTES, **more: h.Attribute) -> h.Node:
    """A file chooser. It stops just past the limit, where a stock one would send a whole film."""
    stay = to()

    def chosen(encoded: str) -> State:
        with suppress(binascii.Error):
            return read(b64decode(encoded.encode()))
        return stay()

    return h.input(action("upload", chosen), type="file", data_limit=limit + 1, **more)


def responses(pegs: int, act: Act[Response], key: object = "") -> h.Node:
    """A button for every response, drawn as its markers."""
    every = all_responses(pegs)
    buttons = [button(html.markers(r, pegs), partial(act, r), key=f"{r} {key}") for r in every]
    return h.div(".mm-responses", data_arrows=True)[buttons], h.p(".mm-small")[html.MARKER_KEY]


def stepwise(steps: Sequence[Step], count: int, show: Act[int]) -> h.Node:
    """So many steps of an argument, and a button for the next."""
    more = button(f"Next step: {count + 1} of {len(steps)}", partial(show, count + 1), key="step")
    shown = argument_html.argument(steps, count)
    return shown, h.div(data_reply=True)[count < len(steps) and more]


# Entering text or a code. static/entry.js fills a tray's slots, on the board and everywhere else.


def draft(name: str) -> dict[str, h.Attribute]:
    """The attributes of a field or a tray, which keep what is half entered in the state."""
    state = drawing.get()[0]
    action(name, lambda text: replace(state, drafts={**state.drafts, name: text[: MAX_BYTES + 1]}))
    return {"data-draft": name, "data-text": state.drafts.get(name, "")}


def submit(label: str, name: str, act: Act[str], kind: str = "", clears: bool = True) -> h.Node:
    """A button that hands `act` what was entered in the draft of that name."""

    def and_clear(text: str) -> State:
        state = act(text)
        return replace(state, drafts={k: v for k, v in state.drafts.items() if k != name})

    send = action(f"send {name}", and_clear if clears else act)
    return h.button(send, class_=[kind], data_sends=name)[label]


def peg(color: str, rules: Rules, tag: h.Element = h.span, **more: h.Attribute) -> h.Node:
    """A peg on a tray."""
    style = "background-color:{};color:{}".format(*look(color, rules.palette))
    return tag(".mm-peg", style=style, data_color=rules.palette.name_of(color), **more)[color]


def palette(rules: Rules, **more: h.Attribute) -> h.Node:
    """A button for each color."""
    keys = [peg(c, rules, h.button, aria_label=rules.palette.name_of(c)) for c in rules.colors]
    kinds = {"mm-palette": True, "mm-many": len(keys) >= 10}
    return h.div(class_=kinds, role="group", aria_label="Palette", data_arrows=True, **more)[keys]


def slots(rules: Rules, send: h.Node, tapped: bool = False) -> h.Node:
    """A code's slots, and its buttons. The slots fill in order, unless they are `tapped`."""
    slot = (h.button if tapped else h.span)(".mm-hole", data_key="slot", role=not tapped and "img")
    erase = not tapped and h.button(".mm-erase", aria_label="Backspace")
    holes = h.div(".mm-pegs.mm-slots", data_arrows=tapped)[[slot] * rules.pegs]
    return holes, h.div(".mm-response")[erase, send]


def filled(code: str, rules: Rules, tapped: bool = False) -> str:
    """The code in the slots, or an error if one of them is empty."""
    if len(code.replace(" ", "")) < rules.pegs:
        how = "choose a color, then a space" if tapped else "tap the colors"
        raise MastermindError(f"Fill all {rules.pegs} slots first: {how}.")
    return code


def entry(label: str, rules: Rules, verb: str, act: Act[str], key: str = "") -> h.Node:
    """A tray to tap or type one code into. `key` tells this code from others with its label."""
    name = f"{label} {key or rules.colors}"
    send = submit(verb, name, lambda code: act(filled(code, rules)), "mm-submit")
    looks = {"class": "mm-tray mm-entry", "style": f"--pegs:{rules.pegs}", "aria-label": label}
    tray = h.div(looks, draft(name), role="group", tabindex=-1, data_key=label, data_focus=True)
    return tray[h.div(".mm-row")[slots(rules, send)], palette(rules)]
