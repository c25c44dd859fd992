"""Boards, rules, search, analysis and generation. No Qt and no files.

What `__all__` lists is kept working for good; the rest is private.
"""

from solvers.board import Board
from solvers.results import Status
from solvers.solving import solve

__all__ = ["Board", "Status", "solve"]
