"""A settings file that was edited, damaged or written by another release."""

import pytest
from PySide6.QtCore import QByteArray

from editor.base.settings import Settings, _Setting
from tests.support.driver import Driver

NAMES = [name for name, each in vars(Settings).items() if isinstance(each, _Setting)]
CHOICES = ["language", "theme", "live", "budget", "first_number", "last_row", "filmstrip"]
BAD = [
    "-5",
    "banana",
    "2.5",
    "9" * 30,
    "a, b",
    "@Invalid()",
    "@Size(3 4)",
    "@ByteArray(\\x1\\x2)",
    "@Variant(\\0\\0\\0\\x7f\\0)",
    "a\\0b/c",
    "x" * 5000 + "/y",
]


def settings_with(folder, **values):
    folder.mkdir()
    lines = (f"{name}={value}\n" for name, value in values.items())
    (folder / "settings.ini").write_text("[General]\n" + "".join(lines))
    return Settings(folder)


@pytest.mark.qt_log_ignore("QVariant::load", extend=True)
@pytest.mark.parametrize("value", BAD, ids=lambda value: value[:12])
def test_the_editor_opens_and_solves_whatever_the_settings_say(application, qtbot, tmp_path, value):
    application.settings = settings = settings_with(tmp_path / "bad", **dict.fromkeys(NAMES, value))
    defaults = Settings(tmp_path / "none")
    assert [getattr(settings, n) for n in CHOICES] == [getattr(defaults, n) for n in CHOICES]
    editor = Driver(qtbot, application.edit(None))
    assert editor.verdict.startswith("✓")
    assert editor.shell.files.folder.is_dir()


def test_good_values_are_read_back_from_the_file(qapp, tmp_path):
    settings = settings_with(
        tmp_path / "good",
        live="false",
        budget="5000",
        first_number="0",
        theme="dark",
        recent="/one/pack.yaml",
        last_pack='"/a, b.yaml"',
        columns="@ByteArray(ab)",
    )
    assert (settings.live, settings.max_positions, settings.first_number) == (False, 5000, 0)
    assert (settings.theme, settings.recent) == ("dark", ["/one/pack.yaml"])
    assert (settings.last_pack, settings.columns) == ("/a, b.yaml", QByteArray(b"ab"))
