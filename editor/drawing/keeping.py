"""Keeps the pictures that an object makes, for no longer than the object."""

from collections.abc import Callable
from functools import lru_cache
from types import MethodType
from typing import TypeVar, cast
from weakref import proxy

F = TypeVar("F", bound=Callable[..., object])


def keeping(most: int, method: F) -> F:
    """`lru_cache` of a bound method would make a cycle, and the editor seldom collects those."""
    bound = cast(MethodType, method)
    return cast(F, lru_cache(maxsize=most)(MethodType(bound.__func__, proxy(bound.__self__))))
