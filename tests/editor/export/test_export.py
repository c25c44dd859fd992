import io
import os
import re
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QProgressDialog

import solvers
from editor.base.file_names import file_name
from editor.drawing.primitives import blank_image, painter_on
from editor.export import animation, cards
from editor.export.pdf_pages import PdfPages
from editor.model import edits
from editor.panels.play_panel import PlayPanel
from levels import Level, Pack
from solvers import Board, api
from tests.support.boards import scattered
from tests.support.driver import push
from tests.support.packs import CORNER, CROWD, SEA, TWO_LEVELS, entry, pack

SVG = "{http://www.w3.org/2000/svg}"


def picture(path):
    return Image.open(io.BytesIO(path.read_bytes()))


def has_path(image):
    """Whether there is red in the top corridor of CORNER, away from the marble."""
    cell = image.width // 7
    column = (
        image.convert("RGB").getpixel((3 * cell + cell // 2, y)) for y in range(cell, 2 * cell)
    )
    return any(red > 200 and green < 100 for red, green, _ in column)


def frames(path):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(picture(path))]


def pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


@pytest.mark.parametrize(("key", "path"), [("picture", True), ("bare_picture", False)])
def test_a_png_with_or_without_the_path(editor, choose_file, tmp_path, key, path):
    file = choose_file(tmp_path / "level.png")
    editor.menu(key)
    assert has_path(picture(file)) == path
    assert "level.png" in editor.notice


def test_an_svg_is_all_vectors_and_its_title_stays_text(open_pack, choose_file, tmp_path):
    editor = open_pack(pack(entry("a <b> & c/d", SEA)))
    file = choose_file(tmp_path / "level.svg")
    editor.menu("picture")
    drawing = ElementTree.parse(file)
    assert drawing.findtext(f"{SVG}title") == "a <b> & c/d"
    assert not drawing.findall(f".//{SVG}image")
    assert len(drawing.findall(f".//{SVG}use")) > 20


def test_an_svg_reuses_its_sprites_and_looks_like_the_png(open_pack, choose_file, tmp_path):
    editor = open_pack(
        pack(entry("Sea", scattered(1, 20, 20, "0001112223456", "9").rows), entry("Crowd", CROWD))
    )
    for _ in range(2):
        for suffix in (".svg", ".png"):
            choose_file(tmp_path / f"level{suffix}")
            editor.menu("picture")
        expected = QImage(str(tmp_path / "level.png"))
        drawn = blank_image(expected.width(), expected.height())
        with painter_on(drawn) as painter:
            QSvgRenderer(str(tmp_path / "level.svg")).render(painter)
        drawn.save(str(tmp_path / "drawn.png"))
        pictures = (picture(tmp_path / name).convert("RGB") for name in ("level.png", "drawn.png"))
        assert sum(ImageStat.Stat(ImageChops.difference(*pictures)).mean) < 3
        assert (tmp_path / "level.svg").stat().st_size < 700_000
        editor.keys("PgDown")


def test_exports_show_as_much_of_the_path_as_the_screen(editor, choose_file, tmp_path):
    def top_corridor_is_red(image):
        return any(
            r > 200 and g < 100 for r, g, _ in (image.getpixel((210, y)) for y in range(72, 128))
        )

    for key, shown in (("path_whole", True), ("path_so_far", False)):
        editor.menu(key)
        file = choose_file(tmp_path / "level.png")
        editor.menu("picture")
        gif = choose_file(tmp_path / "replay.gif")
        with editor.answering("Export"):
            editor.menu("gif")
        assert has_path(picture(file)) == top_corridor_is_red(frames(gif)[0]) == shown


@pytest.mark.parametrize("solutions", [True, False])
def test_a_card_can_be_handed_out(qapp, kernels, monkeypatch, solutions):
    written, solved, solve = [], [], api.solve
    for name in ("draw_line", "draw_paragraph"):
        monkeypatch.setattr(PdfPages, name, lambda _, box, text, *a, **k: written.append(text) or 0)
    monkeypatch.setattr(api, "solve", lambda *a, **k: solved.append(a) or solve(*a, **k))
    level = Level(
        "A", "marble", solvers.Board(CORNER), move_limit=9, notes="Spoiler", private="Secret"
    )
    cards.write_pdf(Pack([level]), "T", io.BytesIO(), solvers.Control(), solutions=solutions)
    text = "\n".join(written)
    assert all(words in text for words in ("Drop every red", "A move tilts", "Limit: 9 moves"))
    assert "Spoiler" not in text and "Secret" not in text
    assert ["Best: 2 moves" in text, "2 ↓ red drops" in text, bool(solved)] == [solutions] * 3


def test_copy_as_image(editor):
    editor.menu("copy_image")
    assert QApplication.clipboard().image().size().toTuple() == (7 * 96, 6 * 96)


def test_a_folder_of_steps_that_cannot_get_its_name_is_reported_and_removed(
    editor, choose_file, tmp_path, monkeypatch
):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (folder := choose_file(tmp_path / "out")).mkdir()
    monkeypatch.setattr("pathlib.Path.rename", refuse)
    with editor.answering("Export", "OK") as seen:
        editor.menu("steps")
    assert ("Access is denied" in seen[1], list(folder.iterdir())) == (True, [])


def test_a_gif_ends_on_the_same_picture_as_the_steps(editor, choose_file, tmp_path):
    gif = choose_file(tmp_path / "replay.gif")
    with editor.answering("Export"):
        editor.menu("gif")
    choose_file(tmp_path)
    with editor.answering("Export"):
        editor.menu("steps")
    steps = sorted((tmp_path / "Corner").iterdir())
    assert [step.name for step in steps] == ["Corner 0.png", "Corner 1.png", "Corner 2.png"]
    moving = frames(gif)
    assert len(moving) > 20
    errors = [
        sum(ImageStat.Stat(ImageChops.difference(moving[-1], picture(step).convert("RGB"))).mean)
        for step in steps
    ]
    assert errors[2] == min(errors) < 12


def test_a_gif_is_of_the_replay_that_was_shown_when_it_was_asked_for(editor, choose_file, tmp_path):
    def export_after_an_edit(dialog):
        edits.change_level(editor.document, "Paint", board=Board(["R#O"]))
        editor.until(lambda: editor.workspace.replay.layout is None)
        push(dialog, "Export")

    gif = choose_file(tmp_path / "replay.gif")
    with editor.answering(export_after_an_edit):
        editor.menu("gif")
    assert len(frames(gif)) > 20


def test_the_range_and_the_speed_of_a_gif_can_be_chosen(editor, choose_file, tmp_path):
    counts = []
    for last, speed in ((2, "1×"), (1, "1×"), (2, "4×")):

        def choose(dialog, last=last, speed=speed):
            dialog.last.setValue(last)
            dialog.speed.setCurrentText(speed)
            push(dialog, "Export")

        gif = choose_file(tmp_path / "replay.gif")
        with editor.answering(choose):
            editor.menu("gif")
        counts.append(len(frames(gif)))
    assert counts[0] > counts[1] > counts[2]


def test_a_played_run_is_exported_like_a_solution(editor, choose_file, tmp_path):
    editor.keys("P", "Down")
    push(editor.find(PlayPanel), "Replay My Run")
    editor.rest()
    file = choose_file(tmp_path / "mine.png")
    editor.menu("picture")
    editor.workspace.overlay.show_answer()
    bare = choose_file(tmp_path / "bare.png")
    editor.menu("bare_picture")
    assert not has_path(picture(file))
    assert file.read_bytes() != bare.read_bytes()


@pytest.mark.parametrize("key", ["gif", "steps"])
def test_a_cancelled_export_leaves_nothing(editor, choose_file, tmp_path, monkeypatch, key):
    folder = tmp_path / "out"
    folder.mkdir()
    go_on, draw = threading.Event(), animation._FrameRenderer.frame

    def slow(camera, position):
        go_on.wait(60 * (position == 1))
        return draw(camera, position)

    monkeypatch.setattr(animation._FrameRenderer, "frame", slow)
    monkeypatch.setattr(editor, "rest", lambda: None)
    choose_file(folder / "replay.gif" if key == "gif" else folder)
    with editor.answering("Export"):
        editor.menu(key)
    editor.until(editor.find(QProgressDialog).isVisible)
    assert list(folder.iterdir())
    push(editor.find(QProgressDialog), "Cancel")
    go_on.set()
    editor.until(lambda: editor.workspace.jobs.idle)
    assert not list(folder.iterdir())


def test_cards_have_their_solutions_at_the_back(open_pack, choose_file, tmp_path):
    editor = open_pack(pack(*[entry("A", CORNER)] * 6, entry("Draft", ["R.."])))
    file = choose_file(tmp_path / "cards.pdf")
    editor.menu("cards")
    assert pages(file) == 3


@pytest.mark.parametrize(
    ("name", "safe"),
    [("a <b> & c/d", "a b & c d"), ("..", "level"), ("NUL", "_NUL"), ("상어?\n", "상어")],
)
def test_any_name_makes_a_valid_file_name(name, safe):
    assert file_name(name) == safe


@pytest.fixture
def render(pack_file, tmp_path):
    pack_file.write_text(TWO_LEVELS + entry("Stuck", ["R#O"]))
    lacking = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in lacking}

    def render(name, *flags):
        command = [sys.executable, "-m", "editor.cli", "render", pack_file, *flags]
        run = subprocess.run(
            [*command, "-o", tmp_path / name], env=environment, capture_output=True, text=True
        )
        return run.returncode, run.stderr

    return render


def test_render_draws_every_format_with_no_display(render, tmp_path):
    for name, flags in {
        "a.png": [],
        "bare.png": ["--no-path"],
        "a.svg": ["--level", "2"],
        "a.gif": ["--level", "2"],
        "a.pdf": [],
    }.items():
        assert render(name, *flags) == (0, "")
    assert has_path(picture(tmp_path / "a.png"))
    assert not has_path(picture(tmp_path / "bare.png"))
    assert ElementTree.parse(tmp_path / "a.svg").findtext(f"{SVG}title") == "Sea"
    assert len(frames(tmp_path / "a.gif")) > 40
    assert pages(tmp_path / "a.pdf") in (2, 3)  # in some fonts the rules take two cards


def test_render_says_what_it_cannot_do(render, tmp_path):
    status, error = render("a.gif", "--level", "3")
    assert (status, "unsolvable" in error) == (1, True)
    assert not (tmp_path / "a.gif").exists()
    status, error = render("a.png", "--level", "4")
    assert (status, "there is no level 4" in error) == (2, True)


def test_a_picture_gets_its_path_with_live_solving_off(editor, choose_file, tmp_path):
    file = choose_file(tmp_path / "level.png")
    editor.keys("Ctrl+L", "Ctrl+E")
    assert has_path(picture(file))
