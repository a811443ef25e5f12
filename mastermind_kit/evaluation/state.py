"""Telling whether a strategy keeps state or uses chance, by what it can reach.

A snapshot is everything that a function could remember from one call to the next: its globals,
closure, defaults and attributes, and those of the learner's functions and objects among them.
"""

import sys
from collections.abc import Iterator, Mapping
from functools import partial
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType

from mastermind_kit.deduction.candidates import Candidates
from mastermind_kit.rules.presets import Rules

CHANCE = {"random", "secrets", "time", "datetime", "uuid", "urandom"}
UNCHANGING = (str, bytes, int, float, complex, type(None), range, Rules, Candidates)
MAX_VALUES = 200_000


class OpaqueError(Exception):
    """The strategy reaches something whose state cannot be seen, such as a random generator."""


def snapshot(strategy: object) -> list[object] | None:
    """Equal snapshots mean that nothing changed. None means that there is no telling."""
    found: list[object] = []
    waiting, seen = [strategy], dict[int, object]()
    try:
        while waiting:
            value = waiting.pop()
            if isinstance(value, UNCHANGING):
                found.append(value)
            elif id(value) not in seen:
                seen[id(value)] = value
                inside = list(_inside(value))
                found.append((type(value), len(inside)))
                waiting += inside
            if len(found) > MAX_VALUES:
                return None
    except OpaqueError:
        return None
    return found


def _inside(value: object) -> Iterator[object]:
    """The values that this one holds."""
    if isinstance(value, Mapping):
        yield from (each for pair in value.items() for each in pair)
    elif isinstance(value, list | tuple | set | frozenset):
        yield from value
    elif isinstance(value, partial):
        yield from (value.func, value.args, value.keywords)
    elif isinstance(value, MethodType):
        yield from (value.__self__, value.__func__)
    elif isinstance(value, BuiltinFunctionType):
        yield value.__self__
    elif isinstance(value, staticmethod | classmethod | property):
        yield getattr(value, "fget", None) or getattr(value, "__func__", None)
    elif _is_from_a_library(value):
        pass
    elif isinstance(value, FunctionType):
        yield from _reached_by(value)
    elif isinstance(value, type | ModuleType):
        yield from (
            each for name, each in vars(value).items() if name == "__call__" or name[:2] != "__"
        )
        yield from getattr(value, "__bases__", ())
    elif hasattr(value, "__wrapped__"):  # a cache changes no answer
        yield value.__wrapped__
    elif hasattr(value, "tobytes"):
        yield value.tobytes()
    elif hasattr(value, "__dict__") and not _is_from_a_library(type(value)):
        yield from (vars(value), type(value))
    elif not _module_of(type(value)).startswith("mastermind_kit.") or hasattr(value, "guess"):
        raise OpaqueError


def _reached_by(function: FunctionType) -> Iterator[object]:
    names = sorted(_names(function.__code__))
    if CHANCE.intersection(names):
        raise OpaqueError
    yield from (function.__globals__.get(name) for name in names)
    yield from (function.__defaults__, function.__kwdefaults__, vars(function))
    for cell in function.__closure__ or ():
        try:
            yield cell.cell_contents
        except ValueError:  # it has no value yet
            yield None


def _names(code: CodeType) -> set[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*map(_names, inner))


def _is_from_a_library(value: object) -> bool:
    """Whether it is a function, class or module of the kit, of Python, or of NumPy."""
    if not isinstance(value, FunctionType | type | ModuleType) and type(value).__name__ != "ufunc":
        return False
    parts = _module_of(value).split(".")
    if CHANCE.intersection(parts):
        raise OpaqueError
    return parts[0] in {"mastermind_kit", "numpy", *sys.stdlib_module_names} - {"__main__"}


def _module_of(value: object) -> str:
    return (
        value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "") or ""
    )
