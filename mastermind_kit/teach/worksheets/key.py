"""The worksheets' answer key: one page of answers for all versions, then each one's reasons."""

from collections.abc import Iterator, Sequence

from mastermind_kit.activities.cross_out.walls import broken_rows
from mastermind_kit.coach.notes import said
from mastermind_kit.coach.pairing import pair_up
from mastermind_kit.coach.steps.step import Step
from mastermind_kit.pictures import paper, pegs
from mastermind_kit.pictures.paper import HEIGHT, WIDTH, beside, in_columns, scaled, stacked, text
from mastermind_kit.pictures.shapes import Picture
from mastermind_kit.rules.presets import title
from mastermind_kit.rules.responses import in_words, respond
from mastermind_kit.teach.worksheets.sheet import Version, heading, rows


def key(versions: Sequence[Version]) -> list[Picture]:
    """The pages."""
    reasons = [page for each in versions for page in paper.pages(_reasons(each), f"Key for {each}")]
    return [_answers(versions), *reasons]


def _answers(versions: Sequence[Version]) -> Picture:
    """In the largest type that keeps them to one page."""
    top = [
        text(f"Answers. {title(versions[0].rules)}", 14, bold=True),
        text("Part 1 gives exact, then misplaced. Part 2 gives the codes that stay.", 9),
    ]
    for size in 10, 9, 8, 7, 6, 5.5:
        blocks = [_short_answers(each, size) for each in versions]
        page = stacked([*top, *blocks], 8 if size > 8 else 1)
        if page.height <= HEIGHT:
            break
    return page


def _short_answers(version: Version, size: float) -> Picture:
    left, codes = version.wall
    responses = [
        f"({n}) {q.answer.exact},{q.answer.misplaced}" for n, q in enumerate(version.questions, 1)
    ]
    solutions = [f"{name} {each.solution}" for name, each in version.puzzles.items()]
    parts = [
        f"Part 1: {'  '.join(responses)}",
        f"Part 2: {' '.join(code for code in codes if code in left)}",
        f"Part 3: {', '.join(solutions)}",
    ]
    lines = parts if size > 8 else [parts[0], "    ".join(parts[1:])]
    name = text(f"Version {version.number}", size, 7 * size, bold=True)
    return beside([name, stacked([text(line, size, WIDTH - 7 * size) for line in lines], 0)], 0)


def _reasons(version: Version) -> Iterator[Picture]:
    yield text(f"Reasons. {version}", 14, bold=True)
    yield heading("Part 1. Respond", "A solid line is an exact pair, and a dashed line misplaced.")
    across, drawn = 4 if version.rules.pegs <= 4 else 3, []
    for number, (secret, guess, _) in enumerate(version.questions, start=1):
        pairs = pair_up(guess, secret)
        caption = text(f"({number}) {in_words(pairs.response)}", 8, WIDTH / across, True)
        drawn.append(stacked([caption, scaled(pegs.pairing(pairs), 0.48)], 0))
    yield from in_columns(drawn, across)
    lines = [text(_ruling(code, version), 8.5) for code in version.wall.codes]
    yield stacked(
        [heading("Part 2. Cross out", "Accept any row that is named for a code."), *lines], 1
    )
    yield heading("Part 3. Solve", "One way to reason. Each step builds on those before it.")
    for label, each in version.puzzles.items():
        name = text(f"{label}: {each.solution}", 10, 110, True)
        yield beside([name, rows(each.clues)], 0)
        yield from _steps(each.hints)
    claim = said([version.claim], version.rules.palette)
    accept = f"Accept any sound argument that {claim}. Here is one."
    yield heading("Part 4. Explain why", accept)
    yield from _steps(version.why)


def _ruling(code: str, version: Version) -> str:
    clues = version.wall.left.clues
    broken = [
        f"row {row} would have {in_words(respond(clues[row - 1].guess, code))}"
        for row in broken_rows(code, clues)
    ]
    return f"{code} goes: {'; '.join(broken)}." if broken else f"{code} stays."


def _steps(steps: Sequence[Step]) -> Iterator[Picture]:
    """A supposition's inner steps are indented, one to a line."""
    for number, step in enumerate(steps, start=1):
        lines = [text(step.text, 8.5, WIDTH - 16)]
        if step.steps:
            inner = [*(each.text for each in step.steps), f"But now {step.broken}."]
            lines = [beside([Picture(12, 0, [], ""), text(x, 8.5, WIDTH - 28)], 0) for x in inner]
            lines = [text(step.reason, 8.5), *lines, text(f"So {step.conclusion}.", 8.5)]
        yield beside([text(f"{number}.", 8.5, 16), stacked(lines, 0)], 0)
