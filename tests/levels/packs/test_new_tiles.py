"""The pack that introduces gems, blocks, sand and one-ways."""

import pytest

import levels
from levels.api.bundled import bundled_packs
from solvers import Control, api, solve
from tests.levels.packs.tile_lessons import TILE_LESSONS, Run

(LEVELS,) = (levels.load(path).levels for path in bundled_packs() if "new-tiles" in path.name)
EXTRAS = {"gem": "*", "block": "X", "sand": "~", "one-way": "^v<>"}
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)


def extras_of(level):
    return [name for name, symbols in EXTRAS.items() if level.board.find(symbols)]


def test_the_tiles_come_one_at_a_time_with_an_intro_and_then_together():
    starts = [number for number, level in enumerate(LEVELS) if level.intro]
    chapters = [LEVELS[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
    assert starts[0] == 0
    for name, chapter in zip(EXTRAS, chapters[:-1], strict=True):
        assert name in chapter[0].intro
        assert all(extras_of(level) == [name] for level in chapter)
    assert all(len(extras_of(level)) > 1 for level in chapters[-1])
    assert extras_of(LEVELS[-1]) == list(EXTRAS)


def test_each_chapter_begins_at_an_intro_with_a_level_that_needs_its_tile():
    openers = [level for level in LEVELS if level.chapter]
    assert openers == [level for level in LEVELS if level.intro]
    assert [level.must_use for level in openers[1:4]] == [("block",), ("sand",), ("one-way",)]


@each_level
def test_a_level_says_which_of_the_new_tiles_it_needs(level):
    run = Run(level.board)
    needed = {name for name in extras_of(level) if run.is_unsolvable_without(EXTRAS[name])}
    assert needed == set(level.must_use) - {"blue"}


@each_level
def test_a_level_cannot_be_solved_as_quickly_without_its_idea(level):
    run = Run(level.board)
    assert list(api.insight("marble", "positions", level.insight_input, Control()).runs) == [
        run.moves
    ]
    assert TILE_LESSONS[level.name](run)
    assert level.notes


@each_level
def test_no_inner_wall_is_idle(level):
    board = level.board
    for cell in set(board.find("#")).difference(board.border()):
        assert solve("marble", board.with_cells({cell: "."})).length != level.expect, cell


@pytest.mark.parametrize("name", TILE_LESSONS)
def test_no_idea_is_true_of_most_levels(name):
    assert sum(bool(TILE_LESSONS[name](Run(level.board))) for level in LEVELS) <= 5
