"""What `generate` promises. Its clock moves only as it works."""

import threading
from dataclasses import replace

import pytest

import solvers
from levels.model.generated import level_from_candidate
from solvers import Board, Cancelled, Control
from solvers.api import generate, generator_options
from solvers.base.messages import InputError
from solvers.generation.request import GeneratorRequest
from solvers.kinds import KINDS
from solvers.kinds.marble.compiled import search
from solvers.kinds.marble.generation.annealer import MarbleAnnealer
from solvers.puzzle.generator import Candidate
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.reshape import Region, crop, has_wall_ring
from solvers.puzzle.symmetry import canonical_form
from solvers.runtime import pool
from tests.support import brute
from tests.support.clock import run_by_work
from tests.support.kinds import Porter, Walker

AMPLE = 300
SEVERAL = {"reds": 2, "blues": 2, "holes": 2}


@pytest.fixture(autouse=True)
def _clock(monkeypatch):
    run_by_work(monkeypatch)


def harvest(kind, *arguments, seconds=AMPLE, seed=1, **more):
    return generate(
        kind, GeneratorRequest(*arguments, seconds=seconds, seed=seed, **more), Control()
    )


def counts(board, symbols):
    return [len(board.find(symbol)) for symbol in symbols]


@pytest.mark.parametrize(
    ("options", "pieces"), [({}, [1, 1, 1]), ({"blues": 0}, [1, 0, 1]), (SEVERAL, [2, 2, 2])]
)
def test_marble_levels_have_the_size_pieces_and_length_ordered(options, pieces):
    found = harvest("marble", 6, 8, (6, 9), count=6, options=options)
    assert (len(found.candidates), found.shortfall) == (6, None)
    for board, length in found.candidates:
        assert (board.height, board.width, counts(board, "RBO")) == (6, 8, pieces)
        assert has_wall_ring(KINDS["marble"], board)
        assert 6 <= length == len(brute.shortest_solutions(board.rows)[0]) <= 9


@pytest.mark.parametrize("fish", [0, 7])
def test_shark_levels_have_the_size_pieces_and_length_ordered(fish):
    found = harvest("shark", 4, 6, (20, 24), count=6, options={"fish": fish})
    assert (len(found.candidates), found.shortfall) == (6, None)
    for board, length in found.candidates:
        assert (board.height, board.width, counts(board, "9")) == (4, 6, [1])
        assert not fish or len(board.find("123456")) == fish
        assert 20 <= length == len(brute.shark_hunt(board.rows)[0]) <= 24


@pytest.mark.parametrize("pieces", [{}, SEVERAL])
def test_the_switch_leaves_only_levels_with_one_shortest_solution(pieces):
    def solutions(unique):
        found = harvest("marble", 6, 7, (7, 8), count=20, options=pieces | {"unique": unique})
        return {len(brute.shortest_solutions(board.rows)) for board, _ in found.candidates}

    assert solutions(1) == {1} != solutions(0)


@pytest.mark.parametrize(
    ("kind", "height", "width", "options"),
    [
        ("marble", 1, 3, {}),
        ("marble", 2, 9, {}),
        ("marble", 128, 128, {}),
        ("marble", 12, 12, {"reds": 32, "blues": 32}),
        ("marble", 128, 128, {"reds": 32, "blues": 32}),
        ("shark", 1, 2, {}),
        ("shark", 128, 128, {"fish": 3}),
    ],
)
def test_extreme_sizes_and_crowds_get_a_level(kind, height, width, options):
    ((board, length),) = harvest(kind, height, width, (1, 30), options=options).candidates
    assert (board.height, board.width) == (height, width)
    assert solvers.solve(kind, board).length == length <= 30


@pytest.mark.parametrize(("kind", "lengths"), [("marble", (35, 45)), ("shark", (150, 170))])
def test_a_seed_gives_the_same_levels_on_any_number_of_cores(monkeypatch, kind, lengths):
    def levels(cores, seed):
        monkeypatch.setattr(pool, "CORES", cores)
        monkeypatch.setattr(pool, "_free_cores", threading.Semaphore(cores - 1))
        return harvest(kind, 9, 9, lengths, count=8, seed=seed).candidates

    assert levels(1, 7) == levels(2, 7) == levels(5, 7) != levels(2, 8)


def test_the_seed_that_was_drawn_repeats_the_run():
    first = harvest("marble", 7, 7, (8, 10), count=3, seed=None)
    assert harvest("marble", 7, 7, (8, 10), count=3, seed=first.seed) == first


def test_mirror_images_count_once_and_too_few_levels_are_said():
    # Three pieces in a row have three orders, mirror images aside.
    found = harvest("marble", 1, 3, (1, 1), count=50, seconds=1)
    wins = [b for b in ("ROB", "RBO", "BRO") if solvers.solve("marble", Board([b])).length]
    prints = [canonical_form(KINDS["marble"], board) for board, _ in found.candidates]
    assert sorted(prints) == sorted(canonical_form(KINDS["marble"], Board([b])) for b in wins)
    assert f"only {len(wins)} of 50 levels" in str(found.shortfall)


def test_a_length_out_of_reach_is_said_with_the_nearest_level():
    found = harvest("marble", 5, 5, (50, 60), seconds=1)
    ((board, length),) = found.candidates
    assert length == solvers.solve("marble", board).length
    assert str(found.shortfall) == (
        f"no level of 50 to 60 moves was found in time; the nearest takes {length} moves"
    )


@pytest.mark.parametrize("kind", ["marble", "shark"])
def test_the_hardest_levels_are_distinct_and_come_longest_first(kind):
    lists, progress = [], []
    order = GeneratorRequest(6, 6, None, count=3, seconds=1.5)
    found = generate(kind, order, Control(on_progress=progress.append), lists.append)
    lengths = [length for _, length in found.candidates]
    assert lengths == sorted(lengths, reverse=True)
    assert len({canonical_form(KINDS[kind], board) for board, _ in found.candidates}) == 3
    assert lists
    for shown in (*lists, found.candidates):
        assert all(solvers.solve(kind, board).length == length for board, length in shown)
    assert {step.total for step in progress} == {2}


UNSOLVABLE = Board(["########", "#R#....#", "###..B.#", "#..##..#", "#...#.O#", "########"])
NO_PIECES = Board(["..#...", ".##...", "......", "......"])
TWO_SHARKS = Board(["12009", "09300", "00100", "20004"])


@pytest.mark.parametrize(
    ("kind", "start", "fixed", "symbols", "pieces"),
    [
        ("marble", UNSOLVABLE, Region(2, 4, 9, 9), "RBO", [1, 1, 1]),
        ("marble", NO_PIECES, Region(0, 0, 2, 3), "RBO", [1, 0, 1]),
        ("shark", TWO_SHARKS, Region(0, 0, 2, 2), ["9", "123456"], [1, 6]),
    ],
)
def test_a_start_keeps_its_pieces_its_ring_and_its_fixed_cells(kind, start, fixed, symbols, pieces):
    found = harvest(kind, 1, 1, (4, 12), count=5, start=start, fixed=fixed)
    assert len(found.candidates) == 5
    for board, _ in found.candidates:
        assert crop(board, fixed) == crop(start, fixed)
        assert has_wall_ring(KINDS[kind], board) == has_wall_ring(KINDS[kind], start)
        assert counts(board, symbols) == pieces


def test_the_hardest_from_a_start_is_never_shorter_than_it():
    ((start, length),) = harvest("marble", 9, 9, (50, 55)).candidates
    assert harvest("marble", 9, 9, None, seconds=1, start=start).candidates[0].length >= length


def test_a_start_that_is_in_range_gives_other_levels_too():
    ((start, _),) = harvest("marble", 7, 7, (9, 9)).candidates
    assert len(harvest("marble", 7, 7, (9, 9), count=5, start=start).candidates) == 5


@pytest.mark.parametrize("lengths", [None, (900, 999)])
def test_cancel_ends_a_run(lengths):
    control = Control(on_progress=lambda _: control.cancel())
    with pytest.raises(Cancelled):
        generate("marble", GeneratorRequest(10, 10, lengths, seconds=AMPLE), control)


@pytest.mark.parametrize("lie", ["moves that do not win", "a win that is not the first"])
def test_a_compiled_search_that_the_plain_rules_contradict_is_caught(monkeypatch, lie):
    """Each lie keeps the length, and only one of the two checks can see it."""
    solve = search.solve

    def lying(board, *more):
        truth = solve(board, *more)
        other = brute.shortest_solutions(board.rows)[-1]
        return replace(truth, moves="U" * truth.length if lie.startswith("moves") else other)

    monkeypatch.setattr(search, "solve", lying)
    if lie.startswith("moves"):
        monkeypatch.setattr(KINDS["marble"].generator, "solve_in_python", lambda *_: None)
    with pytest.raises(RuntimeError, match="the plain rules do not give"):
        harvest("marble", 7, 7, (5, 9), count=20)


def test_a_length_that_the_search_contradicts_is_never_given_out(monkeypatch):
    anneal = MarbleAnnealer.run

    def boast(*arguments):
        last, best = stretch = anneal(*arguments)
        return stretch._replace(best=best and Candidate(last.board, best.length + 1))

    monkeypatch.setattr(MarbleAnnealer, "run", boast)
    with pytest.raises(RuntimeError, match="the plain rules do not give"):
        harvest("marble", 7, 7, (5, 9))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"height": 129}, "1 to 128 cells a side"),
        ({"width": 0}, "1 to 128 cells a side"),
        ({"lengths": (9, 3)}, "the shorter one first"),
        ({"lengths": (0, 3)}, "between 1 and"),
        ({"count": 0}, "1 to 10,000 levels"),
        ({"seconds": float("nan")}, "more than 0 seconds"),
        ({"options": {"fish": 3}}, "a marble level has no option fish"),
        ({"options": {"reds": 0}}, "reds goes from 1 to 64"),
        ({"options": {"reds": 8}}, "no room for 10 pieces in 9 free cells"),
        ({"height": 40, "options": {"reds": 64}}, "65 marbles, and the limit is 64"),
        ({"kind": "shark", "options": {"fish": 25}}, "no room for 26 pieces in 25 free cells"),
        ({"start": UNSOLVABLE, "fixed": Region(1, 1, 4, 6)}, "every cell is held fixed"),
        ({"start": TWO_SHARKS}, "is not a Marble Escape symbol"),
        ({"kind": "shark", "start": TWO_SHARKS, "fixed": Region(0, 0, 2, 5)}, "than one shark"),
    ],
)
def test_an_impossible_order_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        fields = {key: value for key, value in changes.items() if key != "kind"}
        generate(
            changes.get("kind", "marble"),
            replace(GeneratorRequest(5, 5, (2, 3)), **fields),
            Control(),
        )


def test_a_kind_with_only_rules_takes_options_a_start_and_fixed_cells(register):
    register(porter := Porter())
    options = {"crate-count": 2, "pad-count": 3, "unique": 1}
    assert [option.key for option in generator_options("porter")] == list(options)
    ((start, _),) = harvest("porter", 6, 6, (5, 7), options=options).candidates
    assert porter.count_pieces(start) == {"P": 1, "c": 2, "=": 3}
    assert len(solvers.api.insight("porter", "positions", InsightInput(start), Control()).runs) == 1
    fixed = Region(1, 1, 2, 2)
    for board, _ in harvest("porter", 1, 1, (3, 9), count=3, start=start, fixed=fixed).candidates:
        assert crop(board, fixed) == crop(start, fixed)
        assert porter.count_pieces(board) == porter.count_pieces(start)


def test_the_plain_annealer_climbs(register):
    register(Walker())
    assert harvest("walker", 7, 7, None, seconds=1).candidates[0].length >= 14


@pytest.mark.parametrize(
    ("kind", "length", "limit"), [("marble", 10, 10), ("marble", 11, None), ("shark", 5, None)]
)
def test_a_level_has_the_usual_limit_only_if_it_keeps_it(kind, length, limit):
    (candidate,) = harvest(kind, 7, 7, (length, length)).candidates
    level = level_from_candidate(kind, candidate, "New")
    assert (level.name, level.expect, level.move_limit) == ("New", length, limit)


def test_a_start_level_that_is_no_rectangle_keeps_its_outer_walls_and_the_floor_outside():
    start = Board(["#####---", "#---#---", "#-@-####", "#--$---#", "#----.-#", "########"])
    found = harvest("sokoban", 1, 1, (3, 20), count=3, start=start).candidates
    assert len(found) == 3
    for board, _ in found:
        assert [row[4:] for row in board.rows[:3]] == ["#---", "#---", "####"]
        assert {row[0] for row in board.rows} == set(board.rows[-1]) == {"#"}
