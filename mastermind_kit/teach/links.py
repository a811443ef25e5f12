"""The teacher's form that makes the students' link, and its QR code."""

from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

import htpy as h
import segno

from mastermind_kit.app.address import Address, read_address, with_query, write_address
from mastermind_kit.app.lesson_sections import Lesson
from mastermind_kit.app.tabs import TABS
from mastermind_kit.pictures import html
from mastermind_kit.rules.presets import PRESETS, title

LESSON = "lesson/"  # tells a lesson from a tab, in the menu that has both
FIRST = f"{LESSON}01-play"


def form(lessons: Sequence[Lesson], seed: str, networks: Sequence[str] = ()) -> h.Node:
    """static/teacher.js fills it from the page's address, and puts the link under it."""
    games = {name: title(PRESETS[name]) for name in ["easy", *PRESETS]}
    places = {LESSON + each.name: f"Lesson: {each.title}" for each in lessons}
    places |= {name: tab.label for name, tab in TABS.items()}

    def menu(label: str, name: str, options: Mapping[str, str]) -> h.Node:
        return h.label[label, h.select(name=name)[[h.option(value=v)[options[v]] for v in options]]]

    more = (
        menu("Field of candidates", "field", {"on": "Shown", "off": "Hidden, for a test"}),
        h.label["Your own colors", h.input(name="colors", placeholder="red green black pink")],
        h.label["Your own puzzle", h.input(name="clues", placeholder="YBOW 1 1; WBOR 0 3; …")],
    )
    fields = h.div[
        menu("Opens on", "tab", places),
        menu("Game", "game", games),
        h.label["Seed", h.input(name="seed", value=seed, size=6, inputmode="numeric")],
        len(networks) > 1 and menu("Network", "network", {each: each for each in networks}),
    ]
    return (
        h.h2["The students' link"],
        h.form(autocomplete="off")[fields, html.folded("More choices", h.div[more])],
        h.p(".mm-small")["With a seed, everyone gets the same secret, quiz and puzzles."],
        h.div("#made"),
    )


def chosen(choices: Mapping[str, str]) -> Address:
    """What the form asks for."""
    asked = {name: choices.get(name, "").strip() for name in ("game", "seed", "clues", "field")}
    if colors := choices.get("colors", "").strip():
        asked["game"] += f", colors {colors}"
    place = choices.get("tab", FIRST)
    place = "puzzles" if place in (FIRST, "play") and asked["clues"] else place
    asked["tab" if place in TABS else "lesson"] = place.removeprefix(LESSON)
    return read_address(urlencode({name: text for name, text in asked.items() if text}), TABS)


def link(base: str, address: Address) -> h.Renderable:
    """The link with its QR code. With a problem there is none: it would be to another game."""
    if address.problems:
        return h.fragment[map(html.alert, address.problems)]
    whole = with_query(base, write_address(address))
    return h.fragment[qr_code(whole, id="qr"), h.a("#link", href=whole)[whole]]


def qr_code(address: str, **more: h.Attribute) -> h.Node:
    """A picture that a phone's camera can follow."""
    qr = segno.make(address, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True)
    return h.img(src=qr, alt="A QR code for the students' link", **more)
