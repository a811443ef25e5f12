"""Making sure that the server may open enough files for the whole class."""

import sys

from mastermind_kit.rules.errors import MastermindError

FOR_EACH_VISITOR = 24  # 13 while playing, and a browser's few downloads
FOR_THE_SERVER = 100


def allow_open_files(visitors: int) -> None:
    """Raise this process's limit, which on macOS starts at 256, or say that it cannot be."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = FOR_THE_SERVER + FOR_EACH_VISITOR * visitors
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (ValueError, OSError):
        most = max(0, (hard - FOR_THE_SERVER) // FOR_EACH_VISITOR)
        raise MastermindError(
            f"{visitors} visitors need {needed} open files, and this system allows {hard}. "
            f"Raise that with ulimit -Hn, or use --max-visitors {most}."
        ) from None
