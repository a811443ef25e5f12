"""The one error that the kit raises for bad input."""


class MastermindError(ValueError):
    """Bad input. The message says what was given, what is wrong, and what would do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback, which would only bury the message."""
        return [f"{type(self).__name__}: {self}"]
