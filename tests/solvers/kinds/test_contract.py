"""What holds for every kind of puzzle."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solvers import Board, Cancelled, Control, Status, solve, what_if
from solvers.analysis import edit_map_report
from solvers.api import solve_all
from solvers.base.board import Direction
from solvers.puzzle.puzzle import Ending
from solvers.puzzle.trace import follow
from tests.support.boards import drafts


def valid_board(data, puzzle):
    board = data.draw(drafts(puzzle))
    assume(not puzzle.problems(board))
    return board


def limits(puzzle):
    return st.none() | st.integers(1, 4) if puzzle.usual_move_limit else st.none()


def test_tiles_have_their_own_symbols_and_keys(puzzle):
    assert len(puzzle.tile) == len({tile.key for tile in puzzle.tiles}) == len(puzzle.tiles)
    assert {puzzle.empty, puzzle.first_brush, puzzle.ring or puzzle.empty} <= set(puzzle.tile)


@pytest.mark.parametrize("size", [(1, 2), (2, 1), (3, 3), (3, 7), (128, 128)])
def test_a_blank_board_is_solved(puzzle, size):
    board = puzzle.blank(*size)
    assert (board.height, board.width) == size
    assert solve(puzzle.kind, board).status is Status.SOLVED


def test_an_empty_board_is_invalid_and_says_why(puzzle):
    result = solve(puzzle.kind, Board([puzzle.empty * 3]))
    assert (result.status, result.length) == (Status.INVALID, None)
    assert result.problems
    assert all(problem.code and str(problem.message) for problem in result.problems)


def test_an_unknown_symbol_is_refused(puzzle):
    with pytest.raises(ValueError, match="row 1, column 2"):
        solve(puzzle.kind, Board([puzzle.empty + "é"]))
    for brush in ("é", "", puzzle.empty * 2):
        with pytest.raises(ValueError, match="symbol"):
            what_if(puzzle.kind, puzzle.blank(2, 3), brush)


@given(st.data())
def test_a_solution_wins_by_the_steps_a_player_makes(puzzle, data):
    board, limit = valid_board(data, puzzle), data.draw(limits(puzzle))
    result = solve(puzzle.kind, board, limit)
    assume(result.moves is not None)
    trace = follow(puzzle, board, result.moves)
    assert trace.wins()
    assert trace.wins(limit) == (result.status is Status.SOLVED)


@given(st.data())
def test_solving_goes_on_from_any_state(puzzle, data):
    board = valid_board(data, puzzle)
    played = follow(puzzle, board, data.draw(st.text("UDLR", max_size=6)))
    rest = puzzle.solve(board, played.frames[-1].state, Control())
    if rest.moves is None:
        assert played.ending is not Ending.WON
    else:
        assert follow(puzzle, board, played.moves + rest.moves).wins()


@given(st.data())
def test_a_step_moves_something_and_gives_a_hashable_state(puzzle, data):
    board = valid_board(data, puzzle)
    start = puzzle.start(board)
    for step in filter(None, (puzzle.step(board, start, move) for move in Direction)):
        assert len({start, step.state}) == 2
        assert step.travels
        assert all(travel.start != travel.end and travel.end in board for travel in step.travels)


@given(st.data())
def test_a_symmetric_kind_keeps_its_length_when_transposed(puzzle, data):
    board = valid_board(data, puzzle)
    turned = solve(puzzle.kind, Board(map("".join, zip(*board.rows, strict=True))))
    assert turned.status is solve(puzzle.kind, board).status
    assert not puzzle.symmetric or turned.length == solve(puzzle.kind, board).length


@given(st.data())
def test_each_what_if_cell_is_what_painting_it_gives(puzzle, data):
    board, limit = data.draw(drafts(puzzle)), data.draw(limits(puzzle))
    for symbol in puzzle.tile:
        outcomes = what_if(puzzle.kind, board, symbol, limit)
        assert list(outcomes) == list(board.cells())
        for cell, outcome in outcomes.items():
            result = solve(puzzle.kind, puzzle.paint(board, [cell], symbol), limit)
            assert (outcome.status, outcome.length) == (result.status, result.length)


@given(st.data())
def test_the_what_if_view_marks_the_cells_that_the_brush_changes(puzzle, data):
    board, symbol = data.draw(drafts(puzzle)), data.draw(st.sampled_from(list(puzzle.tile)))
    report = edit_map_report.report(puzzle.kind, board, symbol, None, Control(), lambda _: None)
    changed = [cell for cell in board.cells() if puzzle.paint(board, [cell], symbol) != board]
    assert [mark.cell for mark in report.marks] == changed
    assert {mark.tone for mark in report.marks} == {entry.tone for entry in report.legend}


@given(st.data())
def test_a_batch_gives_each_result_in_order(puzzle, data):
    levels = st.tuples(st.just(puzzle.kind), drafts(puzzle), limits(puzzle))
    tasks, seen = data.draw(st.lists(levels, max_size=5)), []
    assert solve_all(tasks, Control(on_progress=seen.append)) == [solve(*task) for task in tasks]
    assert (seen[-1].done, seen[-1].total) == (len(tasks), len(tasks))


@given(st.data())
def test_insights_speak_of_the_board_they_were_given(puzzle, data):
    board = valid_board(data, puzzle)
    for insight in puzzle.insights:
        report = insight.run(board, None, Control())
        assert all(map(str, report.figures))
        assert report.figures and not report.cut_short
        assert all(mark.cell in board for mark in report.marks)
        assert {(m.tone, m.label) for m in report.marks} == {entry[:2] for entry in report.legend}
        assert all(str(edit.title) and edit.board != board for edit in report.edits)


def test_every_long_call_can_be_cancelled(puzzle):
    board, control = puzzle.blank(4, 5), Control()
    control.cancel()
    calls = [
        lambda: solve(puzzle.kind, board, control=control),
        lambda: what_if(puzzle.kind, board, puzzle.first_brush, control=control),
        lambda: solve_all([(puzzle.kind, board, None)], control),
        *(lambda run=insight.run: run(board, None, control) for insight in puzzle.insights),
    ]
    for call in calls:
        with pytest.raises(Cancelled):
            call()
