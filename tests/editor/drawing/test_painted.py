"""What was painted stays in sight during a replay, since a click would overwrite it."""

from dataclasses import replace

import pytest

from editor.drawing.painted import covered_cells
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import PathMode, Scene
from editor.runs import trace_and_lay_out
from solvers import Board, Control
from solvers.kinds import KINDS
from tests.support.designs import example
from tests.support.packs import entry, pack


def scene_after(kind, row, moves):
    layout = trace_and_lay_out(kind, Board([row]), moves, Control())
    return Scene(KINDS[kind], Board([row]), layout, len(moves), PathMode.HIDDEN, editable=True)


@pytest.mark.parametrize(
    ("kind", "row", "moves", "changed"),
    [
        ("marble", "R.*.O", "R", [0, 2]),
        ("marble", "OR.*", "R", [1, 3]),
        ("marble", "RX.O", "R", [0, 1, 3]),
        ("shark", "91012", "R", [0, 1]),
        ("shark", "91012", "RR", [0, 1]),
        ("sokoban", "@$.", "R", [0, 1]),
    ],
)
def test_each_cell_that_hides_what_was_painted_shows_it(qapp, kind, row, moves, changed):
    scene, renderer = scene_after(kind, row, moves), SceneRenderer()
    editing, watching = (renderer.image(replace(scene, editable=e), 40) for e in (True, False))
    cells = [(40 * column, 0, 40, 40) for column in range(len(row))]
    assert [n for n, at in enumerate(cells) if editing.copy(*at) != watching.copy(*at)] == changed


def test_the_copy_of_a_door_that_has_gone_stays_inside_its_ring(qapp, register):
    register(example("dungeon"))
    scene = scene_after("dungeon", "@kD.E#M", "RRR")
    editing, watching = (SceneRenderer().image(replace(scene, editable=e), 100) for e in (1, 0))
    assert editing.pixel(250, 50) != watching.pixel(250, 50)
    assert editing.pixel(280, 80) == watching.pixel(280, 80)


def test_only_a_tile_that_is_hidden_gets_a_copy_in_the_corner():
    assert covered_cells(scene_after("marble", "RX.O", "R")) == [(0, 3)]
    assert covered_cells(scene_after("sokoban", "@$.", "R")) == [(0, 1)]


def test_a_collected_gem_is_bare_floor_only_in_play(open_pack):
    editor = open_pack(pack(entry("Gem", ["R.*..O"])))
    editor.keys("V", "V", "V", "End")
    assert editor.colours((0, 2)) != editor.colours((0, 3))
    editor.keys("P", "Right")
    editor.finish_motion()
    assert editor.canvas.scene.painted is None
