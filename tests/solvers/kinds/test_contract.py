"""What holds for every kind of puzzle."""

import re
from functools import partial

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solvers import Board, Cancelled, Control, Status, api, solve, what_if
from solvers.analysis.graph_analysis import compute_moves_to_win
from solvers.api import solve_all
from solvers.base.moves import Direction
from solvers.generation.request import GeneratorRequest
from solvers.kit.adapter import LocalKitPuzzle
from solvers.puzzle.graph import WIN
from solvers.puzzle.insight import TRAP_LEGEND, InsightInput
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.rules import Ending
from solvers.puzzle.symmetry import SYMMETRIES, canonical_form
from solvers.puzzle.trace import trace_moves
from tests.support.boards import drafts, variations


def limits(puzzle):
    return st.none() | st.integers(1, 4) if puzzle.has_limits else st.none()


def test_tiles_have_their_own_symbols_and_share_a_key_only_with_their_turns(puzzle):
    assert len(puzzle.tile) == len(puzzle.tiles)
    for tile in puzzle.tiles:
        turns = {turn.apply_to_board(puzzle, Board([tile.symbol]))[0, 0] for turn in SYMMETRIES}
        assert {other.symbol for other in puzzle.tiles if other.key == tile.key} <= turns
    assert {puzzle.empty, puzzle.default_brush, puzzle.wall or puzzle.empty} <= set(puzzle.tile)


def test_tiles_name_only_tiles_and_come_back_after_a_full_turn(puzzle):
    for tile in puzzle.tiles:
        assert set(tile.layers + tile.flipped + tile.turned) <= set(puzzle.tile)
        for turn in SYMMETRIES:
            board = Board([tile.symbol])
            for _ in range(4):
                board = turn.apply_to_board(puzzle, board)
            assert board[0, 0] == tile.symbol


@pytest.mark.parametrize("size", [(1, 3), (3, 1), (3, 3), (3, 7), (128, 128)])
def test_a_blank_board_is_solved(puzzle, size):
    board = puzzle.blank_board(*size)
    assert (board.height, board.width) == size
    assert solve(puzzle.kind, board).status is Status.SOLVED


def test_the_examples_are_solved(puzzle):
    assert all(solve(puzzle.kind, board).length for board in puzzle.examples)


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
            what_if(puzzle.kind, puzzle.blank_board(2, 3), brush)


@given(st.data())
def test_a_solution_wins_by_the_steps_a_player_makes(puzzle, data):
    board, limit = data.draw(variations(puzzle)), data.draw(limits(puzzle))
    result = solve(puzzle.kind, board, limit)
    assume(result.moves is not None)
    trace = trace_moves(puzzle, board, result.moves)
    assert trace.wins()
    assert trace.wins(limit) == (result.status is Status.SOLVED)


@given(st.data())
def test_solving_goes_on_from_any_state(puzzle, data):
    board = data.draw(variations(puzzle))
    played = trace_moves(puzzle, board, data.draw(st.text("UDLR", max_size=6)))
    rest = puzzle.solve(board, played.frames[-1].state, Control())
    if rest.moves is None:
        assert played.ending is not Ending.WON
    else:
        assert trace_moves(puzzle, board, played.moves + rest.moves).wins()


@given(st.data())
def test_a_step_moves_something_and_gives_a_hashable_state(puzzle, data):
    board = data.draw(variations(puzzle))
    start = puzzle.start(board)
    for step in (step for move in Direction for step in puzzle.steps(board, start, move)):
        assert len({start, step.state}) == 2
        assert step.movements
        assert all(travel.start != travel.end and travel.end in board for travel in step.movements)


@given(st.data())
def test_a_symmetric_kind_is_the_same_puzzle_in_all_eight_ways(puzzle, data):
    board = data.draw(variations(puzzle))
    result = solve(puzzle.kind, board)
    for turn in SYMMETRIES:
        turned = turn.apply_to_board(puzzle, board)
        assert not puzzle.problems(turned)
        if puzzle.symmetric:
            assert solve(puzzle.kind, turned).length == result.length
            assert canonical_form(puzzle, turned) == canonical_form(puzzle, board)
            assert (
                not result.moves
                or trace_moves(puzzle, turned, turn.apply_to_moves(result.moves)).wins()
            )


@given(st.data(), st.integers(1, 60))
def test_faster_routes_give_what_the_plain_rules_give(puzzle, data, budget):
    board, control = data.draw(variations(puzzle)), Control(max_positions=budget)
    if puzzle.has_graph:
        start = puzzle.start(board)
        plain = Puzzle.solve(puzzle, board, start, control)
        if not (isinstance(puzzle, LocalKitPuzzle) and plain.status is Status.GAVE_UP):
            # What a kind knows to be hopeless takes none of the budget, so it gets further.
            assert puzzle.solve(board, start, control) == plain
        assert puzzle.explore(board, control) == Puzzle.explore(puzzle, board, control)
        assert puzzle.reach(board, control) == Puzzle.reach(puzzle, board, control)


@given(st.data())
def test_a_hint_is_one_move_nearer_by_the_graph(puzzle, data):
    board = data.draw(variations(puzzle))
    hint, position = api.hint(puzzle.kind, board, "", Control()), 0
    assert bool(hint.routes) == bool(hint.result.moves)
    if puzzle.has_graph:
        graph = puzzle.explore(board, Control())
        to_go = compute_moves_to_win(graph, Control())
        for done, move in enumerate(hint.result.moves or ""):
            assert to_go[position] == hint.result.length - done
            position = graph.edges[position * graph.stride + graph.letters.index(move)]
        assert position == WIN or to_go[0] == 0


def test_levels_are_generated(puzzle):
    order = GeneratorRequest(5, 6, (4, 6), count=2, seconds=200, seed=1)
    harvest = api.generate(puzzle.kind, order, Control())
    assert (len(harvest.candidates), harvest.shortfall) == (2, None)
    for board, length in harvest.candidates:
        assert 4 <= solve(puzzle.kind, board).length == length <= 6
    assert api.generate(puzzle.kind, order, Control()) == harvest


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
def test_the_heat_map_marks_the_cells_where_painting_or_moving_changes_the_answer(puzzle, data):
    board = data.draw(variations(puzzle))
    pieces = [cell for cell in board.cells() if puzzle.tile[board[cell]].piece]
    source = data.draw(st.sampled_from(list(puzzle.tile)) | st.sampled_from(pieces))
    report, now = (
        api.what_if_report(puzzle.kind, InsightInput(board), source, Control()),
        solve(puzzle.kind, board),
    )
    marked = {mark.cell for mark in report.marks}
    for cell in board.cells():
        is_brush = isinstance(source, str)
        edited = (
            puzzle.paint(board, [cell], source)
            if is_brush
            else puzzle.move_piece(board, source, cell)
        )
        result = solve(puzzle.kind, edited)
        goes_without_saying = result.problems and cell in pieces
        goes_without_saying = goes_without_saying or (not is_brush and board[cell] == puzzle.wall)
        changes = (result.status, result.length) != (now.status, now.length)
        is_outside = cell in puzzle.outside(board)
        assert (cell in marked) == (changes and not goes_without_saying and not is_outside)
    assert {mark.tone for mark in report.marks} == {entry.tone for entry in report.legend}


@given(st.data())
def test_a_batch_gives_each_result_in_order(puzzle, data):
    levels = st.tuples(st.just(puzzle.kind), drafts(puzzle), limits(puzzle))
    tasks, seen = data.draw(st.lists(levels, max_size=5)), []
    assert solve_all(tasks, Control(on_progress=seen.append)) == [solve(*task) for task in tasks]
    assert (seen[-1].done, seen[-1].total) == (len(tasks), len(tasks))


@given(st.data())
def test_insights_speak_of_the_board_they_were_given(puzzle, data):
    board = data.draw(variations(puzzle))
    for key in api.insights_of(puzzle.kind):
        report = api.insight(puzzle.kind, key, InsightInput(board), Control())
        assert all(map(str, report.summary))
        assert (report.summary or report.position_map) and not report.incomplete
        assert all(mark.cell in board for mark in report.marks)
        of_marks = [entry for entry in report.legend if entry not in TRAP_LEGEND.values()]
        signs = {(m.tone, re.sub(r"(?<=\W)\d+", "n", m.label)) for m in report.marks}  # +3 is +n
        assert signs == {entry[:2] for entry in of_marks}
        assert all(str(edit.title) and edit.board != board for edit in report.edits)


def test_every_long_call_can_be_cancelled(puzzle):
    board, control = puzzle.blank_board(4, 5), Control()
    control.cancel()
    calls = [
        lambda: solve(puzzle.kind, board, control=control),
        lambda: what_if(puzzle.kind, board, puzzle.default_brush, control=control),
        lambda: solve_all([(puzzle.kind, board, None)], control),
        lambda: api.generate(puzzle.kind, GeneratorRequest(5, 5, None), control),
        *(
            partial(api.insight, puzzle.kind, key, InsightInput(board), control)
            for key in api.insights_of(puzzle.kind)
        ),
    ]
    for call in calls:
        with pytest.raises(Cancelled):
            call()
