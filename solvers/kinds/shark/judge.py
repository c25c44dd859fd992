"""What Baekjoon 16236 accepts as input and expects as output."""

from typing import Any

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.kinds.shark import rules
from solvers.kinds.shark.stress.prey_search import record_hunt
from solvers.puzzle.judge import Judge, JudgeProblem
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.search_log import SearchLog
from solvers.puzzle.stress_suite import StressSuite


class SharkJudge(Judge):
    problems = (JudgeProblem("16236", None, lambda result: str(result.length)),)
    symbols = rules.SYMBOLS
    cell_separator = " "

    def size_line(self, board: Board) -> str:
        return str(board.height) if board.height == board.width else super().size_line(board)

    def objections(self, board: Board) -> tuple[Message, ...]:
        objections = []
        if board.height != board.width or board.height not in rules.JUDGE_SIDES:
            objections.append(Message("it must be a square of 2 to 20 cells a side"))
        if rules.problems(board):
            objections.append(Message("it needs exactly one shark"))
        return tuple(objections)

    def search_log(self, puzzle: AnyPuzzle, board: Board, control: Control) -> SearchLog:
        return record_hunt(puzzle, board, control)

    def stress_suite(self, problem: JudgeProblem) -> StressSuite[Any]:
        from solvers.kinds.shark.stress.suite import SharkStressSuite

        return SharkStressSuite()
