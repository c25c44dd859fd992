"""Boards, rules, search, analysis and generation. No Qt, and no files but the kernel cache.

What `__all__` lists is kept working for good; the rest is private.
"""

from solvers.board import Board
from solvers.control import Cancelled, Control
from solvers.results import Status
from solvers.solving import solve, what_if

__all__ = ["Board", "Cancelled", "Control", "Status", "solve", "what_if"]
