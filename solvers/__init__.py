"""Boards, rules, search, analysis and generation. No Qt, and no files but the kernel cache.

What `__all__` lists is kept working for good; the rest is private.
"""

from solvers.api import solve, what_if
from solvers.base.board import Board
from solvers.base.control import Cancelled, Control
from solvers.base.results import Status

__all__ = ["Board", "Cancelled", "Control", "Status", "solve", "what_if"]
