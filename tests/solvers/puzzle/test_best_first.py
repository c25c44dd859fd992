"""The search with a lower bound, against the plain search, on seeded random graphs."""

import math
from itertools import pairwise
from random import Random

import pytest

from solvers import Board, Control, Status
from solvers.base.control import Cancelled
from solvers.base.moves import DIRECTIONS, Move
from solvers.puzzle import best_first, graph
from solvers.puzzle.rules import Ending, Rules, Step

BOARD = Board(["."])
FIVE_MOVES = DIRECTIONS | {"A": Move("A")}


class Maze(Rules):
    """Numbered positions, whose moves mostly lead a little further. Many ways are equally short."""

    def __init__(self, seed, size):
        random = Random(seed)
        self.alphabet = random.choice([DIRECTIONS, FIVE_MOVES])
        self.edges = {
            (state, move): min(max(state + random.randint(-9, 12), 0), size - 1)
            for state in range(size)
            for move in self.alphabet
            if random.random() < 0.7
        }
        self.endings = dict.fromkeys(random.sample(range(1, size), size // 8), Ending.LOST)
        self.endings |= dict.fromkeys(random.sample(range(size // 2, size), 2), Ending.WON)
        self.to_win = [0 if self.endings.get(n) is Ending.WON else math.inf for n in range(size)]
        while closer := {
            state: self.to_win[to] + 1
            for (state, _), to in self.edges.items()
            if state not in self.endings and self.to_win[to] + 1 < self.to_win[state]
        }:
            self.to_win = [closer.get(n, moves) for n, moves in enumerate(self.to_win)]

    def start(self, board):
        return 0

    def step(self, board, state, move):
        return Step(self.edges[state, move], ()) if (state, move) in self.edges else None

    def ending(self, board, state):
        return self.endings.get(state)

    def wins(self, moves):
        steps = list(self.steps(BOARD, 0, moves))
        return len(steps) == len(moves) and self.ending(BOARD, steps[-1].state) is Ending.WON


BOUNDS = {
    "zero": lambda exact, random: 0,
    "negative": lambda exact, random: -3,
    "weak": lambda exact, random: min(exact, 60) // 3,
    "fractional": lambda exact, random: exact * 0.45,
    "inconsistent": lambda exact, random: random.randint(0, min(exact, 60)),
    "all or nothing": lambda exact, random: random.choice([0, exact]),
    "only infinite": lambda exact, random: exact if exact == math.inf else 0,
    "exact": lambda exact, random: exact,
}


def search(maze, bound, budget, on_improvement=None, control=None):
    random = Random(0)
    at_least = [BOUNDS[bound](exact, random) for exact in maze.to_win].__getitem__
    return best_first.search(maze, BOARD, 0, at_least, budget, control or Control(), on_improvement)


@pytest.fixture(autouse=True)
def short_turns(monkeypatch):
    """The mazes are small, and the two searches should still take many turns."""
    for name, turn in (("_EXACT", 2), ("_GREEDY", 1)):
        monkeypatch.setattr(best_first, f"{name}_TURN", turn)
    monkeypatch.setattr(best_first, "_GREEDY_TURN_BEFORE_A_WIN", 16)


@pytest.fixture(scope="module")
def mazes():
    return [Maze(seed, 20 + 8 * seed) for seed in range(60)]


@pytest.mark.parametrize("bound", BOUNDS)
def test_a_proved_answer_is_that_of_the_plain_search(mazes, bound):
    plain = [graph.search(maze, BOARD, 0, 10**6, Control()) for maze in mazes]
    assert {result.status for result in plain} == {Status.SOLVED, Status.UNSOLVABLE}
    assert [search(maze, bound, 10**6) for maze in mazes] == plain
    # It needs no more room either, and with so little the greedy search takes part.
    assert [
        search(maze, bound, 1 + result.positions) for maze, result in zip(mazes, plain, strict=True)
    ] == plain


@pytest.mark.parametrize("bound", BOUNDS)
def test_every_budget_gives_true_and_repeatable_results_that_only_improve(mazes, bound):
    for maze in mazes[::3]:
        lengths = []
        for budget in (1, 10, 80, 150, 300):
            found = []
            result = search(maze, bound, budget, found.append)
            assert result == search(maze, bound, budget)
            assert result.positions <= budget
            assert all(one.length > other.length for one, other in pairwise(found))
            for each in (*found, result):
                assert each.moves is None or maze.wins(each.moves)
                assert each.status is not Status.GAVE_UP or each.ruled_out < maze.to_win[0]
            assert not found or result.length <= found[-1].length
            lengths.append(result.length or math.inf)
        assert lengths == sorted(lengths, reverse=True)


def test_a_budget_too_small_for_the_proof_still_gives_a_solution(mazes):
    maze = mazes[-1]
    assert graph.search(maze, BOARD, 0, 200, Control()).moves is None
    result = search(maze, "weak", 200)
    assert result.is_unproved
    assert maze.wins(result.moves)


def test_the_best_so_far_outlasts_the_memory(monkeypatch, mazes):
    def run_out(result):
        monkeypatch.setattr("solvers.runtime.free_memory.free_bytes", lambda: 0)
        monkeypatch.setattr(best_first, "_TURNS_BETWEEN_MEMORY_CHECKS", 1)

    result = search(mazes[-1], "weak", 200, run_out)
    assert (result.is_unproved, result.out_of_memory) == (True, True)


def test_it_can_be_cancelled(mazes):
    control = Control()
    with pytest.raises(Cancelled):
        search(mazes[-1], "weak", 200, lambda _: control.cancel(), control)
