"""What keeps memory level. `tests.benchmarks.endurance` measures it."""

import threading
import weakref
from dataclasses import replace

import pytest

from editor.base import jobs
from editor.drawing.renderer import SceneRenderer
from editor.drawing.thumbnails import Thumbnails
from solvers.puzzle.insight import Mark, Tone


@pytest.mark.parametrize("heat", [None, 0.5])
def test_a_renderers_pictures_go_with_it(editor, no_collector, heat):
    renderer, marks = SceneRenderer(), (Mark((1, 1), Tone.GOOD, "+1", heat),)
    renderer.image(replace(editor.canvas.scene, marks=marks), 40)
    sprites = weakref.ref(renderer.sprites)
    del renderer
    assert sprites() is None


def test_thumbnails_go_with_their_list(editor, no_collector):
    thumbnails, level = Thumbnails(), editor.document.level
    image = weakref.ref(thumbnails.image(level.puzzle, level.board, 48))
    assert image() is thumbnails.image(level.puzzle, level.board, 48)
    del thumbnails
    assert image() is None
    assert Thumbnails().image(level.puzzle, level.board, 48).width() == 48


def test_freed_memory_is_given_back_after_work_and_not_by_the_ui_thread(open_pack, monkeypatch):
    threads, trim = [], jobs.trim_heap
    monkeypatch.setattr(jobs, "_TRIM_MS", 1)
    monkeypatch.setattr(jobs, "trim_heap", lambda: (trim(), threads.append(threading.get_ident())))
    open_pack().until(lambda: threads)
    assert threading.get_ident() not in threads
