"""Both puzzles by brute force, sharing no code and no method with `solvers`."""

import itertools
import math
import re

LETTERS = "UDLR"


def _tilt_left(line):
    """A line as text: marbles drop into a hole ahead of them, and the rest pack to the left."""
    packed, dropped = "", ""
    for front, stretch in re.findall(r"(^|[#O])([^#O]*)", line):
        marbles = stretch.replace(".", "")
        if front == "O":
            dropped, marbles = dropped + marbles, ""
        packed += front + marbles.ljust(len(stretch), ".")
    return packed, dropped


def _transposed(rows):
    return tuple(map("".join, zip(*rows, strict=True)))


def tilt(rows, letter):
    """The rows after a tilt, or None if a blue drops."""
    way = -1 if letter in "DR" else 1
    lines = [_tilt_left(line[::way]) for line in (_transposed(rows) if letter in "UD" else rows)]
    if any("B" in dropped for _, dropped in lines):
        return None
    after = tuple(line[::way] for line, _ in lines)
    return _transposed(after) if letter in "UD" else after


def creep(rows, reds, blues, blocks, gems, letter):
    """A tilt among extras: whatever can go one cell does, until nothing can. The four after it."""
    down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[letter]
    ground = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    shut = "#" + "v^><"[LETTERS.index(letter)]
    lying = dict.fromkeys(reds, "R") | dict.fromkeys(blues, "B") | dict.fromkeys(blocks, "X")
    loose, touched = set(lying), set()
    while ready := [
        (cell, to)
        for cell in loose
        if ground.get(to := (cell[0] + down, cell[1] + right), "#") not in shut and to not in lying
    ]:
        cell, to = ready[0]
        loose.remove(cell)
        lying[to] = lying.pop(cell)
        if lying[to] == "R":
            touched.add(to)
        if ground[to] == "O" and lying[to] != "X":
            del lying[to]
        elif ground[to] != "~":
            loose.add(to)
    places = [tuple(sorted(cell for cell in lying if lying[cell] == sort)) for sort in "RBX"]
    return *places, tuple(gem for gem in gems if gem not in touched)


def is_won(rows):
    return "R" not in "".join(rows)


def marble_graph(rows):
    """Every position in play, with where each tilt that is no loss leads."""
    graph, waiting = {}, [tuple(rows)]
    while waiting:
        position = waiting.pop()
        if position not in graph and not is_won(position):
            graph[position] = {m: after for m in LETTERS if (after := tilt(position, m))}
            waiting += graph[position].values()
    return graph


def tilts_to_win(graph):
    """For each position, by relaxing until nothing changes. Infinite where there is no win."""
    left = dict.fromkeys(graph, math.inf)
    while True:
        better = {
            position: 1 + min((left.get(after, 0) for after in moves.values()), default=math.inf)
            for position, moves in graph.items()
        }
        if better == left:
            return left
        left = better


def shortest_solutions(rows):
    """All of them, in the order U, D, L, R."""
    graph = marble_graph(rows)
    left = tilts_to_win(graph)

    def onwards(position):
        if position not in graph:
            yield ""
            return
        for letter, after in graph[position].items():
            if left.get(after, 0) == left[position] - 1:
                yield from (letter + rest for rest in onwards(after))

    return [] if left[tuple(rows)] == math.inf else list(onwards(tuple(rows)))


def shark_hunt(rows):
    """The swim, the last size, and the fish left by cell."""
    sea = {(r, c): int(symbol) for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    (at,) = (cell for cell, size in sea.items() if size == 9)
    sea[at], size, swim = 0, 2, ""
    for meals in itertools.count(1):
        ways = _swims(sea, at, size)
        prey = [(len(way), cell) for cell, way in ways.items() if 0 < sea[cell] < size]
        if not prey:
            break
        _, at = min(prey)
        sea[at] = 0
        swim += "".join(LETTERS[move] for move in ways[at])
        size += meals == sum(range(2, size + 1))
    return swim, size, {cell: fish for cell, fish in sea.items() if fish}


def _swims(sea, start, size):
    ways, changed = {start: ()}, True
    while changed:
        changed = False
        for (r, c), way in list(ways.items()):
            for move, to in enumerate([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]):
                longer, known = (*way, move), ways.get(to)
                is_better = known is None or (len(longer), longer) < (len(known), known)
                if is_better and sea.get(to, math.inf) <= size:
                    ways[to], changed = longer, True
    return ways
