"""Runs kernels as plain Python, for work that has no plain rules to stand in with.

This is what `jit` offers, without Numba. Items of arrays are Python's own numbers, so such a kernel
says `wrapped` wherever it means a word to overflow, and assigns to no slice.
"""

import builtins
import functools
import importlib.util
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from solvers.base.control import Control

_JIT = "solvers.runtime.jit"
_SECONDS_BETWEEN_CHECKS = 0.002
_SIGN = 1 << 63


class _Watch(threading.local):
    control, due = Control(), 0.0


_watch = _Watch()
_lock = threading.Lock()


@contextmanager
def copy_of(module: str, control: Control) -> Iterator[Any]:
    """The module once more, with the kernels of its folder interpreted. They heed `control`."""
    with _lock:
        copy = _copy(module)
    _watch.control = control
    try:
        yield copy
    finally:
        del _watch.control


@functools.cache
def _copy(name: str) -> ModuleType:
    package = name.rpartition(".")[0]

    def import_(home: str, near: Any, nearer: Any, names: Sequence[str], level: int) -> object:
        if home == _JIT:
            return sys.modules[__name__]
        if home == package:
            return SimpleNamespace(**{each: _copy(f"{package}.{each}") for each in names})
        if home.startswith(f"{package}."):
            return _copy(home)
        return builtins.__import__(home, near, nearer, names, level)

    spec = importlib.util.find_spec(name)
    assert spec and spec.loader
    copy = importlib.util.module_from_spec(spec)
    vars(copy)["__builtins__"] = vars(builtins) | {"__import__": import_}
    spec.loader.exec_module(copy)
    return copy


wide = offset = int


def wrapped(number: int) -> int:
    return (number + _SIGN) % (2 * _SIGN) - _SIGN


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """A slice that is milliseconds when compiled is a second here, so helpers look for Cancel."""

    def helper(*arguments: object) -> object:
        if perf_counter() > _watch.due:
            _watch.control.check()
            _watch.due = perf_counter() + _SECONDS_BETWEEN_CHECKS
        return function(*arguments)

    return helper


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: function(*map(_plain, arguments))


def _plain(value: Any) -> object:
    if hasattr(value, "_make"):
        return value._make(map(_plain, value))
    return value.data if isinstance(value, np.ndarray) else value
