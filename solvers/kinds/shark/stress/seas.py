"""Generates valid judge inputs from the categories of sea that programs tend to get wrong."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, pairwise, product
from random import Random

from solvers.base.board import Board, Cell, cells_between
from solvers.kinds.shark.rules import FISH, JUDGE_SIDES, SHARK, WATER
from solvers.kinds.shark.stress.faulty_solvers import SharkReferenceSolver

_MAX_SIDE, _LARGEST_FISH = JUDGE_SIDES[-1], FISH[-1]


def generate_seas(random: Random) -> Iterator[Board]:
    """Yield the categories in turn, so that each comes several times within 100 seas."""
    for make in cycle(_CATEGORIES):
        yield make(random)


def _random_sea(random: Random, side: int, weights: Sequence[float]) -> Board:
    """A sea with no shark yet. `weights` are the proportions of water and of each size of fish."""
    return Board("".join(random.choices(WATER + FISH, weights, k=side)) for _ in range(side))


def _with_shark(random: Random, sea: Board) -> Board:
    """Place the shark at random, favouring the edges and corners, where indices go wrong."""
    lines = [0, sea.height - 1, *range(sea.height)]
    return sea.with_cells({(random.choice(lines), random.choice(lines)): SHARK})


def _tiny(random: Random) -> Board:
    return _with_shark(random, _random_sea(random, random.randint(2, 3), (2, 5, 2, 1, 0.3, 0, 0.3)))


def _mixed(random: Random) -> Board:
    """A sea with every size of fish, so that passing, blocking and growing all matter."""
    weights = random.uniform(1, 10), 5, 3, 3, 2, 1.5, 1.5
    return _with_shark(random, _random_sea(random, random.randint(4, 9), weights))


def _any_size(random: Random) -> Board:
    weights = [random.random() ** 2 for _ in WATER + FISH]
    weights[1] += 0.2
    return _with_shark(random, _random_sea(random, random.choice(JUDGE_SIDES), weights))


def _ties(random: Random) -> Board:
    """A sea with several prey at one distance, and others farther off to make the choice matter."""
    side = random.choice((5, 6, 7, 9, 12, 16, _MAX_SIDE))
    sea = _random_sea(random, side, (8 * side, 0, 5, 5, 2, 0, random.choice((0, side))))
    shark = random.randrange(1, side - 1), random.randrange(1, side - 1)
    distances = {cell: cells_between(cell, shark) for cell in sea.cells()}
    distance = random.randint(2, side // 2)
    ring = [cell for cell in distances if distances[cell] == distance]
    prey = random.sample(ring, min(len(ring), random.randint(2, 5)))
    prey += random.sample([cell for cell in distances if distances[cell] >= distance], 2)
    return sea.with_cells(dict.fromkeys(prey, FISH[0]) | {shark: SHARK})


def _decisive_tie(random: Random, pick_tied: Callable[[list[Cell]], list[Cell]]) -> Board:
    """A sea with a tie in which only the right choice gives the right total time.

    `pick_tied` picks the prey from the cells at one distance, which are in reading order. One more
    fish lies farther off, so that the choice affects the time.
    """
    while True:
        sea = Board([WATER * _MAX_SIDE] * _MAX_SIDE)
        shark = random.randrange(_MAX_SIDE), random.randrange(7, _MAX_SIDE - 7)
        distances = {cell: cells_between(cell, shark) for cell in sea.cells()}
        distance = random.randint(3, _MAX_SIDE)
        if len(prey := pick_tied([cell for cell in distances if distances[cell] == distance])) < 2:
            continue
        farther = random.choice([cell for cell in distances if distances[cell] > distance] or prey)
        sea = sea.with_cells(dict.fromkeys(prey, FISH[0]) | {farther: FISH[1], shark: SHARK})
        hunts = [SharkReferenceSolver(sea) for _ in prey]
        for hunt, cell in zip(hunts, prey, strict=True):
            hunt.eat(cell)
        right, *others = (hunt.answer() for hunt in hunts)
        if right not in others:
            return sea


def _wide_tie(random: Random) -> Board:
    """A tie between a fish far to the right, and one far to the left in the next row."""

    def pick_tied(ring: list[Cell]) -> list[Cell]:
        pairs = (pair for pair in pairwise(ring) if pair[0][1] - pair[1][1] > _MAX_SIDE - 4)
        return list(next(pairs, ()))

    return _decisive_tie(random, pick_tied)


def _crowded_tie(random: Random) -> Board:
    """A tie of many fish. The right one is level with the shark or below, so it is found late."""

    def pick_tied(ring: list[Cell]) -> list[Cell]:
        starts = [n for n in range(len(ring) - 11) if ring[n][1] > ring[n + 2][1] > ring[n + 1][1]]
        return ring[random.choice(starts) :][:12] if starts else []

    return _decisive_tie(random, pick_tied)


def _scattered(random: Random) -> Board:
    """A large and nearly empty sea, for distant ties and the broadest searches."""
    side = random.choice((11, 15, _MAX_SIDE, _MAX_SIDE))
    weights = random.uniform(30, 200), 4, 2, 2, 1, 1, 1
    return _with_shark(random, _random_sea(random, side, weights))


def _obstacles(random: Random) -> Board:
    """A sea where a third of the cells block the way, so Manhattan distance is misleading."""
    side = random.choice((5, 6, 8, 10, 14, _MAX_SIDE))
    return _with_shark(random, _random_sea(random, side, (9, 2, 1, 1, 1, 1, 4)))


def _blocked_prey(random: Random) -> Board:
    """A sea with prey enclosed by larger fish, which the shark may or may not grow to pass."""
    sea = _random_sea(random, random.randint(4, 8), (6, 3, 1, 0.5, 0, 0, 0))
    for cell in random.sample(list(sea.cells()), random.randint(1, 2)):
        enclosure = dict.fromkeys(sea.neighbours(cell), random.choice(FISH[2:]))
        sea = sea.with_cells(enclosure | {cell: FISH[0]})
    return _with_shark(random, sea)


def _nothing_to_eat(random: Random) -> Board:
    """A sea with no fish, none that is small enough, or none that can be reached."""
    weights = random.choice(((1, 0, 0, 0, 0, 0, 0), (2, 0, 3, 1, 1, 1, 1), (1, 2, 0, 0, 0, 0, 0)))
    sea = _with_shark(random, _random_sea(random, random.choice((2, 3, 5, _MAX_SIDE)), weights))
    if sea.find(FISH[0]):
        return sea.with_cells(dict.fromkeys(sea.neighbours(sea.find(SHARK)[0]), FISH[2]))
    return sea


def _dense(random: Random, side: int, water: float) -> Board:
    return _with_shark(random, _random_sea(random, side, (water, 6, 4, 4, 3, 3, 3)))


def _outgrows_nine(random: Random) -> Board:
    """A sea with enough fish to grow past 9. Size 7 takes 20 meals, and size 10 takes 44."""
    return _dense(random, random.randint(7, 10), random.uniform(0, 3))


def _outgrows_six(random: Random) -> Board:
    return _dense(random, random.randint(5, 7), random.uniform(0, 4))


def _full(random: Random) -> Board:
    """A crowded sea of the largest size, for the most meals and the largest shark."""
    if random.random() < 0.25:
        return _with_shark(random, _random_sea(random, _MAX_SIDE, (0, 1, 0, 0, 0, 0, 0)))
    return _dense(random, _MAX_SIDE, random.choice((0, 0, 6)))


def _channel(random: Random, side: int) -> list[Cell]:
    """The cells, in order, of a serpentine path through the sea that never touches itself."""
    path: list[Cell] = []
    for row in range(0, side, 2):
        columns = range(side)[:: -1 if row % 4 else 1]
        path += [(row, column) for column in columns]
        if row + 1 < side:
            path.append((row + 1, columns[-1]))
    if random.random() < 0.5:
        path = [(column, row) for row, column in path]
    return path[:: random.choice((1, -1))]


def _walled_sea(side: int, cells: dict[Cell, str]) -> Board:
    """A sea that is filled with the largest fish, except for these cells."""
    return Board([_LARGEST_FISH * side] * side).with_cells(cells)


def _long_swim(random: Random) -> Board:
    """A sea with one swim of up to 209 seconds."""
    side = random.choice((7, 12, _MAX_SIDE, _MAX_SIDE, _MAX_SIDE))
    path = _channel(random, side)
    cells = {cell: random.choice(WATER * 9 + FISH[1]) for cell in path}
    return _walled_sea(side, cells | {path[random.randrange(3)]: SHARK, path[-1]: FISH[0]})


def _back_and_forth(random: Random) -> Board:
    """A channel with the sizes of fish at alternate ends, for the longest hunts."""
    side = random.choice((9, _MAX_SIDE, _MAX_SIDE, _MAX_SIDE))
    path = _channel(random, side)
    cells = dict.fromkeys(path, WATER) | {path[8]: SHARK}
    ends = [path[:12], path[:-13:-1]]
    for size in range(5, 0, -1):
        for _ in range(size + 1):
            cells[ends[size % 2].pop(0)] = str(size)
    return _walled_sea(side, cells)


def _maze(random: Random) -> Board:
    """A maze dug by randomized depth-first search, whose paths are far longer than they look."""
    side = random.choice((7, 11, _MAX_SIDE))
    sea = _walled_sea(side, {})
    stack = [(random.randrange(side), random.randrange(side))]
    dug = set(stack)
    while stack:
        ahead = [c for c in sea.neighbours(stack[-1]) if c not in dug]
        if ahead := [c for c in ahead if len(dug.intersection(sea.neighbours(c))) == 1]:
            stack.append(random.choice(ahead))
            dug.add(stack[-1])
        else:
            stack.pop()
    shark, *prey = random.sample(sorted(dug), random.randint(4, 12))
    fish = {cell: random.choice("1112") for cell in prey}
    return sea.with_cells(dict.fromkeys(dug, WATER) | fish | {shark: SHARK})


def _corners(random: Random) -> Board:
    """An open sea with the shark and its prey in the corners."""
    side = random.choice((2, 10, _MAX_SIDE, _MAX_SIDE))
    shark, *prey = random.sample(list(product((0, side - 1), (0, side - 1))), random.randint(2, 4))
    return Board([WATER * side] * side).with_cells(dict.fromkeys(prey, FISH[0]) | {shark: SHARK})


_CATEGORIES: tuple[Callable[[Random], Board], ...] = (
    *(_tiny, _mixed, _ties, _blocked_prey, _outgrows_nine, _nothing_to_eat, _long_swim),
    *(_obstacles, _full, _scattered, _outgrows_six, _ties, _back_and_forth, _mixed, _corners),
    *(_maze, _wide_tie, _any_size, _obstacles, _crowded_tie),
)
