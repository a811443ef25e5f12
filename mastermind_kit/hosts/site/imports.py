"""What a notebook imports, to tell whether the site's Python has it."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager


def imports_of(cells: Iterable[tuple[int, str]], folder: Path) -> dict[str, int]:
    """Each top-level module, with the first cell that needs it, perhaps by way of a local one."""
    found: dict[str, int] = {}

    def gather(code: str, number: int) -> None:
        with suppress(SyntaxError):
            for node in ast.walk(ast.parse(code)):
                names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
                names += [node.module] if isinstance(node, ast.ImportFrom) and node.module else []
                for name in {each.split(".")[0] for each in names} - found.keys():
                    found[name] = number
                    if (module := folder / f"{name}.py").exists():
                        gather(module.read_text("utf-8"), number)

    for number, code in cells:
        gather(TransformerManager().transform_cell(code), number)
    return found
