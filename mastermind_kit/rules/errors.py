"""The one error that the kit raises for bad input."""


class MastermindError(ValueError):
    """Bad input. The message says what was given, what is wrong, and what would do."""
