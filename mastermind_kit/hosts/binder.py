"""Links that open a public copy of the kit on mybinder.org, which runs notebooks for free."""

import re
from urllib.parse import quote

from mastermind_kit.app.lesson_files import FIRST_LESSON, lessons
from mastermind_kit.rules.messages import MastermindError, listed, quoted

BINDER = "https://mybinder.org"
DASHBOARD = "voila/render/notebooks/app.ipynb"
ADDRESS = re.compile(
    r"(?:https?://|ssh://git@|git@)?(?:www\.)?(?P<host>[\w-]+(?:\.[\w-]+)+(?::\d+(?=/))?)[/:]"
    r"(?P<path>[\w.~-]+(?:/[\w.~-]+?)+?)(?P<suffix>\.git)?(?:(?:/-)?/tree/(?P<ref>[\w./-]+?))?/?"
)
OWNER_AND_NAME_ONLY = {"github.com", "codeberg.org", "bitbucket.org"}  # other hosts nest groups
# After the owner and the name, these start a page inside a repository.
PAGES = {
    *("-", "blob", "branch", "branches", "browse", "commit", "commits", "issues", "pull", "pulls"),
    *("raw", "releases", "src", "tags", "wiki"),
}


def binder_links(address: str, ref: str | None = None, lesson: str | None = None) -> dict[str, str]:
    """The links to the notebooks, the dashboard and the lessons' pages, and a Markdown badge."""
    found = ADDRESS.fullmatch(address.strip())
    if not found or not _is_repository(found["host"].lower(), found["path"].split("/")):
        raise MastermindError(
            f"{quoted(address)} is not a repository's address. Give its front page, like "
            "https://github.com/OWNER/REPOSITORY, and any branch with --ref."
        )
    if found["host"].lower() == "github.com":
        source = f"gh/{found['path']}"
    elif found["host"].lower() == "gitlab.com":
        source = f"gl/{quote(found['path'], safe='')}"
    else:
        url = f"https://{found['host']}/{found['path']}{found['suffix'] or ''}"
        source = f"git/{quote(url, safe='')}"
    base = f"{BINDER}/v2/{source}/{quote(ref or _branch(found['ref'] or 'HEAD'), safe='')}"
    name = lesson and _notebook(lesson)
    paths = {
        "Lessons": f"lab/tree/notebooks/{quote(f'{name}.ipynb' if name else FIRST_LESSON)}",
        "Dashboard": DASHBOARD,
        "With no code": f"{DASHBOARD}?{f'lesson={quote(name)}' if name else 'tab=lessons'}",
    }
    links = {label: f"{base}?urlpath={quote(path, safe='')}" for label, path in paths.items()}
    return {**links, "Badge": f"[![Binder]({BINDER}/badge_logo.svg)]({links['Lessons']})"}


def _notebook(lesson: str) -> str:
    """A number stands for one of the kit's lessons. Any other name may be a fork's own."""
    if not lesson.isdecimal():
        return lesson.removesuffix(".ipynb")
    names = [path.stem for path in lessons()]
    for name in names:
        if name.startswith(f"{lesson:0>2}-"):
            return name
    raise MastermindError(f"There is no lesson {quoted(lesson)}. The kit's are {listed(names)}.")


def _is_repository(host: str, parts: list[str]) -> bool:
    deeper = parts[2:]
    return not deeper or (host not in OWNER_AND_NAME_ONLY and not PAGES.intersection(deeper))


def _branch(tree: str) -> str:
    """What follows /tree/ is a branch and then a folder, and either may hold slashes."""
    first = tree.split("/")[0]
    return first if first in ("main", "master", "HEAD") else tree
