"""The site's page for teachers. Her files are read here, in her own browser."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import htpy as h

from mastermind_kit.pictures import html
from mastermind_kit.rules.messages import MastermindError, counted
from mastermind_kit.teach import links, unit
from mastermind_kit.teach.collect import collect
from mastermind_kit.teach.roster import as_read, read_roster


def start(post: Callable[[str], object]) -> Callable[[Any], object]:
    """Returns what answers the page's requests, in turn."""
    return lambda request: post(json.dumps(answer(request.to_py())))


def answer(request: dict[str, Any]) -> dict[str, str]:
    """The `html` to show for a link's choices, or for some files; and then each file made."""
    if "query" in request:
        address = links.chosen(dict(parse_qsl(request["query"])))
        base = request["base"]
        return {"html": str(h.fragment[links.link(base, address), unit.draw(base, address)])}
    try:
        with tempfile.TemporaryDirectory() as folder:
            for name, data in request["files"]:
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(data)
            listed = request.get("roster")
            roster = [] if listed is None else read_roster(bytes(listed), request["columns"])
            files, count, remarks = collect(Path(folder), roster, request["base"])
    except MastermindError as error:
        return {"html": str(h.fragment[map(html.alert, str(error).splitlines())])}
    words = h.p[h.b[f"The report has the work of {counted(count, 'student')}."]]
    made = {name: data.decode() for name, data in files.items()}
    return {
        "html": str(
            h.fragment[words, html.bullets(remarks), bool(roster) and h.p[as_read(roster)]]
        ),
        **made,
    }
