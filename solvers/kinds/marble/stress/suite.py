"""The stress suite for each of the four marble problems."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Result, Status
from solvers.kinds.marble import baekjoon
from solvers.kinds.marble.rules import BLUE, FLOOR, RED, WALL, Marbles
from solvers.kinds.marble.stress.boards import generate_boards
from solvers.kinds.marble.stress.evidence import find_evidence
from solvers.kinds.marble.stress.faulty_search import record_difference
from solvers.kinds.marble.stress.faulty_solvers import MarbleReferenceSolver
from solvers.kinds.marble.stress.mistakes import known_mistakes
from solvers.kinds.marble.stress.program import MarbleProgram
from solvers.puzzle import graph
from solvers.puzzle.judge import JudgeProblem
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Rules
from solvers.puzzle.search_log import SearchLog
from solvers.puzzle.stress_suite import NUMBER, Evidence, StressSuite
from solvers.runtime.foreign.source import Language

_MAX_POSITIONS = 64 * 64
_LOG_CODE = {
    Language.PYTHON: 'next_path = path + "UDLR"[d]\nprint(next_path)',
    Language.CPP: 'std::string next_path = path + "UDLR"[d];\nputs(next_path.c_str());',
    Language.C: 'sprintf(next_path, "%s%c", path, "UDLR"[d]);\nputs(next_path);',
    Language.JAVA: 'String nextPath = path + "UDLR".charAt(d);\nSystem.out.println(nextPath);',
    Language.JAVASCRIPT: 'const nextPath = path + "UDLR"[d];\nconsole.log(nextPath);',
}


class MarbleStressSuite(StressSuite[MarbleProgram]):
    """The boards, reference program and known mistakes for one Marble Escape problem."""

    log_advice = Message(
        "Keep a path with each position. Add the first line where you tilt in direction d, with "
        "the letters in your order, and the second where red drops."
    )
    log_code = _LOG_CODE

    def __init__(self, rules: Rules[Marbles], problem: JudgeProblem) -> None:
        self._rules, self._problem = rules, problem
        self.reference, self.mistakes = MarbleProgram(problem), known_mistakes(problem)
        if problem.format_answer(Result(Status.SOLVED, "U")).endswith("U"):
            self.answer_pattern = rf"{NUMBER}(?:\s+[UDLR]+)?"

    def boards(self, random: Random) -> Iterator[Board]:
        return generate_boards(random, self._problem.move_limit)

    def solve(self, board: Board) -> Result:
        return graph.search(self._rules, board, self._rules.start(board), _MAX_POSITIONS, Control())

    def evidence(self, board: Board, program: MarbleProgram) -> Evidence:
        return find_evidence(board, program)

    def search_log(
        self, puzzle: AnyPuzzle, board: Board, program: MarbleProgram, control: Control
    ) -> SearchLog:
        return record_difference(puzzle, board, self.reference, program, control)

    def size(self, board: Board) -> tuple[int, ...]:
        return (
            board.height * board.width,
            len(MarbleReferenceSolver(board).search() or ""),
            len(board.find(WALL)),
        )

    def shrink(self, board: Board) -> Iterator[Board]:
        """Yield smaller boards. Within each sort of cut, those that keep the answer come first.

        Many mistakes show only at one length.
        """
        size, answer = self.size(board), self.reference.output(board).split()[0]
        for cuts in (_without_lines(board), _advanced(board), _without_a_wall(board)):
            valid = [cut for cut in cuts if not baekjoon.objections(cut) and self.size(cut) < size]
            yield from sorted(
                valid, key=lambda cut: self.reference.output(cut).split()[0] != answer
            )


def _without_lines(board: Board) -> list[Board]:
    """The board without each range of inner rows or columns, smallest first."""
    rows, columns = (combinations(range(1, side), 2) for side in (board.height, board.width))
    cuts = [Board(board.rows[:first] + board.rows[end:]) for first, end in rows]
    cuts += [Board(row[:first] + row[end:] for row in board.rows) for first, end in columns]
    return sorted(cuts, key=lambda cut: cut.height * cut.width)


def _advanced(board: Board) -> Iterator[Board]:
    """The board after each part of its shortest solution, the longest part first."""
    solver = MarbleReferenceSolver(board)
    moves = solver.search() or ""
    empty = board.with_cells(dict.fromkeys(board.find(RED + BLUE), FLOOR))
    for (red, blue), path in reversed(solver.paths.items()):
        if path and moves.startswith(path):
            yield empty.with_cells({divmod(red, board.width): RED, divmod(blue, board.width): BLUE})


def _without_a_wall(board: Board) -> Iterator[Board]:
    inner = sorted(set(board.find(WALL)).difference(board.border()))
    return (board.with_cells({cell: FLOOR}) for cell in inner)
