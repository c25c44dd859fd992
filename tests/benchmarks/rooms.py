"""Sokoban at the size that people play: how soon is there a solution, and how short does it get?"""

import sys
from random import Random
from time import process_time

from solvers import Board, Control, api, solve
from solvers.kit import Direction

ROOMS, TARGET, BUDGET = 20, 19, 100_000
TARGET_SECONDS = 1


def pulled_room(seed, height=10, width=11, boxes=6):
    """A room that can be solved, since it is made by pulling all its boxes off their goals."""
    random = Random(seed)
    while (board := try_room(random, height, width, boxes)).find("*"):
        pass
    return board


def try_room(random, height, width, boxes):
    inside = [(row, column) for row in range(1, height - 1) for column in range(1, width - 1)]
    floor = set(random.sample(inside, len(inside) * 4 // 5))
    keeper, *goals = random.sample(sorted(floor), boxes + 1)
    placed = set(goals)
    for _ in range(10 * boxes):
        reached = walk(keeper, floor - placed)
        choices = [
            (box, way)
            for box in sorted(placed)
            for way in Direction
            if {way.next_to(box), way.next_to(way.next_to(box))} <= reached
        ]
        if not choices:
            break
        box, way = random.choice(choices)
        for _ in range(random.randint(1, 4)):
            if way.next_to(to := way.next_to(box)) in floor - placed:
                placed, box, keeper = placed - {box} | {to}, to, way.next_to(to)
    cells = dict.fromkeys(floor, "-") | dict.fromkeys(goals, ".")
    cells |= {box: "*" if box in goals else "$" for box in placed}
    cells[keeper] = "+" if keeper in goals else "@"
    return Board(["#" * width] * height).with_cells(cells)


def walk(start, free):
    """The free cells that can be walked to."""
    reached = [start]
    for cell in reached:
        reached += (
            to for way in Direction if (to := way.next_to(cell)) in free and to not in reached
        )
    return set(reached)


def measure(board):
    """The result, each length that was found, and the seconds of CPU until the first."""
    began, found = process_time(), []

    def note(result):
        found.append((result.length, process_time() - began))

    result = solve("sokoban", board, control=Control(max_positions=BUDGET), on_partial=note)
    note(result)
    assert result.moves is None or api.trace("sokoban", board, result.moves).wins()
    return result, list(dict.fromkeys(length for length, _ in found)), found[0][1]


def main():
    solved = quick = 0
    for seed in range(ROOMS):
        result, lengths, seconds = measure(pulled_room(seed))
        print(f"{seed:2} {result.status:8} first after {seconds:.2f} s, lengths {lengths}")
        solved += result.moves is not None
        quick += result.moves is not None and seconds <= TARGET_SECONDS
    print(f"{solved} of {ROOMS} have a solution in {BUDGET:,} positions (target: {TARGET})")
    print(f"{quick} have the first within {TARGET_SECONDS} s of CPU (target: {TARGET})")
    sys.exit(quick < TARGET)


if __name__ == "__main__":
    main()
