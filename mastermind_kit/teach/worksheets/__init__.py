"""The `worksheet` command's PDFs: worksheets, their answer key, blank boards and drills."""

import io
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mastermind_kit import progress
from mastermind_kit.coach.puzzle import Puzzle
from mastermind_kit.files import refuse_to_overwrite, require_folder, write_whole
from mastermind_kit.pictures import paper
from mastermind_kit.pictures.colors import WHITE
from mastermind_kit.pictures.paper import HEIGHT, WIDTH, in_columns, text
from mastermind_kit.pictures.shapes import Disc, Label, Line, Picture, Shape
from mastermind_kit.rules.messages import MastermindError
from mastermind_kit.rules.presets import EASY, Rules, describe, slug, title
from mastermind_kit.teach.worksheets.drills import drill_pages
from mastermind_kit.teach.worksheets.key import key
from mastermind_kit.teach.worksheets.sheet import easier_version, sheet, version

MAX_PEGS = 6  # wider codes would not fit the columns
PACK_SEED = 7  # that the teacher's page offers for a link too
MANY = 8  # from so many versions on, it pays to look for puzzles on every core


@progress.working("Making the worksheets")
def write_worksheets(
    rules: Rules,
    seed: int,
    versions: int,
    folder: Path,
    size: str,
    overwrite: bool,
    own: Puzzle | None = None,
    drills: bool = False,
    easier: bool = False,
) -> list[Path]:
    """Make all the files before writing any. Returns their paths."""
    if rules.pegs > MAX_PEGS:
        raise MastermindError(f"Worksheets have room for {MAX_PEGS} pegs, not {rules.pegs}.")
    require_folder(folder, "worksheets")
    parts = ["worksheets", "key", "boards", *(["drills"] if drills else [])]
    paths = [folder / f"mastermind-{slug(rules)}-{seed}-{part}.pdf" for part in parts]
    for path in paths if not overwrite else ():
        refuse_to_overwrite(path, "--force")
    numbers, seeds = range(1, versions + 1), range(seed, seed + versions)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        each_of = pool.map if versions >= MANY else map
        every = list(
            progress.each(each_of(partial(version, rules, own=own), numbers, seeds), versions)
        )
    if easier:
        every.append(easier_version(rules, versions + 1, seed + versions))
    pages = [[page for each in every for page in sheet(each)], key(every), boards(rules)]
    if drills:
        pages.append([page for part in drill_pages(rules, seed) for page in part])
    files = [paper.pdf(each, size, path.stem) for path, each in zip(paths, pages, strict=True)]
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in zip(paths, files, strict=True):
        write_whole(path, data)
    return paths


def pack_and_key() -> tuple[bytes, bytes]:
    """The site's worksheets as a zip that holds no answer, and all of their answers as a PDF."""
    every = [version(EASY, number, PACK_SEED + number - 1, own=None) for number in (1, 2, 3)]
    every.append(easier_version(EASY, 4, PACK_SEED + 3))
    drills, drills_key = drill_pages(EASY, PACK_SEED)
    sheets = [page for each in every for page in sheet(each)]
    with ZipFile(pack := io.BytesIO(), "w") as archive:
        parts = {"worksheets": sheets, "boards": boards(EASY), "drills": drills}
        for size, part in product(paper.PAPERS, parts):
            name = f"mastermind-{slug(EASY)}-{PACK_SEED}-{part}"
            # With no date, the same sheets make the same zip.
            file = ZipInfo(f"{size}/{name}.pdf")
            archive.writestr(file, paper.pdf(parts[part], size, name), ZIP_DEFLATED)
    return pack.getvalue(), paper.pdf([*key(every), *drills_key], "a4", "Answer key")


MAX_ROWS = 24
HOW = (
    "One of you writes a secret on a scrap of paper, and hides it. The other writes a guess in "
    "the circles. On the line beside it, the keeper draws a filled marker for each exact peg, and "
    "a hollow one for each misplaced peg. At the end, check every row, and swap."
)


def boards(rules: Rules) -> list[Picture]:
    """As many boards as fit on one page."""
    board = _board(rules)
    across, down = int(WIDTH // board.width), int((HEIGHT - 124) // (board.height + 5))
    short = f" A board has only {MAX_ROWS} of the {rules.guesses} rows: go on in the next one."
    words = f"{describe(rules)} {HOW}{short if rules.guesses > MAX_ROWS else ''}"
    top = [text(title(rules), 16, bold=True), text(words, 9)]
    return paper.pages(
        [*top, *in_columns([board] * across * down, across)], "Blank boards", named=True
    )


def _board(rules: Rules) -> Picture:
    rows = min(rules.guesses, MAX_ROWS)
    step = 22 if rows <= 12 else 17
    markers = 22 + step * rules.pegs
    shapes: list[Shape] = []
    for row in range(rows):
        y = 12 + step * (row + 0.5)
        shapes.append(Label(6, y, str(row + 1), 8))
        shapes += [Disc(16 + step * (i + 0.5), y, step / 2 - 1.5, WHITE) for i in range(rules.pegs)]
        shapes.append(Line(markers, y + 6, 11 * rules.pegs, 0))
    return Picture(markers + 11 * rules.pegs + 14, 12 + step * rows, shapes, "")
