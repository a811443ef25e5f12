"""The folder on the teacher's laptop that Hand in sends work to.

A student can only add a file to it. The file's name ends with a digest of its work, so that it can
land on no other, and a second press with nothing new adds nothing.
"""

import os
from pathlib import Path

from mastermind_kit.files import write_whole
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.work.learner import Learner, ids_of
from mastermind_kit.work.names import words_in
from mastermind_kit.work.record import Work
from mastermind_kit.work.state import digest

INBOX = "MASTERMIND_HAND_INS"  # names the folder, for the kernels of a class's server
SECONDS_BETWEEN, MOST_EACH = 3, 30  # from one tab
MAX_BYTES, MAX_FILES, ALL_BYTES = 10_000_000, 4000, 1_000_000_000
INSTEAD = "Press Get my file, and give that to your teacher."


def folder() -> Path | None:
    """Where work goes, if this is a class's server."""
    return Path(os.environ[INBOX]) if os.environ.get(INBOX) else None


def spelled(name: str) -> str:
    """A student's name as part of a file's."""
    return "-".join(words_in(name)).encode()[:120].decode(errors="ignore")


def path_for(inbox: Path, name: str, work: Work) -> Path:
    """Where this very work is, once it has been delivered."""
    keys = sorted(each.key for each in work if each.kind != Learner.kind)
    return inbox / f"{spelled(name)}--{digest([name, keys, sorted(ids_of(work))])}.html"


def deliver(inbox: Path, name: str, work: Work, file: str) -> None:
    """Add a hand-in, or raise an error that says what the student can do instead."""
    data = file.encode("utf-8", "replace")
    try:
        sizes = [each.stat().st_size for each in inbox.glob("*.html")]
        if len(data) > MAX_BYTES or len(sizes) >= MAX_FILES or sum(sizes) > ALL_BYTES:
            raise MastermindError(f"There is no room for this on your teacher's laptop. {INSTEAD}")
        write_whole(path_for(inbox, name, work), data)
    except OSError:
        raise MastermindError(f"Your teacher's laptop could not keep this. {INSTEAD}") from None
