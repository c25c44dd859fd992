"""Text that looks like a row and touches a board is part of it, or is reported."""

from itertools import product
from random import Random

import pytest

from levels import LevelError
from levels.api.reading import read_text

WALLED = ("#####", "#R.B#", "#.O.#", "#####")
OPEN = (".R.#", "B#..", "..O.")
SEA = ("0310", "2009", "0041", "5000")
TALL = ("1002", "0900", "0030", "4001", "0560")
WRITINGS = [
    (rows, between, margin)
    for rows, between, margin in product(
        (WALLED, OPEN, SEA, TALL), ("", " ", ","), ("", "// ", "# ")
    )
    if (rows[0][0].isdigit(), between, margin) != (False, " ", "# ")
]


def written(rows, between="", margin=""):
    return "".join(f"{margin}{between.join(row)}\n" for row in rows)


def outcome(text):
    """The boards, the lines of the errors, and those of the doubts."""
    try:
        reading = read_text(text)
    except LevelError as error:
        return [], [error.line], []
    return (
        [level.board.rows for level in reading.pack.levels],
        [error.line for error in reading.errors],
        [doubt.line for doubt in reading.warnings],
    )


def with_row(rows, y, row):
    return (*rows[:y], row, *rows[y + 1 :])


@pytest.mark.parametrize(("rows", "between", "margin"), WRITINGS)
def test_a_quote_or_bracket_for_a_cell_is_reported_on_its_line(rows, between, margin):
    for y, x, mark in product((0, 1, len(rows) - 1), (0, 1, len(rows[0]) - 1), "\"'`([}"):
        row = rows[y][:x] + mark + rows[y][x + 1 :]
        text = written(with_row(rows, y, row), between, margin)
        boards, errors, _ = outcome(text)
        assert (boards, errors) == ([], [y + 1]), text


@pytest.mark.parametrize(("rows", "between", "margin"), WRITINGS)
def test_a_quote_or_bracket_among_a_rows_cells_gives_no_other_board(rows, between, margin):
    rows_apart = tuple(between.join(row) for row in rows)
    for y, x, mark in product((0, 1, len(rows) - 1), (0, 1, len(rows_apart[0])), "\"'([}"):
        row = rows_apart[y][:x] + mark + rows_apart[y][x:]
        text = written(with_row(rows_apart, y, row), "", margin)
        assert outcome(text)[:2] in (([rows], []), ([], [y + 1])), text


@pytest.mark.parametrize(("rows", "between", "margin"), WRITINGS)
def test_a_row_is_not_lost_to_what_follows_it(rows, between, margin):
    rows_apart = tuple(between.join(row) for row in rows)
    for y, tail in product(range(len(rows)), (": 7", "x 7", " [ 7", '\' "x"', "? see (a)")):
        text = written(with_row(rows_apart, y, rows_apart[y] + tail), "", margin)
        boards, errors, _ = outcome(text)
        assert boards == [rows] or (errors and None not in errors), text


@pytest.mark.parametrize("y", range(4))
def test_a_walled_boards_row_cut_to_one_cell_is_reported(y):
    assert outcome(written(with_row(WALLED, y, "#")))[1] == [y + 1]


@pytest.mark.parametrize(("rows", "y"), [(SEA, 0), (SEA, 3), (("#...", *OPEN), 0)])
def test_a_lone_cell_that_may_be_an_answer_or_a_label_is_reported(rows, y):
    assert outcome(written(with_row(rows, y, rows[y][0]), " ")) == ([], [y + 1], [])


@pytest.mark.parametrize("line", ["14", "100", "#1 14", "### Test", "Bob's", "2031.03.09", "1)"])
@pytest.mark.parametrize("rows", [("#R.B.", "..O.#"), ("10020", "09003")])
def test_labels_and_answers_beside_a_draft_are_no_rows(rows, line):
    assert outcome(written(rows, " ") + line) == ([rows], [], [])


def test_an_answer_below_a_whole_board_raises_no_doubt():
    assert outcome(written(SEA, " ") + "3\n") == ([SEA], [], [])


@pytest.mark.parametrize("margin", ["", "// ", "# "])
@pytest.mark.parametrize("is_sized", [False, True])
@pytest.mark.parametrize(
    ("rows", "between", "size"), [(WALLED, "", "4 5"), (SEA, " ", "4"), (SEA, "", "4")]
)
def test_no_deleted_character_gives_other_boards(rows, between, size, is_sized, margin):
    one = f"{margin}{size}\n" * is_sized + written(rows, between, margin)
    text = f"{one}\n{one}{margin}answer: 3\n{one}"
    for at in range(len(text)):
        boards, errors, _ = outcome(damaged := text[:at] + text[at + 1 :])
        assert set(boards) <= {rows}, damaged
        assert len(boards) == 3 or (errors and None not in errors), damaged


class TestMarblesSetApartInAHashComment:
    TEXT = written(WALLED, " ", "# ")
    THICK = tuple("#" + row for row in WALLED)

    @pytest.mark.parametrize("above", ["\n\n", "import sys\n\n", 'import sys\n"""\n'])
    def test_the_mark_is_not_guessed_at(self, above):
        assert outcome(above + self.TEXT) == ([], [3], [])

    def test_a_size_line_settles_it(self):
        assert outcome("# 4 5\n" + self.TEXT) == ([WALLED], [], [])
        assert outcome("4 6\n" + self.TEXT) == ([self.THICK], [], [])

    def test_a_ring_that_needs_its_left_wall_keeps_it(self):
        assert outcome("import sys\n" + written(WALLED, " ")) == ([WALLED], [], [])

    def test_the_mark_does_not_fill_up_a_short_row(self):
        assert outcome("# 4 5\n" + self.TEXT.replace("B #", "B")) == ([], [3], [])

    def test_a_last_wall_starts_no_remark(self):
        assert outcome("# 4 5\n" + self.TEXT.replace("B #", "B # start")) == ([WALLED], [], [])


def test_a_double_spaced_sea_does_not_lose_a_first_row_that_follows_a_word():
    with pytest.raises(LevelError, match="line 1: 'Input' in column 1"):
        read_text("Input 0 4 1\n\n0 9 0\n\n1 0 0\n")


def test_a_column_of_numbers_is_refused_at_the_limit_although_some_look_like_seas(monkeypatch):
    monkeypatch.setattr("levels.base.limits.MAX_OTHER_JUDGE_LINES", 500)
    random = Random(1)
    with pytest.raises(LevelError, match="more lines belong to no board than the limit"):
        read_text("".join(f"{random.randrange(10)}\n" for _ in range(5000)))
    labelled = "Input\n3\n0 0 1\n0 9 0\n0 0 0\nOutput\n2\n\n" * 600
    assert len(read_text(labelled).pack.levels) == 600
