"""The files that students send: in a folder or a zip, as a school's platform names them.

Nothing in a file is run, or shown as HTML.
"""

import io
import json
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from mastermind_kit.app.address import Address
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import questions_of, title_of
from mastermind_kit.app.tabs import task_by_link
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.ui.notebook import KIT, attempts_in
from mastermind_kit.work.hand_in_file import Handed, read_hand_in
from mastermind_kit.work.learner import LESSON, Bookmark, Visited
from mastermind_kit.work.record import Attempt, Found, Task, Work
from mastermind_kit.work.state import DAMAGE, Summary, digest, write

MAX_FILES, MAX_BYTES, ALL_BYTES = 5000, 30_000_000, 2_000_000_000
NOTEBOOK = re.compile(r"(?i)\.ipynb(\.json|\.txt)?$")
IS_UTF_8 = 0x800
BAD_ZIP = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError
# Where a platform's bulk download has a student's name and account. Moodle numbers its students
# afresh for each assignment, so its numbers can be compared only `within` one download's folder.
PLATFORMS = {
    "Moodle": r"(?P<within>.*/|)(?P<name>[^/]+)_(?P<id>\d+)_assignsubmission_",
    "Canvas": r"(?:^|/)(?P<name>[^\W\d_][^/_]*)_(?:LATE_)?(?P<id>\d+)_\d+_[^/]*$",
    "Blackboard": r"_(?P<name>(?P<id>[^/_]+))_attempt_\d{4}-",
    "Teams": r"(?:^|/)(?:Submitted|Working) files/(?P<name>(?P<id>[^/]+))/",
}


class Account(NamedTuple):
    """A student on a school's platform. Two ids in one `scope` are two students."""

    scope: str
    id: str
    name: str


class Sent(NamedTuple):
    """A file, which is opened only when it is read."""

    path: PurePosixPath
    size: int
    opener: Callable[[], IO[bytes]]


def files_in(source: Path, ours: Sequence[Path] = ()) -> list[Sent]:
    """Those of a folder or a zip, and of the zips in it. `ours` are left out."""
    if not source.exists():
        raise MastermindError(f"There is no folder or zip {source}.")
    found, size = [], 0
    for file in _listed(source, ours):
        found.append(file)
        size += file.size
        if len(found) > MAX_FILES or size > ALL_BYTES:
            limits = f"{MAX_FILES:,} files, or {ALL_BYTES // 10**6:,} MB unpacked"
            raise MastermindError(f"{source.name} has over {limits}. Collect it in parts.")
    return sorted(found, key=lambda file: file.path)


def _listed(source: Path, ours: Sequence[Path]) -> Iterator[Sent]:
    for path in source.rglob("*") if source.is_dir() else [source]:
        if path.is_file() and path.resolve() not in ours:
            name = PurePosixPath(*path.relative_to(source).parts or [path.name])
            yield from _unpacked(Sent(name, path.stat().st_size, partial(io.FileIO, path)), 2)


def _unpacked(file: Sent, depth: int) -> Iterator[Sent]:
    if any(part.startswith((".", "__MACOSX")) for part in file.path.parts):
        return
    try:
        archive = depth and file.path.suffix.lower() == ".zip" and zipfile.ZipFile(file.opener())
    except BAD_ZIP:
        archive = False  # reading it will say so
    if not archive:
        yield file
        return
    for each in (each for each in archive.infolist() if not each.is_dir()):
        inside = file.path / _name_of(each).replace("\\", "/").lstrip("/")
        yield from _unpacked(Sent(inside, each.file_size, partial(archive.open, each)), depth - 1)


def _name_of(member: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without the flag that says so, which zipfile reads as code page 437."""
    if not member.flag_bits & IS_UTF_8:
        with suppress(UnicodeError):
            return unicodedata.normalize("NFC", member.filename.encode("cp437").decode())
    return member.filename


def read_sent(file: Sent) -> Handed:
    """A notebook gives no name and no time. An error says why a file holds no work."""
    if file.path.suffix.lower() == ".zip":
        raise MastermindError("It is a damaged zip, or lies too deep in others.")
    if file.size > MAX_BYTES:
        raise MastermindError(f"It is over {MAX_BYTES // 10**6} MB.")
    try:
        with file.opener() as stream:
            data = stream.read(MAX_BYTES)
        if NOTEBOOK.search(file.path.name):
            return Handed("", "", _from_a_notebook(data))
        return read_hand_in(data, partial(task_by_link, Address()))
    except MastermindError:
        raise
    except OSError as error:
        raise MastermindError(f"{error.strerror}.") from None
    except (*DAMAGE, *BAD_ZIP):
        raise MastermindError("It is damaged, cut short, or locked with a password.") from None


def _from_a_notebook(data: bytes) -> Found:
    """In the file, work belongs to its cell. Here it goes under the notebook's title."""
    notebook = json.loads(data)
    attempts, unread = attempts_in(notebook["metadata"].get(KIT))
    title, current = title_of(notebook, "A notebook"), Work().merge(attempts)
    moved = [replace(a, task=replace(a.task, lesson=title, title=title)) for a in current]
    return Found([*moved, *_bookmark(notebook, title, moved)], unread)


def _bookmark(notebook: dict[str, Any], title: str, attempts: list[Attempt]) -> Iterator[Attempt]:
    """A notebook keeps no place, so how far its lesson has got goes by the questions answered."""
    finished = [each.task for each in attempts if each.summary.finished]
    answered = {name for task in finished for name in (task.name, task.words)}
    outline = dict.fromkeys(questions_of(notebook) or ["all"], "in a notebook")
    visited = {name: Visited(code, ()) for name, code in outline.items() if name in answered}
    if any(each.summary.begun for each in attempts):
        state = write(Bookmark("", outline, visited=visited, attempt=""))
        task, name = Task(LESSON, title, title), digest([each.key for each in attempts])
        yield Attempt(Bookmark.kind, task, name, 0, 0, {}, Summary(), state)


def account_in(path: PurePosixPath) -> Account | None:
    """The account that a platform has put in a path, if one has."""
    for platform, pattern in PLATFORMS.items():
        if found := re.search(pattern, str(path)):
            scope = f"{platform} {found.groupdict().get('within', '')}"
            return Account(scope, found["id"], found["name"])
    return None


def names_in(paths: Sequence[PurePosixPath]) -> dict[PurePosixPath, str]:
    """A name for each notebook: the first folder that tells them apart, or else its file's name.

    A folder that they all share may be anything, such as "Homework", so that names nobody.
    """
    lesson = "|".join(re.escape(each.stem) for each in lessons())
    own = {
        path: re.sub(
            rf"(?i){lesson}|\(\d+\)|\bcopy( of)?\d*", "", NOTEBOOK.sub("", path.name)
        ).strip(" -_")
        for path in paths
    }
    folders = [path.parent.parts for path in paths]
    shared = next((i for i, at in enumerate(zip(*folders, strict=False)) if len({*at}) > 1), None)
    depth = min(map(len, folders), default=0) if shared is None else shared
    tops = {path: "".join(path.parent.parts[depth:][:1]) for path in paths}
    within: dict[str, set[str]] = {}
    for path in filter(own.get, paths):
        within.setdefault(tops[path], set()).add(own[path])

    def name(path: PurePosixPath) -> str:
        top = tops[path].removesuffix(".zip")
        if own[path] and (not top or len(within[tops[path]]) > 1):  # the folder is a class's
            return own[path]
        return top

    return {path: name(path) for path in paths}
