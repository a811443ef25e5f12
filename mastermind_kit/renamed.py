"""Keeping an argument's earlier name working."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def renamed(**new_names: str) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`@renamed(game="position")` lets a caller write `game=` for `position=`."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def call(*args: Any, **named: Any) -> T:
            for old, new in new_names.items():
                if old in named and new not in named:
                    named[new] = named.pop(old)
            return function(*args, **named)

        return call

    return decorate
