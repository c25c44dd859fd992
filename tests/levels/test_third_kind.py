"""A kind that is registered later is read and saved by its own data."""

from dataclasses import replace

import pytest

from levels import Level, LevelError
from levels.api.reading import read_grid, read_text
from levels.api.writing import board_text, encode
from levels.formats.table import JUDGE_TEXT
from solvers import Board
from solvers.base.messages import Message
from solvers.kinds import KINDS
from solvers.puzzle.tiles import Tile
from tests.support.kinds import Walker

LEVEL = Level("Level 1", "walker", Board(["*_X", "**@"]), move_limit=12)


@pytest.fixture(autouse=True)
def walker(monkeypatch):
    monkeypatch.setitem(KINDS, "walker", Walker())


def test_judge_text_cannot_hold_it_but_its_loose_cells_are_read():
    with pytest.raises(LevelError, match="cannot hold a Walker level"):
        board_text(LEVEL, JUDGE_TEXT)
    assert read_grid("* _ x", KINDS["walker"]) == Board(["*_X"])


class Greedy(Walker):
    """Has the symbols of rules, comments, marbles and fish, and finds every board playable."""

    kind = "greedy"
    tiles = tuple(Tile(s, Message(s), "floor", 0) for s in "-=*/>;#.rboRBO0123456789")

    def problems(self, board):
        return ()


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#R.O#\n#####\n-----\n#####\n#O.R#\n#####\n",
        "/*\n * 1 0\n * 0 9\n */\n======\n// R.O\n// .#B\n",
        "grid: |\n  #..\n",
        "grid: |\n  r.o\n",
    ],
)
def test_no_other_kind_changes_how_a_text_is_read(monkeypatch, text):
    before = read_text(text)
    monkeypatch.setitem(KINDS, "greedy", Greedy())
    assert read_text(text) == before
    assert {level.kind for level in before.pack.levels} <= {"marble", "shark"}
    assert not before.errors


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
