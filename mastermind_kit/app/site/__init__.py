"""A folder for any static host, whose lessons and dashboard run in the visitor's browser."""

import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

from mastermind_kit import progress
from mastermind_kit.app.site import lite, pages
from mastermind_kit.files import require_folder
from mastermind_kit.rules.errors import MastermindError


def write_site(folder: Path, pyodide: Path | None, force: bool) -> None:
    """Build the site elsewhere, and copy it to `folder` only once it is whole."""
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise MastermindError(
            "Building a site needs JupyterLite. Install the kit again with its extra `site`: "
            "in a clone, that is pip install '.[site]'"
        )
    require_folder(folder, "site")
    if folder.exists() and any(folder.iterdir()) and not force:
        raise MastermindError(
            f"{folder} is not empty. To write the site's files over those in it, use --force."
        )
    if pyodide:
        lite.require_pyodide(pyodide)
    with tempfile.TemporaryDirectory() as scratch, progress.working("Building the site"):
        built = lite.build(Path(scratch), pyodide)
        pages.write_pages(built)
        shutil.copytree(built, folder, dirs_exist_ok=True)
