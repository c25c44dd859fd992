import pytest

from solvers import Board
from solvers.base.messages import Message
from solvers.kinds import KINDS
from solvers.puzzle import symmetry
from solvers.puzzle.symmetry import SYMMETRIES, fingerprint
from solvers.puzzle.tiles import Tile
from tests.support.kinds import Porter, Walker


class Arrows(Walker):
    tiles = (
        Tile("_", Message("Path"), "floor", 0),
        *(
            Tile(symbol, Message("Arrow"), "floor", 1, flipped=flipped, turned=turned)
            for symbol, flipped, turned in ("UUR", "DDL", "LRU", "RLD")
        ),
    )


@pytest.mark.parametrize(
    ("turn", "rows"),
    [
        (symmetry.FLIP_ACROSS, ["_LU", "R_D"]),
        (symmetry.FLIP_DOWN, ["U_L", "DR_"]),
        (symmetry.ROTATE_RIGHT, ["LR", "_D", "U_"]),
        (symmetry.ROTATE_LEFT, ["_D", "U_", "LR"]),
    ],
)
def test_arrows_turn_with_the_board(turn, rows):
    assert turn.board(Arrows(), Board(["UR_", "D_L"])) == Board(rows)


@pytest.mark.parametrize("turn", SYMMETRIES)
def test_moves_turn_as_the_cells_do(turn):
    """Each arrow points away from the middle, and must still do so."""
    star = Board(["_U_", "L_R", "_D_"])
    assert turn.board(Arrows(), star) == star
    assert [turn.board(Arrows(), Board([move]))[0, 0] for move in "UDLR"] == [*turn.moves("UDLR")]


def test_a_board_is_a_duplicate_of_its_turned_forms_only_with_the_tiles_turned_too():
    porter = Porter()
    prints = [fingerprint(porter, Board(rows)) for rows in (["PIc="], list("PHc="))]
    assert prints[0] == prints[1] != fingerprint(porter, Board(list("PIc=")))


def test_a_flipped_sea_is_another_puzzle():
    assert fingerprint(KINDS["shark"], Board(["91"])) != fingerprint(KINDS["shark"], Board(["19"]))
