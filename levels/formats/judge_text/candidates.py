"""Tells the groups of rows that are boards, good or broken, from answers, ornaments and tables.

In plain text, any two rows are a board. Code has many tables, so there a board must show its
pieces, or be damaged where they may have been. What is passed over but may be a board is a doubt.
"""

from itertools import pairwise
from statistics import mode

from levels.formats.judge_text.group import RowGroup
from levels.formats.judge_text.rows import (
    Rows,
    count_wrong_cells,
    has_pieces,
    is_playable,
    is_wall,
    is_whole,
    kind_of,
)
from solvers.base.board import MAX_SIDE
from solvers.base.messages import Message

_TAKEN_FOR_CODE = Message(
    "these rows were taken for a part of the code; if they are a board, copy them out by themselves"
)
_TAKEN_FOR_ANSWERS = Message(
    "these numbers were taken for answers; if they are a board, set its cells apart with spaces"
)


def is_board(group: RowGroup, *, is_program: bool) -> bool:
    """Whether a group must be read or reported."""
    size_line, rows, is_alone = group
    first, is_literal = group.lines[0], any(line.source.is_literal for line in group.lines)
    if not rows:  # two bare numbers are a size line that has lost its board
        is_other = is_program or is_literal or first.is_labelled or first.source.margin
        return not is_other and max(group.size) <= MAX_SIDE
    if _are_numbers(group):
        return False
    is_narrow = all(row.width < 3 for row in rows)
    if len(group.lines) == 1:  # one row must have pieces, and be no word such as ROB
        if is_program or count_wrong_cells(rows) or first.may_be_prose:
            return False
        is_drawn = kind_of(rows).wall is not None and not (is_narrow or first.source.text.isalpha())
        is_whole_text = is_alone and not is_literal
        if is_drawn and is_whole_text:  # it may be a draft
            return has_pieces(rows)
        return is_playable(rows) and (is_drawn or is_whole_text)
    if is_program or (is_literal and not size_line and (is_narrow or not is_alone)):
        return _is_board_in_code(group)
    drawn = [row for row in rows if row.kind or not kind_of(rows).wall]  # less a banner's title
    is_ornament = len({cell for row in drawn for cell in row.cells}) == 1
    are_words = all(row.may_be_prose or count_wrong_cells([row]) for row in rows)
    is_scrap = (is_ornament and not is_alone) or are_words or (is_narrow and not is_whole(rows))
    return bool(size_line) or has_pieces(rows) or not is_scrap


def doubt_about(group: RowGroup) -> Message | None:
    """A warning, if a group that is no board is enough like one."""
    rows, pair = group.rows, group.lines[-2:]
    if rows and all(row.is_number for row in group.lines):
        may_be_sea = group.size[0] == 2 or (is_whole(rows) and has_pieces(rows))
        return _TAKEN_FOR_ANSWERS if may_be_sea else None
    is_literal = any(line.source.is_literal for line in pair)
    if len(rows) < 3 and any(line.width == 2 and line.kind for line in pair):
        is_damaged = not is_whole(pair) or any(line.source.fault for line in pair)
        is_damaged_sea = is_damaged and len(pair) == 2 and (is_literal or group.size[0] == 2)
        return _TAKEN_FOR_CODE if is_damaged_sea or is_playable(pair) else None
    if any(row.source.fault for row in rows) and sum(row.width > 2 for row in rows if row.kind) > 1:
        return _TAKEN_FOR_CODE
    if not rows or count_wrong_cells(rows) or any(row.may_be_prose for row in rows):
        return None
    is_grid = len(rows) > 1 and all(row.width == rows[0].width > 2 for row in rows)
    is_draft = is_playable(rows) or (is_grid and not all(map(is_wall, rows)))
    return _TAKEN_FOR_CODE if is_draft else None


def _are_numbers(group: RowGroup) -> bool:
    """Whether rows are answers, or the line numbers of a listing, rather than a packed sea."""
    rows = group.rows
    if not all(row.is_number and (row.cells[0] != "0" or row.width == 1) for row in rows):
        return False
    if all(row.width < 3 for row in rows):
        is_sized = all(group.size == (len(rows), row.width) for row in rows)
        return not (is_playable(rows) and (is_sized or (group.is_alone and is_whole(rows))))
    counts_up = all(sum(a.numbers) + 1 == sum(b.numbers) for a, b in pairwise(rows))
    return not group.size_line and (counts_up or count_wrong_cells(rows) >= len(rows))


def _is_board_in_code(group: RowGroup) -> bool:
    """Whether rows have a level's pieces, or would be a whole board but for some damage."""
    rows, (height, width) = [row for row in group.rows if row.kind], group.size
    if not rows or _has_other_symbols(rows):
        return False
    has_fault = any(row.source.fault for row in group.rows)
    widths = [row.width for row in rows]
    side = width if width in widths else mode(widths)
    sound = sum(row.width == side and not count_wrong_cells([row]) for row in rows)
    if side == width > 1:
        is_draft = height == sound == len(group.rows) and not has_fault
        return is_playable(rows) or (width > 2 and not is_draft)
    if max(widths) < 3:  # two numbers in a statement are a position
        is_position = rows[0].source.is_statement and rows[0].source.is_array
        return is_whole(rows) and is_playable(rows) and not is_position
    if kind_of(rows).wall:
        is_walled = any(map(is_wall, rows)) and (has_pieces(rows) or (has_fault and len(rows) > 1))
        return is_walled or is_playable(rows)
    is_grid = len(group.rows) > (2 if rows[0].is_number else 1)
    lacks_one_row = 1 < sound == side - 1 < len(group.lines) <= side + 1
    return (is_grid and is_playable(rows)) or lacks_one_row


def _has_other_symbols(rows: Rows) -> bool:
    """Whether rows are words, a diagram or a table. One row of a board may be spoilt."""
    cells = [cell for row in rows for cell in row.cells]
    *others, worst = sorted(count_wrong_cells([row]) for row in rows)
    are_other_numbers = worst > 1 and all(cell.lstrip("-").isdigit() for cell in cells)
    is_table = are_other_numbers and len({row.width for row in rows}) == 1
    return is_table or sum(others) * 10 > len(cells) or "".join(cells).isalpha()
