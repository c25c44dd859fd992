"""The palette of Marble Escape."""

from solvers.base.messages import Message
from solvers.base.moves import Direction
from solvers.kinds.marble.rules import BLOCK, BLUE, FLOOR, GEM, HOLE, ONE_WAYS, RED, SAND, WALL
from solvers.puzzle.tiles import Mover, Tile

_UP, _DOWN, _LEFT, _RIGHT = tuple(ONE_WAYS)
_GEM_RULE = Message(
    "A red that rolls onto or over a gem collects it. If the last red drops and a gem is left, "
    "you lose."
)
_BLOCK_RULE = Message(
    "A block slides like a marble, but is too big to drop. At rest on a hole, it covers the hole."
)
_SAND_RULE = Message("Sand stops whatever rolls onto it, until the next tilt.")
_ONE_WAY_RULE = Message(
    "A one-way is a wall to whatever comes against its arrow, and floor from every other side. "
    "Whatever lies on it may leave in any direction."
)


def _one_way(symbol: str, points: Direction, turned: str, flipped: str = "") -> Tile:
    return Tile(
        symbol,
        Message("One-way"),
        f"one-way-{points.name.lower()}",
        9,
        extra=True,
        rule=_ONE_WAY_RULE,
        points=points,
        turned=turned,
        flipped=flipped,
    )


_BLUE_MOVER = Mover("#1f6fd0", is_primary=False)
_BLOCK_MOVER = Mover("#8a5a2b", is_primary=False)

TILES = (
    Tile(WALL, Message("Wall"), "wall", 1, wall=True),
    Tile(FLOOR, Message("Floor"), "floor", 2),
    Tile(HOLE, Message("Hole"), "hole", 3, piece=True, least=1),
    Tile(RED, Message("Red marble"), "red", 4, mover=Mover("#dc3f2a"), short_name="red"),
    Tile(BLUE, Message("Blue marble"), "blue", 5, mover=_BLUE_MOVER, short_name="blue"),
    Tile(GEM, Message("Gem"), "gem", 6, piece=True, extra=True, never_needed=True, rule=_GEM_RULE),
    Tile(BLOCK, Message("Block"), "block", 7, mover=_BLOCK_MOVER, extra=True, rule=_BLOCK_RULE),
    Tile(SAND, Message("Sand"), "sand", 8, extra=True, rule=_SAND_RULE),
    _one_way(_RIGHT, Direction.RIGHT, turned=_DOWN, flipped=_LEFT),
    _one_way(_DOWN, Direction.DOWN, turned=_LEFT),
    _one_way(_LEFT, Direction.LEFT, turned=_UP, flipped=_RIGHT),
    _one_way(_UP, Direction.UP, turned=_RIGHT),
)
