"""Tells the groups of rows that are boards, good or broken, from answers, ornaments and tables.

In plain text, any two rows are a board. Code has many tables, so there a board must show its
pieces, or be damaged where they may have been. What is passed over but may be a board is a doubt.
"""

from itertools import pairwise
from statistics import mode

from levels.formats.judge_text.group import RowGroup
from levels.formats.judge_text.rows import (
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
    if not rows:
        is_other = is_program or is_literal or first.is_labelled or first.source.margin
        return not is_other and max(group.size) <= MAX_SIDE
    if _are_numbers(group):
        return False
    is_narrow = all(row.width < 3 for row in rows)
    if len(group.lines) == 1:
        is_level = is_playable(rows) and not (count_wrong_cells(rows) or first.may_be_prose)
        is_drawn = kind_of(rows).wall is not None and not (is_narrow or first.source.text.isalpha())
        return is_level and not is_program and (is_drawn or (is_alone and not is_literal))
    if is_program or (is_literal and not size_line and (is_narrow or not is_alone)):
        return _is_board_in_code(group)
    is_ornament = len({cell for row in rows if row.kind for cell in row.cells}) == 1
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
        return _TAKEN_FOR_CODE if is_damaged_sea or (is_literal and is_playable(pair)) else None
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
    rows, height = [row for row in group.rows if row.kind], len(group.rows)
    widths = [row.width for row in rows]
    if not rows or all("".join(row.cells).isalpha() for row in rows):
        return False
    wrong = sorted(count_wrong_cells([row]) for row in rows)
    is_keypad = wrong[-1] > 1 and all(cell.isdigit() for row in rows for cell in row.cells)
    if sum(wrong[:-1]) * 10 > sum(widths) or (is_keypad and len(set(widths)) == 1):
        return False
    has_fault = any(row.source.fault for row in group.rows)
    is_damaged = has_fault or len(rows) < height or len(set(widths)) > 1 or any(wrong)
    if group.size[1] in widths and group.size[1] > 1:
        return is_playable(rows) or (group.size[1] > 2 and (is_damaged or height != group.size[0]))
    if max(widths) < 3:  # two numbers in a statement are a position
        is_position = rows[0].source.is_statement and rows[0].source.is_array
        return is_whole(rows) and is_playable(rows) and not is_position
    if kind_of(rows).wall:
        is_walled = any(map(is_wall, rows)) and (has_pieces(rows) or (has_fault and len(rows) > 1))
        return is_walled or is_playable(rows)
    side = mode(widths)
    is_nearly_square = side > 2 and widths.count(side) in (side - 1, side)
    is_grid = height > (2 if rows[0].is_number else 1)
    return (is_grid and is_playable(rows)) or (is_damaged and is_nearly_square)
