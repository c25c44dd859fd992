"""Sokoban. Copy this folder's files to start a game of your own from it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import permutations
from math import inf
from operator import getitem

from solvers.kit import Cell, Direction, Ending, Game, Step, Tile

WALL = Tile("#", "Wall", "wall", picture="wall.svg")
FLOOR = Tile("-", "Floor", picture="floor.svg")
KEEPER = Tile("@", "Keeper", "player", picture="keeper.svg", colour="#1f6fd0")
GOAL = Tile(".", "Goal", "item", picture="goal.svg", least=1)
BOX = Tile("$", "Box", "piece", picture="box.svg", colour="#b4621b", least=1, as_many_as=GOAL)

State = tuple[Cell, frozenset[Cell]]  # the keeper, and the boxes
# With more boxes it would take too long to match them to goals, or to look for frozen ones.
MAX_MATCHED_BOXES, MAX_FROZEN_BOXES = 24, 100


class Sokoban(Game):
    """Push every box onto a goal.

    The keeper walks one cell a move, and pushes a box ahead if the cell behind it is free. A box
    cannot be pulled. The answer is the fewest moves, pushes included.
    """

    tiles = (
        WALL,
        FLOOR,
        KEEPER,
        BOX,
        GOAL,
        BOX.on(GOAL, "*", "Box on a goal"),
        KEEPER.on(GOAL, "+", "Keeper on a goal"),
    )
    symmetric = True
    enclosed = True

    def start(self) -> State:
        self.goals = frozenset(self.find(GOAL))
        self.known_bounds: dict[frozenset[Cell], float] = {}
        return self.find(KEEPER)[0], frozenset(self.find(BOX))

    def step(self, state: State, direction: Direction) -> Step | None:
        keeper, boxes = state
        to = direction.next_to(keeper)
        if to not in self.open_cells:
            return None
        if to not in boxes:
            return Step((to, boxes), {keeper: to})
        beyond = direction.next_to(to)
        if beyond not in self.open_cells or beyond in boxes:
            return None
        return Step((to, boxes - {to} | {beyond}), {keeper: to, to: beyond})

    def ending(self, state: State) -> Ending | None:
        return Ending.WON if state[1] == self.goals else None

    # Those are all the rules. The rest helps the search, and the designer.

    def at_least(self, state: State) -> float:
        boxes = state[1]
        if (bound := self.known_bounds.get(boxes)) is None:
            bound = self.known_bounds[boxes] = self.fewest_pushes(boxes)
        return bound

    def dead_cells(self) -> Iterable[Cell]:
        return self.open_cells.difference(self.to_any_goal) if self.find(GOAL) else ()

    def flaws(self) -> dict[Cell, str]:
        reached = self.count_pushes(self.find(BOX), backwards=False)
        goals = dict.fromkeys(self.goals.difference(reached), "No box can reach this goal.")
        stuck = set(self.find(BOX)).difference(self.to_any_goal)
        return dict.fromkeys(stuck, "This box can reach no goal.") | goals

    def fewest_pushes(self, boxes: frozenset[Cell]) -> float:
        """The pushes that would win if no box were ever in another's way."""
        if not boxes <= self.to_any_goal.keys():
            return inf
        if len(boxes) <= MAX_FROZEN_BOXES and not self.frozen(boxes) <= self.goals:
            return inf
        if len(boxes) > MAX_MATCHED_BOXES:
            return sum(map(self.to_any_goal.__getitem__, boxes))
        return cheapest_matching([[to.get(box, inf) for box in boxes] for to in self.to_each_goal])

    def frozen(self, boxes: frozenset[Cell]) -> frozenset[Cell]:
        """The boxes that walls and each other hold in place for good."""
        while free := {box for box in boxes if any(map(boxes.isdisjoint, self.push_lines[box]))}:
            boxes -= free
        return boxes

    @cached_property
    def push_lines(self) -> dict[Cell, list[set[Cell]]]:
        """For a box in each live cell, the pairs of cells between which it can usefully move."""
        live, lines = self.to_any_goal.keys(), {}
        for row, column in live:
            pairs = {(row - 1, column), (row + 1, column)}, {(row, column - 1), (row, column + 1)}
            lines[row, column] = [pair for pair in pairs if pair <= self.open_cells and live & pair]
        return lines

    @cached_property
    def to_any_goal(self) -> dict[Cell, int]:
        return self.count_pushes(self.find(GOAL), backwards=True)

    @cached_property
    def to_each_goal(self) -> list[dict[Cell, int]]:
        return [self.count_pushes([goal], backwards=True) for goal in self.goals]

    def count_pushes(self, starts: Iterable[Cell], *, backwards: bool) -> dict[Cell, int]:
        """The fewest pushes, or pulls, that take a lone box from one of `starts` to each cell."""
        pushes = dict.fromkeys(starts, 0)
        queue = list(pushes)
        for box in queue:
            for direction in Direction:
                if (to := direction.next_to(box)) in self.open_cells and to not in pushes:
                    keeper = direction.next_to(to) if backwards else direction.opposite.next_to(box)
                    if keeper in self.open_cells:
                        pushes[to] = pushes[box] + 1
                        queue.append(to)
        return pushes


def cheapest_matching(costs: list[list[float]]) -> float:
    """The least total cost of giving each row a column of its own, by the Hungarian method."""
    columns = range(len(costs))
    if len(costs) <= 4:  # it is quicker to try every way
        return min(sum(map(getitem, costs, order)) for order in permutations(columns))
    prices, row_of = [0.0] * len(costs), dict[int, int]()
    for new_row in columns:
        # Find the cheapest chain in which each row takes the next one's column, up to a free one.
        chain_cost = [costs[new_row][column] - prices[column] for column in columns]
        previous, unvisited = dict[int, int](), set(columns)
        while (end := min(unvisited, key=chain_cost.__getitem__)) in row_of:
            unvisited.remove(end)
            row = costs[row_of[end]]
            for column in unvisited:
                cost = chain_cost[end] + (row[column] - prices[column]) - (row[end] - prices[end])
                if cost < chain_cost[column]:
                    chain_cost[column], previous[column] = cost, end
        if chain_cost[end] == inf:
            return inf
        for column in set(columns) - unvisited:
            prices[column] += chain_cost[column] - chain_cost[end]
        while end in previous:
            row_of[end] = row_of[previous[end]]
            end = previous[end]
        row_of[end] = new_row
    return sum(costs[row][column] for column, row in row_of.items())
