"""Reading a file's text, and writing a file so that a failure leaves no half of it."""

import codecs
import json
import os
import shutil
from pathlib import Path
from typing import Any

from mastermind_kit.rules.messages import MastermindError


def _from_windows(bad: Any) -> tuple[str, int]:
    return bad.object[bad.start : bad.end].decode("cp1252", "replace"), bad.end


codecs.register_error("ansi", _from_windows)  # for what is not Unicode, as Excel saves it


def decoded(file: bytes) -> str:
    """A file's text, however it was saved."""
    return file.decode(json.detect_encoding(file), "ansi")


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file first, and give the copy its name only when it is complete."""
    target = path.resolve()
    if target.exists() and not target.is_file():  # a device or a pipe must not be replaced
        target.write_bytes(data)
        return
    draft = target.with_name(f".mastermind-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)


def refuse_to_overwrite(path: Path, how: str) -> None:
    """An error if the file exists. `how` is the way to ask for it to be replaced."""
    if path.exists():
        raise MastermindError(f"{path} already exists. To replace it, use {how}.")


def require_folder(folder: Path, contents: str) -> None:
    """An error if a file stands where the folder for these contents, or one above it, would be."""
    for path in folder, *folder.parents:
        if path.exists() and not path.is_dir():
            raise MastermindError(f"{path} is a file. Name a folder for the {contents}.")
