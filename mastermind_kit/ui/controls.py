"""What screens are made of. A control is given a function that makes the next state.

These are for a panel's `draw` to call: they tell that panel what each press is to do.
"""

import binascii
from base64 import b64decode
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

import htpy as h
from markupsafe import Markup

from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html, pegs
from mastermind_kit.pictures.colors import look
from mastermind_kit.pictures.shapes import img
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import PRESETS, Rules, require_rules, title
from mastermind_kit.rules.responses import Response, all_responses
from mastermind_kit.work.state import State

T = TypeVar("T")
Act = Callable[[T], State]
PRIMARY, SIDED = "mm-primary", "mm-sided"
ERASE = h.button(".mm-erase", aria_label="Backspace")
PAGE_OPTIONS = (
    h.button(".mm-on-a-page", data_go="tab=hand-in")["Hand in"],
    h.button(".mm-on-a-page", data_afresh=True)["Start afresh"],
)


class InLesson(NamedTuple):
    """A lesson's ways on, for a widget's bar: one for while it is unfinished, and one for after."""

    skip: Markup
    onward: Markup


class Drawing(NamedTuple):
    """The state that is being drawn, and what each of its controls is to do."""

    state: State
    actions: dict[str, Act[str]]
    lesson: InLesson | None


drawing: ContextVar[Drawing] = ContextVar("drawing")


def action(key: str, act: Act[str]) -> dict[str, h.Attribute]:
    """The attribute that makes an element ask `act` for the next state, given its value."""
    drawing.get().actions[key] = act
    return {"data-action": key}


def to(**changes: Any) -> Callable[[], State]:
    """What a button does when it only changes some fields of the state."""
    return partial(replace, drawing.get().state, **changes)


def frame(
    body: h.Node,
    *,
    top: h.Node = None,
    panes: h.Node = None,
    side: h.Node = None,
    says: h.Node = None,
    right: bool | None = None,
    dock: h.Node = None,
    options: h.Node = None,
    kind: str = "",
    **more: h.Attribute,
) -> h.Node:
    """A screen. Its `dock` stays under the thumb, and ends in a `bar` of buttons.

    Above that is what it `says` in reply to a tap, in green or amber if the tap was `right` or not.
    A screen reader announces it. On a wide page, a screen of the kind SIDED has its `side`, its
    reply and its dock beside the body. `panes` are for an activity's own style to lay out.
    """
    state = drawing.get().state
    replies = bool(says or state.problem)
    status = h.div(".mm-says.mm-scrolls", role="status", tabindex=0 if says else None)[
        state.problem and html.alert(state.problem), says
    ]
    tones = {"mm-right": right is True, "mm-wrong": right is False}
    menu = (
        options is not None
        and h.details(".mm-menu")[
            h.summary(aria_label="Menu", role="button")["⋯"], h.div[options, PAGE_OPTIONS]
        ]
    )
    return h.div(class_=["mm-kit mm-panel", kind], tabindex=-1, data_view=state.view, **more)[
        menu,
        h.div(".mm-top")[top],
        panes,
        h.div(class_=["mm-body mm-scrolls", {"mm-whole": bool(side)}], tabindex=0)[body],
        side and h.div(".mm-side")[side],
        h.div(class_=["mm-dock", tones], data_reply=replies)[status, dock or bar()],
    ]


def bar(*buttons: h.Node, ends: bool | None = None) -> h.Node:
    """A screen's one bar of buttons. In a lesson it has Skip too, or Continue if the task `ends`.

    By default a task ends when its state is finished.
    """
    state, _, lesson = drawing.get()
    if not lesson or state.view:
        return h.div(".mm-controls.mm-buttons")[buttons]
    if state.summary().finished if ends is None else ends:
        return h.div(".mm-controls.mm-buttons.mm-ended")[buttons, lesson.onward]
    return h.div(".mm-controls.mm-buttons")[lesson.skip, buttons]


def verdict(right: bool, *more: h.Node) -> h.Node:
    """A reply's heading, and the rest of it."""
    return h.h2["Right!" if right else "Not quite"], more


def unseen(words: h.Node) -> h.Node:
    """What only a screen reader gets."""
    return h.span(".mm-unseen")[words]


def ending(title: str, *more: h.Node) -> h.Node:
    """The card that an activity ends on."""
    return h.div(".mm-ending.mm-center", data_key="ending", data_top=True)[h.h2[title], more]


def go(label: h.Node, place: str, kind: str = "mm-link") -> h.Node:
    """A way to another of the dashboard's screens. A notebook does not show it."""
    return h.button(class_=["mm-on-a-page", kind], data_go=place)[label]


def path(stops: Sequence[tuple[h.Element, h.Node, bool]], following: int | None) -> h.Node:
    """A list of places to go: each one's link or button, its words, and whether it is done."""
    items = []
    for i, (way, words, done) in enumerate(stops):
        badge = h.span(".mm-badge")["✓" if done else i + 1]
        items.append(
            h.li(class_={"mm-done": done, "mm-next": i == following}, data_reply=i == following)[
                way[badge, h.span[words]]
            ]
        )
    return h.ol(".mm-path")[items]


def legend(rules: Rules | None = None, red_and_white: bool = False) -> h.Node:
    """What the markers mean, and whether the secret may repeat a color."""
    exact, misplaced = (img(pegs.marker(kind, red_and_white), 0.75) for kind in (True, False))
    repeats = f" · {'repeats allowed' if rules.repeats else 'secret: no repeats'}" if rules else ""
    return h.p(".mm-small.mm-center")[exact, " exact ", misplaced, " misplaced", repeats]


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
    return h.div(".mm-controls")[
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


def responses(count: int, act: Act[Response], key: object = "", boxed: bool = False) -> h.Node:
    """A button for every response, drawn as its markers."""
    every = all_responses(count)
    buttons = [
        button(html.markers(r, count, boxed), partial(act, r), key=f"{r} {key}") for r in every
    ]
    return h.div(".mm-responses", data_arrows=True)[buttons]


# Entering text or a code. static/entry.js fills a tray's slots, on the board and everywhere else.


def draft(name: str) -> dict[str, h.Attribute]:
    """The attributes of a field or a tray, which keep what is half entered in the state."""
    state = drawing.get().state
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
    names = {"data-letter": color, "data-color": rules.palette.name_of(color), "translate": "no"}
    return tag(".mm-peg", names, style=style, **more)[color]


def palette(rules: Rules, faded: Container[str] = ()) -> h.Node:
    """A button for each color. Those that are `faded` still work."""
    keys = [
        peg(c, rules, h.button, aria_label=rules.palette.name_of(c), data_faded=c in faded)
        for c in rules.colors
    ]
    kinds = {"mm-palette": True, "mm-many": len(keys) >= 10}
    return h.div(class_=kinds, role="group", aria_label="Palette", data_arrows=True)[keys]


def slots(
    rules: Rules, number: h.Node = None, tapped: bool = False, erase: h.Node = ERASE
) -> h.Node:
    """The row that a code is entered in. Its slots fill in order, unless they are `tapped`."""
    slot = (h.button if tapped else h.span)(".mm-hole", data_key="slot", role=not tapped and "img")
    holes = h.div(".mm-pegs.mm-slots", data_arrows=tapped, translate="no")[[slot] * rules.pegs]
    return h.div(".mm-row.mm-current", data_key="current")[number and h.small[number], holes, erase]


def filled(code: str, rules: Rules, tapped: bool = False) -> str:
    """The code in the slots, or an error if one of them is empty."""
    if len(code.replace(" ", "")) < rules.pegs:
        how = "choose a color, then a slot" if tapped else "tap the colors"
        raise MastermindError(f"Fill all {rules.pegs} slots first: {how}.")
    return code


def entry(
    label: str, rules: Rules, verb: str, act: Act[str], key: str = "", beside: h.Node = None
) -> h.Node:
    """A tray to tap or type one code into. `key` tells this code from others with its label.

    It ends in the screen's bar, so it belongs in the dock.
    """
    name = f"{label} {key or rules.colors}"
    send = submit(verb, name, lambda code: act(filled(code, rules)), f"mm-submit {PRIMARY}")
    looks = {"class": "mm-tray mm-entry", "aria-label": label, "data-key": label}
    tray = h.div(looks, draft(name), role="group", tabindex=-1, data_focus=True)
    return tray[slots(rules), palette(rules), bar(beside, send, ends=False)]
