"""One version of the worksheet: its questions, and their layout on two sides of a sheet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from mastermind_kit.activities.cross_out.walls import Wall, crossing_out, wall_for
from mastermind_kit.activities.quiz.questions import QuizItem, questions
from mastermind_kit.coach.argue import Argument, argue_for
from mastermind_kit.coach.notes import Claim, Notes, at, badge, blank_notes, not_at, said
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.puzzle import LEVELS, Puzzle, level_name, levels_of, puzzle
from mastermind_kit.deduction.candidates import Candidates, candidates_of
from mastermind_kit.pictures import paper, pegs
from mastermind_kit.pictures.html import MARKER_KEY
from mastermind_kit.pictures.paper import WIDTH, beside, boxed, in_columns, scaled, stacked, text
from mastermind_kit.pictures.shapes import Label, Line, Picture, Shape
from mastermind_kit.rules.codes import example
from mastermind_kit.rules.messages import MastermindError, short_ordinal
from mastermind_kit.rules.presets import MAX_PEGS, Rules, describe, title
from mastermind_kit.rules.responses import Clue, in_words, painted

OWN = "Your teacher's"


class Version(NamedTuple):
    """Version n uses the class's seed plus n - 1. Part 4 asks why `claim` is true."""

    rules: Rules
    number: int
    seed: int
    questions: list[QuizItem]
    wall: Wall
    puzzles: dict[str, Puzzle]  # by their names
    claim: Claim
    why: Argument
    easier: bool = False

    def __str__(self) -> str:
        easier = ", easier" if self.easier else ""
        return f"{title(self.rules)}: version {self.number}, seed {self.seed}{easier}"


def version(rules: Rules, number: int, seed: int, own: Puzzle | None = None) -> Version:
    """The seed's quiz, wall of codes and puzzles. A teacher's `own` takes level 3's place."""
    easiest = puzzle(rules, seed=seed, level=1)
    puzzles = {}
    for level in levels_of(rules)[: 3 if own else None]:
        with suppress(MastermindError):  # odd rules may lack a level
            made = easiest if level == 1 else puzzle(rules, seed=seed, level=level)
            puzzles[level_name(level)] = made
    if own:
        puzzles[OWN] = own
    # The third step is near the start, but less obvious than the first.
    steps = easiest.hints
    step = steps[2] if len(steps) >= 3 else steps[-1]
    claim = step.claims[0]
    why = argue_for([claim], candidates_of(easiest))
    for each in puzzles.values():
        _ = each.hints  # worked out here, where other versions can go on beside it
    quiz, wall = questions(rules, seed), crossing_out(rules, seed)
    return Version(rules, number, seed, quiz, wall, puzzles, claim, why)


def easier_version(rules: Rules, number: int, seed: int) -> Version:
    """The quiz's easier half, a wall with one clue, two starter puzzles, and a first step."""
    level = levels_of(rules)[0]
    first, second = (puzzle(rules, seed=seed + i, level=level) for i in range(2))
    puzzles = {f"{level_name(level)} A": first, f"{level_name(level)} B": second}
    claim = first.hints[0].claims[0]
    why = argue_for([claim], candidates_of(first))
    wall = wall_for(Candidates(rules, crossing_out(rules, seed).left.clues[:1]), seed)
    return Version(rules, number, seed, questions(rules, seed)[:6], wall, puzzles, claim, why, True)


RULE = Picture(WIDTH, 3, [Line(0, 0, WIDTH, 0)], "")


def sheet(version: Version) -> list[Picture]:
    """The pages."""
    return paper.pages(_tasks(version), str(version), named=True)


def heading(name: str, instructions: str) -> Picture:
    """A part's name, over what to do in it."""
    return stacked([Picture(0, 6, [], ""), text(name, 12, bold=True), text(instructions, 9.5)], 0)


def rows(clues: Sequence[Clue]) -> Picture:
    """Clues beside their row numbers."""
    lines = []
    for number, clue in enumerate(clues, start=1):
        picture = scaled(pegs.clue(clue), 0.62 if len(clue.guess) <= 4 else 0.48)
        label = Picture(10, 0, [Label(0, picture.height / 2, str(number), 9, anchor="start")], "")
        lines.append(beside([label, picture], 0))
    return stacked(lines, 1)


def _tasks(version: Version) -> Iterator[Picture]:
    rules = version.rules
    yield text(title(rules), 17, bold=True)
    key = ", ".join(
        f"{color}\N{NO-BREAK SPACE}{rules.palette.name_of(color)}" for color in rules.colors
    )
    named_by_letters = rules.palette.names and rules.palette.plain
    yield text(f"{describe(rules)} ({key}.)" if named_by_letters else describe(rules), 9.5)
    yield _worked_example(rules)
    yield heading("Part 1. Respond", "Draw the pairs, exact ones first. Circle the right markers.")
    for two in in_columns([_question(n, q) for n, q in enumerate(version.questions, start=1)], 2):
        yield stacked([RULE, two], 0)
    left, codes = version.wall
    how = "Cross out each code that cannot be the secret"
    how += ", and write a row that rules it out." if left.clues[1:] else "."
    tiles = [scaled(pegs.code(code), 0.62 if rules.pegs <= 4 else 0.5) for code in codes]
    wall = stacked([beside(tiles[i : i + 3], pitch=112) for i in range(0, len(tiles), 3)], 9)
    yield stacked(
        [heading("Part 2. Cross out", how), beside([rows(left.clues), wall], pitch=176)], 5
    )
    how = "Just one secret fits each puzzle. In its grid, cross out where a color cannot be."
    first, *others = in_columns([_puzzle(*each) for each in version.puzzles.items()], 2)
    yield stacked([heading("Part 3. Solve", how), first], 5)
    yield from others
    claim = said([version.claim], rules.palette)
    which = "first" if version.easier else "level 1"
    why = f"In the {which} puzzle, {claim}. Explain why, and name the rows that you use."
    yield stacked([heading("Part 4. Explain why", why), RULE, RULE, RULE], 17)


def _worked_example(rules: Rules) -> Picture:
    """An exact pair, a misplaced one, and where the rules allow it, a repeat that earns nothing."""
    secret = example(rules)
    guess = secret[0] * 2 + secret[1] * (rules.pegs - 2) if rules.pegs > 2 else secret[::-1]
    if not rules.guess_repeats:
        pegs_in_order = secret[0] + secret[2:3] + rules.colors[rules.pegs :] + secret[3:]
        guess = (pegs_in_order + secret[1:2])[: rules.pegs]
    pairs = pair_up(painted(guess, rules.palette), secret)
    picture = scaled(pegs.pairing(pairs), 0.62 if rules.pegs <= 4 else 0.52)
    width = WIDTH - picture.width - 6
    words = (
        "A response counts pairs of pegs of the same color. First pair those in the same position: "
        "they are exact (solid line). Then pair any others: they are misplaced (dashed line). "
        f"Each peg pairs only once. {MARKER_KEY}"
    )
    response = text(f"Here: {in_words(pairs.response)}", 9.5, 160, True)
    answer = beside([response, scaled(pegs.markers(pairs.response, rules.pegs), 0.5)])
    lines = [text("A worked example", 10, width, True), text(words, 9, width), answer]
    return beside([picture, stacked(lines, 1)])


def _question(number: int, question: QuizItem) -> Picture:
    count = len(question.guess)
    picture = pegs.pairing(pair_up(question.guess, question.secret), lines=False)
    options = [boxed(scaled(pegs.markers(option, count), 0.62)) for option in question.options]
    choices = stacked([beside(options[i : i + 2], 8) for i in range(0, len(options), 2)], 8)
    choices = stacked([Picture(0, 9, [], ""), choices])
    label = text(f"{number}.", 9, 16, bold=True)
    return beside([label, scaled(picture, 0.62 if count <= 4 else 0.53), choices], 3)


def _puzzle(label: str, shown: Puzzle) -> Picture:
    width, rules = WIDTH / 2 - 8, shown.rules
    name = text(label if label == OWN else f"{label}: {LEVELS[shown.level]}", 9, width + 20, True)
    blanks = text("Secret: " + " ".join(["__"] * rules.pegs), 9, 150)
    clues = stacked([rows(shown.clues), blanks], 8)
    return stacked(
        [name, beside([clues._replace(width=152), notes_grid(blank_notes(rules))], 0)], 7
    )


def notes_grid(notes: Notes) -> Picture:
    """A square for each color in each place, with what is known written in, as on the screen."""
    rules, blank = notes.rules, blank_notes(notes.rules)
    wide, high, left, top = min(20, 84 / rules.pegs), min(15, 140 / len(rules.colors)), 11, 10
    width, height = wide * rules.pegs, high * len(rules.colors)
    shapes: list[Shape] = [Line(left, top, width, 0), Line(left, top, 0, height)]
    for i in range(1, rules.pegs + 1):
        x = left + wide * i
        shapes += [Line(x, top, 0, height), Label(x - wide / 2, 4, short_ordinal(i), 6)]
    for i, color in enumerate(rules.colors, start=1):
        y = top + high * i
        shapes += [Line(left, y, width, 0), Label(4, y - high / 2, color, min(8, high))]
        for place in range(rules.pegs):
            sign = (
                "✓"
                if notes.show(at(color, place))
                else "✗"
                if notes.show(not_at(color, place))
                else ""
            )
            shapes += [Label(left + wide * (place + 0.5), y - high / 2, sign, 9)] if sign else []
        if count := _count(notes, blank, color):
            shapes.append(Label(left + width + 3, y - high / 2, count, 8, anchor="start"))
    return Picture(left + width, top + height, shapes, "")


def _count(notes: Notes, blank: Notes, color: str) -> str:
    """How often a color is known to appear, where the rules alone do not say so."""
    least, most = notes.least[color], notes.most[color]
    is_limited = most < blank.most[color] and not (most and color in notes.crowded)
    if least == blank.least[color] and not is_limited:
        return ""
    return badge(Claim(color, None, least, most if is_limited else MAX_PEGS))
