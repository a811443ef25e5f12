"""Reading a whole game as people type or save it. docs/games-as-text.md lists the forms.

Each line is split into words, each word is looked up, and all are accounted for or it is refused.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from mastermind_kit.deduction.candidates import candidates_of
from mastermind_kit.game_text import guesses, markers, tables, titles
from mastermind_kit.game_text.lines import NumberedLine, at, lines_of, named
from mastermind_kit.game_text.markers import Habits
from mastermind_kit.game_text.read_rules import read_rules
from mastermind_kit.game_text.record import Record
from mastermind_kit.game_text.vocabulary import MARKERS, roles_in
from mastermind_kit.rules.codes import read_guess
from mastermind_kit.rules.messages import MastermindError, listed
from mastermind_kit.rules.presets import MAX_GUESSES, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, fits, read_response

FORMATS = ("1", "2", "3")
MAX_LINES = 1000
FORMAT_LINE = re.compile(r"\W*mastermind-kit game\W+format (\w+)", re.I)
SETTING = re.compile(r"\W*(rules|hints|adversary(?=\s*:\s*yes\W*$))\s*:(.*)", re.I)
SECRET = re.compile(r"\W*(?:the |my )?(secret|solution|answer)\b(?: code| digits)?(.*)", re.I)
BY_THE_ROWS = "Either a row is wrong, or the two kinds of marker are counted in another way."
TO_SETTLE = "To settle it, write each response in words, like: 1 exact, 2 misplaced"
ORDERS: list[dict[str, Any]] = [{}, {"swapped": True}, {"order": ("shared", "exact")}]
SIGNS = [{"🔴": "misplaced", "red": "misplaced"}, {"o": "dash"}, {"x": "dash"}]
IN_A_DOUBT = [*ORDERS, {"dashes": True}, *({"roles": roles} for roles in SIGNS)]


class Doubt(MastermindError):
    """A text that can be read in several ways, for a player to choose among."""

    def __init__(self, cause: str, readings: list[Record]) -> None:
        super().__init__(f"{cause} {TO_SETTLE}")
        self.cause, self.readings = cause, [*dict.fromkeys(readings)]


def read_game(
    text: str | bytes, rules: Rules | None = None, *, fallback: Rules | None = None
) -> Record:
    """A typed or saved game. `fallback` serves if neither `rules` nor the text names any rules.

    >>> import mastermind_kit as mm
    >>> read_game("1. r r b b - 2 white", mm.CODE_BREAKER).clues
    (Clue(guess='RRBB', response=Response(exact=0, misplaced=2)),)
    """
    settings, body, comments = dict[str, NumberedLine](), list[NumberedLine](), list[NumberedLine]()
    for number, line in lines_of(text, comments):
        with at((number, line)):
            if re.fullmatch(r"[⚫⚪➖]+", line) and not body[1:] and "/" in str(body):  # noqa: RUF001
                raise MastermindError("That is a shared result, which holds no guesses.")
            if found := SETTING.match(line):
                if settings.setdefault(found[1].lower(), (number, found[2]))[0] != number:
                    raise MastermindError("That was already given on an earlier line.")
            elif not (found := FORMAT_LINE.match(line)):
                body.append((number, line))
            elif found[1] not in FORMATS:
                raise MastermindError("This release cannot read that format. Update the kit.")
            if len(body) > MAX_LINES:
                raise MastermindError(f"There are too many lines. The limit is {MAX_LINES:,}.")
    if "rules" in settings:
        with at(settings["rules"]):
            if rules not in (None, own := read_rules(settings["rules"][1])):
                raise MastermindError("These are not the rules that were asked for. Drop those.")
            rules = own
    if not (rules := rules or fallback):
        raise MastermindError("The text names no rules. Pass them: read_game(text, mm.EASY).")
    sheet = _Sheet(require_rules(rules))
    while body:
        count = tables.lines_in_row((line for _, line in body), sheet.header)
        each, body = (body[0][0], " ".join(line for _, line in body[:count])), body[count:]
        with at(each):
            sheet.take(each)
    if not sheet.rows and "rules" not in settings:
        raise MastermindError("No clue was found. Write one on each line, such as: RBYG 1 2")
    with at(given := settings.get("hints", (0, "0"))):
        if not (hints := re.fullmatch(r"\s*([0-9]{1,3})\W*", given[1])):
            raise MastermindError("The number of hints must be a whole number, such as 0.")
    skipped, dodges = tuple(sheet.titles), "adversary" in settings
    game = Record(rules, (), sheet.secret, int(hints[1]), skipped, sheet.notes, dodges)
    return sheet.settle(game, comments)


@dataclass
class _Row:
    line: NumberedLine
    pegs: list[str]
    response: str
    open: bool  # its own line had no response, so later lines may give it


@dataclass
class _Sheet:
    """What the lines so far have said."""

    rules: Rules
    header: tables.Columns | None = None
    secret: Code | None = None
    titles: list[NumberedLine] = field(default_factory=list)
    rows: list[_Row] = field(default_factory=list)
    notes: tuple[str, ...] = ()
    blanks: bool = False  # a table has shown that it leaves a count of 0 blank

    def take(self, line: NumberedLine) -> None:
        """Account for one more line."""
        number, text = line
        above = not self.rows and not guesses.starts_with_a_code(titles.undated(text), self.rules)
        if self._continues_the_last_row(text):
            self.rows[-1].response += f" {text}"
        elif above and (header := tables.read_header(text)):
            self.header = header
            self.notes = (f"Line {number} gives the numbers' order: {listed(header.order)}.",)
        elif (found := SECRET.match(text)) and self._tells_the_secret(found[1], found[2]):
            self._take_secret(found[2])
        elif above and re.search(r"\w\w", text) and titles.is_title(text, self.rules):
            self.titles.append((number, text.strip()))
            if len(self.titles) > 20:
                raise MastermindError("No clue was found in the first 20 lines.")
        elif not self._is_unplayed(text) and not re.fullmatch(r"\W*(?i:totals?)[\W\d]*", text):
            self._take_row(line)

    def _continues_the_last_row(self, text: str) -> bool:
        if not (self.rows and self.rows[-1].open):
            return False
        roles, waiting = roles_in(text), not markers.says_something(self.rows[-1].response)
        if "response" in roles:
            return waiting and roles <= {*markers.SAYING, *markers.PADDING, ""}
        if guesses.starts_with_a_code(text, self.rules) or not (waiting or "number" in roles):
            return False
        return markers.is_response(text, self.rules.pegs, self.rules.colors)

    def _tells_the_secret(self, label: str, rest: str) -> bool:
        if label.lower() == "secret" and rest.lstrip().startswith(":"):
            return True
        if not guesses.starts_with_a_code(rest, self.rules):
            return False
        return not roles_in(guesses.split_row(rest, self.rules)[1]) - {"dash"}

    def _take_secret(self, text: str) -> None:
        pegs, rest = guesses.split_row(text, self.rules)
        if re.search(r"\w", rest):
            raise MastermindError(f"The secret must be one code of {self.rules.pegs} pegs.")
        secret = guesses.read_pegs(pegs, self.rules)
        if self.secret not in (None, secret):
            raise MastermindError(f"An earlier line gave the secret as {self.secret}.")
        self.secret = secret

    def _is_unplayed(self, text: str) -> bool:
        marked = roles_in(text) & MARKERS or re.search(r":\s*\d", text)
        return not marked and not guesses.without_labels(text, self.rules)

    def _take_row(self, line: NumberedLine) -> None:
        if len(self.rows) == MAX_GUESSES:
            raise MastermindError(f"There are too many rows. The limit is {MAX_GUESSES}.")
        if not (self.header and self.header.delimiter):
            if titles.is_prose(line[1], self.rules):
                raise MastermindError("It has no guess. If it is no clue, put # before it.")
            pegs, rest = guesses.split_row(line[1], self.rules, not self.rows)
            self.rows.append(_Row(line, pegs, rest, open=not markers.says_something(rest)))
            return
        guess, numbers, secret = tables.read_cells(line[1], self.header)
        if secret:
            self._take_secret(secret)
        if not guess and not numbers.strip("_0 "):
            return
        pegs, rest = guesses.split_row(guess, self.rules, not self.rows)
        if re.search(r"\w", rest):
            raise MastermindError(f"The guess must be one code of {self.rules.pegs} pegs.")
        self.blanks |= "_" in numbers and numbers != "_ _"
        if numbers == "_ _" and not self.blanks:
            raise MastermindError("Both counts are blank. If there were no markers, write 0 and 0.")
        self.rows.append(_Row(line, pegs, numbers.replace("_", "0"), open=False))

    def settle(self, game: Record, comments: list[NumberedLine]) -> Record:
        """The game with its clues. The rows are evidence: before any is blamed, the other ways to
        read the responses are tried, and if one of those fits then the player is asked."""
        responses = [row.response for row in self.rows]
        habits = markers.habits_of(responses, self.rules.pegs, self.rules.colors)
        habits = habits._replace(order=self.header.order) if self.header else habits
        unnamed = [each for each in responses if not re.search("(?i)exact|place", each)]
        doubt, readings = self._doubt(unnamed, comments, habits) if unnamed else "", []
        as_written = "As it is written, this game is not possible."
        for other in IN_A_DOUBT if doubt else ORDERS if unnamed else ():
            try:
                readings.append(replace(game, clues=self._clues(habits._replace(**other))))
            except MastermindError as error:
                as_written = as_written if other else str(error)
            if not (other or doubt) and any(map(_is_true, readings)):
                return readings[0]
        has_evidence = self.secret or self.rows[1:]
        if (doubt and readings) or (has_evidence and any(map(_is_true, readings))):
            raise Doubt(doubt or f"{as_written} {BY_THE_ROWS}", readings)
        return replace(game, clues=self._clues(habits))

    def _clues(self, habits: Habits) -> tuple[Clue, ...]:
        rules, rows, clues = self.rules, self.rows, []
        for row in rows:
            with at(row.line):
                guess = guesses.read_pegs(row.pegs, rules, [each.pegs for each in rows])
                response = markers.read_markers(row.response, rules.pegs, habits)
                clues.append(Clue(read_guess(guess, rules), read_response(response, rules.pegs)))
        return tuple(clues)

    def _doubt(self, unnamed: list[str], comments: list[NumberedLine], habits: Habits) -> str:
        """What leaves these responses, which do not name their markers, open, if anything does."""
        first = self.rows[0].line
        bare = not (self.header or all(roles_in(each) & MARKERS for each in unnamed))
        comments = [each for each in comments if each < first or not re.search(r"\d", each[1])]
        asides = [row.line for row in self.rows if titles.WARNING.search(row.response)]
        for line in self.titles + comments + asides:
            if titles.may_be_a_legend(line[1], bare) or (bare and tables.heads(line[1], first[1])):
                return f"{named(line)}: This may be a legend. If it is not, delete it."
        if self.rules.pegs <= 2 and bare and re.match(r"\W*\d +\d", first[1]):
            return f"{named(first)}: A row's number can look like a peg."
        return habits.doubt and f"{named(first)}: {habits.doubt}"


def _is_true(game: Record) -> bool:
    secret = game.secret
    return all(fits(secret, clue) for clue in game.clues) if secret else bool(candidates_of(game))
