"""How much of the path is drawn, and what a replay does to it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import levels
import solvers
from editor.base.settings import Settings
from editor.base.wording import counter_text
from editor.drawing.path_visibility import visible_path
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import PathMode, Scene
from editor.panels.filmstrip import Filmstrip
from editor.panels.play_panel import PlayPanel
from editor.panels.playback_bar import PlaybackBar
from editor.runs import trace_and_lay_out
from editor.workspace.path_setting import chosen_path
from levels.api.bundled import bundled_packs
from solvers.kinds import KINDS
from tests.support.driver import texts
from tests.support.packs import CORNER, CROWD, entry, pack

TANGLE = [
    "#######",
    "#...B*#",
    "#.....#",
    "#*..v.#",
    "#.XR.O#",
    "#..~..#",
    "#######",
]


@pytest.fixture
def crowd(open_pack):
    return open_pack(pack(entry("Crowd", CROWD), entry("Corner", CORNER)))


def pieces_of(diagram):
    return {curve.stretch.piece for curve in diagram.curves}


def numbers_of(diagram):
    return [number.curve.stretch.waypoint for number in diagram.numbers]


def bundled(pack_number, level_number):
    return solved(levels.load(bundled_packs()[pack_number - 1]).levels[level_number - 1])


def solved(level):
    moves = solvers.solve(level.kind, level.board).moves
    layout = trace_and_lay_out(level.kind, level.board, moves, solvers.Control())
    return Scene(level.puzzle, level.board, layout)


def test_a_tangle_shows_the_leading_line_with_every_number_and_the_others_move_in_hand():
    scene = solved(levels.Level("Tangle", "marble", solvers.Board(TANGLE)))
    main, in_hand, _ = visible_path(replace(scene, position=6))
    assert numbers_of(main) == list(range(1, 16))
    assert len(main.curves) == 15
    assert {curve.stretch.waypoint for curve in in_hand.curves} == {7}
    whole = visible_path(replace(scene, path=PathMode.WHOLE)).main
    assert len(whole.curves) == sum(len(frame.movements) for frame in scene.layout.trace.frames)


def test_a_long_run_is_shown_in_sections_and_whole_at_its_end_or_in_a_picture():
    scene = bundled(4, 6)
    for position in (0, 11, 12, 60, 112):
        main, _, outline = visible_path(replace(scene, position=position))
        assert outline and position + 1 in numbers_of(main) and len(main.numbers) <= 13
    for whole in (replace(scene, position=113), replace(scene, is_static=True)):
        assert numbers_of(visible_path(whole).main) == list(range(1, 114))


def test_pointing_at_a_piece_shows_its_path_instead(crowd):
    before = crowd.canvas.grab().toImage()
    crowd.move((2, 3))
    crowd.rest()
    scene = crowd.canvas.scene
    assert [scene.frame.pieces[n].symbol for n in pieces_of(visible_path(scene).main)] == ["B"]
    crowd.workspace.toolbox.move_cursor(None)
    crowd.rest()
    assert crowd.canvas.grab().toImage() == before


def test_the_choice_by_clutter_holds_until_the_stroke_ends(open_pack):
    editor = open_pack(pack(entry("Tangle", TANGLE)))
    editor.press((1, 4), button=Qt.MouseButton.RightButton)
    for cell in ((1, 5), (3, 1)):
        editor.move(cell)
        editor.rest()
    scene = editor.canvas.scene
    assert scene.is_cluttered and not scene.layout.is_cluttered
    editor.release((3, 1), Qt.MouseButton.RightButton)
    assert editor.canvas.scene.is_cluttered is None


def test_one_key_goes_through_the_choices_and_the_choice_sticks(crowd, application):
    button, counts = crowd.find(PlaybackBar).path, {}
    crowd.keys(".")
    crowd.finish_motion()
    for _ in range(3):
        crowd.keys("V")
        counts[button.text()] = set(numbers_of(visible_path(crowd.canvas.scene).main))
    everything = set(range(1, crowd.canvas.scene.layout.length + 1))
    assert counts == {"Whole Path": everything, "Path So Far": everything, "This Move": {2}}
    crowd.keys("PgDown")
    assert crowd.canvas.scene.path is PathMode.NEXT
    assert chosen_path(Settings(application.settings.folder)) is PathMode.NEXT


def test_the_first_releases_setting_still_reveals_the_path(tmp_path):
    (tmp_path / "settings.ini").write_text("[General]\npath_so_far=true\n")
    assert chosen_path(Settings(tmp_path)) is PathMode.SO_FAR


def picture(row, moves, **options):
    board = solvers.Board([row])
    layout = trace_and_lay_out("marble", board, moves, solvers.Control())
    image = SceneRenderer().image(Scene(KINDS["marble"], board, layout, **options), 40)
    return lambda column, down=0.5: image.pixelColor(int(40 * column), int(40 * down))


def test_the_line_fills_behind_the_piece_and_is_whole_at_the_end():
    start, rolling, end = (picture("R.......O", "R", position=at) for at in (0, 0.6, 1))
    assert start(1.5) == rolling(1.5) == end(1.5) == end(7.5)
    assert rolling(7.5).lightness() > rolling(1.5).lightness() + 50


def test_path_so_far_gives_nothing_away():
    so_far, hidden = (
        picture("R.......O", "R", position=0.4, path=mode)
        for mode in (PathMode.SO_FAR, PathMode.HIDDEN)
    )
    assert so_far(1.2) != hidden(1.2)
    assert all(so_far(column / 4) == hidden(column / 4) for column in range(16, 36))


def test_path_so_far_does_not_turn_the_corner_before_the_piece():
    board = solvers.Board(["O..", "R..", "O.."])
    up, down = (
        SceneRenderer().image(Scene(KINDS["marble"], board, layout, 1, PathMode.SO_FAR), 40)
        for moves in ("RUL", "RDL")
        for layout in [trace_and_lay_out("marble", board, moves, solvers.Control())]
    )
    assert up == down


def test_the_end_shows_what_was_collected():
    gem = picture("R.*.....O", "R", position=1)(2.5)
    assert gem.green() > gem.red() + 40


def test_the_lit_frame_is_the_counters(crowd):
    strip = crowd.find(Filmstrip)
    for done in range(3):
        assert (crowd.counter, strip.current_frame + 1) == (f"Move {done} / 8", done)
        QTest.keyClick(strip, Qt.Key.Key_Right)


def test_in_play_prey_passable_and_blocking_fish_look_different(open_pack):
    editor = open_pack(pack(entry("Sea", ["9113", "0002", "3000"])))
    painted = {cell: editor.colours(cell) for cell in ((1, 3), (2, 0), (1, 0))}
    editor.keys("P")
    looks = [editor.colours(cell) for cell in ((1, 3), (2, 0))]
    assert "Blocks the way" in texts(editor.find(PlayPanel))
    editor.keys("Right", "Right")
    editor.finish_motion()
    grown = [editor.colours(cell) for cell in ((1, 3), (2, 0))]
    assert all(
        len({str(each) for each in three}) == 3
        for three in zip(painted.values(), looks, grown, strict=False)
    )
    assert looks[1][0].lightness() < 128 < grown[1][0].lightness()


@pytest.mark.parametrize(("position", "push"), [(0, 1), (20, 8)])
def test_boxes_lead_to_their_goals_and_the_keeper_walks_to_the_push_in_hand(position, push):
    scene = replace(bundled(7, 12), position=position)
    trace, (main, in_hand, _) = scene.layout.trace, visible_path(scene)
    ends = {curve.stretch.piece: curve.stretch.end for curve in main.curves}
    assert {scene.frame.pieces[piece].symbol for piece in ends} == {"$"}
    assert {scene.frame.ground[cell] for cell in ends.values()} == {"."}
    assert [scene.frame.pieces[piece].symbol for piece in pieces_of(in_hand)] == ["@"]
    assert {curve.stretch.waypoint for curve in in_hand.curves} == {push}
    assert counter_text(trace, position)[1] == f"Push {push - 1} / {len(main.numbers)}"
