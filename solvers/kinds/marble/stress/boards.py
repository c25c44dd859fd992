"""Generates valid judge inputs from the categories of board that programs tend to get wrong.

A category is a source of random mazes and a filter that picks among their starts. Filters look for
the decisive tilt in the up direction only. The boards are then rotated to each direction in turn,
since programs often have separate code for each.
"""

from collections.abc import Callable, Iterator
from itertools import count, cycle
from random import Random

import numpy as np

from solvers.base.board import Board
from solvers.base.moves import Direction
from solvers.kinds.marble.baekjoon import MOVE_LIMIT, SIDES
from solvers.kinds.marble.rules import BLUE, FLOOR, HOLE, RED, WALL
from solvers.kinds.marble.stress.faulty_solvers import MarbleReferenceSolver
from solvers.kinds.marble.stress.maze import UNSOLVABLE, Mask, SolvedMaze
from solvers.puzzle.symmetry import transpose

_MazeMaker = Callable[[Random], Board]
_Filter = Callable[[SolvedMaze], Mask]
_KeyWeights = Callable[[int], tuple[int, int, int, int]]
"""Given a board's height, the weights of red's row and column and of blue's in a visited key."""

_UP = np.array([True, False, False, False])[:, None]
_MAX_SIDE = SIDES[-1]
_MAX_ROLL = _MAX_SIDE - 3
# The weights of a correct visited key, and of faulty ones.
_UNIQUE_KEY = 1000, 100, 10, 1
_SWAPPED_INDEX_KEYS = (100, 1000, 1, 10), (1000, 10, 100, 1), (1000, 100, 1, 10), (100, 1000, 10, 1)
_SIX_BITS_FOR_BLUE_KEY = 640, 64, 10, 1
_LONG_SOLUTION_MAZE = Board(
    [
        "##########",
        "#....#..##",
        "#.##....##",
        "#..#..#..#",
        "##.O##.#.#",
        "#..##....#",
        "#....#.###",
        "###......#",
        "#..##..#.#",
        "##########",
    ]
)
"""The generator's best maze, with starts of up to 113 tilts. Random mazes reach about 40."""
_BROAD_SEARCH_MAZE = Board(
    [
        "##########",
        "#.#.#....#",
        "#...#O#.##",
        "##.......#",
        "#......#.#",
        "#..###..##",
        "##.....#.#",
        "#....#...#",
        "#.#...#..#",
        "##########",
    ]
)
"""Found by hill climbing. Its wins of 10 take some 200 positions to find; random ones take 45."""


def generate_boards(random: Random, move_limit: int | None) -> Iterator[Board]:
    """Yield the categories in turn, so that each comes in every direction within some 200 boards.

    Every other board is a long one, near or past the limit of 10 tilts.
    """
    max_length = move_limit or UNSOLVABLE - 1

    def category(make_maze: _MazeMaker, start_filter: _Filter) -> Iterator[Board]:
        return _rotated(random, _sample_starts(random, make_maze, start_filter))

    def needing(tilts: _Filter, make_maze: _MazeMaker = _large) -> Iterator[Board]:
        return category(make_maze, lambda maze: _needs_tilt(maze, tilts(maze) & _UP, max_length))

    def with_false_win(tilts: _Filter) -> Iterator[Board]:
        return category(_any_size, lambda maze: _has_false_win(maze, tilts(maze) & _UP, max_length))

    def with_swapped_indices(weights: tuple[int, int, int, int]) -> Iterator[Board]:
        return _key_collisions(
            random, _any_size, max_length, lambda _: _UNIQUE_KEY, lambda _: weights
        )

    numbered_by_height = _key_collisions(
        random, _wide, max_length, lambda height: (100 * height, 100, height, 1)
    )
    swapped_indices = map(next, cycle(map(with_swapped_indices, _SWAPPED_INDEX_KEYS)))
    at_the_limit = category(_large, lambda maze: _ends_upwards(maze, MOVE_LIMIT))
    past_the_limit = category(_large, lambda maze: _ends_upwards(maze, MOVE_LIMIT + 1))
    longest = category(_winding, lambda maze: _longest(maze) & (maze.lengths > MOVE_LIMIT + 1))
    others = (
        category(_tiny, lambda maze: maze.lengths <= max_length),
        with_false_win(lambda maze: maze.red_drops & maze.blue_drops & maze.red_in_front),
        needing(lambda maze: (maze.red_distance == 0) & (maze.blue_distance > 0)),
        category(_any_size, lambda maze: maze.lengths == UNSOLVABLE),
        numbered_by_height,
        needing(lambda maze: maze.collide & maze.red_in_front),
        category(_narrow, _longest),
        swapped_indices,
        needing(lambda maze: maze.collide & ~maze.red_in_front),
        with_false_win(lambda maze: maze.red_drops & maze.blue_drops & ~maze.red_in_front),
        longest,
        category(_branching, lambda maze: maze.lengths == MOVE_LIMIT),
        category(_large, lambda maze: _passes_blue_drop(maze, max_length)),
        needing(lambda maze: maze.red_distance == _MAX_ROLL, _open),
        category(_large, lambda maze: maze.swaps_marbles() & (maze.lengths <= max_length)),
        swapped_indices,
        category(_tiny, lambda maze: maze.is_start),
        needing(lambda maze: maze.adjacent & (maze.red_distance > 0) & (maze.blue_distance > 0)),
        category(_open, _longest),
        map(transpose, numbered_by_height),
        needing(lambda maze: maze.red_drops & (maze.blue_distance > 0), _any_size),
        category(_sealed, lambda maze: maze.is_start),
        needing(lambda maze: maze.blue_distance == _MAX_ROLL, _open),
        category(_narrow, lambda maze: maze.is_start),
        category(_any_size, lambda maze: maze.lengths == 1),
        _key_collisions(random, _open, max_length, lambda _: _SIX_BITS_FOR_BLUE_KEY),
        category(_any_size, lambda maze: maze.is_start),
        longest,
    )
    near_limit = (
        (past_the_limit, at_the_limit, past_the_limit) if move_limit else (longest, past_the_limit)
    )
    for other, boundary in zip(cycle(others), cycle(near_limit)):
        yield next(other)
        yield next(boundary)


def _key_collisions(
    random: Random,
    make_maze: _MazeMaker,
    max_length: int,
    key: _KeyWeights,
    start_key: _KeyWeights | None = None,
) -> Iterator[Board]:
    """Yield boards where every shortest solution passes a position whose key equals the start's.

    `start_key` is for programs that compute the start's key differently from the others. These
    boards cannot be rotated, as that would change the keys.
    """
    start_key = start_key or key

    def start_filter(maze: SolvedMaze) -> Mask:
        start_keys = np.dot(start_key(maze.height), maze.coordinates())
        keys = np.dot(key(maze.height), maze.coordinates())
        return maze.reaches_key(start_keys, keys) & (maze.lengths <= max_length)

    for board in _sample_starts(random, make_maze, start_filter):
        reference, faulty = MarbleReferenceSolver(board), MarbleReferenceSolver(board)
        length = len(reference.search() or "")
        marked_key = np.dot(start_key(board.height), board.find(RED)[0] + board.find(BLUE)[0])
        for red, blue in reference.paths:
            cells = divmod(red, board.width) + divmod(blue, board.width)
            if np.dot(key(board.height), cells) == marked_key:
                faulty.paths[red, blue] = ""
        if len(faulty.search() or "") != length:
            yield board


# Filters of starts


def _needs_tilt(maze: SolvedMaze, tilts: Mask, max_length: int) -> Mask:
    """The starts where every shortest solution has one of these tilts.

    It prefers those with no other solution within `max_length`.
    """
    lengths_without, winnable = maze.solve(without=tilts), maze.lengths <= max_length
    decisive = winnable & (lengths_without > max_length)
    return decisive if decisive.any() else winnable & (lengths_without > maze.lengths)


def _has_false_win(maze: SolvedMaze, tilts: Mask, max_length: int) -> Mask:
    """The starts whose answer would change if these tilts counted as a win.

    It prefers those with no true win within `max_length`.
    """
    false_lengths = maze.solve(winning=tilts)
    affected = (false_lengths < maze.lengths) & (false_lengths <= max_length)
    decisive = affected & (maze.lengths > max_length)
    return decisive if decisive.any() else affected


def _passes_blue_drop(maze: SolvedMaze, max_length: int) -> Mask:
    """The starts where every shortest solution passes a position in which up would drop blue."""
    return _needs_tilt(maze, np.tile(maze.blue_drops[0], (len(_UP), 1)), max_length)


def _ends_upwards(maze: SolvedMaze, length: int) -> Mask:
    """The starts of this length where every shortest solution ends with an upward tilt."""
    starts: Mask = maze.lengths == length
    if not starts.any():
        return starts
    return starts & (maze.solve(without=maze.red_drops & _UP) > length)


def _longest(maze: SolvedMaze) -> Mask:
    lengths = np.where(maze.lengths < UNSOLVABLE, maze.lengths, 0)
    longest: Mask = lengths >= max(lengths.max(), 1)
    return longest


# Random mazes


def _random_maze(random: Random, height: int, width: int, wall_fraction: float) -> Board:
    while True:
        inside = random.choices(
            WALL + FLOOR, (wall_fraction, 1 - wall_fraction), k=(height - 2) * (width - 2)
        )
        inside[random.randrange(len(inside))] = HOLE
        if inside.count(FLOOR) >= 2:
            rows = ("".join(inside[at : at + width - 2]) for at in range(0, len(inside), width - 2))
            return Board([WALL * width, *(WALL + row + WALL for row in rows), WALL * width])


def _tiny(random: Random) -> Board:
    height, width = random.choice(((3, 5), (5, 3), (4, 4), (4, 5), (5, 4), (5, 5)))
    return _random_maze(random, height, width, 0.15)


def _narrow(random: Random) -> Board:
    sides = random.sample((random.choice((3, 4, 4, 5)), _MAX_SIDE), 2)
    return _random_maze(random, sides[0], sides[1], 0.05 * min(sides) - 0.1)


def _wide(random: Random) -> Board:
    return _random_maze(random, random.randint(4, 6), _MAX_SIDE, random.uniform(0.1, 0.3))


def _any_size(random: Random) -> Board:
    height, width = random.choices(SIDES[1:], k=2)
    return _random_maze(random, height, width, random.uniform(0, 0.35))


def _large(random: Random) -> Board:
    height, width = random.choices((6, 7, 8, 9, _MAX_SIDE, _MAX_SIDE), k=2)
    return _random_maze(random, height, width, random.uniform(0.1, 0.35))


def _open(random: Random) -> Board:
    """A large maze with few walls, which has the longest rolls and the most positions."""
    return _random_maze(random, _MAX_SIDE, _MAX_SIDE, random.uniform(0.02, 0.2))


def _sealed(random: Random) -> Board:
    """A maze whose hole is walled in, so that a search has to visit every position."""
    maze = _open(random)
    hole = maze.find(HOLE)[0]
    return maze.with_cells({move.next_to(hole): WALL for move in Direction})


def _winding(random: Random) -> Board:
    """A maze that is likely to have very long solutions."""
    if random.random() < 0.5:
        return _random_maze(random, _MAX_SIDE, _MAX_SIDE, random.uniform(0.2, 0.35))
    new_walls = random.sample(_LONG_SOLUTION_MAZE.find(FLOOR), random.randrange(3))
    return _LONG_SOLUTION_MAZE.with_cells(dict.fromkeys(new_walls, WALL))


def _branching(random: Random) -> Board:
    """A maze in which a search visits many positions."""
    new_walls = random.sample(_BROAD_SEARCH_MAZE.find(FLOOR), random.randrange(2))
    return _BROAD_SEARCH_MAZE.with_cells(dict.fromkeys(new_walls, WALL))


# Sampling and rotating


def _sample_starts(random: Random, make_maze: _MazeMaker, start_filter: _Filter) -> Iterator[Board]:
    """Yield boards from random mazes, with the marbles at starts that pass the filter.

    It takes one start from each maze at first, and later several, to keep up with a fast program.
    """
    for mazes_used in count():
        while True:
            maze = SolvedMaze(make_maze(random))
            if starts := np.flatnonzero(start_filter(maze) & maze.is_start).tolist():
                break
        yield from map(maze.board, random.sample(starts, min(len(starts), 1 + mazes_used // 6, 12)))


def _rotated(random: Random, upright: Iterator[Board]) -> Iterator[Board]:
    """Rotate the boards by 0 to 3 quarter turns, cycling through those in a random order."""
    for board, turns in zip(upright, cycle(random.sample(range(4), 4))):
        rows = board.rows
        for _ in range(turns):
            rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
        yield Board(rows)
