"""What the dashboard tells the teacher when it starts: where it is, and who can reach it."""

import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlencode

import psutil


class Options(NamedTuple):
    """How to serve: `size` kernels are warmed, and up to `cap` visitors are let in."""

    host: str
    port: int
    browser: bool
    token: str | None
    size: int
    cap: int


def on_loopback(host: str) -> bool:
    """Whether only this computer can reach the address."""
    return ip_address(host).is_loopback


def visitor_links(options: Options, port: int) -> list[str]:
    """The links that reach the dashboard, one for each network that it listens on."""
    hosts = [options.host]
    if ip_address(options.host).is_unspecified:
        every = [each for card in psutil.net_if_addrs().values() for each in card]
        own = [each.address for each in every if each.family == socket.AF_INET]
        hosts = [host for host in own if not on_loopback(host)] or ["127.0.0.1"]
    query = f"?{urlencode({'token': options.token})}" if options.token else ""
    return [f"http://{host}:{port}/{query}" for host in hosts]


def opening_words(options: Options, port: int, teachers_link: str | None = None) -> str:
    """The address, and what listening there exposes."""
    lines = []
    if port != options.port:
        lines.append(f"Port {options.port} is in use, so this is port {port}.")
    links = " or ".join(visitor_links(options, port))
    if on_loopback(options.host):
        lines.append(f"The dashboard is at {links} (this computer only).")
    else:
        who = "has the link" if options.token else "finds this port (add --token to prevent that)"
        lines += [
            f"Students open {links}",
            f"Anyone on the network who {who} can play, and use this computer's memory and "
            f"processor, up to {options.cap} visitors. They cannot run code or read files. "
            "The traffic is not encrypted.",
        ]
    if teachers_link:
        lines.append(f"Your own page, with a QR code and the class's answers: {teachers_link}")
    if options.size:
        lines.append(f"Warming up for {options.size}...")
    return "\n".join(lines)
