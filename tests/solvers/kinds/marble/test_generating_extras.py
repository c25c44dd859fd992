"""The generator places the extras that are ordered, and each of them matters."""

from random import Random

import pytest

from solvers import Board, Control, solve
from solvers.api import generate, insight
from solvers.base.messages import InputError
from solvers.generation.request import GeneratorRequest
from solvers.kinds import KINDS
from solvers.kinds.marble.rules import EXTRAS
from solvers.puzzle.generator import GeneratorSpec, LengthTarget
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.reshape import Region
from tests.support.clock import run_by_work

SYMBOLS = {"gems": "*", "blocks": "X", "sand": "~", "one-ways": "^v<>"}


@pytest.fixture(autouse=True)
def _clock(monkeypatch):
    run_by_work(monkeypatch)


def harvest(*arguments, seconds=300, **more):
    return generate(
        "marble", GeneratorRequest(*arguments, seconds=seconds, seed=1, **more), Control()
    )


def needless(board, length):
    without = {cell: board.with_cells({cell: "."}) for cell in board.find(EXTRAS)}
    return [cell for cell, other in without.items() if solve("marble", other).length == length]


def counts(board):
    return {key: n for key, symbols in SYMBOLS.items() if (n := len(board.find(symbols)))}


@pytest.mark.parametrize(
    "extras",
    [*({key: 2} for key in SYMBOLS), dict.fromkeys(SYMBOLS, 1), {"gems": 4, "sand": 3}],
    ids=str,
)
def test_each_extra_that_is_ordered_is_there_and_matters(extras):
    found = harvest(7, 8, (10, 14), count=4, options=extras)
    assert (len(found.candidates), found.shortfall) == (4, None)
    for board, length in found.candidates:
        assert (counts(board), solve("marble", board).length) == (extras, length)
        assert needless(board, length) == []
    assert harvest(7, 8, (10, 14), count=4, options=extras) == found


def test_they_matter_in_the_hardest_level_too():
    extras = {"gems": 2, "blocks": 1, "one-ways": 1}
    ((board, length),) = harvest(7, 7, None, seconds=1, options=extras).candidates
    assert (counts(board), needless(board, length)) == (extras, [])


def test_a_level_with_extras_can_have_one_shortest_solution():
    options = {"gems": 1, "sand": 1, "unique": 1}
    for board, length in harvest(7, 7, (9, 12), count=4, options=options).candidates:
        assert len(insight("marble", "positions", InsightInput(board), Control()).runs) == 1
        assert needless(board, length) == []


def test_one_ways_point_every_way():
    found = harvest(7, 7, (6, 9), count=12, options={"one-ways": 2})
    assert set("".join(str(board) for board, _ in found.candidates)) >= set("^v<>")


def test_a_start_keeps_its_extras_and_only_the_free_ones_must_matter():
    start = Board(["########", "#~#R..*#", "###..X.#", "#......#", "#..>..O#", "########"])
    found = harvest(6, 8, (8, 12), count=3, start=start, fixed=Region(1, 1, 2, 2))
    assert len(found.candidates) == 3
    for board, length in found.candidates:
        assert (counts(board), needless(board, length)) == (counts(start), [(1, 1)])


def test_a_start_may_have_more_sand_than_could_matter():
    start = Board(["R~~~~~~", "~~~~~~~", ".......", "......O"])
    ((board, _),) = harvest(4, 7, (8, 10), start=start).candidates
    assert counts(board) == {"sand": 13}


def test_the_pieces_that_a_draft_lacks_are_not_put_on_its_extras():
    ((board, length),) = harvest(1, 5, (2, 4), start=Board(["~~~.."])).candidates
    assert (board.rows[0][1:4], length) == ("~~~", 4)


def test_an_easy_draft_has_every_extra():
    generator, base = KINDS["marble"].generator, Board(["." * 6] * 5)
    options = {option.key: option.default for option in generator.options} | dict.fromkeys(
        SYMBOLS, 2
    )
    brief = GeneratorSpec(base, True, tuple(base.cells()), options)
    assert counts(
        generator.easy_initial_board(brief, LengthTarget(1, 5, 9), Random(1))
    ) == dict.fromkeys(SYMBOLS, 2)


@pytest.mark.parametrize(
    ("size", "options", "words"),
    [
        (4, {"sand": 2}, "no room for 5 pieces in 4 free cells"),
        (20, {"gems": 33}, "gems goes from 0 to 32"),
        (20, {"blocks": 63}, "65 marbles and blocks"),
    ],
)
def test_an_impossible_order_is_refused(size, options, words):
    with pytest.raises(InputError, match=words):
        harvest(size, size, (3, 5), options=options)
