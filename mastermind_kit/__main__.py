"""`python -m mastermind_kit` is the `mastermind-kit` command."""

from mastermind_kit.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
