"""A kind that is registered later is read and saved by its own data."""

from dataclasses import replace

import pytest

from levels import Level
from levels.reading import read_grid, read_text
from levels.writing import encode, judge_text
from solvers import Board
from solvers.kinds import KINDS
from tests.support.kinds import Walker

LEVEL = Level("Level 1", "walker", Board(["*_X", "**@"]), move_limit=12)


@pytest.fixture(autouse=True)
def walker(monkeypatch):
    monkeypatch.setitem(KINDS, "walker", Walker())


def test_its_judge_text_is_read_even_where_a_symbol_looks_like_a_comment_mark():
    assert read_text(judge_text(LEVEL)).pack.levels == (LEVEL,)
    assert read_grid("* _ x", KINDS["walker"]) == Board(["*_X"])


def test_its_symbols_tell_the_kind_and_it_is_saved():
    pack = read_text("move_limit: 12\ngrid: |\n  *_X\n  **@\n").pack
    assert pack.levels == (LEVEL,)
    pack = replace(pack, levels=(*pack.levels, LEVEL))
    assert read_text(encode(pack).decode()).pack == pack


def test_a_kind_is_written_down_once_the_symbols_no_longer_tell_it():
    class Twin(Walker):
        kind = "twin"

    pack = read_text("grid: |\n  *@\n").pack
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(KINDS, "twin", Twin())
        twin = replace(pack.levels[0], kind="twin")
        assert encode(replace(pack, levels=[twin])) == b"kind: twin\ngrid: |\n  *@\n"
