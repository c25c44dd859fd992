"""A third kind of puzzle, which shows that nothing outside a kind's folder knows the kinds."""

from solvers.base.board import Board, Direction
from solvers.base.control import Progress
from solvers.base.messages import Message
from solvers.base.results import Problem, Result, Status
from solvers.puzzle.puzzle import Ending, Mover, Puzzle, Step, Tile, Travel

PATH, ROCK, GOAL, WALKER = "_X*@"


class Walker(Puzzle):
    """Walk to a goal, one cell a move. The state is the walker's cell."""

    kind = "walker"
    title = Message("Walker")
    rules = Message("Walk round the rocks to a goal, one cell a move.")
    tiles = (
        Tile(ROCK, Message("Rock"), "wall", 1),
        Tile(PATH, Message("Path"), "floor", 2),
        Tile(GOAL, Message("Goal"), "hole", 3, piece=True),
        Tile(WALKER, Message("Walker"), "red", 4, piece=True, mover=Mover("#2b8a3e")),
    )
    empty = PATH
    first_brush = ring = ROCK
    usual_size = (4, 5)
    usual_move_limit = 12
    symmetric = True

    def blank(self, height, width):
        board = Board([PATH * width] * height)
        return board.with_cells({(height - 1, width - 1): GOAL, (0, 0): WALKER})

    def problems(self, board):
        found = []
        if len(walkers := board.find(WALKER)) != 1:
            found.append(Problem("walkers", Message("A level has one walker."), walkers))
        if not board.find(GOAL):
            found.append(Problem("no_goal", Message("There is no goal.")))
        return tuple(found)

    def start(self, board):
        return board.find(WALKER)[0]

    def step(self, board, state, move):
        cell = move.next_to(state)
        if self.ending(board, state) or cell not in board or board[cell] == ROCK:
            return None
        return Step(cell, (Travel(state, cell, leaves=board[cell] == GOAL),))

    def ending(self, board, state):
        return Ending.WON if board[state] == GOAL else None

    def solve(self, board, state, control):
        if self.ending(board, state):
            return Result(Status.SOLVED, "")
        moves_to, queue = {state: ""}, [state]
        for cell in queue:
            moves = moves_to[cell]
            control.report(Progress(depth=len(moves), positions=len(queue)))
            for move in Direction:
                step = self.step(board, cell, move)
                if step is None or step.state in moves_to:
                    continue
                if self.ending(board, step.state):
                    return Result(Status.SOLVED, moves + move, positions=len(queue))
                if len(queue) == control.max_positions:
                    return Result(Status.GAVE_UP, ruled_out=len(moves), positions=len(queue))
                moves_to[step.state] = moves + move
                queue.append(step.state)
        return Result(Status.UNSOLVABLE, positions=len(queue))
