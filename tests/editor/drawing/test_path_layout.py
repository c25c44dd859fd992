"""The path's lines, lanes, numbers and ghosts."""

import random
from itertools import combinations, pairwise

import pytest

from editor.drawing.path_layout import distance, lay_out_path, offset_after
from editor.drawing.primitives import Sprites, cell_image
from solvers import Board, Control
from solvers.kinds import KINDS
from solvers.puzzle.rules import Movement
from solvers.puzzle.trace import trace_moves
from tests.support.designs import SPRING, VAULT, example
from tests.support.kinds import Waiter

pytestmark = pytest.mark.usefixtures("qapp")
MARBLE = KINDS["marble"]


def diagram_of(puzzle, rows, moves):
    trace = trace_moves(puzzle, Board(rows), moves)
    assert trace.moves == moves
    return lay_out_path(trace, Control()).everyone.whole()


def ways(diagram, piece=0):
    own = (curve.stretch for curve in diagram.curves if curve.stretch.piece == piece)
    return [(each.start, each.end, each.is_straight) for each in own]


def numbered(diagram):
    return [(each.curve.stretch.waypoint, each.curve.stretch.piece) for each in diagram.numbers]


def test_a_piece_can_turn_a_corner_in_one_move():
    diagram = diagram_of(example("dungeon"), VAULT.rows, "UU")
    assert ways(diagram) == [((2, 7), (1, 7), True), ((1, 7), (1, 6), True)]


def test_steps_in_line_make_one_stretch():
    assert ways(diagram_of(example("dungeon"), ["E.@....M"], "L"), 1) == [((0, 7), (0, 5), True)]


def test_a_piece_that_appeared_has_a_line():
    assert ways(diagram_of(example("merge"), SPRING.rows, "RD"), 2) == [((0, 0), (1, 0), True)]


@pytest.mark.parametrize("rows", [["@.o#...", "...o..#", "......E"], ["@.o.o..", "......E"]])
def test_a_jump_ends_at_the_portals_exit_and_the_slide_starts_there(rows):
    entrance, far_end = Board(rows).find("o")
    slide, jump, slide_on = ways(diagram_of(example("portals"), rows, "R"))
    assert (slide[1:], jump) == ((entrance, True), (entrance, far_end, False))
    assert (slide_on[0], slide_on[2]) == (far_end, True)


def test_a_slide_of_one_cell_has_its_number():
    diagram = diagram_of(example("portals"), ["@.#.", "#...", "###E"], "RDRD")
    assert numbered(diagram) == [(1, 0), (2, 0), (3, 0), (4, 0)]


def test_a_move_in_which_nothing_moves_has_a_mark_and_a_number():
    diagram = diagram_of(Waiter(), ["@_G*", "____"], "RARR")
    assert numbered(diagram) == [(1, 0), (2, 0), (3, 0), (4, 0)]
    assert ways(diagram)[1] == ((0, 1), (0, 1), False)


def test_where_the_leader_stands_still_the_number_is_on_the_piece_that_moves():
    assert numbered(diagram_of(MARBLE, ["R..B", "...#", "O..."], "LD")) == [(1, 1), (2, 0)]


def test_a_ghost_is_the_piece_that_a_marble_stops_against():
    (ghost,) = diagram_of(MARBLE, ["R.B...", "O....."], "R").ghosts
    assert (ghost.stretch.end, ghost.piece.symbol, ghost.piece.cell) == ((0, 4), "B", (0, 5))


def test_laps_of_a_room_and_u_turns_take_lanes_that_do_not_cross():
    for moves in ("RDLURDL", "RLRL"):
        curves = diagram_of(MARBLE, ["R...", ".O#.", "...."], moves).curves
        for one, other in combinations(curves, 2):
            across, down = sorted((one, other), key=lambda curve: abs(curve.stretch.heading[0]))
            if across.stretch.heading[1] and down.stretch.heading[0]:
                left, right = sorted((across.start.real, across.stop.real))
                top, bottom = sorted((down.start.imag, down.stop.imag))
                assert not (left < down.start.real < right and top < across.start.imag < bottom)
            elif one.stretch.start in (other.stretch.start, other.stretch.end):
                assert abs((one.start - other.start) / complex(*one.stretch.heading[::-1])) > 0.2


def random_run(seed):
    """A marble level or a sea, and up to 16 moves at random."""
    rng = random.Random(seed)
    puzzle, ground, pieces = rng.choice(
        [(MARBLE, "." * 20 + "####~*>", "RBXO"), (KINDS["shark"], "0001112", "9")]
    )
    height, width = rng.randint(4, 8), rng.randint(4, 8)
    cells = [*pieces, *rng.choices(ground, k=height * width - len(pieces))]
    rng.shuffle(cells)
    board = Board(["".join(cells[row * width : (row + 1) * width]) for row in range(height)])
    moves = ""
    for _ in range(16):
        moves = trace_moves(puzzle, board, moves + rng.choice("UDLR")).moves
    return lay_out_path(trace_moves(puzzle, board, moves), Control())


def solid_points(tile, cell):
    """The points of the board that a tile's picture covers."""
    image = cell_image(16, lambda painter: Sprites(16).draw_sprite(painter, tile.picture))
    pixels = ((x, y) for x in range(16) for y in range(16) if image.pixelColor(x, y).alpha() > 240)
    return [complex(cell[1] + (x + 0.5) / 16, cell[0] + (y + 0.5) / 16) for x, y in pixels]


@pytest.mark.parametrize("seed", range(30))
def test_lines_are_unbroken_and_every_move_has_a_number_that_hides_nothing(seed):
    layout = random_run(seed)
    diagram, board, tiles = layout.everyone.whole(), layout.trace.board, layout.trace.puzzle.tile
    curves, numbers = (diagram.curves, diagram.numbers) if diagram else ((), ())
    assert [each.curve.stretch.waypoint for each in numbers] == [*range(1, len(layout.waypoints))]
    for piece in {curve.stretch.piece for curve in curves}:
        own = [curve for curve in curves if curve.stretch.piece == piece]
        assert all(curve.end == following.start for curve, following in pairwise(own))
    for one, other in combinations(numbers, 2):
        assert all(abs(a - b) >= r + s - 1e-9 for a, r in one.discs() for b, s in other.discs())
    cells = board.find("".join(symbol for symbol, tile in tiles.items() if tile.is_object))
    points = [point for cell in cells for point in solid_points(tiles[board[cell]], cell)]
    for middle, radius in (disc for number in numbers for disc in number.discs()):
        assert min(abs(point - middle) for point in points) >= radius


def test_a_wall_that_leaves_the_solution_alone_leaves_the_line_alone():
    before, after = (
        diagram_of(MARBLE, ["R.B..", row, ".....", "O...."], "RDL") for row in (".....", ".#...")
    )
    assert (before.curves, before.numbers) == (after.curves, after.numbers)


def test_a_piece_keeps_to_its_way():
    hook = Movement((0, 0), (1, 0), via=((0, 2), (1, 2)))
    assert distance(hook) == 5
    trace = trace_moves(MARBLE, Board(["R..", "..O"]), "")
    offsets = [offset_after(trace, hook, far) for far in (1, 2.5, 4, 9)]
    assert offsets == [(1, 0), (2, 0.5), (1, 1), (0, 1)]


def test_a_piece_that_jumps_follows_the_arc():
    trace = trace_moves(MARBLE, Board(["..O", "R#."]), "")
    right, down = offset_after(trace, Movement((1, 0), (1, 2)), 1)
    assert right == 1 and down < -0.3


def test_a_number_is_on_its_stretch_until_a_piece_comes_to_rest_there():
    diagram = diagram_of(KINDS["sokoban"], ["#######", "#@$--.#", "#-----#", "#######"], "RRR")
    assert [each.middle == each.anchor for each in diagram.numbers] == [True] * 3
    keeper = 4.5 + 1.5j
    assert min(abs(each.middle - keeper) for each in diagram.numbers) < 0.45
    assert min(abs(each.middle - keeper) - each.radius for each in diagram.final_numbers) > 0.3
    assert sorted(each.waypoint for each in diagram.final_numbers) == [1, 2, 3]
