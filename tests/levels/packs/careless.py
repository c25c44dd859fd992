"""A Baby Shark program, and the mistakes that the shark pack is aimed at, one a subclass."""

import itertools

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Careful:
    neighbours = "ULRD"

    def __init__(self, board):
        self.sea = {cell: int(board[cell]) for cell in board.cells()}
        (self.at,) = (self.home,) = board.find("9")
        self.sea[self.at], self.size, self.meals = 0, 2, 0

    def answer(self):
        seconds = 0
        while True:
            self.swims = self.search()
            if not (prey := [cell for cell in self.swims if self.eats(self.sea[cell])]):
                return seconds
            self.at = self.choose(prey)
            seconds += self.swims[self.at]
            self.sea[self.at], self.meals = 0, self.meals + 1
            self.digest()

    def search(self):
        swims, queue = {self.at: 0}, [self.at]
        for row, column in queue:
            for down, right in map(STEPS.get, self.neighbours):
                cell = row + down, column + right
                if cell in self.sea and cell not in swims and self.passes(cell):
                    swims[cell] = swims[row, column] + 1
                    queue.append(cell)
        return swims

    def passes(self, cell):
        return self.sea[cell] <= self.size

    def eats(self, fish):
        return 0 < fish < self.size

    def choose(self, prey):
        return min(prey, key=lambda cell: (self.swims[cell], cell))

    def digest(self):
        if self.meals == self.size:
            self.size, self.meals = self.size + 1, 0


# Ties, and the choice of a fish


class TakesTheFirstFound(Careful):
    def choose(self, prey):
        return prey[0]


class TriesEveryOrder(TakesTheFirstFound):
    """Right if any of the 24 orders of neighbours is."""

    def __init__(self, board):
        self.board = board

    def answer(self):
        right, answers = Careful(self.board).answer(), []
        for order in itertools.permutations(STEPS):
            program = TakesTheFirstFound(self.board)
            program.neighbours = order
            answers.append(program.answer())
        return min(answers, key=lambda answer: abs(answer - right))


class LeftBeforeTop(Careful):
    def choose(self, prey):
        return min(prey, key=lambda cell: (self.swims[cell], cell[::-1]))


class KeepsTheLastTie(Careful):
    def choose(self, prey):
        return max(prey, key=lambda cell: (-self.swims[cell], cell))


class RightBeforeLeft(Careful):
    def choose(self, prey):
        return min(prey, key=lambda cell: (self.swims[cell], cell[0], -cell[1]))


class BreaksTiesBySize(Careful):
    def choose(self, prey):
        return min(prey, key=lambda cell: (self.swims[cell], self.sea[cell], cell))


class SmallestFirst(Careful):
    def choose(self, prey):
        return min(prey, key=lambda cell: (self.sea[cell], self.swims[cell], cell))


# Blocking


class SwimsThroughBigFish(Careful):
    def passes(self, cell):
        return True


class StopsAtEqualFish(Careful):
    def passes(self, cell):
        return self.sea[cell] < self.size


class ChoosesAsTheCrowFlies(Careful):
    def choose(self, prey):
        row, column = self.at
        return min(prey, key=lambda cell: (abs(cell[0] - row) + abs(cell[1] - column), cell))


class LeavesTheNineBehind(Careful):
    def passes(self, cell):
        return cell != self.home and super().passes(cell)


class KeepsItsFirstWalls(Careful):
    def passes(self, cell):
        return self.sea[cell] <= 2


# Eating and growing


class EatsEqualFish(Careful):
    def eats(self, fish):
        return 0 < fish <= self.size


class GrowsEveryTwoMeals(Careful):
    def digest(self):
        self.size += self.meals % 2 == 0


class NeverResetsItsMeals(Careful):
    def digest(self):
        self.size += self.meals == self.size


class GrowsOneMealLate(Careful):
    def digest(self):
        if self.meals > self.size:
            self.size, self.meals = self.size + 1, 0


class StopsGrowingAtSix(Careful):
    def digest(self):
        super().digest()
        self.size = min(self.size, 6)


TRAPS = {
    "Professional Courtesy": EatsEqualFish,
    "Bead Curtain": StopsAtEqualFish,
    "Breakwater": SwimsThroughBigFish,
    "Left or Right": RightBeforeLeft,
    "Top Shelf": LeftBeforeTop,
    "Home Waters": LeavesTheNineBehind,
    "Growth Spurt": GrowsOneMealLate,
    "First Come": TakesTheFirstFound,
    "Photo Finish": KeepsTheLastTie,
    "As the Crow Flies": ChoosesAsTheCrowFlies,
    "Behind Glass": SwimsThroughBigFish,
    "Clean Plate": NeverResetsItsMeals,
    "Size Is No Object": BreaksTiesBySize,
    "Dessert First": SmallestFirst,
    "Sluice Gate": KeepsItsFirstWalls,
    "Bigger Appetite": GrowsEveryTwoMeals,
    "Out of Order": TriesEveryOrder,
    "Coral Maze": ChoosesAsTheCrowFlies,
    "Undertow": TriesEveryOrder,
    "Apex Predator": StopsGrowingAtSix,
}
