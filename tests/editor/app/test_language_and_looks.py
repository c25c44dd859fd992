import ast
import configparser
import os
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtGui import QAccessible, QKeySequence, QStyleHints
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QTabWidget, QTextBrowser, QWidget

from editor.base import i18n
from tests import translations
from tests.support.driver import push
from tests.support.packs import entry, pack


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_template_is_a_literal():
    computed = [
        f"{path}:{node.lineno}"
        for path, node in translations.template_nodes()
        if not isinstance(node, ast.Constant)
    ]
    assert not computed


def test_every_template_has_a_compiled_korean_translation(speak):
    (catalogue,) = (path for path in translations.CATALOGUES if path.stem.endswith("_ko"))
    korean = {
        message.findtext("source"): message.findtext("translation")
        for message in ElementTree.parse(catalogue).iter("message")
        if message.find("translation").get("type") is None
    }
    assert korean.keys() == translations.templates()
    speak("ko")
    for english, translated in korean.items():
        assert translated
        assert QCoreApplication.translate(i18n.CONTEXT, english) == translated
        printed = {
            name for _, name, spec, _ in Formatter().parse(english) if name and "|" not in spec
        }
        assert printed <= fields(translated) <= fields(english), english


def test_the_window_follows_a_korean_system_down_to_the_solvers(speak, open_pack, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("ko_KR"))
    speak("")
    editor = open_pack(pack(entry("A", ["R.."], kind="marble")))
    assert "구멍이 없습니다." in editor.verdict
    QApplication.clipboard().setText("3 4\n####\n#RO\n####\n")
    editor.keys("Ctrl+V")
    assert "세 번째 줄" in editor.notice
    assert not any(letter.isascii() and letter.isalpha() for letter in editor.notice)


def test_the_theme_follows_the_system_unless_it_is_set(editor, qapp, monkeypatch):
    def is_dark():
        return editor.window.statusBar().grab().toImage().pixelColor(2, 2).lightness() < 100

    assert not is_dark()
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: Qt.ColorScheme.Dark)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert is_dark()
    editor.menu("theme_light")
    assert not is_dark()


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_window_fits_a_small_laptop_even_at_150_percent(speak, open_pack, language):
    speak(language)
    editor = open_pack()
    editor.window.resize(900, 480)
    for keys in (["W"], ["PgDown"], ["P"]):
        editor.keys(*keys)
        least = editor.window.minimumSizeHint()
        assert least.width() <= 1366 / 1.5
        assert least.height() <= 768 / 1.5 - 25


def unnamed_controls(root):
    controls = [
        each
        for each in root.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and each.isVisible()
        and not isinstance(each, QTabWidget)
        and not isinstance(each.parent(), QAbstractSpinBox)
    ]
    assert controls
    name = QAccessible.Text.Name
    return [each for each in controls if not QAccessible.queryAccessibleInterface(each).text(name)]


def test_every_control_has_an_accessible_name(editor):
    def inspect(dialog):
        assert not unnamed_controls(dialog)
        dialog.reject()

    assert not unnamed_controls(editor.window)
    for key in ("new_level", "resize", "set_limit", "generate", "compare", "table", "gif", "help"):
        with editor.answering(inspect):
            editor.menu(key)


@pytest.mark.parametrize("mode_keys", [[], ["P", "Right", "Down"]])
def test_no_two_commands_share_a_key(editor, mode_keys):
    editor.keys(*mode_keys)
    keys = [
        key.toString(QKeySequence.SequenceFormat.PortableText)
        for action in editor.window.actions()
        if action.isEnabled()
        for key in action.shortcuts()
    ]
    assert len(keys) == len(set(keys)) > 20


def test_help_has_the_rules_and_the_shortcuts(editor):
    def read(dialog):
        rules, shortcuts = sorted(
            (page.toPlainText() for page in dialog.findChildren(QTextBrowser)), key=len
        )
        assert "topmost" in rules
        assert "tilts the board" in rules
        assert "Shift+R\nFilled Rectangle" in shortcuts
        push(dialog, "Close")

    with editor.answering(read, "OK") as shown:
        editor.keys("F1")
        editor.menu("about")
    assert "Tiltfin 0." in shown[1]


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_desktop_entry_starts_this_installation(editor, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    editor.menu("desktop_entry")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "applications" / "tiltfin.desktop", encoding="utf-8")
    command = entry["Desktop Entry"]["Exec"].replace("%f", "--version")
    assert subprocess.check_output(command, shell=True, text=True).startswith("tiltfin")
    assert Path(entry["Desktop Entry"]["Icon"]).is_file()


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_paint_lands_under_the_pointer_at_other_screen_scales(scale):
    """Qt reads the scale once, so the test runs again in a process of its own."""
    test = "tests/editor/tools/test_painting.py"
    test += "::test_paint_lands_under_the_pointer_after_zoom_and_pan"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        cwd=translations.ROOT,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout


def test_choosing_a_language_is_answered_in_that_language(editor, speak):
    editor.menu("language_ko")
    assert "언어가 바뀝니다" in editor.notice
    speak("ko")
    editor.menu("language_en")
    assert "The language changes" in editor.notice
