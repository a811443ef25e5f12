"""The teacher's page: the students' link with its QR code, over the live picture of the class."""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

import segno

from mastermind_kit.app.address import Address, write_address
from mastermind_kit.app.tabs import TABS
from mastermind_kit.game_text.read_rules import spell_rules
from mastermind_kit.pictures import html
from mastermind_kit.rules.presets import PRESETS, title


def teacher_page(key: str, links: Sequence[str], network: str, address: Address) -> str:
    """`links` reach the server on each of its networks, and `network` is the chosen one."""
    hosts = {urlsplit(link).netloc: link for link in links}
    base = hosts.get(network, links[0])
    link = f"{base}{'&' if '?' in base else '?'}{write_address(address)}"
    games = {spell_rules(rules): title(rules) for rules in [*PRESETS.values(), address.rules]}
    problems = list(address.problems)
    if urlsplit(base).hostname == "127.0.0.1":
        problems.append(
            "This link works on this computer only. For phones, start with --host 0.0.0.0."
        )
    return Template(Path(__file__).with_name("teacher.html").read_text("utf-8")).substitute(
        key=escape(key),
        link=escape(link),
        qr=segno.make(link, error="l", micro=False).svg_data_uri(light="#fff", omitsize=True),
        games=_options(games, spell_rules(address.rules)),
        seed="" if address.seed is None else address.seed,
        tabs=_options({name: tab.label for name, tab in TABS.items()}, address.tab or "play"),
        networks=_options({host: host for host in hosts}, network),
        one_network="" if len(hosts) > 1 else "hidden",
        problems="".join(map(html.alert, problems)),
    )


def _options(labels: Mapping[str, str], chosen: str) -> str:
    options = ""
    for value, label in labels.items():
        selected = " selected" if value == chosen else ""
        options += f'<option value="{escape(value)}"{selected}>{escape(label)}</option>'
    return options
