"""The standard output and error of a visitor's kernel."""

from ipykernel.iostream import OutStream


class Stream(OutStream):
    """Flushes only if it was written to. Each tap ends in a flush, which waits for a thread."""

    _written = False

    def write(self, string: str) -> int | None:  # type: ignore[override]
        try:
            return super().write(string)
        finally:
            self._written = True

    def flush(self) -> None:
        if self._written:
            self._written = False
            super().flush()  # type: ignore[no-untyped-call]
