"""The moves of a game: four directions, an optional action, and a kind's alphabet of them."""

from collections.abc import Mapping
from enum import ReprEnum

from solvers.base.board import Cell
from solvers.base.messages import Message


class Move(str):
    """One move of a game. As a string, it is the capital letter that solutions are written with.

    A subclass sets `word`, its name, and `arrow`, its one-character sign. `offset` is the step that
    it takes, in rows down and columns right.
    """

    word: Message
    arrow: str
    offset: Cell = (0, 0)

    def next_to(self, cell: Cell) -> Cell:
        """The cell that is one step from `cell` in this direction."""
        down, right = self.offset
        return cell[0] + down, cell[1] + right


class Direction(Move, ReprEnum):
    """A move up, down, left or right. That order breaks ties between equally short solutions."""

    UP = "U"
    DOWN = "D"
    LEFT = "L"
    RIGHT = "R"

    def __init__(self, letter: str) -> None:
        self.word, self.arrow, self.offset = {
            "U": (Message("Up"), "↑", (-1, 0)),
            "D": (Message("Down"), "↓", (1, 0)),
            "L": (Message("Left"), "←", (0, -1)),
            "R": (Message("Right"), "→", (0, 1)),
        }[letter]

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS["DURL"[DIRECTION_LETTERS.index(self)]]


ACTION_LETTER = "A"


class ActionMove(Move):
    """The fifth move that a kind may have, such as waiting. It has no direction."""

    arrow = "•"

    def __new__(cls, word: Message) -> "ActionMove":
        move = super().__new__(cls, ACTION_LETTER)
        move.word = word
        return move


MoveAlphabet = Mapping[str, Move]
"""All the moves of one kind of puzzle, by letter, in the order that breaks ties."""

DIRECTIONS = {str(direction): direction for direction in Direction}
"""The default alphabet."""
DIRECTION_LETTERS = "".join(DIRECTIONS)
DIRECTION_COUNT = len(DIRECTIONS)


def list_letters(alphabet: MoveAlphabet) -> Message:
    """An alphabet's letters for an error message, such as "U, D, L and R"."""
    *others, last = alphabet
    return Message("{others} and {last}", others=", ".join(others), last=last)
