"""Worksheets, their key, and blank boards, from the questions that a seed gives on screen."""

from pathlib import Path

from mastermind_kit import progress
from mastermind_kit.files import refuse_to_overwrite, write_whole
from mastermind_kit.pictures import paper
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import Rules, slug
from mastermind_kit.worksheets.boards import boards
from mastermind_kit.worksheets.key import key
from mastermind_kit.worksheets.sheet import sheet, version

MAX_PEGS = 6  # wider codes would not fit the columns


@progress.working("Making the worksheets")
def write_worksheets(
    rules: Rules, seed: int, versions: int, folder: Path, size: str, overwrite: bool
) -> list[Path]:
    """Make all three files before writing any. Returns their paths."""
    if rules.pegs > MAX_PEGS:
        raise MastermindError(f"Worksheets have room for {MAX_PEGS} pegs, not {rules.pegs}.")
    parts = "worksheets", "key", "boards"
    paths = [folder / f"mastermind-{slug(rules)}-{seed}-{part}.pdf" for part in parts]
    for path in paths if not overwrite else ():
        refuse_to_overwrite(path, "--force")
    every = [version(rules, i + 1, seed + i) for i in range(versions)]
    pages = [page for each in every for page in sheet(each)], key(every), boards(rules)
    files = [paper.pdf(each, size, path.stem) for path, each in zip(paths, pages, strict=True)]
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in zip(paths, files, strict=True):
        write_whole(path, data)
    return paths
