"""The `mastermind-kit` command. Each subcommand imports only what it needs."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

from mastermind_kit.app import lessons, links
from mastermind_kit.rules.errors import MastermindError
from mastermind_kit.rules.presets import CODE_BREAKER, PRESETS
from mastermind_kit.rules.words import counted
from mastermind_kit.teaching.diagnosis import diagnose
from mastermind_kit.teaching.reading import MAX_BYTES, read_with_fallback
from mastermind_kit.teaching.records import read_rules

RULES_HELP = f"{', '.join(PRESETS)}, or like '5 pegs, colors RBGYPO'"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status: 2 for bad input."""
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
    lessons.open_lab(args.folder, args.port, not args.no_browser)


def _lessons(args: argparse.Namespace) -> None:
    copied, kept = lessons.copy_lessons(args.folder)
    print(f"Copied {counted(len(copied), 'notebook')} to {args.folder}.", flush=True)
    if kept:
        print(f"Kept your own copy of: {', '.join(kept)}", flush=True)


def _app(args: argparse.Namespace) -> None:
    from mastermind_kit.app.server import serve

    serve(args.port, not args.no_browser)


def _check(args: argparse.Namespace) -> int:
    rules = read_rules(args.rules) if args.rules else None
    with nullcontext(sys.stdin.buffer) if args.file == "-" else open(args.file, "rb") as file:
        record = read_with_fallback(file.read(MAX_BYTES + 1), rules, CODE_BREAKER)
    result = diagnose(record, args.secret)
    print(result)
    return 0 if result.consistent else 1


def _links(args: argparse.Namespace) -> None:
    for name, link in links.binder_links(args.url, args.ref).items():
        print(f"{name}: {link}")


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {low} to {high}")
        return int(text)

    return read


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("mastermind-kit", description="Learn deduction by Mastermind.")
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
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("mastermind-lessons"),
        help="where your copy lives (default: mastermind-lessons)",
    )

    command("app", _app, "serve the dashboard", port=8866)

    copy = command("lessons", _lessons, "copy the lessons to a folder, never overwriting a file")
    copy.add_argument("folder", type=Path)

    check = command("check", _check, "read a typed or saved game, and check its responses")
    check.add_argument("file", nargs="?", default="-", help="default: standard input")
    check.add_argument("--rules", help=f"{RULES_HELP} (default: the file's own, or code-breaker)")
    check.add_argument("--secret", help="the true secret, to find the rows that were scored wrong")
    check.epilog = "Exit status: 0 consistent, 1 contradictory, 2 unreadable."

    link = command("links", _links, "print the Binder links and badge for a public repository")
    link.add_argument("url", help="such as https://github.com/OWNER/REPOSITORY")
    link.add_argument("--ref", help="a branch, tag or commit (default: HEAD)")
    return parser
