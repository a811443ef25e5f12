"""Worksheets and their answer key, from the same quiz and puzzles that a seed gives on screen."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mastermind_kit import progress
from mastermind_kit.coach.explain import explain
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.files import refuse_to_overwrite, write_whole
from mastermind_kit.pictures import paper, pegs
from mastermind_kit.pictures.html import MARKER_KEY
from mastermind_kit.pictures.paper import WIDTH, beside, in_columns, scaled, stacked, text
from mastermind_kit.pictures.shapes import Line, Picture
from mastermind_kit.questions.cross_out import crossing_out
from mastermind_kit.questions.puzzle import LEVELS, Puzzle, levels_of, puzzle
from mastermind_kit.questions.quiz import Question, questions
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import Rules, describe, slug, title
from mastermind_kit.rules.responses import Clue, in_words

RULE = Picture(WIDTH, 3, [Line(0, 0, WIDTH, 0)], "")
MAX_PEGS = 6  # wider codes would not fit the columns


class Version(NamedTuple):
    """One version of the worksheet. Version n uses the class's seed plus n - 1."""

    rules: Rules
    number: int
    seed: int

    def __str__(self) -> str:
        return f"{title(self.rules)}: version {self.number}, seed {self.seed}"

    def puzzles(self) -> list[Puzzle]:
        """One puzzle at each level."""
        return [puzzle(self.rules, seed=self.seed, level=n) for n in levels_of(self.rules)]


@progress.working("Making the worksheets")
def write_worksheets(
    rules: Rules, seed: int, versions: int, folder: Path, size: str, overwrite: bool
) -> list[Path]:
    """Write the worksheets and the key, or neither. Returns their paths."""
    if rules.pegs > MAX_PEGS:
        raise MastermindError(f"Worksheets have room for {MAX_PEGS} pegs, not {rules.pegs}.")
    stem = f"mastermind-{slug(rules)}-{seed}"
    parts = {folder / f"{stem}-worksheets.pdf": _worksheet, folder / f"{stem}-key.pdf": _key}
    for path in parts if not overwrite else ():
        refuse_to_overwrite(path, "--force")
    every = [Version(rules, i + 1, seed + i) for i in range(versions)]
    files = {
        path: paper.pdf([page for version in every for page in pages(version)], size, path.stem)
        for path, pages in parts.items()
    }
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        write_whole(path, data)
    return list(files)


def _worksheet(version: Version) -> list[Picture]:
    """Two pages, so that each version is one sheet when printed on both sides."""
    return paper.pages(_tasks(version), str(version))


def _tasks(version: Version) -> Iterator[Picture]:
    rules, _, seed = version
    yield beside([text("Mastermind", 20, 250, True), text("Name: " + "_" * 36, 11, 260)], 0)
    yield text(
        f"{describe(rules)} A response counts the pegs that are exact (right color, right "
        f"position), then those that are misplaced (right color, wrong position). {MARKER_KEY}"
    )
    if rules.palette.names:
        yield text(", ".join(f"{c} {rules.palette.name_of(c)}" for c in rules.colors) + ".")
    yield _heading("Part 1. Respond", "Pair the pegs, exact ones first. Circle the right markers.")
    for two in in_columns([_question(n, q) for n, q in enumerate(questions(rules, seed), 1)], 2):
        yield stacked([RULE, two], 1)
    left, codes = crossing_out(rules, seed)
    how = "Cross out each code that cannot be the secret, and write the row that rules it out."
    grid = in_columns(
        [scaled(pegs.code(code), 0.8 if rules.pegs <= 4 else 0.7) for code in codes], 3
    )
    yield stacked([_heading("Part 2. Cross out", how), _rows(left.clues), RULE, *grid], 10)
    how = "Just one secret fits all the clues of each puzzle. Use the space below for notes."
    columns = in_columns([_puzzle(each) for each in version.puzzles()], 3)
    yield stacked([_heading("Part 3. Solve", how), *columns], 8)


def _key(version: Version) -> list[Picture]:
    return paper.pages(_answers(version), f"Key for {version}")


def _answers(version: Version) -> Iterator[Picture]:
    rules, _, seed = version
    yield text(f"Answer key. {version}", 14, bold=True)
    yield _heading("Part 1. Respond", "A solid line is an exact pair, and a dashed line misplaced.")
    for number, (secret, guess, _) in enumerate(questions(rules, seed), start=1):
        pairs = pair_up(guess, secret)
        picture = scaled(pegs.pairing(pairs), 0.55)
        width = WIDTH - picture.width
        words = [text(f"Question {number}: {in_words(pairs.response)}", 10, width, True)]
        yield beside([picture, stacked([*words, text(" ".join(pairs.steps), 8.5, width)])], 0)
    left, codes = crossing_out(rules, seed)
    reasons = [text(explain(left, code).text, 8.5) for code in codes]
    keep = ", ".join(code for code in codes if code in left)
    yield stacked([_heading("Part 2. Cross out", f"These stay: {keep}."), *reasons], 2)
    note = "One way to reason. Each step uses the rows that it names, and the steps before it."
    opening = [_heading("Part 3. Solve", note)]
    for each in version.puzzles():
        steps = [text(f"{n}. {hint}", 8.5, WIDTH * 0.6) for n, hint in enumerate(each.hints, 1)]
        name = text(f"Level {each.level}: {each.solution}", 10, WIDTH * 0.4, True)
        yield stacked(
            [*opening, beside([stacked([name, _rows(each.clues)]), stacked(steps, 0)], 0)]
        )
        opening = []


def _heading(name: str, instructions: str) -> Picture:
    return stacked([Picture(0, 4, [], ""), text(name, 12, bold=True), text(instructions)], 1)


def _question(number: int, question: Question) -> Picture:
    count = len(question.guess)
    picture = pegs.pairing(pair_up(question.guess, question.secret), lines=False)
    options = [scaled(pegs.markers(option, count), 0.68) for option in question.options]
    label = text(f"{number}.", 9, 16, bold=True)
    return beside([label, scaled(picture, 0.7 if count <= 4 else 0.53), stacked(options, 3)], 0)


def _rows(clues: tuple[Clue, ...]) -> Picture:
    rows = []
    for number, clue in enumerate(clues, start=1):
        picture = scaled(pegs.clue(clue), 0.68 if len(clue.guess) <= 4 else 0.51)
        label = stacked([Picture(0, picture.height / 2 - 6, [], ""), text(str(number), 9, 12)], 0)
        rows.append(beside([label, picture], 0))
    return stacked(rows, 2)


def _puzzle(shown: Puzzle) -> Picture:
    width = WIDTH / 3 - 8
    heading = [text(f"Level {shown.level}", 10, width, True), text(LEVELS[shown.level], 8, width)]
    blanks = text("Secret: " + " ".join(["__"] * shown.rules.pegs), 10, width)
    return stacked([stacked(heading, 0), _rows(shown.clues), blanks], 8)
