"""What kernels are written with. Importing this imports Numba.

Compiled code allocates nothing: the caller hands in flat arrays. That spares it all reference
counting, and keeps every byte of a search where Python can account for it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable

from solvers.runtime import cache

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
_register: Any = register_jitable
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SCALARS = {int: np.int64, float: np.float64, bool: np.bool_}
_chosen_folder: Path | None = None


def keep_in(folder: Path) -> None:
    """Cache the kernels in `folder` rather than in the one this process would choose."""
    global _chosen_folder
    _chosen_folder = folder


def inline(function: Function) -> Function:
    """A helper, compiled into each kernel that calls it."""
    return cast(Function, _register(forceinline=True, **_OPTIONS)(function))


@inline
def wide(number: Any) -> int:
    """An array's item as a signed 64-bit number. Numba makes a float of signed with unsigned."""
    return int(np.int64(number))


@inline
def offset(number: int) -> int:
    """An index that is not negative, said so that Numba leaves out its test for that."""
    return int(np.uint32(number))


def kernel(function: Function) -> Function:
    """A function that Python calls, and that runs without the GIL.

    It is compiled or loaded here and now, for the types that its parameters are annotated with:
    int, float, bool, the types in `arrays`, or a NamedTuple of those. So its helpers come first.
    Numba tells NamedTuples apart by name, so give each a name of its own.
    """
    hints = get_type_hints(function)
    signature = tuple(_numba_type(hint) for name, hint in hints.items() if name != "return")
    folder = _chosen_folder or cache.folder()
    usual_folder, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder or "")
    try:
        compiled = _numba.njit([signature], nogil=True, cache=bool(folder), **_OPTIONS)(function)
    finally:
        _numba.config.CACHE_DIR = usual_folder
    return cast(Function, compiled)


def _numba_type(hint: Any) -> Any:
    if hint in _SCALARS:
        return _numba.from_dtype(_SCALARS[hint])
    if hasattr(hint, "_fields"):
        fields = [_numba_type(field) for field in get_type_hints(hint).values()]
        return _numba.types.BaseTuple.from_types(fields, hint)
    while get_args(hint):
        hint = get_args(hint)[-1]
    return _numba.from_dtype(hint)[::1]
