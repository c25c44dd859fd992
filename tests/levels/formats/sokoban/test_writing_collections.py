"""A pack as a collection: what is written, and what is said to be lost."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from levels import Level, LevelError, Pack
from levels.api.converting import convert as convert_pack
from levels.api.reading import read_bytes
from levels.formats.table import WRITER_BY_SUFFIX
from solvers import Board, Control

NOOK = Level("Nook", "sokoban", Board(["-#####", "##-$.#", "#@-###", "####--"]))


def convert(*levels, **heading):
    return convert_pack(Pack(levels, **heading), WRITER_BY_SUFFIX[".xsb"], Control())


def test_the_usual_form_with_a_solution_in_lurd():
    level = replace(NOOK, notes="Author: Bo\nGo round.", intended="RUR")
    data, lost, warnings = convert(level, title="Cellars", author="Ann")
    assert data.decode() == (
        "Title: Cellars\nAuthor: Ann\n\n #####\n## $.#\n#@ ###\n####\nTitle: Nook\nAuthor: Bo\n"
        "Comment:\nGo round.\nComment-End:\n\nSolution\nruR\n"
    )
    assert (lost, warnings) == ({}, [])
    assert read_bytes(data).pack == Pack((level,), title="Cellars", author="Ann")


def test_what_it_cannot_hold_is_counted_and_never_written():
    data, lost, _ = convert(NOOK, replace(NOOK, move_limit=9, expect=3, intro="Hi", private="Shh"))
    assert lost == {"move_limit": 1, "expect": 1, "intro": 1, "private": 1}
    assert b"Shh" not in data


def test_a_level_with_no_wall_keeps_its_size_with_a_warning():
    level = Level("Yard", "sokoban", Board(["----", "@$.-", "----"]))
    data, _, (warning,) = convert(level, NOOK)
    assert read_bytes(data).pack.levels == (level, NOOK)
    assert "no wall around it, such as 'Yard'" in str(warning)


def test_another_kind_and_a_pack_of_drafts_are_refused():
    with pytest.raises(
        LevelError, match="'Roll', a Sokoban collection cannot hold a Marble Escape level"
    ):
        convert(NOOK, Level("Roll", "marble", Board(["R.O"])))
    with pytest.raises(LevelError, match="no Sokoban level with a keeper"):
        convert(Level("Bare", "sokoban", Board(["###", "#-#", "###"])))


@pytest.mark.parametrize("text", ["#@$.#", "Solution", "rrUU", "Title: x", "; 4", "0 9 1", "창고"])
def test_any_words_come_back(text):
    level = replace(NOOK, name=text, notes=f"{text}\n\n{text}")
    pack = Pack((level, level), title=text, author=text)
    assert (
        read_bytes(convert_pack(pack, WRITER_BY_SUFFIX[".xsb"], Control()).data, "a.xsb").pack
        == pack
    )


@st.composite
def rooms(draw):
    width = draw(st.integers(2, 6))
    rows = draw(
        st.lists(st.text("##--.$*", min_size=width, max_size=width), min_size=1, max_size=5)
    )
    rows[0] = "@$" + rows[0][2:]
    rows = ["#" * (width + 2), *(f"#{row}#" for row in draw(st.permutations(rows)))]
    left, right, above, below = (draw(st.integers(0, 2)) for _ in range(4))
    rows = ["-" * left + row + "-" * right for row in (*rows, rows[0])]
    return Board(["-" * len(rows[0])] * above + rows + ["-" * len(rows[0])] * below)


@settings(deadline=None)
@given(st.lists(rooms(), min_size=1, max_size=3))
def test_any_walled_board_comes_back_with_its_margins(boards):
    levels = tuple(Level("A", "sokoban", board) for board in boards)
    assert read_bytes(convert(*levels).data).pack.levels == levels


@pytest.mark.parametrize(
    "text", ["#" * 20, "```", "Comment-End:", "> Comment: x", "Author: Bo", ":: x"]
)
def test_words_that_mean_something_in_a_collection_come_back(text):
    levels = (replace(NOOK, name=text, notes=f"{text}\n\n{text}"),) * 2
    assert read_bytes(convert(*levels, title=text).data).pack == Pack(levels, title=text)


@pytest.mark.parametrize("author", ["", "Ann", "Bo"])
@pytest.mark.parametrize(
    "notes", [["Author: Bo"], ["Author: Bo\nHi", "Author: Bo"], ["Author: Bo", ""]]
)
def test_a_levels_author_stays_the_levels(notes, author):
    levels = tuple(replace(NOOK, notes=each) for each in notes)
    assert read_bytes(convert(*levels, author=author).data).pack == Pack(levels, author=author)


def test_a_stale_solution_stays_with_its_level_though_it_solves_the_next():
    lane = Level("Lane", "sokoban", Board(["#####", "#@$.#", "#####"]))
    levels = (replace(NOOK, intended="R"), lane)
    assert read_bytes(convert(*levels).data).pack.levels == levels
