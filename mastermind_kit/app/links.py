"""Binder links for a public copy of the repository."""

import re
from urllib.parse import quote

from mastermind_kit.app.lessons import FIRST_LESSON
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.words import quoted

BINDER = "https://mybinder.org"
PATHS = {
    "Lessons": f"lab/tree/notebooks/{FIRST_LESSON}",
    "Dashboard": "voila/render/notebooks/app.ipynb",
}
ADDRESS = re.compile(
    r"(?:https?://|ssh://git@|git@)?(?:www\.)?(?P<host>[\w-]+(?:\.[\w-]+)+(?::\d+(?=/))?)[/:]"
    r"(?P<path>[\w.~-]+(?:/[\w.~-]+?)+?)(?P<suffix>\.git)?(?:(?:/-)?/tree/(?P<ref>[\w./-]+?))?/?"
)


def binder_links(address: str, ref: str | None = None) -> dict[str, str]:
    """The links to the lessons and the dashboard, and a Markdown badge."""
    found = ADDRESS.fullmatch(address.strip())
    on_github = found and found["host"].lower() == "github.com"
    if not found or (on_github and found["path"].count("/") != 1):
        raise MastermindError(
            f"{quoted(address)} is not a repository's address. "
            "Give one like https://github.com/OWNER/REPOSITORY."
        )
    if on_github:
        source = f"gh/{found['path']}"
    elif found["host"].lower() == "gitlab.com":
        source = f"gl/{quote(found['path'], safe='')}"
    else:
        url = f"https://{found['host']}/{found['path']}{found['suffix'] or ''}"
        source = f"git/{quote(url, safe='')}"
    base = f"{BINDER}/v2/{source}/{quote(ref or found['ref'] or 'HEAD', safe='')}"
    links = {name: f"{base}?urlpath={quote(path, safe='')}" for name, path in PATHS.items()}
    return {**links, "Badge": f"[![Binder]({BINDER}/badge_logo.svg)]({links['Lessons']})"}
