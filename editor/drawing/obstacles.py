"""What a number on the path should keep clear of, as rounded boxes that are looked up by cell."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from editor.drawing.curves import middle_of
from editor.drawing.primitives import Sprites, cell_image
from solvers.base.board import Cell
from solvers.puzzle.tiles import Picture, Tile
from solvers.puzzle.trace import Piece, Trace

FORBIDDEN = 1000.0
"""The cost of hiding a piece, a tile or a number, or of leaving the board."""
_FLOOR_EMBLEM_COST, _FLOOR_EMBLEM_RADIUS = 2.0, 0.3
_MAX_RARE_FLOORS = 4
_LABEL_MIDDLE, _LABEL_RADIUS = 0.33 + 0.33j, 0.14
_TAG_MIDDLE, _TAG_REACH, _TAG_RADIUS, _TAG_COST = 0.17 - 0.31j, 0.14, 0.15, 2.0
"""Where an insight such as What Matters puts its label on a tile."""
_MEASURING_PIXELS, _OPAQUE = 48, 140


class Obstacle(NamedTuple):
    """All points within `radius` of the box that reaches `reach` each way from `middle`."""

    middle: complex
    reach: complex
    radius: float
    cost: float = FORBIDDEN
    owner: object = None


class ObstacleMap:
    """The obstacles on a run's board, for discs with a radius of up to `margin`.

    It starts with the tiles and the given pieces. They are looked at only where they are asked
    about, so the size of the board does not matter.
    """

    def __init__(self, trace: Trace, pieces: Iterable[Piece], margin: float) -> None:
        self._tiles, self._margin = trace.puzzle.tile, margin
        self._special = trace.puzzle.special_symbols
        self._ground = trace.frames[0].ground
        self._count = cache("".join(self._ground.rows).count)
        self._near: dict[Cell, list[Obstacle]] = defaultdict(list)
        self._asked: set[Cell] = set()
        self._added: set[Cell] = set()
        self._pieces: dict[Cell, list[str]] = defaultdict(list)
        for piece in pieces:
            self._pieces[piece.cell].append(piece.symbol)

    def add(self, obstacle: Obstacle) -> None:
        self._insert(obstacle, _cells_near(obstacle, self._margin))

    def add_piece(self, piece: Piece) -> None:
        self._add_tile(self._tiles[piece.symbol], piece.cell)

    def cost(self, point: complex, radius: float, owner: object = None) -> float:
        """The cost of what a disc would cover, apart from what belongs to `owner`."""
        x, y, ground = point.real, point.imag, self._ground
        if not (radius <= x <= ground.width - radius and radius <= y <= ground.height - radius):
            return FORBIDDEN
        if (cell := (int(y), int(x))) not in self._asked:
            self._add_tiles_around(cell)
        total, near = 0.0, self._near[cell]
        for index, (middle, reach, rounding, cost, its_owner) in enumerate(near):
            away, clearance = point - middle, radius + rounding
            if (x := abs(away.real) - reach.real) >= clearance:
                continue
            y = abs(away.imag) - reach.imag
            if (math.hypot(x, y) if x > 0 and y > 0 else y) < clearance:
                if cost == FORBIDDEN:
                    near.insert(0, near.pop(index))  # it is likely to forbid the next spot too
                    return cost
                total += 0 if owner and its_owner is owner else cost
        return total

    def _insert(self, obstacle: Obstacle, cells: Iterable[Cell]) -> None:
        near = self._near
        if obstacle.cost == FORBIDDEN:  # these go first, since `cost` stops at one
            for cell in cells:
                near[cell].insert(0, obstacle)
        else:
            for cell in cells:
                near[cell].append(obstacle)

    def _add_tiles_around(self, cell: Cell) -> None:
        self._asked.add(cell)
        for near in product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2)):
            if near not in self._added and near in self._ground:
                self._added.add(near)
                for symbol in (self._ground[near], *self._pieces.get(near, ())):
                    self._add_tile(self._tiles[symbol], near)

    def _add_tile(self, tile: Tile, cell: Cell) -> None:
        """Add a tile. A floor that covers much of a level, such as ice, only costs a little."""
        if tile.symbol not in self._special:
            return
        if tile.is_object or self._count(tile.symbol) <= _MAX_RARE_FLOORS:
            for each in _tile_obstacles(tile.picture, bool(tile.label), cell, self._margin):
                self._insert(*each)
        else:
            self.add(Obstacle(middle_of(cell), 0, _FLOOR_EMBLEM_RADIUS, _FLOOR_EMBLEM_COST))


def _cells_near(obstacle: Obstacle, margin: float) -> list[Cell]:
    """The cells in which a disc with a radius of `margin` could touch an obstacle."""
    reach = obstacle.reach + (obstacle.radius + margin) * (1 + 1j)
    low, high = obstacle.middle - reach, obstacle.middle + reach
    rows = range(int(low.imag), int(high.imag) + 1)
    return [*product(rows, range(int(low.real), int(high.real) + 1))]


@lru_cache(maxsize=1024)
def _tile_obstacles(
    picture: Picture, has_label: bool, cell: Cell, margin: float
) -> list[tuple[Obstacle, list[Cell]]]:
    """A tile's obstacles, each with the cells near it. Most stay the same from stroke to stroke."""
    (middle, reach, radius), origin = _shape_of(picture), middle_of(cell)
    obstacles = [
        Obstacle(origin + middle, reach, radius),
        Obstacle(origin + _TAG_MIDDLE, _TAG_REACH, _TAG_RADIUS, _TAG_COST),
    ]
    if has_label:
        obstacles.append(Obstacle(origin + _LABEL_MIDDLE, 0, _LABEL_RADIUS))
    return [(each, _cells_near(each, margin)) for each in obstacles]


@lru_cache(maxsize=256)
def _shape_of(picture: Picture) -> tuple[complex, complex, float]:
    """The middle, reach and radius of the smallest rounded box around a sprite at the origin."""
    side = _MEASURING_PIXELS
    image = cell_image(side, lambda painter: Sprites(side).draw_sprite(painter, picture))
    alpha = np.frombuffer(image.constBits(), np.uint32).reshape(side, side) >> 24
    y, x = (np.argwhere(alpha >= min(_OPAQUE, alpha.max())).T + 0.5) / side - 0.5
    middle = complex(x.min() + x.max(), y.min() + y.max()) / 2
    half = complex(np.ptp(x) + 1 / side, np.ptp(y) + 1 / side) / 2
    # A pixel that is this far inside the box allows its corners a radius of at most `roundest`.
    inside_x, inside_y = half.real - abs(x - middle.real), half.imag - abs(y - middle.imag)
    roundest = inside_x + inside_y + np.sqrt(2 * inside_x * inside_y)
    radius = min(float(roundest.min()), half.real, half.imag)
    return middle, half - radius * (1 + 1j), radius
