"""The `mastermind-kit` command and its subcommands. Each imports its slow parts when it runs."""

import argparse
import io
import re
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from ipaddress import IPv4Address
from pathlib import Path

from mastermind_kit import __version__, progress
from mastermind_kit.app import lesson_files
from mastermind_kit.app.address import Address, read_puzzle, write_address
from mastermind_kit.coach.diagnose import diagnose
from mastermind_kit.coach.unknown_rules import read_with_any_rules
from mastermind_kit.files import require_folder, write_whole
from mastermind_kit.game_text.lines import MAX_BYTES
from mastermind_kit.game_text.read_game import read_game
from mastermind_kit.game_text.read_rules import read_rules
from mastermind_kit.hosts import binder, lab
from mastermind_kit.rules.messages import MastermindError, counted, listed
from mastermind_kit.rules.presets import PRESETS, require_quick

RULES_HELP = f"{', '.join(PRESETS)}, or like '5 pegs, colors red green black pink'"
COLUMNS_HELP = "the roster's columns of names, counted from 1, if it is misread"
ROSTER_HELP = "a class list, as CSV or one name a line, to settle names and show who is missing"
OWN_HELP = "use the notebooks in this folder as the lessons (default: the kit's own)"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status: 2 for bad input."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # results quote text that it may not encode
            stream.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        return args.run(args) or 0
    except MastermindError as error:
        print(f"mastermind-kit: {error}", file=sys.stderr)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"mastermind-kit: {where}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


def _lab(args: argparse.Namespace) -> None:
    _lessons(args)
    lab.open_lab(args.folder, args.port, not args.no_browser)


def _lessons(args: argparse.Namespace) -> None:
    copied, kept = lesson_files.copy_lessons(args.folder)
    print(f"Copied {counted(len(copied), 'notebook')} to {args.folder}.", flush=True)
    if kept:
        print(f"Kept your own copy of: {', '.join(kept)}", flush=True)
    if any(lesson_files.is_older(args.folder / name) for name in kept):
        newer = args.folder / lesson_files.NEWER
        lesson_files.copy_lessons(newer)
        print(f"There are newer lessons than your copy. Open them in {newer}.", flush=True)


def _app(args: argparse.Namespace) -> None:
    from mastermind_kit.hosts.classroom.seats import ON_WINDOWS
    from mastermind_kit.hosts.classroom.server import Options, serve

    size = getattr(args, "class")
    spare = min(10, max(0, ON_WINDOWS - size)) if sys.platform == "win32" else 10
    cap = args.max_visitors or max(40, size + spare)
    if (args.hand_ins or args.roster) and not size:
        raise MastermindError("--hand-ins and --roster are for a class. Add --class 30, say.")
    options = Options(str(args.host), args.port, not args.no_browser, args.token, size, cap)
    folder = args.hand_ins or options.hand_ins
    serve(options._replace(lessons=args.lessons, hand_ins=folder, roster=_roster(args)))


def _site(args: argparse.Namespace) -> None:
    from mastermind_kit.hosts.site import write_site

    key = write_site(args.folder, args.pyodide, args.force, args.lessons)
    print(f"Wrote the site to {args.folder}. Put that folder on any static host.")
    print(f"The key to its worksheets is {key}. Do not publish that.")
    if not args.lessons:
        print(f"Its lessons are from {lesson_files.notebooks_folder()}. For others, add --lessons.")


def _collect(args: argparse.Namespace) -> None:
    from mastermind_kit.teach.collect import OUTPUTS, collect

    require_folder(args.out, "results")
    paths = [args.out / name for name in OUTPUTS]
    ours = [path.resolve() for path in [*paths, args.roster or args.out]]
    files, count, remarks = collect(args.folder, _roster(args), args.address, ours)
    args.out.mkdir(parents=True, exist_ok=True)
    for path in paths:
        write_whole(path, files[path.name])
    for remark in remarks:
        print(remark, file=sys.stderr)
    print(f"Wrote {listed(paths)}, for {counted(count, 'student')}.")


def _roster(args: argparse.Namespace) -> list[str]:
    from mastermind_kit.teach import roster

    if not args.roster:
        return []
    with args.roster.open("rb") as file:
        names = roster.read_roster(file.read(roster.MAX_BYTES + 1), args.columns)
    print(roster.as_read(names))
    return names


def _worksheet(args: argparse.Namespace) -> None:
    from mastermind_kit.teach.worksheets import write_worksheets

    rules = read_rules(args.rules)
    seed = secrets.randbelow(10_000) if args.seed is None else args.seed
    own = read_puzzle(args.clues, rules) if args.clues else None
    options = args.out, args.paper, args.force, own, args.drills, args.easier
    for path in write_worksheets(rules, seed, args.versions, *options):
        print(f"Wrote {path}")
    with suppress(MastermindError):
        query = write_address(Address(require_quick(rules), seed, puzzle=own))
        print(f"For version 1 on the dashboard, end its address with ?{query}")


def _check(args: argparse.Namespace) -> int:
    rules = read_rules(args.rules) if args.rules else None
    with nullcontext(sys.stdin.buffer) if args.file == "-" else open(args.file, "rb") as file:
        text = file.read(MAX_BYTES + 1)
    record = read_game(text, rules) if rules else read_with_any_rules(text)
    with progress.working("Checking the clues"):
        result = diagnose(record, args.secret)
        report = repr(result)
    print(report)
    return 0 if result.consistent else 1


def _links(args: argparse.Namespace) -> None:
    for name, link in binder.binder_links(args.url, args.ref, args.lesson).items():
        print(f"{name}: {link}")
    if not args.ref and re.search("/tree/(?!main/|master/)[^/]+/.", args.url):
        print("All after /tree/ was taken as the branch. If it is not, use --ref.", file=sys.stderr)


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {low} to {high}")
        return int(text)

    return read


def _word(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("it is empty, and would let everyone in")
    return text


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("mastermind-kit", description="Learn deduction by Mastermind.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], summary: str, port: int = 0
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        if port:
            text = f"the first port to try (default: {port})"
            sub.add_argument("--port", type=_number(1, 65535), default=port, help=text)
            sub.add_argument("--no-browser", action="store_true", help="do not open a browser")
        return sub

    lab = command("lab", _lab, "open your own copy of the lessons in JupyterLab", port=8888)
    about = "where your copy lives (default: mastermind-lessons)"
    lab.add_argument("folder", nargs="?", type=Path, default=Path("mastermind-lessons"), help=about)

    app = command("app", _app, "serve the game and the lessons, with no code in sight", port=8866)
    about = "get N boards ready before anyone arrives"
    app.add_argument("--class", type=_number(0, 200), default=0, metavar="N", help=about)
    about = "turn away any more (default: 40, or the class plus 10 if that is more)"
    app.add_argument("--max-visitors", type=_number(1, 1000), metavar="N", help=about)
    about = "0.0.0.0 lets in other devices on the network (default: this computer only)"
    app.add_argument("--host", type=IPv4Address, default="127.0.0.1", help=about)
    app.add_argument("--token", type=_word, help="let in only links that carry this word")
    app.add_argument("--lessons", type=Path, metavar="DIR", help=OWN_HELP)
    about = "where a class's work arrives (default: mastermind-hand-ins)"
    app.add_argument("--hand-ins", type=Path, metavar="DIR", help=about)
    app.add_argument("--roster", type=Path, metavar="FILE", help=ROSTER_HELP)
    app.add_argument("--columns", default="", metavar="N,N", help=COLUMNS_HELP)

    site = command("site", _site, "write a static site that runs the kit in the visitor's browser")
    site.add_argument("folder", type=Path)
    about = "use this unpacked Pyodide, so that neither the build nor the site asks any other host"
    site.add_argument("--pyodide", type=Path, metavar="DIR", help=about)
    site.add_argument("--force", action="store_true", help="write into a folder that is not empty")
    site.add_argument("--lessons", type=Path, metavar="DIR", help=OWN_HELP)

    gather = command("collect", _collect, "make a report from hand-ins and saved notebooks")
    gather.add_argument("folder", type=Path, metavar="DIR_OR_ZIP")
    about = "the folder for report.html, students.csv and answers.csv, which are replaced"
    gather.add_argument("--out", type=Path, required=True, help=about)
    gather.add_argument("--roster", type=Path, metavar="FILE", help=ROSTER_HELP)
    gather.add_argument("--columns", default="", metavar="N,N", help=COLUMNS_HELP)
    about = "the dashboard that the report's links lead to (default: app's, on this computer)"
    gather.add_argument("--address", default="http://127.0.0.1:8866/", metavar="URL", help=about)

    sheet = command("worksheet", _worksheet, "write PDF worksheets and their answer key")
    sheet.add_argument("--rules", default="easy", help=f"{RULES_HELP} (default: easy)")
    sheet.add_argument("--seed", type=_number(0, 10**9 - 1), help="default: a random one")
    sheet.add_argument("--versions", type=_number(1, 40), default=1, help="default: 1")
    sheet.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
    sheet.add_argument("--out", type=Path, default=Path(), help="the folder to write to")
    about = "a puzzle of your own, such as 'YBOW 1 1; WBOR 0 3; RGBO 3 0'"
    sheet.add_argument("--clues", help=about)
    sheet.add_argument("--drills", action="store_true", help="also write the ladder's drills")
    sheet.add_argument("--easier", action="store_true", help="add a shorter, easier version")
    sheet.add_argument("--force", action="store_true", help="overwrite existing files")

    copy = command("lessons", _lessons, "copy the lessons to a folder, never overwriting a file")
    copy.add_argument("folder", type=Path)

    check = command("check", _check, "read a typed or saved game, and check its responses")
    check.add_argument("file", nargs="?", default="-", help="default: standard input")
    check.add_argument("--rules", help=f"{RULES_HELP} (default: the file's own, or any that fit)")
    check.add_argument("--secret", help="the true secret, to find the rows that were scored wrong")
    check.epilog = "Exit status: 0 consistent, 1 contradictory, 2 unreadable."

    link = command("links", _links, "print the Binder links and badge for a public repository")
    link.add_argument("url", help="such as https://github.com/OWNER/REPOSITORY")
    link.add_argument("--ref", help="a branch, tag or commit (default: HEAD)")
    about = "a lesson's number, or a notebook in notebooks/, such as 03-deduction"
    link.add_argument("--lesson", metavar="NAME", help=about)
    return parser
