"""A designer's kind may be missing, or have other tiles than a level was drawn with."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import levels
from levels import Level, LevelError, Pack
from levels.api.reading import read_grid, read_text
from levels.api.writing import encode, encode_with_losses, grid_text, levels_as_text
from solvers import Board, kinds
from solvers.base.messages import Message
from solvers.puzzle.tiles import Tile
from tests.support.kinds import Walker

STROLL = """\
  # about the stroll
  - name:   Stroll   # short
    kind: walker
    tags: [a, b]
    grid: |
        @ _ X
        _ _ *
"""
CORNER = "  - name: Corner\n    grid: |\n      R.O\n"
PACK = f"levels:\n{STROLL}{CORNER}"


def opened(text):
    return read_text(text, any_kind=True).pack


def saved(pack, verify=True):
    data, losses, _ = encode_with_losses(pack, verify=verify)
    assert not losses
    return data.decode()


def kind_with(symbols):
    tiles = tuple(Tile(symbol, Message.verbatim(symbol), "floor", 0) for symbol in symbols)
    return type("Walker", (Walker,), {"tiles": tiles})()


def test_load_and_save_refuse_a_missing_kind(tmp_path):
    (tmp_path / "a.yaml").write_text(PACK)
    with pytest.raises(LevelError, match="line 4: unknown kind 'walker'"):
        levels.load(tmp_path / "a.yaml")
    with pytest.raises(LevelError, match="level 1 cannot be saved: unknown kind 'walker'"):
        levels.save(opened(PACK), tmp_path / "b.yaml")


def test_its_levels_keep_their_bytes_when_moved_and_pasted():
    pack = opened(PACK)
    stroll, corner = pack.levels
    assert (stroll.kind, stroll.board) == ("walker", Board(["@_X", "__*"]))
    assert saved(replace(pack, levels=[corner, stroll])) == f"levels:\n{CORNER}{STROLL}"
    (pasted,) = opened(levels_as_text([stroll])).levels
    assert saved(replace(pack, levels=[*pack.levels, pasted])) == PACK + STROLL


def test_a_level_comes_alive_with_its_kind_and_goes_back(register):
    stroll = opened(PACK).levels[0]
    assert "walker.py" in str(stroll.puzzle.problems(stroll.board)[0].message)
    register(walker := Walker())
    assert stroll.puzzle is walker
    kinds.unregister("walker")
    assert not stroll.has_kind
    assert stroll.puzzle is stroll.puzzle


def test_a_symbol_that_is_no_longer_a_tile_is_kept_even_beside_its_other_case(register):
    register(kind_with("@_x*"))
    pack = opened(PACK)
    (problem,) = pack.levels[0].puzzle.problems(pack.levels[0].board)
    assert (problem.code, problem.cells) == ("unknown_symbol", ((0, 2),))
    assert saved(replace(pack, title="New")) == f"title: New\n{PACK}"
    with pytest.raises(LevelError, match="line 7: 'X' in column 3 is not a Walker symbol"):
        read_text(PACK)


@pytest.mark.parametrize("verify", [True, False])
def test_a_kind_that_only_the_symbols_told_is_written_down_once_it_is_gone(register, verify):
    register(Walker())
    pack = opened("- grid: |\n    @_*\n")
    kinds.unregister("walker")
    assert saved(pack, verify) == "- kind: walker\n  grid: |\n    @_*\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kind: not a name\ngrid: ab", "unknown kind"),
        ("kind: k\ngrid: |\n  abc\n  ab\n  abc\n", "line 4: this row has 2 cells"),
        ("kind: k\ngrid: |\n  ab c\n", "' ' in column 3 is no symbol"),
        ("kind: k\ngrid: |\n  a.b\n#?#\n", "line 4: YAML takes this row"),
    ],
)
def test_what_no_kind_could_read_is_still_refused(text, cause):
    with pytest.raises(LevelError, match=cause):
        opened(text)


AWKWARD = "가ㄱ²…ＡaA'\"#-|,;:0178>&*!%[{\\`🐟"  # noqa: RUF001


@given(st.data())
def test_any_visible_symbols_pass_through_files_and_the_clipboard(data):
    width, puzzle = data.draw(st.integers(1, 4)), kind_with(AWKWARD)
    rows = st.lists(st.text(AWKWARD, min_size=width, max_size=width), min_size=1, max_size=3)
    level = Level("a", "walker", Board(data.draw(rows)))
    pack = Pack((level, level.duplicate()))
    assert opened(saved(pack)) == pack
    assert opened(levels_as_text([level])).levels == (level,)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(kinds.KINDS, "walker", puzzle)
        assert read_text(encode(pack).decode()).pack == pack
        assert read_grid(grid_text(level.board, puzzle), puzzle) == level.board
