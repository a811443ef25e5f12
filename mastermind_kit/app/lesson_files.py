"""Finding the notebooks, and copying them for a learner."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mastermind_kit.files import require_folder, write_whole
from mastermind_kit.rules.messages import MastermindError

FIRST_LESSON = "01-play.ipynb"
EDITION = 5  # each lesson's metadata holds it. Raise both when the lessons are worth getting again.
NEWER = f"newer-lessons-{EDITION}"
OWN_LESSONS = "MASTERMIND_LESSONS"  # names a folder for the dashboard, in place of the kit's own


def notebooks_folder() -> Path:
    """The notebooks that came with the kit: inside an installed package, or in the checkout."""
    package = Path(__file__).parents[1]
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"


def served_folder() -> Path:
    """Where the dashboard finds its lessons."""
    return Path(os.environ.get(OWN_LESSONS) or notebooks_folder())


@contextmanager
def serving(folder: Path) -> Iterator[None]:
    """In here, a dashboard finds its lessons in this folder."""
    before, os.environ[OWN_LESSONS] = os.environ.get(OWN_LESSONS, ""), str(folder)
    try:
        yield
    finally:
        os.environ[OWN_LESSONS] = before


def lessons(folder: Path | None = None) -> list[Path]:
    """The kit's lessons in order, or a folder's, without the dashboard's notebook."""
    found = (folder or notebooks_folder()).glob("[!.]*.ipynb")
    return sorted(path for path in found if path.name != "app.ipynb")


def require_lessons(folder: Path) -> list[Path]:
    """A teacher's lessons, or an error if there are none."""
    if not (found := lessons(folder)):
        raise MastermindError(
            f"There is no notebook in {folder}. To start from the kit's: "
            f"mastermind-kit lessons {folder}"
        )
    return found


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Copy each notebook that `folder` lacks. Returns the names copied and the names kept."""
    require_folder(folder, "lessons")
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for source in sorted(notebooks_folder().glob("*.ipynb")):
        if (folder / source.name).exists():
            kept.append(source.name)
        else:
            write_whole(folder / source.name, source.read_bytes())
            copied.append(source.name)
    return copied, kept


def is_older(path: Path) -> bool:
    """Whether a learner's copy of a lesson comes from an earlier edition."""
    try:
        notebook = json.loads(path.read_bytes())
        return path.name[0].isdigit() and bool(notebook["metadata"].get("edition", 1) < EDITION)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False  # it is no notebook, so there is no telling
