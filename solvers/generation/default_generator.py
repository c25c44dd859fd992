"""The level generator of a kind that has none of its own."""

from collections.abc import Mapping
from itertools import chain
from random import Random

from solvers.base.board import MAX_SIDE, Board, Cell
from solvers.base.messages import Message
from solvers.generation.python_annealer import PythonAnnealer
from solvers.puzzle.generator import (
    Annealer,
    Generator,
    GeneratorOption,
    GeneratorSpec,
    LengthTarget,
)
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile, distinct_slugs, slug

UNIQUE = GeneratorOption("unique", Message("Only one shortest solution"), 0, 0, 1, is_switch=True)

_WALL_FRACTION = 0.2
_CELLS_TO_TRY, _MIN_ATTEMPTS = 50_000, 20
_MAX_RANDOM_FLOORS = 4


def generator_of(puzzle: AnyPuzzle) -> Generator:
    """The kind's own generator, or else the default one."""
    return puzzle.generator or DefaultGenerator(puzzle)


class DefaultGenerator(Generator):
    """Generates levels of any kind, using only its tiles and its solver."""

    temperatures = (0.32, 0.27)
    compiled = False

    def __init__(
        self, puzzle: AnyPuzzle, count_options: Mapping[str, GeneratorOption] | None = None
    ) -> None:
        """`count_options` maps a tile's symbol to the option that says how many to place."""
        self.puzzle = puzzle
        self._count_options = count_options or _count_options(puzzle)
        self.options = tuple(dict.fromkeys(self._count_options.values()))
        if puzzle.has_graph:
            self.options += (UNIQUE,)

    def initial_board(self, spec: GeneratorSpec, target: LengthTarget, random: Random) -> Board:
        """Try random boards until the kind accepts one. If it accepts none, return the first.

        Some have their pieces in a chain, as a snake needs. Some have a few special floors, singly
        or in pairs, as portals need.
        """
        first = self._random_board(spec, random)
        attempts = max(_CELLS_TO_TRY // (first.height * first.width), _MIN_ATTEMPTS)
        others = (
            self._random_board(spec, random, is_chain=n % 2 == 0, has_floors=n % 4 > 1)
            for n in range(attempts)
        )
        return next((b for b in chain([first], others) if not self.puzzle.problems(b)), first)

    def annealer(self, spec: GeneratorSpec, initial: Board) -> Annealer:
        return PythonAnnealer(self.puzzle, spec, require_unique=bool(spec.options.get(UNIQUE.key)))

    def _random_board(
        self,
        spec: GeneratorSpec,
        random: Random,
        *,
        is_chain: bool = False,
        has_floors: bool = False,
    ) -> Board:
        """Place walls and pieces at random, or add the pieces that a start level lacks."""
        puzzle, board = self.puzzle, spec.base
        if spec.is_blank and puzzle.wall:
            walls = random.sample(spec.free_cells, int(len(spec.free_cells) * _WALL_FRACTION))
            board = board.with_cells(dict.fromkeys(walls, puzzle.wall))
        missing = "".join(tile.symbol * self._missing_count(spec, tile) for tile in puzzle.tiles)
        missing += self._missing_must_use(spec, "".join(board.rows) + missing)
        vacant = [cell for cell in spec.free_cells if not puzzle.tile[board[cell]].is_object]
        spec.check_space(len(spec.free_cells) - len(vacant) + len(missing))
        if has_floors:
            floors = [tile.symbol for tile in puzzle.tiles if not (tile.piece or tile.wall)]
            chosen = random.choices(floors, k=random.randint(1, _MAX_RANDOM_FLOORS))
            missing = (missing + "".join(chosen) * random.randint(1, 2))[: len(vacant)]
        if is_chain:
            places = _random_chain(board, vacant, len(missing), random)
        else:
            places = random.sample(vacant, len(missing))
        return board.with_cells(dict(zip(places, missing, strict=True)))

    def _missing_must_use(self, spec: GeneratorSpec, symbols: str) -> str:
        """One of each tile to use that `symbols` lack, and of those that it needs as many of."""
        present = {layer for symbol in set(symbols) for layer in self.puzzle.tile[symbol].layers}
        absent = (
            tiles[0] for tiles in spec.must_use if present.isdisjoint(t.symbol for t in tiles)
        )
        added = (each.symbol for tile in absent for each in self.puzzle.same_count_group(tile))
        return "".join(dict.fromkeys(added))

    def _missing_count(self, spec: GeneratorSpec, tile: Tile) -> int:
        """How many of a tile must be added to the spec's base board."""
        puzzle, option = self.puzzle, self._count_options.get(tile.symbol)
        if spec.is_blank and option:
            return spec.options[option.key]
        if tile not in puzzle.pieces or any(
            each.most == 0 for each in puzzle.same_count_group(tile)
        ):
            return 0
        if spec.is_blank:
            return 1
        return max(puzzle.min_count(tile) - len(puzzle.find(spec.base, tile.symbol)), 0)


def _random_chain(board: Board, vacant: list[Cell], length: int, random: Random) -> list[Cell]:
    """Vacant cells of which each is next to the one before, except where that is a dead end."""
    cells: list[Cell] = []
    left = set(vacant)
    for _ in range(length):
        near = left.intersection(board.neighbours(cells[-1]) if cells else ())
        cells.append(random.choice(sorted(near or left)))
        left.remove(cells[-1])
    return cells


def _count_options(puzzle: AnyPuzzle) -> dict[str, GeneratorOption]:
    """The option for the number of each piece, by symbol.

    Pieces that must be equal in number share one, and so do the rotations of a tile.
    """
    sharing: dict[tuple[Tile, int, int], list[str]] = {}
    for tile in puzzle.pieces:
        group = puzzle.same_count_group(tile)
        if all(each.most not in (0, 1) for each in group):
            first = next(each for each in puzzle.pieces if each in group)
            least = max(each.least for each in group)
            most = min(MAX_SIDE**2 if each.most is None else each.most for each in group)
            sharing.setdefault((puzzle.palette[first.key], least, most), []).append(tile.symbol)
    slugs = distinct_slugs([slug(str(tile.name)) for tile, _, _ in sharing])
    return {
        symbol: GeneratorOption(
            f"{name}-count", tile.name, max(least, int(not tile.extra)), least, most
        )
        for name, ((tile, least, most), symbols) in zip(slugs, sharing.items(), strict=True)
        for symbol in symbols
    }
