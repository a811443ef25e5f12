"""Reading a whole game as people type or save it. docs/games-as-text.md lists the forms."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mastermind_kit.game_text import rows as notation
from mastermind_kit.game_text import save_game as records
from mastermind_kit.game_text import tables
from mastermind_kit.rules.codes import read_guess, read_secret
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import MAX_GUESSES, Rules, require_rules
from mastermind_kit.rules.responses import Clue, Code, read_response
from mastermind_kit.rules.words import quoted

MAX_BYTES = 100_000
MAX_LINE = 500
MAX_TITLES = 20

Line = tuple[int, str]  # its number, and its text
SETTING = re.compile(r"(rules|secret|hints)\s*:(.*)", re.I)
DATE = re.compile(
    r"\b((19|20)\d\d([-/.])\d\d\3\d\d|\d\d?([-/.])\d\d?\4(19|20)\d\d)\b|\b\d\d?:\d\d(:\d\d)?\b"
)  # or a time of day


def read_game(text: str | bytes, rules: Rules | None = None) -> records.Record:
    """A typed or saved game. A saved one names its rules, so they may be left out.

    >>> import mastermind_kit as mm
    >>> read_game("1. r r b b - 2 white", mm.CODE_BREAKER).clues
    (Clue(guess='RRBB', response=Response(exact=0, misplaced=2)),)
    """
    return read_with_fallback(text, rules, None)


def read_with_fallback(
    text: str | bytes, rules: Rules | None, fallback: Rules | None
) -> records.Record:
    """As `read_game`, with rules to use only when neither the caller nor the text names any."""
    settings: dict[str, Line] = {}
    body = []
    for number, line in _lines(text):
        with _at((number, line)):
            if found := SETTING.match(line.strip()):
                if settings.setdefault(found[1].lower(), (number, found[2]))[0] != number:
                    raise MastermindError("That was already given on an earlier line.")
            elif not records.is_format_line(line):
                body.append((number, line))
    if "rules" in settings:
        with _at(settings["rules"]):
            named = records.read_rules(settings["rules"][1])
            if rules not in (None, named):
                raise MastermindError(
                    "These are not the rules that were asked for. Leave those out."
                )
            rules = named
    if not (rules := rules or fallback):
        raise MastermindError("The text names no rules. Pass them: read_game(text, mm.EASY).")
    clues, titles = _clues(body, require_rules(rules))
    if not clues and "rules" not in settings:
        raise MastermindError("No clue was found. Write one on each line, such as: RBYG 1 2")
    return records.Record(rules, clues, _secret(settings, rules), _hints(settings), titles)


def _lines(text: str | bytes) -> Iterator[Line]:
    """The lines that hold something, without their comments."""
    if not isinstance(text, str | bytes):
        raise MastermindError(f"{quoted(text)} is not text. For a file, pass path.read_bytes().")
    if len(text) > MAX_BYTES:
        raise MastermindError(f"That is too long for a game. The limit is {MAX_BYTES:,} bytes.")
    text = text if isinstance(text, str) else _decoded(text)
    if "\0" in text:
        raise MastermindError("That is not a text file. From a spreadsheet, save it as CSV.")
    text = re.sub("[\ufeff\ufe0f\u200b\x1a]", "", unicodedata.normalize("NFKC", text))
    for number, line in enumerate(re.split(r"\r\n|[\r\n\u2028]", text), start=1):
        # "#" also heads a column, starts a spreadsheet's error, and follows a word in "Guess #1".
        if not re.match(r"\W*#(\s*[\t;,|]|N/A|[A-Z/0]+[!?])", line):
            line = re.split(r"^\W{0,2}#|\s#(?!\d|\s*[\t;,|])", line)[0]
        if len(line) > MAX_LINE:
            raise MastermindError(f"Line {number} is too long. The limit is {MAX_LINE} characters.")
        if line.strip(' \t;,|"'):
            yield number, line


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    return data.decode("cp1252", "replace")


def _clues(lines: list[Line], rules: Rules) -> tuple[tuple[Clue, ...], tuple[Line, ...]]:
    """The clues, and the lines that were taken for titles."""
    header, titles, rows = None, [], list[tuple[Line, Code, str]]()
    for number, line in lines:
        with _at((number, line)):
            if not rows and not _starts_with_a_code(line, rules):
                if found := tables.read_header(line):
                    header = found
                    continue
                in_table = header and header.delimiter and re.search(r"\d", line)
                if not in_table and not _resembles_a_clue(line, rules):
                    titles.append((number, line.strip()))
                    if len(titles) > MAX_TITLES:
                        raise MastermindError(f"No clue was found in the first {MAX_TITLES} lines.")
                    continue
            if len(rows) == MAX_GUESSES:
                raise MastermindError(f"There are too many rows. The limit is {MAX_GUESSES}.")
            plain = tables.as_free_text(line, header) if header and header.delimiter else line
            rows.append(((number, line), *notation.split_row(plain, rules)))
    b = notation.meaning_of_b(token for *_, rest in rows for token in notation.tokens_of(rest))
    swapped = bool(header and header.misplaced < header.exact)
    clues = []
    for place, guess, rest in rows:
        with _at(place):
            response = read_response(notation.read_markers(rest, b, swapped), rules.pegs)
            clues.append(Clue(read_guess(guess, rules), response))
    return tuple(clues), tuple(titles)


def _starts_with_a_code(line: str, rules: Rules) -> bool:
    with suppress(MastermindError):
        notation.split_row(line, rules)
        return not DATE.match(line)
    return False


def _resembles_a_clue(line: str, rules: Rules) -> bool:
    """Whether a line above the first clue is a mistyped one, and must not pass for a title."""
    line = notation.without_row_number(DATE.sub("", line), rules)
    groups = notation.peg_groups(line, rules)
    if not groups:
        return False
    one_word = len(groups[0][0]) > 1
    pegs = "".join(groups[0][0] if one_word else [group[0] for group, _ in groups])
    rest = line[groups[0 if one_word else -1][1] :]
    known = sum(peg.upper() in rules.colors.upper() or peg.isdigit() for peg in pegs)
    if known == len(pegs) >= rules.pegs:
        return True
    # "Bob's game" starts with three of Code Breaker's letters, but goes on like a sentence.
    sentence = (
        one_word and pegs.istitle() and re.search("[a-z]", rest) and not _is_response(rest, rules)
    )
    if not sentence and 2 * known >= max(len(pegs), rules.pegs):
        return True
    endings = [line[gap.end() :] for gap in re.finditer(r"[\s,;:]+", line)][-12:]
    return any(
        re.search(r"\d\W+\w|\d[a-z]|[●○]", end) and _is_response(end, rules) for end in endings
    )


def _is_response(text: str, rules: Rules) -> bool:
    with suppress(MastermindError):
        return sum(notation.read_markers(text, notation.EXACT)) <= rules.pegs
    return False


def _secret(settings: dict[str, Line], rules: Rules) -> Code | None:
    if "secret" not in settings:
        return None
    with _at(settings["secret"]):
        code, rest = notation.split_row(settings["secret"][1], rules)
        if re.search(r"\w", rest):
            raise MastermindError(f"The secret must be one code of {rules.pegs} pegs.")
        return read_secret(code, rules)


def _hints(settings: dict[str, Line]) -> int:
    line = settings.get("hints", (0, "0"))
    with _at(line):
        if not re.fullmatch(r"\s*[0-9]{1,3}\W*", line[1]):
            raise MastermindError("The number of hints must be a whole number, such as 0.")
        return int(re.sub(r"\D", "", line[1]))


@contextmanager
def _at(line: Line) -> Iterator[None]:
    """Name the line in any error."""
    try:
        yield
    except MastermindError as error:
        raise MastermindError(f"Line {line[0]}, {quoted(line[1].strip())}: {error}") from None
