"""Kinds that give nothing but their rules. Each `step` fails if it is called after the end."""

from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.base.moves import DIRECTIONS, ActionMove
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.rules import Ending, Movement, Step
from solvers.puzzle.tiles import Mover, Tile


class Walker(Puzzle):
    """Walk to a goal, one cell a move. The state is the walker's cell."""

    tiles = (
        Tile("X", Message("Rock"), "wall", 1, wall=True),
        Tile("_", Message("Path"), "floor", 2),
        Tile("@", Message("Walker"), "red", 3, mover=Mover("#2b8a3e"), most=1),
        Tile("*", Message("Goal"), "hole", 4, piece=True, least=1),
    )

    def start(self, board):
        return board.find("@")[0]

    def step(self, board, state, move):
        assert not self.ending(board, state)
        cell = move.next_to(state)
        if cell not in board or board[cell] == "X":
            return None
        return Step(cell, (Movement(state, cell, leaves=board[cell] == "*"),))

    def ending(self, board, state):
        return Ending.WON if board[state] == "*" else None


class Waiter(Puzzle):
    """A game of five moves. A gate can be entered only on an odd move, so one may have to wait."""

    alphabet = DIRECTIONS | {"A": ActionMove(Message("Wait"))}
    symmetric = True
    tiles = (*Walker.tiles, Tile("G", Message("Gate"), "water", 5))
    examples = (Board(["@_G*"]), Board(["@_G_", "_XXG", "_G_*"]))

    def start(self, board):
        return board.find("@")[0], 0

    def step(self, board, state, move):
        (at, parity), cell = state, move.next_to(state[0])
        if cell == at:
            return Step((at, 1 - parity), ())
        if cell not in board or board[cell] == "X" or (board[cell] == "G" and parity):
            return None
        return Step((cell, 1 - parity), (Movement(at, cell, leaves=board[cell] == "*"),))

    def ending(self, board, state):
        return Ending.WON if board[state[0]] == "*" else None


PORTER = Tile("P", Message("Porter"), "red", 3, mover=Mover("#2b8a3e"), most=1)
CRATE = Tile("c", Message("Crate"), "blue", 4, mover=Mover("#1f6fd0", is_primary=False), least=1)
PAD = Tile("=", Message("Pad"), "hole", 5, piece=True, least=1)


class Porter(Puzzle):
    """Push every crate onto a pad. A lane can be entered only lengthways."""

    symmetric = True
    tiles = (
        Tile("W", Message("Wall"), "wall", 1, wall=True),
        Tile(":", Message("Floor"), "floor", 2),
        PORTER,
        CRATE,
        PAD,
        PORTER.on(PAD, "Q", Message("Porter on a pad"), 6),
        CRATE.on(PAD, "d", Message("Crate on a pad"), 7),
        Tile("I", Message("Upright lane"), "water", 8, turned="H"),
        Tile("H", Message("Level lane"), "water", 9, turned="I"),
    )
    examples = (Board(["Q:I::", ":c:dH", "::W::"]),)

    def start(self, board):
        return self.find(board, "P")[0], frozenset(self.find(board, "c"))

    def step(self, board, state, move):
        assert not self.ending(board, state)
        (porter, crates), barred = state, "WH" if move in "UD" else "WI"
        cell = move.next_to(porter)
        travels = [Movement(porter, cell)]
        if cell in crates:
            travels.append(Movement(cell, move.next_to(cell)))
            if travels[1].end in crates:
                return None
            crates = crates - {cell} | {travels[1].end}
        if any(t.end not in board or board[t.end] in barred for t in travels):
            return None
        return Step((cell, crates), tuple(travels))

    def ending(self, board, state):
        return Ending.WON if state[1] <= set(self.find(board, "=")) else None
