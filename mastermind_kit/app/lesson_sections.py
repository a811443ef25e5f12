"""A notebook as a page's sections: its prose as HTML, and its code to be run.

Each `#` or `##` heading begins a section. A cell with the tag `python` is left out, and is not run.
"""

import ast
import json
import mimetypes
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from html import escape, unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlencode, urlsplit

from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.pictures.formulas import typeset
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.work.state import digest

LEFT_OUT = "python"
IMAGE = re.compile(r"""(<img\b[^>]*?\bsrc=)["']([^"']*)["']""")
HEADING = re.compile(r"<details.*?</details>|<h([12])>(.*?)</h\1>", re.S)  # unless it is folded
LINK = re.compile(r'<a href="(?:\./)?([^":/]+)\.ipynb(?:#([^"]*))?"[^>]*>(.*?)</a>', re.S)


class Cell(NamedTuple):
    """Prose or code, from the notebook's cell of this number, counted from 1."""

    number: int
    prose: str = ""
    code: str = ""
    digest: str = ""  # of all the lesson's code as far as this
    questions: tuple[str, ...] = ()  # the id of each that it asks, or else its words


class Section(NamedTuple):
    """The first section's heading is the lesson's title."""

    heading: str
    cells: list[Cell]


class Lesson(NamedTuple):
    """A lesson's name is its file's, without .ipynb."""

    path: Path
    sections: list[Section]
    question: str  # that it answers, from its metadata; or else its title
    needs_python: bool = False  # all of its code is left off the page, so there is nothing to do

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return self.sections[0].heading

    @property
    def code(self) -> list[Cell]:
        """The cells that a page runs."""
        return [cell for section in self.sections for cell in section.cells if cell.code]

    @property
    def digest(self) -> str:
        """A name for all of that code."""
        return self.code[-1].digest if self.code else ""

    @property
    def questions(self) -> tuple[str, ...]:
        """Those that can be told without running it."""
        return tuple(name for cell in self.code for name in cell.questions)

    @property
    def outline(self) -> dict[str, str]:
        """Each section's name, which outlasts edits to the others, and a digest of its code."""
        outline: dict[str, str] = {}
        for number, (heading, cells) in enumerate(self.sections, start=1):
            name = slug(heading) if slug(heading) not in outline else f"{slug(heading)}-{number}"
            outline[name] = digest([cell.code for cell in cells if cell.code])[:8]
        return outline


def slug(heading: str) -> str:
    """A heading as an address spells it."""
    return re.sub(r"\W+", "-", heading.lower()).strip("-")


@cache
def read_lesson(path: Path) -> Lesson:
    """The notebook at this path, or an error that names the file and the cell."""
    try:
        notebook = read_notebook(path)
        sections = sections_of(notebook, path)
        question = notebook.get("metadata", {}).get("question") or sections[0].heading
        has_code = any(c["cell_type"] == "code" and c["source"] for c in notebook["cells"])
        runs_code = any(cell.code for section in sections for cell in section.cells)
        return Lesson(path, sections, str(question), has_code and not runs_code)
    except MastermindError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError):
        raise MastermindError(f"{path.name} is not a notebook that Jupyter saved.") from None


def read_notebook(path: Path) -> dict[str, Any]:
    """A notebook's data, in today's format. nbformat is slow to load, and only old ones need it."""
    notebook = json.loads(path.read_bytes())
    if notebook["nbformat"] < 4:
        import nbformat

        notebook = nbformat.read(path, as_version=4)
    return dict(notebook)


def title_of(notebook: dict[str, Any], otherwise: str) -> str:
    """The first `#` heading, if there is one."""
    prose = ("".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "markdown")
    titles = (
        found[2] for text in prose for found in HEADING.finditer(markdown(text)) if found[1] == "1"
    )
    return _plain(next(titles, "")) or otherwise


def markdown(text: str) -> str:
    """Markdown as HTML. As in Jupyter, HTML in it stays HTML."""
    return str(typeset(text, lambda rest: str(_parser()(rest))))


@cache
def _parser() -> Callable[[str], object]:
    import mistune  # here, since a visitor who only plays need not wait for it

    renderer = mistune.HTMLRenderer(escape=False, allow_harmful_protocols=["attachment:"])
    return mistune.create_markdown(renderer=renderer, plugins=["strikethrough", "table"])


def sections_of(notebook: dict[str, Any], path: Path) -> list[Section]:
    """A section with nothing left in it is dropped."""
    sections, so_far, is_titled = [Section(title_of(notebook, path.stem), [])], "", False
    for number, cell in enumerate(notebook["cells"], start=1):
        source = "".join(cell["source"])
        if LEFT_OUT in cell.get("metadata", {}).get("tags", []) or not source.strip():
            continue
        if cell["cell_type"] == "code":
            so_far = digest([so_far, source])
            sections[-1].cells.append(
                Cell(number, "", source, so_far, tuple(_questions_in(source)))
            )
        if cell["cell_type"] == "markdown":
            prose = _with_links(_with_images(markdown(source), cell, number, path), path.parent)
            start = 0
            for found in [*(each for each in HEADING.finditer(prose) if each[1]), None]:
                if text := prose[start : found.start() if found else None].strip():
                    sections[-1].cells.append(Cell(number, prose=text))
                if found and (is_titled or found[1] == "2"):
                    sections.append(Section(_plain(found[2]), []))
                if found:
                    start, is_titled = found.end(), is_titled or found[1] == "1"
    return [sections[0], *(section for section in sections[1:] if section.cells)]


def questions_of(notebook: dict[str, Any]) -> list[str]:
    """The id of each question that a notebook's cells ask, or else its words."""
    cells = (each for each in notebook["cells"] if each["cell_type"] == "code")
    return [name for cell in cells for name in _questions_in("".join(cell["source"]))]


def _questions_in(code: str) -> Iterator[str]:
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(code)) if "Predict" in code else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Predict"):
                match [each.value for each in node.keywords if each.arg == "id"] + node.args:
                    case [ast.Constant(str(name)), *_]:
                        yield " ".join(name.split())


def images_of(cell: dict[str, Any]) -> list[str]:
    """The files that a cell's prose shows, as it names them."""
    prose = markdown("".join(cell["source"])) if cell["cell_type"] == "markdown" else ""
    return [name for _, source in IMAGE.findall(prose) if (name := _file_named(source))]


def _file_named(source: str) -> str:
    address = urlsplit(unescape(source))
    return "" if address.scheme or address.netloc else unquote(address.path)


def _with_images(prose: str, cell: dict[str, Any], number: int, path: Path) -> str:
    """Each image goes into the page itself, since the server gives out no files."""

    def inlined(found: re.Match[str]) -> str:
        source, name = found[2], _file_named(found[2])
        attached = cell.get("attachments", {}).get(unquote(source.removeprefix("attachment:")))
        if attached:
            kind, data = next(iter(attached.items()))
            source = f"data:{kind};base64,{''.join(data)}"
        elif name and (path.parent / name).is_file():
            data = b64encode((path.parent / name).read_bytes()).decode()
            source = f"data:{mimetypes.guess_type(name)[0]};base64,{data}"
        elif name or source.startswith("attachment:"):
            raise MastermindError(f"{path.name}, cell {number}: there is no image {source}.")
        return f'{found[1]}"{source}"'

    return IMAGE.sub(inlined, prose)


def _with_links(prose: str, folder: Path) -> str:
    """A link to a notebook leads to its page. One to a lesson that is not there is only words."""
    names = [path.stem for path in lessons(folder)]

    def to_the_page(found: re.Match[str]) -> str:
        name, heading, words = unquote(found[1]), unquote(found[2] or ""), found[3]
        place = {"lesson": name, "section": heading} if heading else {"lesson": name}
        query = escape(urlencode(place))
        return f'<a href="?{query}" data-go="{query}">{words}</a>' if name in names else words

    return LINK.sub(to_the_page, prose)


def _plain(markup: str) -> str:
    return unescape(re.sub("<[^>]*>", "", markup))
