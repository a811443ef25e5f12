"""A solution's source, with all that it needs, so that it runs when it is pasted."""

import ast
import inspect
import sys
import textwrap
from collections.abc import Callable
from types import ModuleType
from typing import Any


def source(function: Callable[..., Any]) -> str:
    """Imports, then the helpers and values that it uses, then the function without annotations."""
    imports, parts = dict[str, None](), dict[str, str]()
    _gather(function.__name__, function, imports, parts)
    return "\n\n\n".join(filter(None, ["\n".join(imports), *parts.values()]))


def _gather(
    name: str, function: Callable[..., Any], imports: dict[str, None], parts: dict[str, str]
) -> None:
    text = textwrap.dedent(inspect.getsource(function)).rstrip()
    parts[name] = ""  # so that a function which calls itself is gathered once
    tree, own = ast.parse(text), inspect.unwrap(function)
    _drop_annotations(tree)
    scope = own.__globals__ | dict(inspect.getclosurevars(own).nonlocals)
    names = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
    for used in dict.fromkeys(names):
        if used in parts or used not in scope or used in own.__code__.co_varnames:
            continue
        value = scope[used]
        if line := _import_of(used, value, own.__module__):
            imports[line] = None
        elif inspect.isfunction(inspect.unwrap(value)):
            _gather(used, value, imports, parts)
        else:
            parts[used] = f"{used} = {value!r}"
    del parts[name]  # and put back after what it needs
    parts[name] = text if ast.dump(tree) == ast.dump(ast.parse(text)) else _plain(text, tree)


def _import_of(name: str, value: object, home: str) -> str:
    """The line that imports the value under this name, or "" if it is the author's own."""
    if isinstance(value, ModuleType):
        line, real = f"import {value.__name__}", value.__name__
    else:
        module, real = getattr(value, "__module__", None) or home, getattr(value, "__name__", "")
        if module in (home, "__main__") or not real:
            return ""
        package = module.split(".")[0]
        module = package if getattr(sys.modules.get(package), real, None) is value else module
        line = f"from {module} import {real}"
    return line if real == name else f"{line} as {name}"


def _drop_annotations(tree: ast.Module) -> None:
    if isinstance(definition := tree.body[0], ast.FunctionDef):
        definition.returns = None
        for node in ast.walk(definition.args):
            if isinstance(node, ast.arg):
                node.annotation = None


def _plain(text: str, tree: ast.Module) -> str:
    """The text, with its first lines rewritten from the tree, and its comments kept."""
    definition = tree.body[0]
    assert isinstance(definition, ast.FunctionDef)
    lines, header = text.splitlines(), f"def {definition.name}({ast.unparse(definition.args)}):"
    if definition.body[0].lineno == definition.lineno:
        return ast.unparse(tree)
    end = next(
        i for i in range(definition.lineno - 1, len(lines)) if lines[i].rstrip().endswith(":")
    )
    return "\n".join([*lines[: definition.lineno - 1], header, *lines[end + 1 :]])
