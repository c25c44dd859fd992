"""A simple Baby Shark solver, as a student would write it, and a subclass for each usual bug."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from solvers.base.board import Board, Cell, cells_between
from solvers.base.moves import DIRECTIONS
from solvers.kinds.shark.rules import INITIAL_SIZE, SHARK

_SHARK_VALUE = int(SHARK)


class SimulatedMeal(NamedTuple):
    """The cell of a fish, and the time that the swim to it takes."""

    cell: Cell
    seconds: int


class ProgramStuck(Exception):
    """The simulated program would hang or crash here."""


@lru_cache(maxsize=64)
def _neighbours(height: int, width: int, order: str) -> dict[Cell, list[Cell]]:
    cells = set(product(range(height), range(width)))
    moves = [DIRECTIONS[letter] for letter in order]
    return {cell: [to for move in moves if (to := move.next_to(cell)) in cells] for cell in cells}


class SharkReferenceSolver:
    """A correct simulation of one hunt. Its search tries a cell's neighbours in `order`."""

    finds_all_prey = False
    """Whether `search` goes on past the nearest prey, to every cell that can be reached."""

    def __init__(self, board: Board, order: str = "ULRD") -> None:
        self.sea = dict(zip(board.cells(), map(int, "".join(board.rows)), strict=True))
        self.cell = self.start = board.find(SHARK)[0]
        self.sea[self.cell], self.size, self.meals = 0, INITIAL_SIZE, 0
        self.distances: dict[Cell, int] = {}
        self._neighbours = _neighbours(board.height, board.width, order)

    def answer(self) -> int | None:
        """Play the whole hunt and return its time, or None if the program would hang or crash."""
        seconds = 0
        try:
            while meal := self.next_meal():
                seconds += meal.seconds
                self.eat(meal.cell)
        except ProgramStuck:
            return None
        return seconds

    def next_meal(self) -> SimulatedMeal | None:
        """Choose the next fish without eating it. None if the hunt is over."""
        if not (prey := self.search()):
            return None
        cell = self.choose(prey)
        return SimulatedMeal(cell, self.time_to(cell))

    def search(self) -> list[Cell]:
        """Search breadth first, and return the prey in the order found. It fills `distances`."""
        self.distances = distances = {self.cell: 0}
        queue, prey = [self.cell], list[Cell]()
        for current in queue:
            if prey and not self.finds_all_prey and distances[current] == distances[prey[0]]:
                break
            for cell in self._neighbours[current]:
                if cell not in distances and self.can_pass(cell):
                    distances[cell] = distances[current] + 1
                    queue.append(cell)
                    if self.can_eat(self.sea[cell]):
                        prey.append(cell)
        return prey

    def path_to(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells of a shortest swim to a cell that the last search reached."""
        path = [cell]
        while distance := self.distances[path[-1]]:
            path.append(
                next(c for c in self._neighbours[path[-1]] if self.distances.get(c) == distance - 1)
            )
        return tuple(reversed(path))

    def edible_cells(self) -> Iterator[Cell]:
        return (cell for cell, fish in self.sea.items() if self.can_eat(fish))

    def manhattan_distance(self, cell: Cell) -> int:
        return cells_between(cell, self.cell)

    def misleading_cells(self) -> list[Cell]:
        """The cells that have just misled the solver, other than the fish that it chose."""
        return []

    def can_pass(self, cell: Cell) -> bool:
        return self.sea[cell] <= self.size

    def can_eat(self, fish: int) -> bool:
        return 0 < fish < self.size

    def choose(self, prey: list[Cell]) -> Cell:
        """Pick the nearest fish, breaking ties by row and then by column."""
        return min(prey, key=lambda cell: (self.distances[cell], cell))

    def time_to(self, cell: Cell) -> int:
        return self.distances[cell]

    def eat(self, cell: Cell) -> None:
        self.cell, self.sea[cell], self.meals = cell, 0, self.meals + 1
        self.grow_if_due()

    def grow_if_due(self) -> None:
        if self.meals == self.size:
            self.size, self.meals = self.size + 1, 0


# Ties, and the choice of a fish


class TakesTheFirstFound(SharkReferenceSolver):
    """Lets the order of its search break ties."""

    def choose(self, prey: list[Cell]) -> Cell:
        return prey[0]


class LeftBeforeTop(SharkReferenceSolver):
    """Breaks ties by column, and then by row."""

    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: cell[::-1])


class KeepsTheLastTie(SharkReferenceSolver):
    """Takes the lowest, and then the rightmost, of equally near fish."""

    def choose(self, prey: list[Cell]) -> Cell:
        return max(prey)


class BottomBeforeTop(SharkReferenceSolver):
    """Takes the lowest, and then the leftmost, of equally near fish."""

    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: (-cell[0], cell[1]))


class RightBeforeLeft(SharkReferenceSolver):
    """Takes the topmost, and then the rightmost, of equally near fish."""

    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: (cell[0], -cell[1]))


class ComparesRowsAlone(SharkReferenceSolver):
    """Lets the order of its search break ties within a row."""

    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: cell[0])


class BreaksTiesBySize(SharkReferenceSolver):
    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: (self.sea[cell], cell))


class SmallestFirst(SharkReferenceSolver):
    """Takes the smallest fish that it can reach, however far that is."""

    finds_all_prey = True

    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: (self.sea[cell], self.distances[cell], cell))


# Blocking and distance


class SwimsThroughBigFish(SharkReferenceSolver):
    def can_pass(self, cell: Cell) -> bool:
        return True


class StopsAtEqualFish(SharkReferenceSolver):
    def can_pass(self, cell: Cell) -> bool:
        return self.sea[cell] < self.size


class PassesByInitialSize(SharkReferenceSolver):
    """Decides which fish block the way by the shark's initial size."""

    def can_pass(self, cell: Cell) -> bool:
        return self.sea[cell] <= INITIAL_SIZE


class ChoosesByManhattan(SharkReferenceSolver):
    """Chooses the fish by Manhattan distance, but counts the true time."""

    finds_all_prey = True

    def choose(self, prey: list[Cell]) -> Cell:
        return min(prey, key=lambda cell: (self.manhattan_distance(cell), cell))


class TimesByManhattan(SharkReferenceSolver):
    """Chooses the right fish, but counts the Manhattan distance as the time."""

    def time_to(self, cell: Cell) -> int:
        return self.manhattan_distance(cell)


class ChoosesAndTimesByManhattan(ChoosesByManhattan, TimesByManhattan):
    """Uses the Manhattan distance both to choose the fish and to count the time."""


# Prey out of reach


class _ChecksBlockedPrey(SharkReferenceSolver):
    """A base for solvers that are misled by edible fish which cannot be reached."""

    finds_all_prey = True

    def misleading_cells(self) -> list[Cell]:
        return [cell for cell in self.edible_cells() if cell not in self.distances]


class StopsAtAnyBlockedPrey(_ChecksBlockedPrey):
    def next_meal(self) -> SimulatedMeal | None:
        meal = super().next_meal()
        return None if self.misleading_cells() else meal


class StopsAtTheClosestBlockedPrey(_ChecksBlockedPrey):
    def next_meal(self) -> SimulatedMeal | None:
        meal = super().next_meal()
        closest = min(self.edible_cells(), key=self.manhattan_distance, default=None)
        return meal if closest in self.distances else None


class HangsAtAnyBlockedPrey(_ChecksBlockedPrey):
    def next_meal(self) -> SimulatedMeal | None:
        meal = super().next_meal()
        if self.misleading_cells():
            raise ProgramStuck
        return meal


class HangsWhenAllPreyBlocked(_ChecksBlockedPrey):
    """Hangs when prey is left, but none of it can be reached."""

    finds_all_prey = False

    def next_meal(self) -> SimulatedMeal | None:
        if not (meal := super().next_meal()) and self.misleading_cells():
            raise ProgramStuck
        return meal


class NeedsAFirstMeal(SharkReferenceSolver):
    """Hangs or crashes if there is nothing to eat from the start."""

    def next_meal(self) -> SimulatedMeal | None:
        if not (meal := super().next_meal()) and self.cell == self.start:
            raise ProgramStuck
        return meal

    def misleading_cells(self) -> list[Cell]:
        return [self.cell]


# The shark's own 9


class LeavesNineOnMap(SharkReferenceSolver):
    """Leaves the shark's 9 on its map, where it acts as a fish of size 9."""

    def __init__(self, board: Board, order: str = "ULRD") -> None:
        super().__init__(board, order)
        self.sea[self.start] = _SHARK_VALUE

    def misleading_cells(self) -> list[Cell]:
        return [self.start]


class SwimsOverTheNine(LeavesNineOnMap):
    """Can always pass the 9, but eats it at size 10."""

    def can_pass(self, cell: Cell) -> bool:
        return cell == self.start or super().can_pass(cell)


class NeverPassesItsStart(LeavesNineOnMap):
    """Treats the shark's first cell as a wall at every size."""

    def can_pass(self, cell: Cell) -> bool:
        return cell != self.start and super().can_pass(cell)


class EatsItself(SharkReferenceSolver):
    """Takes its own 9 for prey at size 10, and hangs."""

    def next_meal(self) -> SimulatedMeal | None:
        if self.size > _SHARK_VALUE:
            raise ProgramStuck
        return super().next_meal()

    def misleading_cells(self) -> list[Cell]:
        return [self.cell]


# Eating and growing


class EatsEqualFish(SharkReferenceSolver):
    def can_eat(self, fish: int) -> bool:
        return 0 < fish <= self.size


class NeverGrows(SharkReferenceSolver):
    def grow_if_due(self) -> None:
        return


class GrowsEveryTwoMeals(SharkReferenceSolver):
    def grow_if_due(self) -> None:
        self.size += self.meals % 2 == 0


class NeverResetsItsMeals(SharkReferenceSolver):
    def grow_if_due(self) -> None:
        self.size += self.meals == self.size


class GrowsOneMealLate(SharkReferenceSolver):
    def grow_if_due(self) -> None:
        if self.meals > self.size:
            self.size, self.meals = self.size + 1, 0


class StopsGrowingAtSix(SharkReferenceSolver):
    def grow_if_due(self) -> None:
        super().grow_if_due()
        self.size = min(self.size, 6)
